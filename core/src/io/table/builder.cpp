#include "builder.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hexscope::io::table {
namespace {

std::string_view field_at(std::span<const std::string_view> fields, std::size_t at) {
    return at < fields.size() ? fields[at] : std::string_view();
}

std::string column_name(const RecordShape& shape, std::size_t at) {
    return shape.names[at].empty() ? fmt::format("column {}", at + 1) : shape.names[at];
}

} // namespace

TableBuilder::TableBuilder(TableFormat format, char delimiter, Hindsight hindsight)
    : table_{.format = format}, hindsight_(std::move(hindsight)),
      numbers_(delimiter == 0 ? NumberReader() : NumberReader(delimiter, hindsight_.thousands_mark)) {}

void TableBuilder::skip(Coord line, std::string_view reason) {
    table_.skipped.add(line, [&] { return std::string(reason); });
}

void TableBuilder::fail(Coord line, std::string_view what, std::size_t limit) {
    if (!failure_) {
        failure_ =
            Error{fmt::format("too large: the limit is {} {}", with_commas(static_cast<Coord>(limit)), what),
                  line > 0 ? fmt::format("line {}", line) : ""};
    }
}

bool TableBuilder::agree_on(const Axes& axes) {
    if (axes_.names.empty()) {
        axes_ = axes;
        table_.axes = axes.names;
        table_.axes_are_named = axes.are_named;
    }
    return axes_.means_the_same(axes);
}

std::size_t TableBuilder::add_column(std::string name) {
    if (columns_.size() == max_table_columns) {
        fail(table_.sources.empty() ? 0 : table_.line(table_.size() - 1), "columns of values",
             max_table_columns);
        return 0;
    }
    const bool is_text = hindsight_.text_columns.contains(name);
    columns_.emplace_back(std::move(name), is_text);
    return columns_.size() - 1;
}

std::size_t TableBuilder::column_named(std::string_view name) {
    const auto found = std::find_if(columns_.begin(), columns_.end(),
                                    [&](const ColumnBuilder& column) { return column.name() == name; });
    return found == columns_.end() ? add_column(std::string(name)) : found - columns_.begin();
}

void TableBuilder::declare_column(const std::string& name, bool is_text) {
    if (is_text) {
        hindsight_.text_columns.insert(name);
    }
    column_named(name);
}

void TableBuilder::add_header(RecordShape& shape) {
    if (!shape.roles.cell) {
        agree_on(shape.roles.axes);
    }
    shape.columns.resize(shape.names.size());
    for (const std::size_t at : shape.roles.values) {
        if (failure_) {
            return;
        }
        std::string name = shape.names[at];
        const auto has_name = [&](const ColumnBuilder& column) { return column.name() == name; };
        for (int copy = 2; std::any_of(columns_.begin(), columns_.end(), has_name); ++copy) {
            name = fmt::format("{} ({})", shape.names[at], copy);
        }
        if (!name.empty()) {
            shape.columns[at] = add_column(std::move(name));
        }
    }
}

bool TableBuilder::read_coordinates(const RecordShape& shape, Fields fields, Coord line,
                                    Coordinates& numbers) {
    const Roles& roles = shape.roles;
    for (const std::size_t at : roles.coordinates) {
        const std::string_view field = field_at(fields, at);
        const std::optional<Coord> number = numbers_.whole(field, line);
        if (number) {
            numbers.push_back(*number);
        } else if (numbers.size() >= roles.required) {
            hindsight_.limits.most_axes = std::min(hindsight_.limits.most_axes, numbers.size());
            roles_changed_ = true;
            return false;
        } else {
            table_.skipped.add(line, [&] {
                return field.empty() ? fmt::format("{} is empty", column_name(shape, at))
                                     : fmt::format("{} is {}, which is not a whole number within range",
                                                   column_name(shape, at), quote(field));
            });
            return false;
        }
    }
    if (roles.cube_s) {
        const std::optional<Coord> s = numbers_.whole(field_at(fields, *roles.cube_s), line);
        if (!s || !convention("cube").read({numbers[0], numbers[1], *s})) {
            skip(line, "q, r and s must be within range and sum to 0");
            return false;
        }
    }
    return true;
}

void TableBuilder::add_record(RecordShape& shape, Fields fields, RowSource source) {
    if (shape.roles.cell) {
        const std::string_view field = field_at(fields, *shape.roles.cell);
        if (const std::optional<WrittenCell> cell = read_written_cell(field)) {
            add_cell(*cell, shape, fields, source);
        } else {
            skip(source.line, quote(field) + " is not a cell");
        }
        return;
    }
    Coordinates numbers;
    if (!read_coordinates(shape, fields, source.line, numbers)) {
        return;
    }
    if (agree_on(shape.roles.axes)) {
        add_row(numbers, shape, fields, source);
    } else {
        add_cell({numbers, shape.roles.axes}, shape, fields, source);
    }
}

