#include "format.hpp"

#include "chunk_filler.hpp"
#include "palette_colors.hpp"
#include "table/rows/names.hpp"

#include <hexscope/edit/links.hpp>
#include <hexscope/hex/line.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/map/palettes.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::textmapper {
namespace {

constexpr std::size_t longest_text = 1000; ///< Of one hex.
constexpr std::size_t max_bytes = std::size_t{1} << 28U;

/// `0304 light-green trees "Old Wood" 20`
struct HexLine {
    std::string label{};
    std::vector<std::string_view> types{};
    std::string_view name{};
    bool has_settings = false; ///< Such as uwp="…".
};

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return trim(line);
}

/// Blanks within quotes are part of it.
std::string_view take_word(std::string_view& line) {
    bool is_quoted = false;
    const auto end = std::ranges::find_if(line, [&](char c) {
        is_quoted = is_quoted != (c == '"');
        return !is_quoted && (c == ' ' || c == '\t');
    });
    const std::string_view word(line.begin(), end);
    line = trim(line.substr(word.size()));
    return word;
}

bool is_digits(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == word.npos;
}

std::optional<HexLine> read_hex_line(std::string_view line) {
    HexLine hex{std::string(take_word(line))};
    // Either number may have a minus before it, as in -01-02.
    if (const std::size_t row = hex.label.starts_with('-') ? 3 : 2;
        hex.label.size() > 4 && hex.label.size() < 7 && hex.label.find('.') == std::string::npos &&
        hex.label.find('-') != std::string::npos) {
        hex.label.insert(row, ".");
    }
    if (hex.label.find_first_of("-0123456789") != 0 || !split_label(hex.label)) {
        return std::nullopt;
    }
    while (!line.empty()) {
        const std::string_view word = take_word(line);
        if (word.size() > 1 && word.starts_with('"') && word.ends_with('"')) {
            hex.name = word.substr(1, word.size() - 2);
        } else if (word.find("=\"") != word.npos && word.ends_with('"')) {
            hex.has_settings = true;
        } else if (word.find_first_of("\",;|=:()[]{}") != word.npos ||
                   (is_digits(word) && hex.name.empty())) {
            return std::nullopt;
        } else if (!is_digits(word)) {
            hex.types.push_back(word);
        }
    }
    return hex.types.empty() && hex.name.empty() ? std::nullopt : std::optional(hex);
}

/// `0101-0203 road`
bool is_path_line(std::string_view line) {
    const std::string_view cells = take_word(line);
    return cells.size() > 8 && cells.find('-', 4) != cells.npos &&
           cells.find_first_not_of("-.0123456789") == cells.npos;
}

/// Text Mapper's lines, rivers too, go from centre to centre and have no costs. False if some of it is left
/// out. `steps_left` bounds the work for a whole file.
bool add_path(std::string_view text, const Convention& offsets, Coord& steps_left, Document& document) {
    std::string_view labels = take_word(text);
    const LinkKind kind = LinkKind::named(std::string(take_word(text)), LinkRun::across);
    std::vector<Site> sites;
    while (!labels.empty()) {
        const std::size_t dash = std::min(labels.find('-'), labels.size());
        const Result<Site> site = parse_cell(labels.substr(0, dash), offsets);
        labels.remove_prefix(std::min(dash + 1, labels.size()));
        if (!site) {
            return false;
        }
        const Hex from = (sites.empty() ? *site : sites.back()).cell();
        steps_left -= distance(from, site->cell());
        if (steps_left < 0) {
            return false;
        }
        for (const Hex cell : line(from, site->cell())) {
            sites.push_back(in_layer(cell, 0));
        }
    }
    return set_links(document, kind, links_through(sites)) && text.empty();
}

/// Colours, icons and the like, for drawing.
bool is_style_line(std::string_view line) {
    constexpr std::array<std::string_view, 8> first_words{"include", "text", "label", "glow",
                                                          "license", "url",  "other", "option"};
    constexpr std::array<std::string_view, 4> second_words{"attributes", "path", "lib", "xml"};
    const bool is_svg = line.starts_with('<');
    const bool has_first = std::ranges::count(first_words, take_word(line)) > 0;
    return is_svg || has_first || std::ranges::count(second_words, take_word(line)) > 0;
}

/// Empty for a comment or an empty line.
std::string_view kind_of_other_line(std::string_view line) {
    if (line.empty() || line.starts_with('#')) {
        return {};
    }
    return is_path_line(line)    ? "labels and settings of lines, or lines through negative hexes,"
           : is_style_line(line) ? "styles and includes"
                                 : "other lines";
}

