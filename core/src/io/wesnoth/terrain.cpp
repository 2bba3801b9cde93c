#include "terrain.hpp"

#include "game_codes.hpp"

#include <hexscope/map/palettes.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::wesnoth {
namespace {

struct TerrainClass {
    std::string_view prefix;
    Color color;
    bool blocks_sight = false;
};

// The first prefix that fits counts. Those with `^` are overlays; any other overlay is only decoration.
constexpr std::array<TerrainClass, 33> terrain_classes{{
    {"_off", rgb(0x23262E)},     {"_s", rgb(0x30333B), true}, {"_f", rgb(0x8A8F99)},
    {"Ai", rgb(0xC4E0EC)},       {"A", rgb(0xEDF1F5)},        {"C", rgb(0xA9A49B)},
    {"D", rgb(0xE3CF94)},        {"G", rgb(0x8DBB5E)},        {"H", rgb(0xA69A5B)},
    {"I", rgb(0xB58B61)},        {"K", rgb(0xD9C27A)},        {"M", rgb(0x84756A), true},
    {"Ql", rgb(0xD9552B)},       {"Q", rgb(0x2B2330)},        {"R", rgb(0xBBA583)},
    {"S", rgb(0x5C7A62)},        {"T", rgb(0x93709E)},        {"U", rgb(0x6E6470)},
    {"Wo", rgb(0x2C5A96)},       {"Wwf", rgb(0x82B8CC)},      {"W", rgb(0x5A9BD0)},
    {"X", rgb(0x433E45), true},  {"^B", rgb(0x9C7A52)},       {"^Dr", rgb(0x968C7C)},
    {"^F", rgb(0x2F6E3C), true}, {"^P", rgb(0x6B5B4E)},       {"^Qov", rgb(0x4A4050)},
    {"^Tf", rgb(0x93709E)},      {"^Uf", rgb(0x93709E)},      {"^V", rgb(0xCC6248)},
    {"^X", rgb(0x433E45), true}, {"^_usr", rgb(0x23262E)},    {"^_fme", rgb(0x23262E)},
}};

/// The first that a word of a name begins or ends with counts.
constexpr std::array<std::pair<std::string_view, std::string_view>, 54> codes_by_word{
    {{"forest", "Gg^Fp"}, {"wood", "Gg^Fp"},   {"tree", "Gg^Fp"}, {"jungle", "Gs^Ft"}, {"village", "Gg^Vh"},
     {"town", "Gg^Vh"},   {"city", "Rr^Vhc"},  {"keep", "Kh"},    {"castle", "Ch"},    {"fort", "Ch"},
     {"ruin", "Chr"},     {"wall", "Xu"},      {"volcano", "Mv"}, {"mountain", "Mm"},  {"rock", "Mm"},
     {"peak", "Mm^Xm"},   {"cliff", "Mm^Xm"},  {"chasm", "Qxu"},  {"hill", "Hh"},      {"bridge", "Ww^Bw|"},
     {"ford", "Wwf"},     {"reef", "Wwr"},     {"shallow", "Ww"}, {"deep", "Wo"},      {"ocean", "Wo"},
     {"sea", "Wo"},       {"water", "Ww"},     {"river", "Ww"},   {"lake", "Ww"},      {"swamp", "Ss"},
     {"marsh", "Ss"},     {"bog", "Ss"},       {"mud", "Sm"},     {"sand", "Ds"},      {"beach", "Ds"},
     {"desert", "Dd"},    {"snow", "Aa"},      {"tundra", "Aa"},  {"ice", "Ai"},       {"road", "Rr"},
     {"street", "Rr"},    {"path", "Re"},      {"dirt", "Re"},    {"lava", "Ql"},      {"cave", "Uu"},
     {"farm", "Gg^Gvs"},  {"field", "Gg^Gvs"}, {"grass", "Gg"},   {"plain", "Gg"},     {"meadow", "Gg"},
     {"pine", "Gg^Fp"},   {"scrub", "Gs"},     {"dune", "Hd"},    {"wave", "Ww"}}};

/// "woodland" and "saltmarsh" have a word each, but there is no tree in "street".
bool has_word(std::string_view name, std::string_view word) {
    const auto is_letter = [&](std::size_t at) {
        return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
    };
    for (std::size_t at = name.find(word); at != name.npos; at = name.find(word, at + 1)) {
        if (!is_letter(at - 1) || (word.size() > 3 && !is_letter(at + word.size()))) {
            return true;
        }
    }
    return false;
}

const TerrainClass* class_of(std::string_view part) {
    const auto found = std::find_if(terrain_classes.begin(), terrain_classes.end(),
                                    [&](const TerrainClass& c) { return part.starts_with(c.prefix); });
    return found == terrain_classes.end() ? nullptr : &*found;
}

std::pair<std::string_view, std::string_view> base_and_overlay(std::string_view code) {
    const std::size_t mark = std::min(code.find('^'), code.size());
    return {code.substr(0, mark), code.substr(mark)};
}

/// The code for a word in the name, that can be entered if the swatch can.
std::optional<std::string_view> code_named(std::string_view name, const Swatch& swatch) {
    for (const auto& [word, code] : codes_by_word) {
        if (!has_word(name, word)) {
            continue;
        }
        if (swatch.is_plain() || foot_cost(code).has_value() == swatch.cost.has_value()) {
            return code;
        }
        if (code.starts_with('W')) {
            return swatch.cost ? "Ww" : "Wo";
        }
        if (code.starts_with('M')) {
            return swatch.cost ? "Mm" : "Mm^Xm";
        }
    }
    return std::nullopt;
}

} // namespace

bool is_code(std::string_view text) {
    const auto [base, overlay] = base_and_overlay(text);
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != ',' && c != '"'; };
    return !text.empty() && base.size() <= 4 && overlay.size() <= 5 && overlay.find('^', 1) == overlay.npos &&
           std::all_of(text.begin(), text.end(), is_plain) && text[0] >= 'A';
}

Swatch terrain_swatch(std::string_view code) {
    const auto [base, overlay] = base_and_overlay(code);
    Swatch swatch{std::string(code), rgb(0x9A9A9A), foot_cost(code)};
    if (const TerrainClass* base_class = class_of(base)) {
        swatch = {swatch.name, base_class->color, swatch.cost, base_class->blocks_sight};
    }
    if (const TerrainClass* cover = class_of(overlay)) {
        const bool clears_view = overlay[1] == 'B' || overlay[1] == 'V';
        const bool is_shut_gate = overlay[1] == 'P' && !swatch.cost;
        swatch.color = mix(swatch.color, cover->color, 0.75);
        swatch.blocks_sight = cover->blocks_sight || is_shut_gate || (swatch.blocks_sight && !clears_view);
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
    for (const std::string_view words :
         {std::string_view(swatch.name), std::string_view(swatch.symbol), symbol_for_name(swatch.name)}) {
        if (const std::optional<std::string_view> code = code_named(fold_name(words), swatch)) {
            return *code;
        }
    }
    const auto color_distance = [&](const auto& entry) {
        const Swatch other = terrain_swatch(entry.second);
        const auto squared = [](int difference) { return difference * difference; };
        return std::pair(other.cost.has_value() != swatch.cost.has_value(),
                         squared(other.color.red - swatch.color.red) +
                             squared(other.color.green - swatch.color.green) +
                             squared(other.color.blue - swatch.color.blue));
    };
    return std::min_element(
               codes_by_word.begin(), codes_by_word.end(),
               [&](const auto& a, const auto& b) { return color_distance(a) < color_distance(b); })
        ->second;
}

} // namespace hexscope::io::wesnoth
