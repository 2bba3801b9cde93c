#include "app/window/real_window.hpp"

#include "support/specimens.hpp"

#include <set>

// With the light off, each site is drawn in a colour of its own, so a pixel says which site was drawn there.

namespace hexscope::test {
namespace {

struct Comparison {
    int on_sites = 0;
    int on_nothing = 0;
    int blended = 0; ///< Smoothed, though no edge was found nearby.
};

class Pixels : public RealWindow {
protected:
    /// Gives most of the sites a random colour each, and leaves the rest as holes.
    void show_sites(const std::vector<Site>& sites, const Stacking& stacking) {
        Document document{stacking, &convention("site")};
        Channel& channel = document.add_channel({"sites"});
        Palette palette;
        colors_.clear();
        for (const Site site : sites) {
            const auto value = static_cast<Value>(dice.between(0x40'0000, 0xFF'FFFF));
            if (dice.between(0, 4) > 0) {
                channel.values.set(site, value);
                palette[value].color = rgb(value);
                colors_.insert(value);
            }
        }
        channel.palette = std::make_shared<Palette>(palette);
        app().workspace().opening().open(io::OpenedMap{document, {}}, "specimen");
        Display display = state().display();
        display.labels = display.grid = display.axes = false;
        app().workspace().apply(display);
    }

    void set_look(Body body, bool orthographic) {
        app().workspace().apply(
            Look{.body = body, .coloring = {}, .lit = false, .orthographic = orthographic});
    }

    [[nodiscard]] Color color_of(const std::optional<Site>& site) {
        const Color color = site ? state().colors().color(*site) : Color{};
        return color.alpha == 0 ? theme(false).canvas : color;
    }

    [[nodiscard]] bool is_near_an_edge(View view, glm::dvec2 pixel, const std::optional<Site>& site) {
        for (int way = 0; way < 8; ++way) {
            const glm::dvec2 aside =
                glm::dvec2(std::cos(way * 0.785), std::sin(way * 0.785)) * (view == View::plane ? 0.6 : 1.3);
            if (state().probe(view, pixel + aside).site != site) {
                return true;
            }
        }
        return false;
    }

    void compare(View view, int samples, Comparison& tally) {
        io::Image image;
        app().frame(&image);
        const Rect area = rect(view == View::plane ? "2D view" : "3D view");
        const double below_captions = 80 * app().window().scale();
        for (int i = 0; i < samples; ++i) {
            const glm::dvec2 pixel =
                glm::floor(glm::dvec2{dice.real(0, area.size.x), dice.real(below_captions, area.size.y)}) +
                0.5;
            const std::optional<Site> site = state().probe(view, pixel).site;
            if (is_near_an_edge(view, pixel, site)) {
                continue;
            }
            const Color drawn =
                image.at(static_cast<int>(area.low.x + pixel.x), static_cast<int>(area.low.y + pixel.y));
            const bool is_pure =
                drawn == color_of({}) || colors_.contains(drawn.red * 65536 + drawn.green * 256 + drawn.blue);
            if (view == View::lattice && !is_pure) {
                ++tally.blended;
                continue;
            }
            ASSERT_EQ(drawn, color_of(site))
                << "at " << pixel.x << ", " << pixel.y << ", picking " << site.value_or(Site{});
            ++(drawn == color_of({}) ? tally.on_nothing : tally.on_sites);
        }
    }

    void move_camera_at_random(View view, double least_zoom, double most_zoom) {
        Workspace& live = app().workspace();
        const glm::dvec2 size =
            view == View::plane ? state().views().plane().viewport : state().views().orbit().viewport;
        live.apply(Fit{});
        live.apply(Orbit{{dice.real(-900, 900), dice.real(-250, 250)}});
        live.apply(Zoom{view, size * dice.real(0.4, 0.6),
                        std::exp(dice.real(std::log(least_zoom), std::log(most_zoom)))});
        live.apply(Pan{view, {dice.real(-40, 40), dice.real(-40, 40)}});
    }

