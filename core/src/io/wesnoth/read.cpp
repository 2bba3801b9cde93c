#include "format.hpp"

#include "game_codes.hpp"
#include "terrain.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <unordered_map>

namespace hexscope::io {
namespace {

constexpr std::size_t max_terrain_codes = 1U << 16U;
constexpr std::size_t max_wesnoth_labels = 1U << 16U;

/// Gives the lines that are not blank, trimmed, whatever ends them.
class FilledLines {
public:
    explicit FilledLines(std::string_view text) : rest_(text) {}

    /// Empty at the end.
    std::string_view next() {
        std::string_view line;
        while (line.empty() && !rest_.empty()) {
            const auto end =
                std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\n' || c == '\r'; });
            line = trim({rest_.begin(), end});
            rest_ = {end, rest_.end()};
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
            ++number_;
        }
        return line;
    }

    [[nodiscard]] Error error(std::string cause, ErrorCode code = ErrorCode::syntax) const {
        return error_at_line(number_, std::move(cause), code);
    }

private:
    std::string_view rest_;
    Coord number_ = 0;
};

/// Removes the first cell, and the comma after it.
std::string_view take_cell(std::string_view& row) {
    const std::size_t comma = std::min(row.find(','), row.size());
    const std::string_view cell = trim(row.substr(0, comma));
    row.remove_prefix(std::min(comma + 1, row.size()));
    return cell;
}

std::string_view code_in(std::string_view cell) { return cell.substr(cell.find_last_of(" \t") + 1); }

Coord cells_in(std::string_view row) {
    return std::count(row.begin(), row.end(), ',') + (row.ends_with(',') ? 0 : 1);
}

bool is_header_line(std::string_view line) {
    return line.find('=') != line.npos && line.find(',') == line.npos;
}

/// Leaves `lines` before the first row.
Result<bool> read_whether_bordered(FilledLines& lines) {
    std::optional<bool> bordered;
    bool is_mask = false;
    while (is_header_line(FilledLines(lines).next())) {
        const std::string_view line = lines.next();
        const std::string_view key = trim(line.substr(0, line.find('=')));
        const std::string_view value = trim(line.substr(line.find('=') + 1));
        if (key == "border_size" && (value == "0" || value == "1")) {
            bordered = value == "1";
        } else if (key == "usage" && (value == "map" || value == "mask")) {
            is_mask = value == "mask";
        } else {
            return lines.error(quote(line) +
                               " is not a Wesnoth header: border_size is 0 or 1, and usage is map or mask");
        }
    }
    return bordered.value_or(!is_mask);
}

/// Checks the size and the shape before any memory is spent.
Result<MapRectangle> measure_rows(FilledLines lines) {
    MapRectangle rectangle;
    for (std::string_view row = lines.next(); !row.empty(); row = lines.next()) {
        const Coord cells = cells_in(row);
        if (rectangle.height > 0 && cells != rectangle.width) {
            return lines.error(fmt::format("the rows are ragged: this one has {}, and the first has {}",
                                           count_of(cells, "cell"), with_commas(rectangle.width)));
        }
        rectangle = {0, 0, cells, rectangle.height + 1};
        // A thin map fills its chunks poorly.
        const Coord chunks =
            ceil_div(rectangle.width, chunk_side) * (ceil_div(rectangle.height, chunk_side) + 1);
        if (rectangle.width * rectangle.height > max_channel_cells || chunks > max_map_chunks) {
            return lines.error("too large: the limits are " + count_of(max_channel_cells, "cell") +
                                   " and 2 GiB of memory",
                               ErrorCode::too_large);
        }
    }
    return rectangle.height > 0 ? Result<MapRectangle>(rectangle)
                                : Error::of(ErrorCode::empty, "the map has no rows");
}

void add_labels(std::string_view labels, Site site, std::vector<Marker>& markers) {
    while (!(labels = trim(labels)).empty()) {
        const std::string_view label = labels.substr(0, labels.find_first_of(" \t"));
        const bool is_side = label.find_first_not_of("0123456789") == label.npos;
        markers.push_back({is_side ? Marker::Kind::start : Marker::Kind::note, site, std::string(label)});
        labels.remove_prefix(label.size());
    }
}

/// Add-ons have codes of their own, which are spelled as the game's are.
bool is_spelled_as_code(std::string_view text) {
    const std::string_view base = text.substr(0, text.find('^'));
    return wesnoth::is_code(text) && base.size() >= 2 && (base[0] <= 'Z' || base[0] == '_') &&
           base.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) == base.npos;
}

std::vector<Error> warn_of_add_ons(const Palette& palette) {
    std::vector<std::string> foreign;
    for (const auto& [value, swatch] : palette) {
        if (foreign.size() < 12 && !wesnoth::is_game_code(swatch.name)) {
            foreign.push_back(swatch.name);
        }
    }
    if (foreign.empty()) {
        return {};
    }
    return {{"Wesnoth 1.16 has no terrain " + join(foreign, ", ", std::identity{}) +
             "; such codes are kept, and their costs go by their first letters"}};
}

} // namespace

