#include "formats.hpp"
#include "json_text.hpp"

#include <hexscope/text.hpp>

namespace hexscope::io::table {
namespace {

/// Removes the first line from `rest`, and returns it trimmed.
std::string_view take_line(std::string_view& rest) {
    const std::size_t end = rest.find('\n');
    const std::string_view line = trim(rest.substr(0, end));
    rest.remove_prefix(end + 1);
    return line;
}

struct Tally {
    Axes axes;
    Coord cells = 0;
};

/// The way of writing cells that is used most.
Tally commonest_axes(std::string_view sample, bool allow_bare) {
    std::vector<Tally> tallies;
    while (!sample.empty()) {
        const std::string_view line = take_line(sample);
        const LogLine found = begins_like_json(line) ? LogLine{} : scan_log_line(line, allow_bare);
        for (const WrittenCell& cell : found.cells) {
            const auto same = std::find_if(tallies.begin(), tallies.end(), [&](const Tally& tally) {
                return tally.axes.means_the_same(cell.axes);
            });
            ++(same != tallies.end() ? *same : tallies.emplace_back(Tally{cell.axes})).cells;
        }
    }
    const auto most = std::max_element(tallies.begin(), tallies.end(),
                                       [](const Tally& a, const Tally& b) { return a.cells < b.cells; });
    return most != tallies.end() ? *most : Tally{};
}

bool may_hold_settings(std::string_view line) {
    constexpr std::array<std::string_view, 6> parts{"rame", "RAME", "ick", "ICK", "oords", "attice"};
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return line.find(part) != line.npos; });
}

void read_log_line(const Piece& piece, std::string_view line, Reading& reading) {
    TableBuilder& builder = reading.builder;
    const bool has_settings = may_hold_settings(line) && read_settings(line, reading.line, builder);
    LogLine found = scan_log_line(line, reading.layout.allows_bare_cells);
    if (found.cells.empty()) {
        if (!has_settings) {
            builder.skip(reading.line, "it holds no cell");
        }
        return;
    }
    // Of a line with a cell and a colour, the colour is just more text.
    const auto is_foreign = [&](const WrittenCell& cell) { return !builder.agree_on(cell.axes); };
    if (std::all_of(found.cells.begin(), found.cells.end(), is_foreign)) {
        found.cells.resize(1);
    } else {
        std::erase_if(found.cells, is_foreign);
    }
    // "(0, 0) -> (1, 0)" and then "(1, 0) -> (2, 0)" visit three cells.
    if (found.cells.size() == 2 && builder.ends_at(found.cells[0].numbers)) {
        found.cells.erase(found.cells.begin());
    }
    RecordShape* shape = reading.shape_of(
        found.values.names,
        [&](const std::vector<std::string>& keys) {
            return std::optional(with_values({}, keys, builder.limits()));
        },
        true);
    const std::vector<std::string_view> fields = found.values.views();
    for (const WrittenCell& cell : found.cells) {
        builder.add_cell(cell, *shape, fields, piece.source(reading.line, line));
    }
}

} // namespace

std::optional<Layout> detect_json(std::string_view text) {
    const std::string_view start = skip_json_filler(trim(text));
    const std::string_view first_line = start.substr(0, start.find('\n'));
    const std::string_view second_line = trim(start.substr(first_line.size())).substr(0, 2);
    const bool is_broken_record =
        start.starts_with("{\"") && second_line == "{\"" && !first_line.ends_with('[');
    const bool is_lone_bracket =
        first_line.find_first_of("[{") == 0 && skip_json_filler(first_line.substr(1)).empty();
    const bool opens = is_lone_bracket || begins_like_json(first_line);
    if (opens && !is_broken_record && json_length(first_line) == 0) {
        return Layout{TableFormat::json};
    }
    const std::string_view sample = sample_of(text);
    Coord records = 0;
    for (std::string_view rest = sample; !rest.empty();) {
        records += begins_like_json(take_line(rest)) ? 1 : 0;
    }
    if (records == 0 || records < commonest_axes(sample, true).cells) {
        return std::nullopt;
    }
    return Layout{TableFormat::json_lines};
}

Layout log_layout(std::string_view sample) {
    Layout layout;
    Tally most = commonest_axes(sample, false);
    // "took 1,234 ms" is no cell in a log that has a clearer way to write them.
    layout.allows_bare_cells = most.cells == 0;
    if (layout.allows_bare_cells) {
        most = commonest_axes(sample, true);
    }
    if (most.cells > 0) {
        layout.axes = most.axes;
    }
    return layout;
}

void read_lines(const Piece& piece, Reading& reading) {
    for (std::string_view rest = piece.text; !rest.empty() && !reading.builder.failure(); ++reading.line) {
        const std::string_view line = take_line(rest);
        if (line.empty()) {
            continue;
        }
        if (begins_like_json(line)) {
            read_json_line(piece, line, reading);
        } else if (reading.layout.format == TableFormat::log) {
            read_log_line(piece, line, reading);
        } else {
            reading.builder.skip(reading.line, "it is not a JSON record");
        }
    }
}

} // namespace hexscope::io::table
