#include "app/window/real_window.hpp"

#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <hexscope/io/tile_art.hpp>

// The 2D pass on its own, with cameras that are set exactly.

namespace hexscope::test {
namespace {

class PlanePictures : public RealWindow {
protected:
    void SetUp() override { open({"--view", "2d", "--size", "960x480"}); }

    static io::Image drawn(render::PlanePass& pass, const PlaneFrame& frame, const Document& document) {
        pass.draw(frame, {document, {}, {}});
        const glm::ivec2 size = frame.camera.viewport;
        io::Image image{size.x, size.y, std::vector<Color>(static_cast<std::size_t>(size.x) * size.y)};
        glBindTexture(GL_TEXTURE_2D, pass.pieces().at(0).texture);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        return image;
    }

    static PlaneFrame frame_for(const Document& document, glm::dvec2 size, double zoom) {
        const Point stretch = io::tile_stretch(document);
        PlaneFrame frame;
        frame.camera.grid = {false, document.orientation(), {stretch.x, stretch.y}};
        frame.camera.viewport = size;
        frame.camera.zoom = zoom;
        frame.background = rgb(0x303030);
        return frame;
    }

    /// Of the pixels that either fills, the share that differ, at the map's true size.
    static double share_unlike_tileds(const std::filesystem::path& map, glm::dvec2 first_center,
                                      int tolerance) {
        const Document document = io::open_map(map)->document;
        io::Image theirs = drawn_by_tiled(map);
        PlaneFrame frame =
            frame_for(document, {theirs.width, theirs.height}, io::tile_spacing(document).value_or(1));
        frame.camera.pan(first_center - frame.camera.to_pixel({}));
        frame.tile_images = true;
        render::PlanePass pass;
        io::Image ours = drawn(pass, frame, document);
        for (std::size_t i = 0; i < ours.pixels.size(); ++i) {
            Color& wanted = theirs.pixels[i];
            wanted =
                mix(frame.background, {wanted.red, wanted.green, wanted.blue, 255}, wanted.alpha / 255.0);
            if (wanted == frame.background && ours.pixels[i] == frame.background) {
                wanted = ours.pixels[i] = {};
            }
        }
        return share_unlike(ours, theirs, tolerance);
    }

    const std::filesystem::path examples = tiled_examples;
};

TEST_F(PlanePictures, OfTiledsExamplesMatchTmxrasterizers) {
    if (!is_installed("tmxrasterizer") || !exists(examples / "hexagonal-mini.tmx")) {
        GTEST_SKIP() << "tiled is not installed";
    }
    EXPECT_EQ(share_unlike_tileds(examples / "hexagonal-mini.tmx", {7, 6}, 1), 0);
    // Turned tiles are smoothed here and not there, which shows along their sharp edges.
    EXPECT_LT(share_unlike_tileds(examples / "test_hexagonal_tile_60x60x30.tmx", {30, 30}, 64), 0.03);
}

TEST_F(PlanePictures, KeepLayersInOrderWithTheirOpacityAndOffsets) {
    if (!is_installed("tmxrasterizer") || !exists(examples / "hexmini.png")) {
        GTEST_SKIP() << "tiled is not installed";
    }
    ScratchFolder folder;
    const auto layer = [](const std::string& attributes, const char* tiles) {
        return csv_layer("width='2' height='2' " + attributes, tiles);
    };
    const auto map = folder.write(
        "map.tmx",
        "<map orientation='hexagonal' width='2' height='2' tilewidth='14' tileheight='12' hexsidelength='6'>"
        "<tileset firstgid='1' tilewidth='18' tileheight='18'><image source='" +
            (examples / "hexmini.png").string() + "'/></tileset>" + layer("", "5,2147483655,9,14") +
            layer("visible='0'", "1,1,1,1") + "<group opacity='0.5' offsetx='3'>" +
            layer("offsety='2'", "15,0,1073741830,16") + "</group></map>");
    EXPECT_EQ(share_unlike_tileds(map, {7, 6}, 3), 0);
}

TEST_F(PlanePictures, UseImagesOnlyWhenTheyAreLargeEnoughAndWanted) {
    if (!exists(examples / "hexagonal-mini.tmx")) {
        GTEST_SKIP() << "tiled is not installed";
    }
    const auto uses_images = [&] { return plane_frame(state(), 1).tile_images; };
    EXPECT_FALSE(uses_images());
    open({examples / "hexagonal-mini.tmx", "--view", "2d"});
    EXPECT_TRUE(uses_images());
    apply(Look{.coloring = {Coloring::By::distance}});
    EXPECT_FALSE(uses_images());
    apply(Look{});
    apply(Zoom{View::plane, {0, 0}, 0.1});
    EXPECT_FALSE(uses_images());
}

Document noisy_square(Coord side) {
    Dice dice;
    Document document;
    const Palette palette{{1, {"", rgb(0)}}, {2, {"", rgb(0xFFFFFF)}}};
    ValueGrid::Writer writer(
        document.add_channel({.name = "noise", .palette = std::make_shared<Palette>(palette)}).values);
    for (Coord i = 0; i < side * side; ++i) {
        writer.set({i % side - side / 2, i / side - side / 2, 0}, static_cast<Value>(dice.between(1, 2)));
    }
    return document;
}

TEST_F(PlanePictures, MatchPicksWhenStretched) {
    const Document document = noisy_square(60);
    render::PlanePass pass;
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        PlaneFrame frame = frame_for(document, {300, 200}, 25);
        frame.camera.grid = {false, top, top == Orientation::flat ? glm::dvec2(1.7, 1) : glm::dvec2(1, 0.6)};
        const io::Image image = drawn(pass, frame, document);
        int compared = 0;
        for (int i = 0; i < 300 * 200; i += 7) {
            const glm::ivec2 at(i % 300, i / 300);
            const auto cell = [&](double x, double y) {
                return frame.camera.cell_at(glm::dvec2(at) + glm::dvec2(x, y));
            };
            if (cell(-0.1, -0.1) == cell(1.1, 1.1) && cell(1.1, -0.1) == cell(-0.1, 1.1) &&
                cell(1.1, 1.1) == cell(1.1, -0.1)) {
                const Channel& noise = document.channels[0];
                ASSERT_EQ(image.at(at.x, at.y), noise.color(noise.values.get(in_layer(cell(0.5, 0.5), 0))));
                ++compared;
            }
        }
        EXPECT_GT(compared, 6000);
    }
}

// Unfiltered, a pixel would jump from one texel's grey to the next's, by a hundred levels or so.
TEST_F(PlanePictures, OfNoiseChangeOnlySlightlyWithASubPixelPan) {
    const Document document = noisy_square(1024);
    render::PlanePass pass;
    for (const double zoom : {1.7, 0.95, 0.6, 0.46, 0.23, 0.12}) {
        PlaneFrame frame = frame_for(document, {60, 60}, zoom);
        const io::Image before = drawn(pass, frame, document);
        frame.camera.pan({0.1, 0.07});
        const io::Image after = drawn(pass, frame, document);
        int largest = 0;
        for (std::size_t i = 0; i < before.pixels.size(); ++i) {
            largest = std::max(largest, std::abs(before.pixels[i].red - after.pixels[i].red));
        }
        EXPECT_GT(largest, 0) << zoom;
        EXPECT_LE(largest, 20) << zoom;
    }
}

} // namespace
} // namespace hexscope::test
