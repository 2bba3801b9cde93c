#include "wesnoth_terrain.hpp"

#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::wesnoth {
namespace {

struct TerrainClass {
    std::string_view prefix;
    Color color;
    std::optional<double> cost;
    bool blocks_sight = false;
};

constexpr std::nullopt_t impassable = std::nullopt;

// The first prefix that fits counts. Those with `^` are overlays; any other overlay is only decoration.
constexpr std::array<TerrainClass, 32> terrain_classes{{
    {"_off", rgb(0x23262E), impassable},
    {"_s", rgb(0x30333B), impassable, true},
    {"_f", rgb(0x8A8F99), impassable},
    {"Ai", rgb(0xC4E0EC), 3},
    {"A", rgb(0xEDF1F5), 3},
    {"C", rgb(0xA9A49B), 1},
    {"D", rgb(0xE3CF94), 2},
    {"G", rgb(0x8DBB5E), 1},
    {"H", rgb(0xA69A5B), 2},
    {"I", rgb(0xB58B61), 1},
    {"K", rgb(0xD9C27A), 1},
    {"M", rgb(0x84756A), 3, true},
    {"Ql", rgb(0xD9552B), impassable},
    {"Q", rgb(0x2B2330), impassable},
    {"R", rgb(0xBBA583), 1},
    {"S", rgb(0x5C7A62), 3},
    {"T", rgb(0x93709E), 2},
    {"U", rgb(0x6E6470), 2},
    {"Wo", rgb(0x2C5A96), impassable},
    {"Wwf", rgb(0x82B8CC), 1},
    {"W", rgb(0x5A9BD0), 3},
    {"X", rgb(0x433E45), impassable, true},
    {"^B", rgb(0x9C7A52), 1},
    {"^Dr", rgb(0x968C7C), 2},
    {"^F", rgb(0x2F6E3C), 2, true},
    {"^Qov", rgb(0x4A4050), impassable},
    {"^Tf", rgb(0x93709E), 2},
    {"^Uf", rgb(0x93709E), 2},
    {"^V", rgb(0xCC6248), 1},
    {"^X", rgb(0x433E45), impassable, true},
    {"^_usr", rgb(0x23262E), impassable},
    {"^_fme", rgb(0x23262E), impassable},
}};

/// The first word that a name contains counts.
constexpr std::array<std::pair<std::string_view, std::string_view>, 31> codes_by_word{
    {{"forest", "Gg^Fp"}, {"wood", "Gg^Fp"}, {"tree", "Gg^Fp"}, {"village", "Gg^Vh"}, {"town", "Gg^Vh"},
     {"keep", "Kh"},      {"castle", "Ch"},  {"wall", "Xu"},    {"mountain", "Mm"},   {"rock", "Mm"},
     {"hill", "Hh"},      {"deep", "Wo"},    {"ocean", "Wo"},   {"sea", "Wo"},        {"water", "Ww"},
     {"river", "Ww"},     {"lake", "Ww"},    {"swamp", "Ss"},   {"marsh", "Ss"},      {"sand", "Ds"},
     {"beach", "Ds"},     {"desert", "Dd"},  {"snow", "Aa"},    {"ice", "Ai"},        {"road", "Rr"},
     {"dirt", "Re"},      {"lava", "Ql"},    {"cave", "Uu"},    {"grass", "Gg"},      {"plain", "Gg"},
     {"meadow", "Gg"}}};

const TerrainClass* class_of(std::string_view part) {
    const auto found = std::find_if(terrain_classes.begin(), terrain_classes.end(),
                                    [&](const TerrainClass& c) { return part.starts_with(c.prefix); });
    return found == terrain_classes.end() ? nullptr : &*found;
}

std::pair<std::string_view, std::string_view> base_and_overlay(std::string_view code) {
    const std::size_t mark = std::min(code.find('^'), code.size());
    return {code.substr(0, mark), code.substr(mark)};
}

} // namespace

bool is_code(std::string_view text) {
    const auto [base, overlay] = base_and_overlay(text);
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != ',' && c != '"'; };
    return !text.empty() && base.size() <= 4 && overlay.size() <= 5 && overlay.find('^', 1) == overlay.npos &&
           std::all_of(text.begin(), text.end(), is_plain) && text[0] >= 'A';
}

bool is_usual_code(std::string_view text) {
    const std::string_view base = base_and_overlay(text).first;
    const auto is_word = [&](const auto& entry) { return entry.first == fold_name(text); };
    return is_code(text) && base.size() >= 2 && (base[0] <= 'Z' || base[0] == '_') &&
           base.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) == base.npos &&
           std::none_of(codes_by_word.begin(), codes_by_word.end(), is_word);
}

Swatch terrain_swatch(std::string_view code) {
    const auto [base, overlay] = base_and_overlay(code);
    Swatch swatch{std::string(code), rgb(0x9A9A9A)};
    if (const TerrainClass* ground = class_of(base)) {
        swatch = {swatch.name, ground->color, ground->cost, ground->blocks_sight};
    }
    if (const TerrainClass* cover = class_of(overlay)) {
        // Bridges and villages ease the way; anything else can only make it harder.
        const bool eases = overlay[1] == 'B' || overlay[1] == 'V';
        swatch.color = mix(swatch.color, cover->color, 0.75);
        swatch.cost =
            eases || !cover->cost || (swatch.cost && *swatch.cost < *cover->cost) ? cover->cost : swatch.cost;
        swatch.blocks_sight = cover->blocks_sight || (swatch.blocks_sight && !eases);
    }
    // The kinds within a class differ a little in shade.
    unsigned shade = 0;
    for (const char c : code) {
        shade = (shade * 5 + static_cast<unsigned char>(c)) % 7;
    }
    swatch.color = mix(swatch.color, rgb(0), 0.025 * shade);
    return swatch;
}

std::string_view closest_code(const Swatch& swatch) {
    const std::string name = fold_name(swatch.name);
    for (const auto& [word, code] : codes_by_word) {
        if (name.find(word) != name.npos) {
            return code;
        }
    }
    const auto unlikeness = [&](const auto& entry) {
        const Swatch other = terrain_swatch(entry.second);
        const auto squared = [](int difference) { return difference * difference; };
        return std::pair(other.cost.has_value() != swatch.cost.has_value(),
                         squared(other.color.red - swatch.color.red) +
                             squared(other.color.green - swatch.color.green) +
                             squared(other.color.blue - swatch.color.blue));
    };
    return std::min_element(codes_by_word.begin(), codes_by_word.end(),
                            [&](const auto& a, const auto& b) { return unlikeness(a) < unlikeness(b); })
        ->second;
}

} // namespace hexscope::io::wesnoth
