#pragma once

#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <set>

namespace hexscope::test {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Throws the error, which fails the test.
template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message());
    }
    return std::move(*result);
}

inline Document opened(const fs::path& path) { return must(io::open_map(path)).document; }
inline std::string text_of(const fs::path& path) { return must(io::read_bytes(path)); }

/// The notes, a line each.
inline std::string save(const Document& document, const fs::path& path, const io::SaveOptions& options = {}) {
    fs::create_directories(path.parent_path());
    return join(must(io::save_map(document, path, options)), "\n", std::identity{});
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// In no order that depends on the document's.
inline std::string described_links(const Document& document) {
    std::set<std::string> kinds;
    for (const LinkSet& links : document.links) {
        const LinkKind& kind = links.kind;
        std::string text =
            fmt::format("links {} {} {} {} {} {} {}", kind.name, name(kind.runs), kind.adds, kind.blocks,
                        kind.cost.value_or(-1), name(kind.look), testing::PrintToString(kind.color));
        links.for_each([&](Link link) { text += ' ' + testing::PrintToString(link.sites()); });
        kinds.insert(text + '\n');
    }
    return join(kinds, "", std::identity{});
}

/// Everything about a document but its Tiled source, in words that owe nothing to any writer.
inline std::string described(const Document& document) {
    const MapRectangle rectangle = document.rectangle.value_or(MapRectangle{-1, -1, -1, -1});
    std::string text = fmt::format("{} {} {} {},{} {}x{}\n", document.stacking.word(),
                                   document.convention->name, static_cast<int>(document.orientation()),
                                   rectangle.x, rectangle.y, rectangle.width, rectangle.height);
    for (const Marker& m : document.markers) {
        text += fmt::format("marker {} {},{},{} {}\n", static_cast<int>(m.kind), m.site.q, m.site.r,
                            m.site.layer, m.text);
    }
    for (const Channel& c : document.channels) {
        text += fmt::format("{} {} {} {} {} {}\n", c.name, name(c.kind), c.group, c.visible, c.range.low,
                            c.range.high);
        for (const auto& [value, s] : c.palette ? *c.palette : Palette{}) {
            text += fmt::format(" {} {} {} {} {} {} {}\n", value, s.name, testing::PrintToString(s.color),
                                s.cost.value_or(-1), s.blocks_sight, s.symbol, s.is_water);
        }
        c.values.for_each([&](Site site, Value value) {
            text += fmt::format(" {},{},{}={}", site.q, site.r, site.layer, c.text(value));
        });
    }
    return text + described_links(document);
}

/// A 5 × 4 map as a designer makes it here, with two starts and a note.
inline Document designed_map(const char* coords = "odd-r") {
    Document document{.convention = &convention(coords), .rectangle = MapRectangle{0, 0, 5, 4}};
    const auto at = [&](Coord x, Coord y) { return document.convention->read_unchecked({x, y}); };
    const Palette palette{{1, {"grass", rgb(0x60A040)}},
                          {2, {"deep water", rgb(0x2050A0), std::nullopt}},
                          {3, {"=forest", rgb(0x206020), 2.5, true}}};
    ValueGrid& terrain =
        document.add_channel({.name = "terrain", .palette = std::make_shared<Palette>(palette)}).values;
    for (Coord i = 0; i < 20; ++i) {
        terrain.set(at(i % 5, i / 5), static_cast<Value>(1 + i * i % 7 % 3));
    }
    document.markers = {{Marker::Kind::start, at(0, 0), "1"},
                        {Marker::Kind::start, at(4, 3), "2"},
                        {Marker::Kind::note, at(2, 1), "a <ford> & \"toll\"\nhere"}};
    return document;
}

/// Every kind of channel, in several layers and out to the edge of the range.
/// tests/core/io/hexmap/version-1.hexmap holds this map.
inline Document map_of_everything() {
    Document document = designed_map("even-q");
    document.stacking = *Stacking::parse("ABCB");
    document.markers.push_back({Marker::Kind::note, {-7, 3, -2}, "√3 \\ 😀"});
    Channel& heights =
        document.add_channel({.name = "height", .kind = ChannelKind::number, .range = {-2.5, 1e30}});
    Coord q = -3;
    for (const double number : {0.0, -2.5, 0.1 + 0.2, 1e30, 5e-324, 1e30, 12345678.0}) {
        heights.values.set({q++, 0, 1}, heights.numbers.add(number));
    }
    Channel& tiles = document.add_channel({"tiles", ChannelKind::tile, "art/far", false});
    tiles.values.set({max_coordinate, -max_coordinate, -max_coordinate}, 0xF000'0007U);
    for (Coord i = 0; i < 400; ++i) {
        tiles.values.set({i % 32, i / 32, 0}, static_cast<Value>(i * i % 5));
    }
    Channel& words = document.add_channel({"words", ChannelKind::text});
    words.values.set({1, 1, 0}, words.value_named("-1, \"quoted\"\r\n"));
    Channel& flow = document.add_channel({"flow", ChannelKind::direction});
    flow.values.set({-40, -40, 0}, flow.value_named("NE"));
    document.add_channel({"empty"});
    return document;
}

/// art/sheet.png, of four unlike and lopsided 20 × 24 tiles with clear corners, and art/set.tsx for it.
inline void write_art(ScratchFolder& folder) {
    io::Image sheet{40, 48, {}};
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            const int tile = x / 20 + y / 24 * 2;
            const Color color{static_cast<std::uint8_t>(x % 20 * 12), static_cast<std::uint8_t>(y % 24 * 10),
                              static_cast<std::uint8_t>(tile * 80), 255};
            sheet.pixels.push_back(std::abs(x % 20 - 10) + std::abs(y % 24 - 12) < 17 ? color : Color{});
        }
    }
    must(io::write_png(folder.write("art/sheet.png", ""), sheet));
    folder.write("art/set.tsx",
                 R"(<tileset name="set" tilewidth="20" tileheight="24" tilecount="4" columns="2">
<tileoffset x="-2" y="3"/><image source="sheet.png" width="40" height="48"/></tileset>)");
}

