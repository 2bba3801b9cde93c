#include "labelled.hpp"
#include "reading.hpp"
#include "table/things/readers.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io::table {
namespace {

/// How many rows below a header are asked to confirm it.
constexpr int confirming_rows = 20;

/// NumPy writes "# q r", whose mark is no column.
std::vector<std::string> header_names(const RowCursor& row, char delimiter) {
    std::vector<std::string> names;
    for (const std::string_view field : row.fields()) {
        names.emplace_back(without_formula_guard(field));
    }
    if (delimiter == ' ' && names.front() == "#") {
        names.erase(names.begin());
    } else if (names.front().starts_with("# ")) {
        names.front().erase(0, 2);
    }
    return names;
}

/// A log's sentences have words such as "at", "x" and "y" too, but with numbers among them.
bool is_sentence(const std::vector<std::string>& names, const Roles& roles, char delimiter) {
    const auto is_datum = [](const std::string& name) {
        return name.find_first_of("-0123456789([") == 0 && name.find_first_of("0123456789") != name.npos;
    };
    return (delimiter == ' ' || roles.required < 2) && std::any_of(names.begin(), names.end(), is_datum);
}

bool has_cell(const std::vector<std::string_view>& fields, const Roles& roles, char delimiter) {
    if (roles.cell) {
        return *roles.cell < fields.size() && read_written_cell(fields[*roles.cell]);
    }
    NumberReader reader(delimiter);
    return std::all_of(roles.coordinates.begin(), roles.coordinates.begin() + roles.required,
                       [&](std::size_t at) {
                           return at < fields.size() && (reader.whole(fields[at], 0) || reader.ambiguity());
                       });
}

struct HeaderGuess {
    Dialect dialect;
    bool is_confirmed = false; ///< A row below it has a cell.
};

std::optional<HeaderGuess> find_header(std::string_view sample, char delimiter) {
    std::optional<HeaderGuess> guess;
    RowCursor rows(sample, delimiter);
    std::optional<Roles> roles;
    int waited = 0;
    for (int count = 0; rows.next() && (count < most_title_rows || (roles && waited < confirming_rows));
         ++count) {
        // R's write.table gives its quoted row names no heading.
        if (roles && waited == 0 && rows.fields().size() == guess->dialect.header.size() + 1 &&
            sample[rows.start()] == '"' && rows.fields()[0] == "1") {
            guess->dialect.header.insert(guess->dialect.header.begin(), "");
            roles = find_roles(keys_of(guess->dialect.header));
        }
        if (roles && ++waited <= confirming_rows && has_cell(rows.fields(), *roles, delimiter)) {
            guess->is_confirmed = true;
            return guess;
        }
        std::vector<std::string> names = header_names(rows, delimiter);
        if (std::optional<Roles> found = find_roles(keys_of(names));
            found && !is_sentence(names, *found, delimiter)) {
            roles = std::move(found);
            waited = 0;
            guess = HeaderGuess{Dialect{TableFormat::delimited, delimiter, rows.line(), std::move(names)}};
        }
    }

    const bool is_plain = roles && roles->required > 1 && delimiter != ' ';
    return is_plain ? guess : std::nullopt;
}

/// A table whose rows nearly all begin with whole numbers, though no header names them.
Result<std::optional<Dialect>> find_bare_rows(std::string_view sample, char delimiter,
                                              bool takes_any_header) {
    NumberReader reader(delimiter);
    const auto is_number = [&](std::string_view field) { return reader.real(field, 0).has_value(); };
    Dialect dialect{TableFormat::delimited, delimiter};
    std::vector<std::string> above;
    Coord above_line = 0;
    Coord balance = 0;
    for (RowCursor rows(sample, delimiter); rows.next();) {
        const std::vector<std::string_view>& fields = rows.fields();
        const bool are_numbers = std::all_of(fields.begin(), fields.end(), is_number);
        const bool is_row = delimiter == ' ' ? are_numbers
                                             : (are_numbers && fields.size() > 2) ||
                                                   (fields.size() > 1 && reader.whole(fields[0], 0) &&
                                                    reader.whole(fields[1], 0));
        if (is_row) {
            dialect.first_line = dialect.width == 0 ? rows.line() : dialect.first_line;
            dialect.width = std::max(dialect.width, fields.size());
        } else if (dialect.width == 0) {
            above.assign(fields.begin(), fields.end());
            above_line = rows.line();
        }
        balance += is_row ? 1 : (fields[0].starts_with('#') ? 0 : -1);
    }
    if (dialect.width == 0 || balance < 0) {
        return std::optional<Dialect>();
    }
    if (above.size() >= dialect.width && !above[0].starts_with('#') && !is_number(above[0])) {
        if (takes_any_header) {
            return std::optional(Dialect{TableFormat::delimited, delimiter, above_line, std::move(above)});
        }
        above.resize(std::min<std::size_t>(above.size(), 8));
        return Error::of(
            ErrorCode::syntax,
            fmt::format("no columns hold coordinates: the header has {}; name them q,r or x,y or "
                        "col,row, or in 3D q,r,layer or a,b,c,d; give --read-as if they come first, "
                        "or --grid if it is a picture of the map",
                        join(above, ", ", quote)),
            fmt::format("line {}", above_line));
    }
    return std::optional(dialect);
}

RecordShape table_shape(const Dialect& dialect, RoleLimits limits) {
    if (dialect.label_column) {
        const std::vector<std::string> names =
            dialect.header.empty() ? std::vector<std::string>(dialect.width) : dialect.header;
        return {names, with_values({.cell = dialect.label_column, .label_mark = dialect.label_mark},
                                   keys_of(names), limits)};
    }
    if (dialect.header.empty()) {
        return {std::vector<std::string>(dialect.width), unnamed_roles(dialect.width, limits)};
    }
    return {
        dialect.header,
        find_roles(keys_of(dialect.header), limits).value_or(unnamed_roles(dialect.header.size(), limits))};
}

} // namespace

