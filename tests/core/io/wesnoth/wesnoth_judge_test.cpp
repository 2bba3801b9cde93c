// The game itself judges our costs and our maps. `./dev judges` installs it.

#include "core/io/samples.hpp"

#include <regex>

namespace hexscope::test {
namespace {

const fs::path game_program = "/usr/games/wesnoth-1.16";
const fs::path game_data = "/usr/share/games/wesnoth/1.16/data";

class JudgedByWesnoth : public Formats {
protected:
    void SetUp() override {
        if (!fs::exists(game_program)) {
            GTEST_SKIP() << "Wesnoth 1.16 is not installed";
        }
    }

    /// A bad map leaves it waiting at a dialog.
    Finished play(const std::vector<std::string>& arguments) {
        std::vector<std::string> command{"env",
                                         "SDL_VIDEODRIVER=dummy",
                                         "SDL_AUDIODRIVER=dummy",
                                         "HOME=" + folder.path().string(),
                                         "timeout",
                                         "60",
                                         game_program.string(),
                                         "--userdata-dir",
                                         path("user").string(),
                                         "--nosound"};
        command.insert(command.end(), arguments.begin(), arguments.end());
        return run_program(command);
    }

    bool loads(const fs::path& map) {
        fs::remove(path("picture.png"));
        play({"--screenshot", map.string(), path("picture.png").string()});
        return fs::exists(path("picture.png"));
    }
};

/// Each base alone and under each overlay.
std::vector<std::string> every_game_code() {
    std::vector<std::string> codes;
    std::vector<std::string> overlays;
    for (const std::string& line : split_lines(text_of(game_data / "core/terrain.cfg"))) {
        if (std::smatch found; std::regex_search(line, found, std::regex(R"(^\s*string=([^\s#]+))"))) {
            (found.str(1).starts_with('^') ? overlays : codes).push_back(found.str(1));
        }
    }
    for (const std::string& base : std::vector(codes)) {
        for (std::size_t i = 0; i < overlays.size() && base.find('^') == base.npos; ++i) {
            codes.push_back(base + overlays[i]);
        }
    }
    return codes;
}

TEST_F(JudgedByWesnoth, EveryCodeCostsWhatItCostsASpearman) {
    const std::vector<std::string> codes = every_game_code();
    ASSERT_GT(codes.size(), 15'000U);
    folder.write("user/data/add-ons/costs/_main.cfg", R"([multiplayer]
id=costs
name=costs
map_data="Gg, Gg, Gg
Gg, 1 Kh, Gg
Gg, Gg, Gg"
[side]
side=1
controller=ai
type=Spearman
[/side]
[event]
name=start
[lua]
code=<<
local unit = wesnoth.units.find_on_map{side=1}[1]
for code in string.gmatch([[)" + join(codes, " ", std::identity{}) +
                                                          R"(]], "%S+") do
  std_print("cost " .. wesnoth.units.movement_on(unit, code))
end
>>
[/lua]
[endlevel]
result=victory
[/endlevel]
[/event]
[/multiplayer]
)");
    std::vector<std::string> costs =
        split_lines(play({"--nogui", "--multiplayer", "--scenario", "costs", "--exit-at-end"}).out);
    std::erase_if(costs, [](const std::string& line) { return !line.starts_with("cost "); });
    ASSERT_EQ(costs.size(), codes.size());

    const io::OpenedMap map = must(io::open_map(folder.write("all.map", join(codes, "\n", std::identity{}))));
    EXPECT_THAT(map.warnings, IsEmpty());
    const Channel& terrain = map.document.channels[0];
    std::vector<std::string> wrong;
    for (Coord y = 0; y < std::ssize(codes); ++y) {
        const Swatch* swatch =
            terrain.swatch(terrain.values.get(map.document.convention->read_unchecked({0, y})));
        if (fmt::format("cost {}", swatch->cost.value_or(99)) != costs[y]) {
            wrong.push_back(codes[y] + " has " + costs[y]);
        }
    }
    EXPECT_THAT(wrong, IsEmpty());
}

TEST_F(JudgedByWesnoth, ItLoadsWhatWeWrite) {
    Document names{.convention = &convention("odd-q")};
    Channel& terrain = names.add_channel({"terrain"});
    for (const char* name : {"Mud",    "City", "Farm",   "Reef",    "Lava", "Sea",    "Gg^Xm",  "Xx",
                             "jungle", "fort", "ruins",  "volcano", "peak", "chasm",  "bridge", "ford",
                             "bog",    "sand", "desert", "snow",    "ice",  "street", "path",   "cave",
                             "forest", "town", "keep",   "wall",    "hill", "^",      "Gg^",    "森"}) {
        terrain.values.set({terrain.values.size(), 0}, terrain.value_named(name));
    }
    names.markers = {{Marker::Kind::start, {0, 0}, "1"},
                     {Marker::Kind::start, {1, 0}, "99999999999"},
                     {Marker::Kind::note, {2, 0}, "é"}};
    Document one_cell{.convention = &convention("wesnoth")};
    Channel& grass = one_cell.add_channel({"terrain"});
    grass.values.set({}, grass.value_named("Gg"));
    Document widest = one_cell;
    widest.channels[0].values.set(widest.convention->read_unchecked({1000, 1}), 1);

    for (const Document& document :
         {names, one_cell, widest, designed_map("odd-r"), designed_map("even-q"), map_of_everything()}) {
        save(document, path("out.map"));
        EXPECT_TRUE(loads(path("out.map"))) << text_of(path("out.map")).substr(0, 2000);
    }
}

TEST_F(JudgedByWesnoth, ItsOwnMapsAreSavedWithoutLoss) {
    int count = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(game_data)) {
        if (entry.path().extension() == ".map") {
            EXPECT_EQ(save(opened(entry.path()), path("out.map")), "") << entry.path();
            ++count;
        }
    }
    EXPECT_GT(count, 50);
}

} // namespace
} // namespace hexscope::test