void TableBuilder::add_cell(const WrittenCell& cell, RecordShape& shape, Fields fields, RowSource source) {
    if (agree_on(cell.axes)) {
        add_row(cell.numbers, shape, fields, source);
        return;
    }
    table_.skipped.add(source.line, [&] {
        return fmt::format("{} is written as {}, but the other cells as {}", format_coordinates(cell.numbers),
                           fmt::join(cell.axes.names, ","), fmt::join(table_.axes, ","));
    });
}

void TableBuilder::add_row(const Coordinates& numbers, RecordShape& shape, Fields fields, RowSource source) {
    if (table_.size() == max_table_rows) {
        fail(source.line, "rows", max_table_rows);
    } else if ((table_.size() + 1) * columns_.size() > max_table_values) {
        fail(source.line, "rows times columns", max_table_values);
    }
    if (failure_) {
        return;
    }
    for (const Coord number : numbers) {
        table_.numbers.push_back(number);
    }
    table_.sources.push_back(source);
    if (shape.roles.frame) {
        set_frame(field_at(fields, *shape.roles.frame), source.line);
    }
    while (frame_ && table_.frames.size() < table_.size()) {
        table_.frames.push_back(*frame_);
    }
    add_values(shape, fields, source.line);
}

void TableBuilder::add_values(RecordShape& shape, Fields fields, Coord line) {
    const Roles& roles = shape.roles;
    shape.columns.resize(shape.names.size());
    for (const std::size_t at : roles.values) {
        if (const std::string_view field = field_at(fields, at); !field.empty()) {
            if (!shape.columns[at]) {
                shape.columns[at] = column_named(column_name(shape, at));
            }
            set_value(*shape.columns[at], field, line);
        }
    }
    if (roles.named_value && !field_at(fields, roles.named_value->second).empty()) {
        const std::string_view name = without_formula_guard(field_at(fields, roles.named_value->first));
        set_value(column_named(name.empty() ? "value" : name), fields[roles.named_value->second], line);
    }
    if (roles.step) {
        const auto part = [&](std::size_t at) {
            const std::optional<double> number = numbers_.real(field_at(fields, at), line);
            return number ? format_number(*number) : std::string(field_at(fields, at));
        };
        if (const std::string step =
                fmt::format("({}, {})", part(roles.step->first), part(roles.step->second));
            step != "(, )") {
            set_value(column_named("direction"), step, line);
        }
    }
}

void TableBuilder::set_value(std::size_t column, std::string_view field, Coord line) {
    const bool may_be_guarded = field.front() == '\'' && table_.format == TableFormat::delimited;
    const std::string_view text = may_be_guarded ? without_formula_guard(field) : field;
    columns_[column].set(table_.size() - 1, text, text.size() != field.size(), line, numbers_);
}

bool TableBuilder::ends_at(const Coordinates& numbers) const {
    bool same = table_.size() > 0 && numbers.size() == table_.axes.size();
    for (std::size_t i = 0; same && i < numbers.size(); ++i) {
        same = numbers[i] == table_.numbers[table_.numbers.size() - numbers.size() + i];
    }
    return same;
}

std::optional<Hindsight> TableBuilder::second_thoughts() const {
    // The mark decides which rows are read, and those rows decide the mark, so it may never settle.
    constexpr int most_mark_changes = 3;
    Hindsight next = hindsight_;
    if (next.mark_changes < most_mark_changes) {
        next.thousands_mark = numbers_.likely_thousands_mark();
        next.mark_changes += numbers_.has_misread() ? 1 : 0;
    }
    for (const ColumnBuilder& column : columns_) {
        if (column.has_late_text()) {
            next.text_columns.insert(column.name());
        }
    }
    const bool differs = roles_changed_ || next.mark_changes != hindsight_.mark_changes ||
                         next.text_columns != hindsight_.text_columns;
    return differs ? std::optional(next) : std::nullopt;
}

Table TableBuilder::table() const {
    Table table = table_;
    table.convention = declared_ != nullptr ? declared_ : axes_.convention;
    table.doubts = numbers_.doubts();
    table.doubts.insert(table.doubts.end(), hindsight_.doubts.begin(), hindsight_.doubts.end());
    for (const ColumnBuilder& column : columns_) {
        table.columns.push_back(column.column());
        if (std::optional<LineNote> doubt = column.doubt()) {
            table.doubts.push_back(std::move(*doubt));
        }
    }
    return table;
}

} // namespace hexscope::io::table