class ChannelBuilder {
public:
    /// A hex that is given again is drawn over what it had, so it keeps that too.
    void add(Site site, std::string text) {
        if (text.empty()) {
            return;
        }
        Value& value = values_.at(site);
        if (value != no_value && texts_[value - 1].size() < longest_text) {
            text.insert(0, texts_[value - 1] + ' ');
        }
        const auto [added, is_new] = names_.add(text);
        if (is_new) {
            texts_.push_back(std::move(text));
        }
        value = added;
    }

    [[nodiscard]] Coord chunk_count() const { return values_.chunk_count(); }

    void add_to(Document& document, std::string name, ChannelKind kind) && {
        if (names_.size() == 0) {
            return;
        }
        document.add_channel({.name = std::move(name),
                              .kind = kind,
                              .palette = kind == ChannelKind::category
                                             ? std::make_shared<Palette>(with_symbols_by_name(
                                                   *with_ground_colors(*names_.palette())))
                                             : names_.palette(),
                              .values = std::move(values_).grid()});
    }

private:
    table::NameIndex names_;
    std::vector<std::string> texts_;
    ChunkFiller values_;
};

} // namespace

bool recognises(const ContentSample& sample) {
    // A log may begin its lines with a time, and a table has a header.
    Coord hexes = 0;
    Coord styles = 0;
    Coord others = 0;
    bool has_padding = false;
    for (std::string_view text = sample.start; !text.empty();) {
        const std::string_view line = take_line(text);
        if (const std::optional<HexLine> hex = read_hex_line(line)) {
            ++hexes;
            has_padding = has_padding || hex->label.starts_with('0');
        } else if (!line.empty() && !line.starts_with('#') && !is_path_line(line)) {
            if (hexes + styles == 0 && !is_style_line(line)) {
                return false;
            }
            ++(is_style_line(line) ? styles : others);
        }
    }
    return hexes > 0 && (has_padding || styles > 0) && 4 * others <= hexes + styles;
}

Result<ReadMap> read(const MapText& file) {
    if (file.text.size() > max_bytes) {
        return Error::of(ErrorCode::too_large, "too large: the limit is 256 MiB for a Text Mapper map");
    }
    const Convention* offsets =
        file.options.read_as != nullptr ? file.options.read_as : &convention("even-q");
    if (offsets->numbering != Numbering::offset) {
        return Error::of(ErrorCode::invalid_argument, "labels need an offset convention, such as even-q",
                         "--read-as");
    }
    ReadMap map{{.convention = offsets, .top = offsets->orientation()}};
    map.labels = LabelStyle::digits;
    ChannelBuilder terrain;
    ChannelBuilder names;
    std::map<std::string_view, std::pair<Coord, Coord>> unread; ///< The first line of each kind, and a count.
    Coord number = 0;
    Coord path_steps_left = 200'000;
    const auto leave_out = [&](std::string_view kind) {
        if (!kind.empty()) {
            ++unread.try_emplace(kind, number, 0).first->second.second;
        }
    };
    for (std::string_view text = file.text; !text.empty();) {
        checkpoint(10);
        const std::string_view line = take_line(text);
        ++number;
        const std::optional<HexLine> hex = read_hex_line(line);
        if (!hex) {
            leave_out(is_path_line(line) && add_path(line, *offsets, path_steps_left, map.document)
                          ? ""
                          : kind_of_other_line(line));
            continue;
        }
        const Result<Site> site = parse_cell(hex->label, *offsets);
        const Status fits =
            site ? check_chunk_count(terrain.chunk_count() + names.chunk_count()) : site.error();
        if (!fits) {
            return error_at_line(number, fits.error());
        }
        if (hex->has_settings) {
            leave_out("settings of hexes");
        }
        terrain.add(*site, join(hex->types, " ", std::identity{}));
        names.add(*site, std::string(hex->name));
    }
    std::move(names).add_to(map.document, "name", ChannelKind::text);
    std::move(terrain).add_to(map.document, "terrain", ChannelKind::category);
    for (const auto& [kind, lines] : unread) {
        map.left_out.push_back(
            error_at_line(lines.first, "Text Mapper's " + std::string(kind) +
                                           " are left out: " + count_of(lines.second, "line")));
    }
    return map;
}

} // namespace hexscope::io::textmapper