    void compare_in_3d(Body body) {
        open({"--view", "3d", "--size", "960x480"});
        Comparison tally;
        for (const char* word : {"fcc", "hcp", "prism", "ABCB", "ACBCABCAB"}) {
            const Stacking stacking = *Stacking::parse(word);
            for (int round = 0; round < (stacking.is_fcc() ? 28 : 8); ++round) {
                const Site center = round % 2 == 0 ? Site{} : dice.site(max_coordinate / 2);
                show_sites(sites_around(center, 2), stacking);
                set_look(body, round % 3 == 0);
                Slicing slicing{.family = stacking.is_fcc() ? families[round % 7] : Family::a};
                app().workspace().apply(slicing);
                slicing.active = to_slice(center, slicing.family).layer;
                slicing.others =
                    std::array{Others::shown, Others::cut_above, Others::hidden}[dice.between(0, 2)];
                slicing.spread = round % 4 == 1 ? dice.real(1, 4) : 1;
                app().workspace().apply(slicing);
                move_camera_at_random(View::lattice, 1, 4);
                SCOPED_TRACE(std::string(word) + ", round " + std::to_string(round));
                ASSERT_NO_FATAL_FAILURE(compare(View::lattice, 400, tally));
            }
        }
        EXPECT_GT(tally.on_sites, 2000);
        EXPECT_GT(tally.on_nothing, 2000);
        EXPECT_LT(tally.blended, tally.on_sites / 100);
    }

