#pragma once

#include "support/printers.hpp"

#include <hexscope/io/table_map.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// In `coords`, or else in the table's own convention. Throws if it is refused.
inline io::PlacedTable placed(std::string_view text, std::string_view coords = "") {
    const Result<io::Table> table = io::read_table(text, "t");
    if (!table || (coords.empty() && table->convention == nullptr)) {
        throw std::runtime_error(table ? table->ambiguity() : table.error().message());
    }
    Result<io::PlacedTable> result =
        io::PlacedTable::place(*table, coords.empty() ? *table->convention : convention(coords),
                               table->stacking.value_or(Stacking::fcc()));
    if (!result) {
        throw std::runtime_error(result.error().message());
    }
    return *std::move(result);
}

/// "cost 0,0=1 1,0=2.5; name 0,0=a", with the cells in the document's convention.
inline std::string contents(const Document& document) {
    std::string text;
    for (const Channel& channel : document.channels) {
        text += text.empty() ? "" : "; ";
        text += channel.name;
        channel.values.for_each([&](Site site, Value value) {
            text.append(" ")
                .append(format_cell(site, *document.convention))
                .append("=")
                .append(channel.text(value));
        });
    }
    return text;
}

inline std::string contents(std::string_view text, std::string_view coords = "") {
    return contents(placed(text, coords).document());
}

/// "0,0 1,0": the rows' cells in order.
inline std::string visits(std::string_view text, std::string_view coords = "axial") {
    const io::PlacedTable table = placed(text, coords);
    std::string cells;
    for (const std::uint32_t row : table.rows()) {
        cells.append(cells.empty() ? "" : " ").append(format_cell(table.site(row), table.convention()));
    }
    return cells;
}

inline std::vector<Coord> lines_of(const io::LineNotes& notes) {
    std::vector<Coord> lines(notes.first.size());
    std::transform(notes.first.begin(), notes.first.end(), lines.begin(),
                   [](const io::LineNote& note) { return note.line; });
    return lines;
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

/// For text whose characters are all in Latin-1, given as such.
inline std::string as_utf16(std::string_view latin1, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : latin1) {
        bytes += big_endian ? '\0' : c;
        bytes += big_endian ? c : '\0';
    }
    return bytes;
}

} // namespace hexscope::test
