#include <hexscope/io/table_text.hpp>

#include "table/text/fields.hpp"
#include "table/text/line_decoder.hpp"
#include "table/text/numbers.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io {
namespace {

void find_text_header(std::string_view sample, const HeaderTest& is_header, TextTable& found) {
    Coord most_numbers = 0;
    for (const char delimiter : table::possible_delimiters(sample)) {
        table::NumberReader reader(delimiter);
        Coord numbers = 0;
        for (table::RowCursor rows(sample, delimiter); rows.next();) {
            if (is_header(rows.keys())) {
                found = {.header = rows.keys(), .header_line = rows.line(), .delimiter = delimiter};
                return;
            }
            numbers += std::count_if(rows.fields().begin(), rows.fields().end(), [&](std::string_view field) {
                return reader.real(field, 0).has_value();
            });
        }
        if (numbers > most_numbers) {
            most_numbers = numbers;
            found.delimiter = delimiter;
        }
    }
    found.header_line = table::declared_delimiter(sample) ? 1 : 0;
}

} // namespace

std::string column_key(std::string_view name) {
    const std::string plain = replace_all(name, "\u00A0", " ");
    name = trim(plain);
    name.remove_prefix(name.starts_with('#') ? 1 : 0);
    if (const std::size_t unit = name.find_first_of("([");
        unit != 0 && (name.ends_with(')') || name.ends_with(']'))) {
        name = name.substr(0, unit);
    }
    return fold_name(name);
}

std::optional<std::size_t> TextTable::column(std::string_view key) const {
    const auto found = std::find(header.begin(), header.end(), key);
    return found == header.end() ? std::nullopt : std::optional<std::size_t>(found - header.begin());
}

Result<double> TextTable::number(const TextRow& row, std::size_t column) const {
    const std::string& field = row.fields[column];
    table::NumberReader reader(delimiter, decimal_marks[column]);
    const std::optional<double> read = reader.real(field, 0);
    if (!read || reader.ambiguity()) {
        return read ? Error::of(ErrorCode::ambiguous, table::ambiguous_number(field))
                    : Error::of(ErrorCode::syntax, quote(field) + " is not a finite number");
    }
    return *read;
}

Result<Coord> TextTable::whole(const TextRow& row, std::size_t column) const {
    table::NumberReader reader(delimiter, decimal_marks[column]);
    const std::optional<Coord> read = reader.whole(row.fields[column], 0);
    if (reader.ambiguity()) {
        return number(row, column).error();
    }
    return read ? Result(*read)
                : Error::of(ErrorCode::syntax, quote(row.fields[column]) + " is not a whole number");
}

bool TextTable::is_number(std::string_view field) const {
    return table::NumberReader(delimiter).real(field, 0).has_value();
}

Result<TextTable> read_text_table(std::string_view bytes, const HeaderTest& is_header,
                                  const ReadOptions& options) {
    table::LineDecoder decoder(options.encoding);
    HEXSCOPE_TRY(text, decoder.feed(bytes));
    HEXSCOPE_TRY(last_line, decoder.finish());
    text += last_line;

    TextTable found;
    find_text_header(table::sample_of(text), is_header, found);
    std::vector<table::NumberReader> readers(found.header.size(), table::NumberReader(found.delimiter));
    // Short rows are filled up, which under a very wide header takes memory out of all proportion.
    constexpr std::size_t most_added_fields = std::size_t{1} << 22U;
    std::size_t fields = 0;
    for (table::RowCursor rows(text, found.delimiter); rows.next();) {
        if (rows.line() <= found.header_line) {
            continue;
        }
        TextRow& row = found.rows.emplace_back(TextRow{rows.line(), {}});
        readers.resize(std::max(readers.size(), rows.fields().size()), table::NumberReader(found.delimiter));
        for (const std::string_view field : rows.fields()) {
            readers[row.fields.size()].real(field, row.line);
            row.fields.emplace_back(without_formula_guard(field));
        }
        row.fields.resize(std::max(row.fields.size(), found.header.size()));
        fields += row.fields.size();
        if (fields > text.size() + most_added_fields) {
            return error_at_line(row.line,
                                 "too large: the header has " + count_of(std::ssize(found.header), "column") +
                                     ", and too many rows are far shorter",
                                 ErrorCode::too_large);
        }
    }
    found.header_line = found.header.empty() ? 0 : found.header_line;
    for (const table::NumberReader& reader : readers) {
        found.decimal_marks.push_back(options.decimal != 0 ? options.decimal : reader.shown_mark());
    }
    return found;
}

} // namespace hexscope::io