    Dice dice;

private:
    std::set<Value> colors_;
};

std::vector<Site> flat_patch(Hex center, Coord radius) {
    std::vector<Site> sites;
    for (const Hex cell : cells_within(radius)) {
        if (in_range(center + cell)) {
            sites.push_back(in_layer(center + cell, 0));
        }
    }
    return sites;
}

TEST_F(Pixels, In2DMatchPicksAtAnyZoomAndPlace) {
    open({"--view", "2d"});
    Comparison tally;
    for (const Hex center : {Hex{}, Hex{-5000, 77}, Hex{max_coordinate - 50, -max_coordinate + 50}}) {
        show_sites(flat_patch(center, 90), Stacking::fcc());
        for (int round = 0; round < 12; ++round) {
            Display display = state().display();
            display.orientation = round % 2 == 0 ? Orientation::pointy : Orientation::flat;
            app().workspace().apply(display);
            move_camera_at_random(View::plane, 0.6, 400);
            ASSERT_NO_FATAL_FAILURE(compare(View::plane, 500, tally));
        }
    }
    EXPECT_GT(tally.on_sites, 5000);
    EXPECT_GT(tally.on_nothing, 1000);
}

TEST_F(Pixels, In2DMatchPicksInEveryFamily) {
    open({"--view", "2d"});
    Comparison tally;
    for (const Site center : {Site{}, Site{400'000'001, -300'000'000, -900'000'002}}) {
        show_sites(sites_around(center, 6), Stacking::fcc());
        for (const Family family : families) {
            app().workspace().apply(Slicing{.family = family});
            app().workspace().apply(Slicing{.family = family, .active = to_slice(center, family).layer - 1});
            move_camera_at_random(View::plane, 1, 3);
            ASSERT_NO_FATAL_FAILURE(compare(View::plane, 500, tally));
        }
    }
    EXPECT_GT(tally.on_sites, 2000);
}

TEST_F(Pixels, MatchPicksForSpheres) { compare_in_3d(Body::sphere); }
TEST_F(Pixels, MatchPicksForBallsAndSticks) { compare_in_3d(Body::ball_and_stick); }
TEST_F(Pixels, MatchPicksForCells) { compare_in_3d(Body::cell); }

TEST_F(Pixels, MatchPicksFromInsideACave) {
    open({"--view", "3d", "--size", "960x480"});
    for (const Body body : {Body::sphere, Body::ball_and_stick, Body::cell}) {
        Comparison tally;
        for (const char* word : {"fcc", "hcp", "prism", "ABCB"}) {
            const Stacking stacking = *Stacking::parse(word);
            const Site center = dice.site(max_coordinate / 2);
            std::vector<Site> rock = sites_around(center, 6);
            std::erase_if(rock, [&](Site site) { return length(stacking.offset(center, site)) < 2.6; });
            show_sites(rock, stacking);
            set_look(body, false);
            app().workspace().apply(Walk{center});
            for (int round = 0; round < 4; ++round) {
                app().workspace().apply(Orbit{{dice.real(-500, 500), dice.real(-150, 150)}});
                app().workspace().apply(Zoom{View::lattice, {}, 1.2});
                app().settle();
                ASSERT_NO_FATAL_FAILURE(compare(View::lattice, 300, tally)) << word;
            }
        }
        EXPECT_GT(tally.on_sites, 2000);
        EXPECT_LT(tally.blended, tally.on_sites / 20);
    }
}

TEST_F(Pixels, MatchPicksWhereRaysSkipEmptySpace) {
    open({"--view", "3d", "--size", "960x480"});
    Comparison tally;
    for (int round = 0; round < 24; ++round) {
        const Stacking stacking = *Stacking::parse(round % 4 == 0   ? "ABCB"
                                                   : round % 4 == 1 ? "prism"
                                                                    : "fcc");
        std::vector<Site> sites(1500);
        std::ranges::generate(sites, [&] { return dice.site(40); });
        show_sites(sites, stacking);
        set_look(round % 3 == 0 ? Body::sphere : Body::cell, round % 5 == 0);
        app().workspace().apply(
            Slicing{.family = families[round % 7], .spread = round % 2 == 0 ? 1 : dice.real(1, 3)});
        move_camera_at_random(View::lattice, 3, 8);
        ASSERT_NO_FATAL_FAILURE(compare(View::lattice, 800, tally)) << round;
    }
    EXPECT_GT(tally.on_sites, 1000);
    EXPECT_LT(tally.blended, tally.on_sites / 50);
}

TEST_F(Pixels, MatchPicksWhereScatteredSitesAreDrawnAsPoints) {
    open({"--view", "3d", "--size", "960x480"});
    Comparison tally;
    for (int round = 0; round < 12; ++round) {
        std::vector<Site> sites(4000);
        std::ranges::generate(sites, [&] { return dice.site(22); });
        show_sites(sites, *Stacking::parse(round % 4 == 0 ? "ABCB" : round % 4 == 1 ? "prism" : "fcc"));
        set_look(round % 3 == 0 ? Body::sphere : Body::cell, round % 5 == 0);
        app().workspace().apply(Slicing{.others = round % 2 == 0 ? Others::shown : Others::cut_above});
        move_camera_at_random(View::lattice, 1, 1.01);
        app().workspace().apply(Zoom{View::lattice, {100, 100}, 9.5 / state().views().orbit().zoom});
        app().frame();
        // The list of points follows an edit.
        app().workspace().edits().edit("", [&](Document& map) {
            ValueGrid& values = map.channels[0].values;
            for (int i = 0; i < 300; ++i) {
                values.set(sites[i] + Hex{0, sites[i].r > 0 ? -1 : 1}, values.get(sites[i]));
                values.set(sites[i], no_value);
            }
            return Success{};
        });
        app().workspace().refresh_derived();
        ASSERT_NO_FATAL_FAILURE(compare(View::lattice, 1000, tally)) << round;
    }
    EXPECT_GT(tally.on_sites, 1000);
    EXPECT_EQ(tally.blended, 0);
}

TEST_F(Pixels, MatchPicksWhereSticksAreOnlyAHaze) {
    open({"--view", "3d", "--size", "960x480"});
    show_sites(sites_around({}, 25), Stacking::fcc());
    set_look(Body::ball_and_stick, false);
    apply(Zoom{View::lattice, rect("3D view").size / 2.0, 4 / state().views().orbit().zoom});
    const io::Image image = app().screenshot();
    int agreed = 0;
    for (int i = 0; i < 2000; ++i) {
        const glm::dvec2 pixel = glm::floor(rect("3D view").size / 2.0) + glm::dvec2(i % 50, i / 50) + 0.5;
        const glm::ivec2 at = rect("3D view").low + pixel;
        agreed += image.at(at.x, at.y) == color_of(state().probe(View::lattice, pixel).site) ? 1 : 0;
    }
    EXPECT_GT(agreed, 1990);
}

TEST_F(Pixels, AreKeptWhenTheSolidOutgrowsItsTexture) {
    open({"--view", "3d", "--size", "960x480"});
    show_sites(sites_around({}, 3), Stacking::fcc());
    set_look(Body::cell, false);
    app().settle();
    const std::size_t chunks = app().lattice_pass().chunks_uploaded();
    app().workspace().edits().edit("", [](Document& map) {
        map.channels[0].values.set({-40, 0, -20}, map.channels[0].palette->begin()->first);
        return Success{};
    });
    apply(Orbit{{30, 0}});
    EXPECT_EQ(app().lattice_pass().chunks_uploaded(), chunks + 1);
    Comparison tally;
    ASSERT_NO_FATAL_FAILURE(compare(View::lattice, 2000, tally));
    EXPECT_GT(tally.on_sites, 300);
}

TEST_F(Pixels, MatchRealClicksAtEveryDisplayScale) {
    for (const auto& [size, scale] :
         {std::pair{"1280x720", "1"}, std::pair{"1700x900", "1.5"}, std::pair{"2000x1000", "2"}}) {
        open({"--size", size, "--scale", scale});
        show_sites(sites_around({}, 4), Stacking::fcc());
        set_look(Body::sphere, false);
        apply(Slicing{.others = Others::cut_above});
        const io::Image image = app().screenshot();
        for (int clicks = 0; clicks < 6;) {
            const View view = clicks % 2 == 0 ? View::plane : View::lattice;
            const Rect area = rect(view == View::plane ? "2D view" : "3D view");
            const glm::dvec2 pixel =
                glm::floor(area.size * glm::dvec2{dice.real(0.2, 0.8), dice.real(0.3, 0.7)}) + 0.5;
            const std::optional<Site> expected = state().probe(view, pixel).site;
            if (color_of(expected) != color_of({}) && !is_near_an_edge(view, pixel, expected)) {
                click(area.low + pixel);
                EXPECT_EQ(color_of(selected().at(0)), image.at(static_cast<int>(area.low.x + pixel.x),
                                                               static_cast<int>(area.low.y + pixel.y)));
                ++clicks;
            }
        }
    }
}

TEST_F(Pixels, OfTwoCellsABillionApartAreBothOnShow) {
    open({"--view", "2d"});
    const std::vector<Site> far_apart{{0, 0, 0}, {max_coordinate, 0, 0}};
    Document document;
    Channel& channel = document.add_channel({"two"});
    for (const Site site : far_apart) {
        channel.values.set(site, 1);
    }
    app().workspace().opening().open(io::OpenedMap{document, {}}, "far apart");
    const io::Image image = app().screenshot();
    for (const Site site : far_apart) {
        const glm::ivec2 at = in_plane(site);
        int marked = 0;
        for (int i = 0; i < 49; ++i) {
            marked += image.at(at.x + i % 7 - 3, at.y + i / 7 - 3) != color_of({}) ? 1 : 0;
        }
        EXPECT_GT(marked, 0) << site;
    }
}

TEST_F(Pixels, AreUploadedOnlyForTheChunksThatChange) {
    open({"--shape", "ball", "--extent", "40", "--color", "channels"});
    RotationSetup setup = rotation_setup(state());
    apply(SetPivot{{10, 10, 0}});
    setup.moves_values = true;
    apply(setup);
    apply(GoTo{{11, 10, 0}});
    const std::size_t chunks = app().lattice_pass().chunks_uploaded();
    const std::size_t tiles = app().plane_pass().tiles_uploaded();
    ASSERT_GT(chunks, 500);
    apply(Orbit{{40, 10}});
    EXPECT_EQ(app().lattice_pass().chunks_uploaded(), chunks);

    apply(TurnSelection{1});
    EXPECT_EQ(state().document().top_channel({11, 10, 0}), nullptr);
    // Once for the edit, and once more when the selection's tint returns.
    EXPECT_EQ(app().lattice_pass().chunks_uploaded(), chunks + 2);
    EXPECT_EQ(app().plane_pass().tiles_uploaded(), tiles + 1);
}

} // namespace
} // namespace hexscope::test