bool wesnoth::recognises(const ContentSample& sample) {
    FilledLines lines(sample.start);
    Coord balance = 0;
    std::string_view row = lines.next();
    if (is_header_line(row)) {
        return row.starts_with("border_size") || row.starts_with("usage");
    }
    // A table's header may pass for codes, but its coordinates do not.
    for (int count = 0; count < 2; ++count, row = lines.next()) {
        if (cells_in(row) < 2) {
            return false;
        }
        for (int cell = 0; cell < 64 && !row.empty(); ++cell) {
            const std::string_view code = code_in(take_cell(row));
            if (!is_spelled_as_code(code)) {
                return false;
            }
            balance += is_game_code(code) ? 2 : -1;
        }
    }
    // Words such as Sea and Hill are spelled like codes too.
    return balance > 0;
}

Result<ReadMap> wesnoth::read(const MapText& file) {
    std::string text = file.text;
    // A map copied from a web page is padded with no-break spaces.
    for (std::size_t at = 0; (at = text.find("\u00A0", at)) != text.npos;) {
        text[at] = text[at + 1] = ' ';
    }
    FilledLines lines(text);
    HEXSCOPE_TRY(bordered, read_whether_bordered(lines));
    HEXSCOPE_TRY(rectangle, measure_rows(lines));
    Document document{.convention = &convention(bordered ? "wesnoth" : "odd-q"),
                      .top = Orientation::flat,
                      .rectangle = rectangle};
    Channel& channel = document.add_channel({"terrain"});
    ValueGrid::Writer writer(channel.values);
    std::unordered_map<std::string_view, Value> values;
    Palette palette;
    for (Coord y = 0; y < rectangle.height; ++y) {
        std::string_view row = lines.next();
        for (Coord x = 0; x < rectangle.width; ++x) {
            const std::string_view cell = take_cell(row);
            const std::string_view code = code_in(cell);
            const auto [entry, is_new] = values.try_emplace(code, static_cast<Value>(values.size() + 1));
            if (is_new && !is_code(code)) {
                return lines.error(fmt::format(
                    "cell {}: {} is not a Wesnoth terrain code, such as Gg or Gg^Fp", x + 1, quote(cell)));
            }
            if (is_new) {
                palette[entry->second] = terrain_swatch(code);
            }
            const Site site = document.convention->read_unchecked({x, y});
            writer.set(site, entry->second);
            add_labels(cell.substr(0, cell.size() - code.size()), site, document.markers);
            if (values.size() > max_terrain_codes || document.markers.size() > max_wesnoth_labels) {
                return lines.error("too many different codes or labels: the limit is " +
                                       with_commas(max_terrain_codes) + " of each",
                                   ErrorCode::too_large);
            }
        }
    }
    std::vector<Error> warnings = warn_of_add_ons(palette);
    channel.palette = std::make_shared<Palette>(std::move(palette));
    const auto order = [](const Marker& m) {
        return std::tuple(m.kind, m.text.size(), std::string_view(m.text));
    };
    std::stable_sort(document.markers.begin(), document.markers.end(),
                     [&](const Marker& a, const Marker& b) { return order(a) < order(b); });
    return ReadMap{std::move(document), std::move(warnings)};
}

} // namespace hexscope::io