/// A 9 × 7 map for a folder beside `write_art`'s, with a layer in each encoding, and with flips and turns.
inline std::string layered_tmx(const std::string& stagger, bool infinite) {
    Dice dice;
    std::string layers;
    int count = 0;
    for (const char* encoding : {"elements", "raw", "gzip", "zlib", "zstd", "csv"}) {
        TileBlock block{infinite ? -19 : 0, infinite ? -3 : 0, 9, std::vector<Value>(63)};
        for (Value& tile : block.tiles) {
            const Coord flips = dice.between(0, 15) << 28;
            tile = dice.between(0, 2) > 0 ? 0 : static_cast<Value>(dice.between(1, 4) | flips);
        }
        const std::string one = MapRecipe{false, stagger, encoding, infinite, {block}}.text();
        const std::size_t start = one.find("<data");
        ++count;
        layers += fmt::format(R"(<layer name="{}" width="9" height="7" offsetx="{}" opacity="{}">{}</layer>)",
                              encoding, count == 2 ? 5 : 0, count == 4 ? 0.5 : 1,
                              one.substr(start, one.find("</layer>") - start));
    }
    return fmt::format(
        R"(<map orientation="hexagonal" width="9" height="7" tilewidth="18" tileheight="14" hexsidelength="8"
infinite="{:d}" staggeraxis="{}" staggerindex="{}"><tileset firstgid="1" source="../art/set.tsx"/>{}</map>)",
        infinite, stagger.ends_with('r') ? 'y' : 'x', stagger.substr(0, stagger.size() - 2), layers);
}

class Formats : public testing::Test {
protected:
    [[nodiscard]] fs::path path(const std::string& name) const { return folder.path() / name; }

    ScratchFolder folder;
};

/// For tests that Tiled judges.
class FormatsAndTiled : public Formats {
protected:
    void SetUp() override {
        if (!is_installed("tiled") || !is_installed("tmxrasterizer")) {
            GTEST_SKIP() << "tiled is not installed";
        }
        write_art(folder);
    }
};

} // namespace hexscope::test
