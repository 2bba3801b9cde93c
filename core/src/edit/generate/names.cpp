#include "world.hpp"

#include <algorithm>

namespace hexscope::generate {
namespace {

constexpr auto stems = std::to_array<std::string_view>(
    {"Ash",   "Alder", "Bar",   "Black", "Bram",  "Briar", "Cald",   "Cold", "Crow",  "Dun",
     "Elder", "Ever",  "Fair",  "Fen",   "Frost", "Gal",   "Glen",   "Gold", "Grey",  "Hal",
     "Hart",  "High",  "Holl",  "Iron",  "Kel",   "Lang",  "Lark",   "Mar",  "Mill",  "Nor",
     "Oak",   "Pen",   "Raven", "Red",   "Rook",  "Salt",  "Silver", "Stan", "Storm", "Tarn",
     "Thorn", "Ul",    "Wend",  "West",  "Whit",  "Wil",   "Wind",   "Wolf", "Yar"});
constexpr auto endings = std::to_array<std::string_view>(
    {"bury", "by",   "combe",   "cote", "dale",  "den",  "field",  "gate", "ham",  "holt", "hurst",
     "ley",  "mere", "minster", "moor", "stead", "stow", "thorpe", "ton",  "wick", "worth"});

/// Gives names, each once for as long as they last.
class NameMaker {
public:
    explicit NameMaker(std::uint64_t seed) : state_(scramble(seed)) {}

    std::string next() {
        given_.resize(given_.size() == stems.size() * endings.size() ? 0 : given_.size());
        std::string name;
        while (name.empty() || std::ranges::count(given_, name) > 0) {
            state_ = scramble(state_ + 1);
            // Each stem has its turn before any comes again.
            name = std::string(stems[(first_ + 10 * given_.size()) % stems.size()])
                       .append(endings[state_ % endings.size()]);
        }
        return given_.emplace_back(name);
    }

private:
    std::uint64_t state_;
    std::uint64_t first_ = state_ % stems.size();
    std::vector<std::string> given_;
};

struct AreaKind {
    std::vector<std::string_view> terrains;
    std::string_view title;
};

/// The middles of the largest stretches of those terrains.
std::vector<Hex> area_middles(const World& world, const AreaKind& kind, std::size_t most) {
    const auto belongs = [&](const Plot& plot) {
        return std::ranges::count(kind.terrains, plot.terrain->name) > 0 && plot.feature == nullptr;
    };
    const std::vector<std::size_t> parts = world.parts(belongs);
    const std::vector<int> depths = world.steps_from([&](const Plot& plot) {
        return !belongs(plot) || std::ranges::any_of(neighbors(plot.cell), [&](Hex cell) {
            return world.at(cell) == nullptr || world.at(cell)->is_lone;
        });
    });
    std::map<std::size_t, std::pair<int, Hex>> deepest;
    for (const Plot& plot : world.plots) {
        if (const std::size_t place = world.place_of(plot);
            parts[place] != 0 && !plot.is_lone && depths[place] > 1) {
            deepest[parts[place]] = std::max(deepest[parts[place]], {depths[place], plot.cell});
        }
    }
    std::multimap<int, Hex, std::greater<>> ranked;
    for (const auto& [part, middle] : deepest) {
        ranked.insert(middle);
    }
    std::vector<Hex> middles;
    for (auto each = ranked.begin(); each != ranked.end() && middles.size() < most; ++each) {
        middles.push_back(each->second);
    }
    return middles;
}

} // namespace

std::vector<Marker> name_places(const World& world) {
    NameMaker names(world.plan.seed);
    std::vector<Marker> markers;
    for (const Hex town : world.towns) {
        const std::string& feature = world.at(town)->feature->name;
        const Marker::Kind size = feature == "village" ? Marker::Kind::small_name
                                  : feature == "town"  ? Marker::Kind::name
                                                       : Marker::Kind::large_name;
        markers.push_back({size, in_layer(town, world.layer), names.next()});
    }
    const std::array<AreaKind, 5> kinds{
        {{{"water", "deep water"}, world.plan.landform == Landform::lakes ? " Water" : " Sea"},
         {{"forest", "pines", "jungle", "wooded hills"}, " Forest"},
         {{"mountain", "peaks"}, " Range"},
         {{"sand"}, " Desert"},
         {{"marsh"}, " Marsh"}}};
    for (const AreaKind& kind : kinds) {
        for (const Hex middle : area_middles(world, kind, 2 + world.plots.size() / 4000)) {
            markers.push_back(
                {Marker::Kind::area_name, in_layer(middle, world.layer), names.next().append(kind.title)});
        }
    }
    return markers;
}

} // namespace hexscope::generate