Result<std::optional<Dialect>> detect_delimited(std::string_view sample, bool takes_any_header) {
    std::optional<Dialect> unconfirmed;
    for (const char delimiter : possible_delimiters(sample)) {
        const std::optional<HeaderGuess> guess = find_header(sample, delimiter);
        if (guess && guess->is_confirmed) {
            // With a decimal comma, the label 03.04 looks like the cell 3,4.
            const bool has_cell_column =
                find_roles(keys_of(guess->dialect.header)).value_or(Roles{}).cell.has_value();
            const std::optional<Dialect> labelled = has_cell_column ? detect_labelled(sample) : std::nullopt;
            return labelled && labelled->label_mark == ',' ? labelled : guess->dialect;
        }
        if (guess && !unconfirmed) {
            unconfirmed = guess->dialect;
        }
    }
    if (std::optional<Dialect> labelled = detect_labelled(sample); labelled || unconfirmed) {
        return labelled ? labelled : unconfirmed;
    }
    for (const char delimiter : possible_delimiters(sample)) {
        HEXSCOPE_TRY(dialect, find_bare_rows(sample, delimiter, takes_any_header));
        if (dialect) {
            return dialect;
        }
    }
    return std::optional<Dialect>();
}

std::optional<Dialect> table_under_header(std::string_view text, Coord line) {
    // The header and one row.
    text = text.substr(0, text.find('\n', text.find('\n') + 1) + 1);
    for (const char delimiter : {'\t', ';', ','}) {
        if (std::optional<HeaderGuess> guess = find_header(text, delimiter); guess && guess->is_confirmed) {
            guess->dialect.first_line = line;
            return guess->dialect;
        }
    }
    return std::nullopt;
}

std::size_t read_delimited(const Piece& piece, Reading& reading) {
    const Dialect& dialect = reading.dialect;
    TableBuilder& builder = reading.builder;
    if (!reading.table_shape) {
        reading.table_shape = table_shape(dialect, builder.limits());
        builder.add_header(*reading.table_shape);
    }
    RecordShape& shape = *reading.table_shape;
    const Coord first_row = dialect.first_line + (dialect.header.empty() ? 0 : 1);
    RowCursor rows(piece.text, dialect.delimiter, reading.line, piece.more_may_come);
    while (!builder.failure() && rows.next()) {
        const std::string_view text = piece.text.substr(rows.start(), rows.end() - rows.start() - 1);
        if (dialect.label_column && (text.starts_with('#') || text.starts_with("--"))) {
            read_settings(text, rows.line(), builder);
        } else if (rows.line() < first_row) {
            const bool is_title =
                rows.line() < dialect.first_line && !declared_delimiter(piece.text.substr(rows.start()));
            if (is_title && !read_settings(text, rows.line(), builder)) {
                builder.skip(rows.line(), "it stands above the table, as a title does");
            }
        } else if (!dialect.column_starts.empty()) {
            builder.add_record(shape, split_at_columns(text, dialect.column_starts),
                               piece.source(rows.line(), text));
        } else if (rows.fields().size() > shape.names.size()) {
            builder.skip(rows.line(),
                         fmt::format("it has {} fields, but the table has {}", rows.fields().size(),
                                     count_of(std::ssize(shape.names), "column")));
        } else if (shape.key_roles.empty()) {
            builder.add_record(shape, rows.fields(), piece.source(rows.line(), text));
        } else {
            read_row_with_things(shape, rows.fields(), piece.source(rows.line(), text), builder);
        }
    }
    reading.line = rows.next_line();
    return rows.end();
}

} // namespace hexscope::io::table
