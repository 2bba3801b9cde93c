#include "builder.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace hexscope::io::table {
namespace {

std::string_view field_at(std::span<const std::string_view> fields, std::size_t at) {
    return at < fields.size() ? fields[at] : std::string_view();
}

std::string column_name(const RecordShape& shape, std::size_t at) {
    return shape.names[at].empty() ? fmt::format("column {}", at + 1) : shape.names[at];
}

} // namespace

TableBuilder::TableBuilder(TableFormat format, char delimiter, ReadOptions options, RereadHints hints)
    : table_{.format = format}, delimiter_(delimiter), options_(std::move(options)),
      hints_(std::move(hints)) {
    for (std::size_t axis = 0; axis < axis_readers_.size(); ++axis) {
        axis_readers_[axis] =
            NumberReader(delimiter, given_mark() != 0 ? given_mark() : hints_.axis_marks[axis]);
    }
    if (hints_.axes) {
        agree_on(*hints_.axes);
    }
}

void TableBuilder::skip(Coord line, std::string_view reason) {
    table_.skipped.add(line, [&] { return std::string(reason); });
    if (!owner_) {
        things_.note_unread(line, reason);
    }
}

void TableBuilder::fail(Coord line, std::string_view what, std::size_t limit) {
    if (!failure_) {
        failure_ = Error::of(
            ErrorCode::too_large,
            fmt::format("too large: the limit is {} {}", with_commas(static_cast<Coord>(limit)), what),
            line > 0 ? fmt::format("line {}", line) : "");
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

void TableBuilder::count_cell(const Axes& axes) {
    // A long path must not outvote the rows that have values.
    const Coord votes = owner_ == RowOwner::thing ? 1 : 1'000'000;
    const auto same =
        std::ranges::find_if(tallies_, [&](const Tally& tally) { return tally.axes.means_the_same(axes); });
    (same != tallies_.end() ? *same : tallies_.emplace_back(Tally{axes})).votes += votes;
}

std::size_t TableBuilder::add_column(std::string name) {
    if (columns_.size() == max_table_columns) {
        fail(table_.sources.empty() ? 0 : table_.line(table_.size() - 1), "columns of values",
             max_table_columns);
        return 0;
    }
    const auto known = hints_.columns.find(name);
    ColumnPlan plan = known != hints_.columns.end() ? known->second : ColumnPlan{};
    if (const Channel* declared = declared_channel(name)) {
        plan.is_declared = true;
        plan.has_text =
            plan.has_text || (declared->kind != ChannelKind::number && declared->kind != ChannelKind::tile);
    }
    plan.is_mark_given = given_mark() != 0;
    plan.decimal_mark = plan.is_mark_given ? given_mark() : plan.decimal_mark;
    columns_.emplace_back(std::move(name), delimiter_, plan);
    return columns_.size() - 1;
}

std::size_t TableBuilder::column_named(std::string_view name) {
    const auto found = std::find_if(columns_.begin(), columns_.end(),
                                    [&](const ColumnBuilder& column) { return column.name() == name; });
    return found == columns_.end() ? add_column(std::string(name)) : found - columns_.begin();
}

void TableBuilder::declare_channel(Channel channel, bool has_range) {
    if (!failure_ && declared_channel(channel.name) == nullptr) {
        channel.range.low = has_range ? channel.range.low : std::nan("");
        column_named(table_.declared.channels.emplace_back(std::move(channel)).name);
    }
}

const Channel* TableBuilder::declared_channel(std::string_view name) const {
    const auto found = std::ranges::find(table_.declared.channels, name, &Channel::name);
    return found != table_.declared.channels.end() ? &*found : nullptr;
}

void TableBuilder::enter_list(std::string_view name) {
    constexpr std::size_t most_lists = 1000;
    if (list_names_[list_starts_.back().second] == name) {
        return;
    }
    const std::size_t list = std::ranges::find(list_names_, name) - list_names_.begin();
    if (list == list_names_.size() && list < most_lists) {
        list_names_.emplace_back(name);
    }
    list_starts_.emplace_back(table_.size(), list % most_lists);
}

void TableBuilder::add_header(RecordShape& shape) {
    if (!shape.roles.cell) {
        agree_on(shape.roles.axes);
    }
    std::ranges::transform(keys_of(shape.names), std::back_inserter(shape.key_roles), role_of_key);
    const auto is_for_trace = [](KeyRole role) {
        return begins_thing(role) || role == KeyRole::turn || role == KeyRole::round;
    };
    const auto has = [&](KeyRole role) { return std::ranges::count(shape.key_roles, role) > 0; };
    const bool may_name_events = has(KeyRole::frame) && has(KeyRole::name) && has(KeyRole::label);
    if (options_.plain || (std::ranges::none_of(shape.key_roles, is_for_trace) && !may_name_events)) {
        shape.key_roles.clear();
    }
    shape.columns.resize(shape.names.size());
    std::vector<std::size_t> listed = shape.roles.values;
    if (shape.roles.frame) {
        listed.insert(std::ranges::upper_bound(listed, *shape.roles.frame), *shape.roles.frame);
    }
    for (const std::size_t at : listed) {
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
        const std::optional<Coord> number = axis_readers_[numbers.size()].whole(field, line);
        if (number) {
            numbers.push_back(*number);
        } else if (numbers.size() >= roles.required) {
            hints_.limits.most_axes = std::min(hints_.limits.most_axes, numbers.size());
            roles_changed_ = true;
            return false;
        } else {
            if (!roles.axes.are_named && fields.size() > 2 && NumberReader(delimiter_).real(field, line)) {
                note_picture(line);
            }
            skip_for(line, [&] {
                return field.empty() ? fmt::format("{} is empty", column_name(shape, at))
                                     : fmt::format("{} is {}, which is not a whole number within range",
                                                   column_name(shape, at), quote(field));
            });
            return false;
        }
    }
    if (roles.cube_s) {
        const std::optional<Coord> s = axis_readers_[3].whole(field_at(fields, *roles.cube_s), line);
        if (!s || !convention("cube").read({numbers[0], numbers[1], *s})) {
            skip(line, "q, r and s must be within range and sum to 0");
            return false;
        }
    }
    return true;
}

WrittenCell TableBuilder::in_own_axes(WrittenCell cell) {
    const Axes& labelled = cell.axes.are_named ? cell.axes : axes_;
    if (axes_.names.empty() || cell.axes.are_named == axes_.are_named || labelled.convention == nullptr) {
        return cell;
    }
    const Coordinates numbers = labelled.convention->completed(cell.numbers);
    if (numbers.size() != axes_.names.size()) {
        return cell;
    }
    mixes_labels_ = true;
    return hints_.is_trace ? WrittenCell{numbers, axes_} : cell;
}

void TableBuilder::add_record(RecordShape& shape, Fields fields, RowSource source) {
    if (shape.roles.cell) {
        const std::string_view field = field_at(fields, *shape.roles.cell);
        if (const std::optional<Coordinates> label =
                shape.roles.label_mark != 0 ? read_label(field, shape.roles.label_mark) : std::nullopt) {
            table_.labels =
                field.back() != '"' && (field[0] | 0x20) >= 'a' ? LabelStyle::letters : LabelStyle::digits;
            add_cell({*label, {{"x", "y"}, true}}, shape, fields, source);
        } else if (const std::optional<WrittenCell> cell = read_written_cell(field)) {
            add_cell(in_own_axes(*cell), shape, fields, source);
        } else {
            skip(source.line, quote(field) + " is not a cell");
        }
        return;
    }
    Coordinates numbers;
    if (!read_coordinates(shape, fields, source.line, numbers)) {
        return;
    }
    if (!shape.roles.axes.are_named) {
        unnamed_width_ = std::max(unnamed_width_, fields.size());
    }
    if (delimiter_ == 0) {
        add_cell(in_own_axes({numbers, shape.roles.axes}), shape, fields, source);
    } else if (add_row(numbers, source)) {
        add_values(shape, fields, source.line);
    }
}

void TableBuilder::add_cell(const WrittenCell& cell, RecordShape& shape, Fields fields, RowSource source) {
    count_cell(cell.axes);
    if (agree_on(cell.axes)) {
        if (add_row(cell.numbers, source)) {
            add_values(shape, fields, source.line);
        }
        return;
    }
    skip_for(source.line, [&] {
        return fmt::format("{} is written as {}, but the other cells as {}", format_coordinates(cell.numbers),
                           fmt::join(cell.axes.names, ","), fmt::join(table_.axes, ","));
    });
}

void TableBuilder::add_picture_row(std::string_view column, std::pair<Coord, Coord> first, Fields fields,
                                   RowSource source) {
    const Axes axes{{"x", "y"}, true};
    count_cell(axes);
    if (!agree_on(axes)) {
        skip(source.line, fmt::format("it is a row of a picture, but the other cells are written as {}",
                                      fmt::join(table_.axes, ",")));
        return;
    }
    const std::size_t target = column_named(column);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (!fields[i].empty() && add_row({first.first + static_cast<Coord>(i), first.second}, source)) {
            set_value(target, fields[i], source.line);
        }
    }
    note_frames();
}

void TableBuilder::note_frames() {
    while (frame_ && table_.frames.size() < table_.size()) {
        table_.frames.push_back(*frame_);
    }
}

void TableBuilder::add_value(std::string_view column, std::string_view field, Coord line) {
    set_value(column_named(column), field, line);
}

bool TableBuilder::add_row(const Coordinates& numbers, RowSource source) {
    checkpoint();
    if (table_.size() == max_table_rows) {
        fail(source.line, "rows", max_table_rows);
    } else if ((table_.size() + 1) * columns_.size() > max_table_values) {
        fail(source.line, "rows times columns", max_table_values);
    }
    if (failure_) {
        return false;
    }
    for (const Coord number : numbers) {
        table_.numbers.push_back(number);
    }
    things_.give_row(table_.size(), owner_.value_or(RowOwner::channels));
    table_.sources.push_back(source);
    return true;
}

void TableBuilder::add_values(RecordShape& shape, Fields fields, Coord line) {
    const Roles& roles = shape.roles;
    if (const std::size_t list = list_starts_.back().second; std::exchange(shape.list, list) != list) {
        shape.columns.clear();
    }
    shape.columns.resize(shape.names.size());
    const auto set_field = [&](std::size_t at) {
        if (const std::string_view field = field_at(fields, at); !field.empty()) {
            if (!shape.columns[at]) {
                const std::pair own{list_names_[shape.list], column_name(shape, at)};
                shape.columns[at] = column_named(
                    hints_.own_columns.contains(own) ? own.first + '.' + own.second : own.second);
            }
            set_value(*shape.columns[at], field, line);
        } else if (delimiter_ == 0 && at < fields.size()) {
            nulls_[column_name(shape, at)].push_back(static_cast<std::uint32_t>(table_.size() - 1));
        }
    };
    // The columns come in the order of the fields.
    const auto after_frame = std::ranges::upper_bound(roles.values, roles.frame.value_or(0));
    std::for_each(roles.values.begin(), after_frame, set_field);
    if (roles.frame) {
        set_frame(field_at(fields, *roles.frame), table_.size() - 1, line);
        set_field(*roles.frame);
        table_.frame_column = table_.frame_column ? table_.frame_column : shape.columns[*roles.frame];
    }
    std::for_each(after_frame, roles.values.end(), set_field);
    note_frames();
    if (roles.named_value && !field_at(fields, roles.named_value->second).empty()) {
        const std::string_view name = without_formula_guard(field_at(fields, roles.named_value->first));
        set_value(column_named(name.empty() ? "value" : name), fields[roles.named_value->second], line);
    }
    if (roles.step) {
        const auto part = [&](std::size_t at) {
            const std::optional<double> number =
                NumberReader(delimiter_, given_mark()).real(field_at(fields, at), line);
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
    columns_[column].set(table_.size() - 1, text, text.size() != field.size(), line);
}

WrittenCell TableBuilder::last_cell() const {
    WrittenCell cell{{}, axes_};
    for (std::size_t back = table_.axes.size(); back > 0; --back) {
        cell.numbers.push_back(table_.numbers[table_.numbers.size() - back]);
    }
    return cell;
}

bool TableBuilder::ends_at(const Coordinates& numbers) const {
    bool same = table_.size() > 0 && numbers.size() == table_.axes.size();
    for (std::size_t i = 0; same && i < numbers.size(); ++i) {
        same = numbers[i] == table_.numbers[table_.numbers.size() - numbers.size() + i];
    }
    return same;
}

} // namespace hexscope::io::table
