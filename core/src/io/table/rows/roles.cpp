#include "roles.hpp"

#include "table/things/words.hpp"

#include <hexscope/io/table_text.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <charconv>

namespace hexscope::io::table {
namespace {

using Keys = std::vector<std::string>;

struct AxisSet {
    ShortList<std::string_view, 4> keys;
    std::size_t required;
    std::string_view convention; ///< Empty if the names leave it open.
};

/// Where a record has several of these, the first gives the cell and the others are values.
constexpr std::array<AxisSet, 14> axis_sets{{{{"q", "r", "layer"}, 3, "site"},
                                             {{"q", "r", "s"}, 3, "cube"},
                                             {{"q", "r"}, 2, "axial"},
                                             {{"a", "b", "c", "d"}, 4, "fcc"},
                                             {{"col", "row", "layer"}, 2, ""},
                                             {{"col", "row"}, 2, ""},
                                             {{"column", "row", "layer"}, 2, ""},
                                             {{"column", "row"}, 2, ""},
                                             {{"x", "y", "z"}, 2, ""},
                                             {{"x", "y", "w"}, 2, ""},
                                             {{"x", "y", "layer"}, 2, ""},
                                             {{"x", "y"}, 2, ""},
                                             {{"ring", "position"}, 2, "ring"},
                                             {{"r", "s"}, 2, "triplex"}}};

constexpr std::array<std::string_view, 11> cell_keys{
    "cell", "hex", "site", "tile", "coord", "coords", "coordinates", "position", "pos", "location", "at"};

constexpr std::string_view word_breaks = "-. ";

std::optional<std::size_t> position_of(const Keys& keys, std::string_view key) {
    const auto found = std::find(keys.begin(), keys.end(), key);
    return found == keys.end() ? std::nullopt : std::optional<std::size_t>(found - keys.begin());
}

std::optional<Roles> match_axes(const Keys& keys, const AxisSet& set, const std::string& prefix,
                                std::size_t most_axes) {
    Roles roles{.axes = {.are_named = true}, .required = set.required};
    for (const std::string_view axis : set.keys) {
        const std::optional<std::size_t> at = position_of(keys, prefix + std::string(axis));
        if (!at) {
            return std::nullopt;
        }
        if (roles.coordinates.size() < std::max(most_axes, set.required)) {
            roles.coordinates.push_back(*at);
            roles.axes.names.emplace_back(axis);
        }
    }
    roles.axes.convention = set.convention.empty() ? nullptr : &convention(set.convention);
    if (set.convention == "site") {
        roles.cube_s = position_of(keys, prefix + 's');
    }
    return roles;
}

/// In lower case: "tileSize" and "tile_size" are both "tile" and "size".
Keys words_of(std::string_view name) {
    Keys words;
    char before = ' ';
    for (const char c : name) {
        const bool is_capital = c >= 'A' && c <= 'Z';
        const char lower = is_capital ? static_cast<char>(c - 'A' + 'a') : c;
        if (lower >= 'a' && lower <= 'z') {
            const bool continues =
                before >= 'A' && before <= 'z' && before != '_' && !(is_capital && before >= 'a');
            (continues && !words.empty() ? words.back() : words.emplace_back()) += lower;
        }
        before = c;
    }
    return words;
}

/// 0 if it says that it is the cell's, 2 if it says that it is a place in space, and otherwise 1. A key has
/// lost its capitals, as in "gridcoord".
std::size_t prefix_rank(std::string_view prefix) {
    const Keys words = words_of(prefix);
    const auto has_any = [&](std::initializer_list<std::string_view> parts) {
        return !words.empty() && std::ranges::any_of(parts, [&](std::string_view part) {
            return words.back().find(part) != std::string::npos;
        });
    };
    if (prefix.find("world") != prefix.npos && !has_any({"hex", "cell", "grid", "axial", "cube"})) {
        return 2;
    }
    if (has_any({"hex", "cell", "grid", "axial", "cube", "coord"})) {
        return 0;
    }
    return has_any({"translation", "transform", "center", "centre", "global"}) ? 2 : 1;
}

/// The "hex-" of "hex_q", and the "pos." of "pos.x", by `prefix_rank`.
std::array<Keys, 3> axis_prefixes(const Keys& keys) {
    constexpr std::size_t most_prefixes = 16;
    std::array<Keys, 3> prefixes{{{""}, {}, {}}};
    for (const std::string& key : keys) {
        const std::string prefix = key.substr(0, key.find_last_of(word_breaks) + 1);
        const auto leads = [&](const AxisSet& set) { return key.substr(prefix.size()) == set.keys[0]; };
        if (!prefix.empty() && std::ranges::any_of(axis_sets, leads) && !names_no_cell(prefix)) {
            if (Keys& rank = prefixes[prefix_rank(prefix)]; rank.size() < most_prefixes) {
                rank.push_back(prefix);
            }
        }
    }
    return prefixes;
}

std::optional<Roles> find_axes(const Keys& keys, std::size_t most_axes, const Keys& prefixes = {""}) {
    for (const AxisSet& set : axis_sets) {
        for (const std::string& prefix : prefixes) {
            if (std::optional<Roles> roles = match_axes(keys, set, prefix, most_axes)) {
                return roles;
            }
        }
    }
    return std::nullopt;
}

std::optional<Roles> find_cell(const Keys& keys, std::size_t most_axes) {
    for (const Keys& prefixes : axis_prefixes(keys)) {
        if (std::optional<Roles> roles = find_axes(keys, most_axes, prefixes)) {
            return roles;
        }
    }
    for (const std::string_view key : cell_keys) {
        if (const std::optional<std::size_t> at = position_of(keys, key)) {
            return Roles{.cell = at};
        }
    }
    if (const std::optional<std::size_t> from = position_of(keys, "from"); from && position_of(keys, "to")) {
        return Roles{.cell = from};
    }
    return match_axes(keys, {{"index"}, 1, ""}, "", most_axes);
}

std::optional<std::pair<std::size_t, std::size_t>> find_both(const Keys& keys, std::string_view one,
                                                             std::string_view other) {
    const std::optional<std::size_t> first = position_of(keys, one);
    const std::optional<std::size_t> second = position_of(keys, other);
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

/// The two commonest forms, (3, -1) and [3,-1], ten times as fast as `split_cell`.
std::optional<Coordinates> plain_numbers(std::string_view text) {
    if (!(text.starts_with('(') && text.ends_with(')')) && !(text.starts_with('[') && text.ends_with(']'))) {
        return std::nullopt;
    }
    Coordinates numbers;
    const char* last = &text.back();
    for (const char* at = text.data() + 1; numbers.size() < 4;) {
        Coord number = 0;
        const auto [end, failure] = std::from_chars(at + (*at == ' ' ? 1 : 0), last, number);
        numbers.push_back(number);
        if (failure != std::errc{} || *end != ',') {
            return failure == std::errc{} && end == last && numbers.size() > 1 ? std::optional(numbers)
                                                                               : std::nullopt;
        }
        at = end + 1;
    }
    return std::nullopt;
}

} // namespace

bool is_frame_key(std::string_view key) { return key == "frame" || key == "tick"; }

bool is_direction_key(std::string_view key) {
    const auto says_so = [](std::string_view word) {
        return word == "dir" || word == "direction" || word == "heading" || word == "facing";
    };
    return says_so(key.substr(0, key.find_first_of(word_breaks))) ||
           says_so(key.substr(key.find_last_of(word_breaks) + 1));
}

bool names_no_cell(std::string_view name) {
    const Keys words = words_of(name);
    const auto has_any = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(words, [&](std::string_view word) {
            // A key may have lost its capitals, as in "tilesize".
            return std::ranges::any_of(wanted, [&](std::string_view one) {
                return one.size() > 4 || one == "size" ? word.starts_with(one) || word.ends_with(one)
                                                       : word == one || word == std::string(one) + 's';
            });
        });
    };
    if (has_any({"atlas", "sprite", "spritesheet", "sheet", "tileset", "texture", "tex", "uv"})) {
        return true;
    }
    const bool ends_as_cell =
        !words.empty() && is_among(words.back(), {"cell", "cells", "hex", "hexes", "tile", "tiles", "site"});
    return !ends_as_cell &&
           has_any({"size",   "dimension", "dim",      "resolution", "viewport", "window",   "screen",
                    "camera", "cam",       "zoom",     "scale",      "pixel",    "px",       "mouse",
                    "color",  "colour",    "rgb",      "rgba",       "palette",  "margin",   "padding",
                    "bound",  "rect",      "velocity", "version",    "polygon",  "vertices", "corner"});
}

bool are_values_after(const Keys& header, std::size_t axes) {
    const Keys own(header.begin(), header.begin() + static_cast<std::ptrdiff_t>(axes));
    const std::optional<Roles> alone = find_roles(keys_of(own));
    const std::optional<Roles> roles = find_roles(keys_of(header));
    return !alone || (roles->coordinates == alone->coordinates &&
                      roles->values.size() + (roles->frame ? 1 : 0) == header.size() - axes);
}

bool is_cell_key(std::string_view key) {
    return std::find(cell_keys.begin(), cell_keys.end(), key) != cell_keys.end();
}

Keys keys_of(Keys names) {
    std::transform(names.begin(), names.end(), names.begin(), column_key);
    return names;
}

Axes unnamed_axes(std::size_t count) {
    constexpr std::array<std::string_view, 4> names{"x", "y", "z", "w"};
    return {{names.begin(), names.begin() + count}};
}

Roles with_values(Roles roles, const Keys& keys, RoleLimits limits) {
    roles.step = find_both(keys, "dq", "dr");
    roles.named_value = find_both(keys, "channel", "value");
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto is_in = [&](const auto& pair) { return pair && (pair->first == i || pair->second == i); };
        if (limits.has_frames && !roles.frame && is_frame_key(keys[i])) {
            roles.frame = i;
        } else if (std::count(roles.coordinates.begin(), roles.coordinates.end(), i) == 0 &&
                   roles.cell != i && roles.cube_s != i && !is_in(roles.step) && !is_in(roles.named_value)) {
            roles.values.push_back(i);
        }
    }
    return roles;
}

