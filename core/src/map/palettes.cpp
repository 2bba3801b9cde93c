#include <hexscope/map/palettes.hpp>

#include "name_words.hpp"

#include <algorithm>

namespace hexscope {
namespace {

constexpr std::nullopt_t impassable = std::nullopt;

Palette numbered(std::initializer_list<Swatch> swatches) {
    Palette palette;
    for (const Swatch& swatch : swatches) {
        palette.emplace(static_cast<Value>(palette.size() + 1), swatch);
    }
    return palette;
}

Swatch feature_swatch(const char* name, std::uint32_t color = 0xC4553B) {
    return {name, rgb(color), 1, false, std::string(symbol_for_name(name))};
}

PaletteSet land_set() {
    return {"land",
            numbered({{"deep water", rgb(0x6BA5CC), impassable, false, "swell", true},
                      {"water", rgb(0x8FC3DD), impassable, false, "waves", true},
                      {"shallows", rgb(0xB4DBE3), 3, false, "ripples", true},
                      {"marsh", rgb(0x9DBB9A), 4, false, "marsh"},
                      {"sand", rgb(0xECD9A0), 2, false, "dunes"},
                      {"scrub", rgb(0xCFCB8F), 1, false, "scrub"},
                      {"fields", rgb(0xDCD58A), 1, false, "fields"},
                      {"grass", rgb(0xBCD38B), 1, false, "grass"},
                      {"forest", rgb(0x7FB06B), 3, true, "forest"},
                      {"jungle", rgb(0x5D9F62), 4, true, "jungle"},
                      {"pines", rgb(0x6B9F78), 3, true, "pines"},
                      {"wooded hills", rgb(0x9DB473), 5, true, "wooded-hills"},
                      {"hills", rgb(0xCBBD85), 4, false, "hills"},
                      {"snow", rgb(0xEEF2F3), 2, false, "snow"},
                      {"mountain", rgb(0xB3A595), impassable, true, "mountains"},
                      {"peaks", rgb(0xC9C6C4), impassable, true, "peaks"}}),
            numbered({feature_swatch("village"), feature_swatch("town"), feature_swatch("city"),
                      feature_swatch("castle"), feature_swatch("tower"), feature_swatch("fort"),
                      feature_swatch("ruins", 0x9A9488), feature_swatch("temple"),
                      feature_swatch("mine", 0x8A7A66), feature_swatch("harbour", 0x3F74A8),
                      feature_swatch("lighthouse"), feature_swatch("windmill"), feature_swatch("camp"),
                      feature_swatch("cave", 0x8A7A66), feature_swatch("standing stones", 0x9A9488),
                      feature_swatch("oasis", 0x4F9A5A), feature_swatch("ship"),
                      feature_swatch("treasure", 0xE0AC2F)}),
            "grass"};
}

PaletteSet space_set() {
    return {"space",
            numbered({{"black hole", rgb(0x0E0F1C), impassable, true, "black-hole"},
                      {"void", rgb(0x161A33), 1},
                      {"stars", rgb(0x1C2140), 1, false, "stars"},
                      {"dust", rgb(0x3B3550), 2, false, "dust"},
                      {"nebula", rgb(0x4A3470), 3, true, "nebula"},
                      {"asteroids", rgb(0x33364A), 4, false, "asteroids"}}),
            numbered({feature_swatch("sun", 0xF5C242), feature_swatch("planet", 0x4F9AD1),
                      feature_swatch("gas giant", 0xD9A066), feature_swatch("moon", 0xB8BCC6),
                      feature_swatch("station", 0x7FC4C9), feature_swatch("wormhole", 0xB07FE0),
                      feature_swatch("comet", 0x8FD0F0), feature_swatch("fleet", 0xD9584A)}),
            "stars"};
}

struct SymbolWords {
    std::string_view symbol;
    std::string_view words; ///< Each between spaces.
    enum class Is { ground, water, feature } is = Is::ground;
};

// The first that suits wins, so "forest village" is a village, and "stone wall" has no symbol.
constexpr auto symbol_words = [] {
    using enum SymbolWords::Is;
    return std::to_array<SymbolWords>({
        {"", " wall road path floor "},
        {"city", " city capital metropolis ", feature},
        {"town", " town settlement ", feature},
        {"village", " village hamlet thorp house ", feature},
        {"castle", " castle keep citadel ", feature},
        {"tower", " tower ", feature},
        {"fort", " fort outpost ", feature},
        {"ruins", " ruin ", feature},
        {"temple", " temple shrine church ", feature},
        {"mine", " mine quarry ", feature},
        {"harbour", " harbour harbor port dock ", feature},
        {"lighthouse", " lighthouse ", feature},
        {"bridge", " bridge "},
        {"windmill", " windmill mill ", feature},
        {"camp", " camp tent ", feature},
        {"cave", " cave dungeon lair ", feature},
        {"standing-stones", " standing henge ", feature},
        {"oasis", " oasis ", feature},
        {"ship", " ship boat ", feature},
        {"treasure", " treasure chest gold ", feature},
        {"sun", " sun ", feature},
        {"ringed-planet", " giant ", feature},
        {"planet", " planet world ", feature},
        {"moon", " moon ", feature},
        {"station", " station starport ", feature},
        {"wormhole", " wormhole ", feature},
        {"comet", " comet ", feature},
        {"rocket", " fleet rocket ", feature},
        {"swell", " deep ocean ", water},
        {"reef", " reef ", water},
        {"ripples", " shallow ford coast ", water},
        {"waves", " water sea lake river pond ", water},
        {"volcano", " volcano "},
        {"lava", " lava magma "},
        {"peaks", " peak "},
        {"mountains", " mountain "},
        {"hills", " hill "},
        {"marsh", " marsh swamp bog fen "},
        {"jungle", " jungle "},
        {"pines", " pine fir taiga "},
        {"forest", " forest wood tree woodland "},
        {"scrub", " scrub bush bushes brush steppe savanna "},
        {"dunes", " sand desert dune "},
        {"fields", " field farm crop soil "},
        {"rocks", " rock stone boulder rubble "},
        {"ice", " ice glacier "},
        {"snow", " snow tundra "},
        {"nebula", " nebula "},
        {"asteroids", " asteroid "},
        {"grass", " grass grassland meadow plain "},
    });
}();

const SymbolWords& symbol_row(std::string_view name) {
    const NameWords words(name);
    const auto found = std::ranges::find_if(
        symbol_words, [&](const SymbolWords& row) { return words.has_one_of(row.words); });
    return found != symbol_words.end() ? *found : symbol_words.front();
}

/// The colour of the land set's terrain with that symbol, or of its ground for a feature.
std::optional<Color> ground_under(std::string_view symbol) {
    const PaletteSet& land = palette_sets().front();
    for (const auto& [value, swatch] : land.terrains) {
        if (is_feature_symbol(symbol) ? swatch.name == land.ground : swatch.symbol == symbol) {
            return swatch.color;
        }
    }
    return std::nullopt;
}

} // namespace

const std::vector<PaletteSet>& palette_sets() {
    static const std::vector sets{land_set(), space_set()};
    return sets;
}

const PaletteSet& nearest_palette_set(const Palette& terrains) {
    const std::span<const PaletteSet> sets = palette_sets();
    return *std::ranges::max_element(sets, {}, [&](const PaletteSet& set) {
        return std::ranges::count_if(terrains, [&](const auto& own) {
            return std::ranges::any_of(
                set.terrains, [&](const auto& entry) { return entry.second.name == own.second.name; });
        });
    });
}

std::string_view symbol_for_name(std::string_view name) { return symbol_row(name).symbol; }

bool is_feature_symbol(std::string_view symbol) {
    const auto found = std::ranges::find(symbol_words, symbol, &SymbolWords::symbol);
    return found != symbol_words.end() && found->is == SymbolWords::Is::feature;
}

Palette with_symbols_by_name(Palette palette) {
    for (auto& [value, swatch] : palette) {
        if (const SymbolWords& row = symbol_row(swatch.name); swatch.symbol.empty()) {
            swatch.symbol = row.symbol;
            swatch.is_water = swatch.is_water || row.is == SymbolWords::Is::water;
            swatch.color = is_category_color(swatch.color) ? ground_under(row.symbol).value_or(swatch.color)
                                                           : swatch.color;
        }
    }
    return palette;
}

} // namespace hexscope