std::optional<Roles> find_roles(const Keys& keys, RoleLimits limits) {
    const std::optional<Roles> roles = find_cell(keys, limits.most_axes);
    return roles ? std::optional(with_values(*roles, keys, limits)) : std::nullopt;
}

Roles unnamed_roles(std::size_t count, RoleLimits limits) {
    Roles roles{.required = std::min<std::size_t>(count, 2)};
    for (std::size_t i = 0; i < count; ++i) {
        if (i < std::max(limits.most_axes, roles.required)) {
            roles.coordinates.push_back(i);
            roles.axes.names.push_back("column " + std::to_string(i + 1));
        } else {
            roles.values.push_back(i);
        }
    }
    return roles;
}

std::optional<Coordinates> read_label(std::string_view field, char decimal_mark) {
    field = trim(field.substr(field.starts_with('\'') || field.starts_with('=') ? 1 : 0));
    field = field.size() > 2 && field.starts_with('"') && field.ends_with('"')
                ? field.substr(1, field.size() - 2)
                : field;
    if (std::optional<Coordinates> label = split_label(field); label || field.size() > 7) {
        return label;
    }
    const std::string column(field.substr(0, field.find(decimal_mark)));
    const std::string row(field.substr(std::min(column.size() + 1, field.size())));
    if (column.size() > 2 && (row.empty() || row == "0")) {
        return split_label(column.size() == 3 ? '0' + column : column);
    }
    return row.size() == 1 || row.size() == 2 ? split_label((column.size() == 1 ? "0" : "") + column + '.' +
                                                            row + (row.size() == 1 ? "0" : ""))
                                              : std::nullopt;
}

std::optional<WrittenCell> read_written_cell(std::string_view text) {
    if (const std::optional<Coordinates> numbers = plain_numbers(text)) {
        return WrittenCell{*numbers, unnamed_axes(numbers->size())};
    }
    if (text.size() > longest_cell || text.find_first_of(",; ") == text.npos) {
        return std::nullopt;
    }
    const Result<std::vector<LabeledNumber>> parts = split_cell(text);
    if (!parts || parts->size() < 2) {
        return std::nullopt;
    }
    Keys labels;
    for (const LabeledNumber& part : *parts) {
        labels.push_back(part.label);
    }
    WrittenCell cell;
    if (labels.front().empty() && labels.back().empty()) {
        cell.axes = unnamed_axes(parts->size());
        for (const LabeledNumber& part : *parts) {
            cell.numbers.push_back(part.number);
        }
        return cell;
    }
    const std::optional<Roles> roles = find_axes(labels, 4);
    if (!roles || roles->coordinates.size() != labels.size()) {
        return std::nullopt;
    }
    cell.axes = roles->axes;
    for (const std::size_t at : roles->coordinates) {
        cell.numbers.push_back((*parts)[at].number);
    }
    return cell;
}

} // namespace hexscope::io::table
