// What is written reads back the same, apart from exactly the losses that its format declared.

#include "core/io/samples.hpp"

#include <hexscope/edit/links.hpp>
#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/map_format.hpp>
#include <hexscope/io/table_map.hpp>
#include <hexscope/map/terrain.hpp>

#include <set>

namespace hexscope::test {
namespace {

using io::Loss;

template <typename T>
T one_of(Dice& dice, const std::vector<T>& choices) {
    return choices[dice.between(0, std::ssize(choices) - 1)];
}

bool by_chance(Dice& dice, Coord one_in) { return dice.between(1, one_in) == 1; }

const std::vector<std::string> awkward_texts{
    "grass",      "wall",     "Gg",      "Ww^Vm", "Mud",    "007",      "0101",  "+4420",
    "1e5",        "1.50",     "3",       "0",     "-1",     "1,234",    "3,1",   "NA",
    "yes",        "none",     "#DIV/0!", "'007",  "=1+1",   " padded ", "a,b;c", "say \"hi\"",
    "two\nlines", "<b>&amp;", "森",      "NE",    "(1, 0)", "\\",       "null"};

const std::vector<std::string> awkward_names{
    "terrain", "cost", "wall", "frame",       "channel", "value", "cell", "s",        "layer", "z",
    "dir",     "dq",   "dr",   "orientation", "coords",  "size",  "a.b",  "Höhe (m)", "=x",    "cells"};

Channel random_channel(Dice& dice, const std::vector<Site>& sites) {
    Channel channel{one_of(dice, awkward_names), static_cast<ChannelKind>(dice.between(0, 4))};
    channel.group = by_chance(dice, 6) ? "back/far" : "";
    channel.visible = !by_chance(dice, 6);
    std::vector<Value> values;
    Palette palette;
    const bool is_designed = channel.kind == ChannelKind::category && by_chance(dice, 2);
    for (Coord count = dice.between(1, 4); count > 0; --count) {
        if (channel.kind == ChannelKind::number) {
            values.push_back(channel.numbers.add(
                one_of<double>(dice, {0, 1, 2.5, 1.125, 1234, -3, 0.1 + 0.2, 1e30, 9999999999999998})));
        } else if (channel.kind == ChannelKind::tile) {
            const Coord flags = by_chance(dice, 4) ? 8 : 0;
            values.push_back(static_cast<Value>(dice.between(1, 5) | flags << 28));
        } else {
            values.push_back(channel.value_named(one_of(dice, awkward_texts)));
        }
    }
    if (is_designed) {
        palette = *channel.palette;
        for (auto& [key, swatch] : palette) {
            swatch.color = rgb(0x102030 * key);
            swatch.cost = one_of<std::optional<double>>(dice, {1, 2.5, 0, std::nullopt});
            swatch.blocks_sight = by_chance(dice, 3);
        }
        channel.palette = std::make_shared<Palette>(palette);
    }
    for (const Site site : sites) {
        channel.values.set(site, by_chance(dice, 8) ? no_value : one_of(dice, values));
    }
    if (channel.kind == ChannelKind::number) {
        channel.range = by_chance(dice, 4) ? NumberRange{-7, 70} : channel.number_extent();
    }
    return channel;
}

Document random_map(Dice& dice) {
    const auto coords =
        one_of<std::string>(dice, {"odd-r", "even-r", "odd-q", "even-q", "wesnoth", "axial", "cube", "site",
                                   "doubled-width", "godot-v-diamond-down", "unity-point"});
    Document document{.convention = &convention(coords)};
    document.top = by_chance(dice, 4) ? Orientation::flat : Orientation::pointy;
    document.stacking = by_chance(dice, 6) ? Stacking::hcp() : Stacking::fcc();
    const bool is_offset = coords.find("-r") != coords.npos || coords.ends_with("-q") || coords == "wesnoth";
    const Coord first = by_chance(dice, 4) ? -2 : 0;
    std::vector<Site> sites;
    for (Coord i = 0; i < 20; ++i) {
        const Site site = (is_offset ? *document.convention : convention("axial"))
                              .read_unchecked({first + i % 5, first + i / 5});
        sites.push_back(in_layer(site.cell(), coords == "site" ? dice.between(0, 1) : 0));
    }
    if (is_offset && first == 0 && by_chance(dice, 2)) {
        document.rectangle = {0, 0, 5, 4};
    }
    for (Coord count = dice.between(1, 3); count > 0; --count) {
        document.add_channel(random_channel(dice, sites));
    }
    while (by_chance(dice, 3)) {
        const bool is_start = by_chance(dice, 2);
        const Site site = one_of(dice, sites);
        document.markers.push_back({is_start ? Marker::Kind::start : Marker::Kind::note, site,
                                    is_start ? "1" : one_of(dice, awkward_texts)});
    }
    return document;
}

void add_random_art(Dice& dice, Document& document) {
    std::vector<Site> sites;
    document.channels[0].values.for_each([&](Site site, Value) { sites.push_back(site); });
    while (!sites.empty() && !by_chance(dice, 3)) {
        LinkKind kind = one_of(dice, usual_link_kinds());
        kind.name = by_chance(dice, 3) ? one_of(dice, awkward_texts) : kind.name;
        const Site site = one_of(dice, sites);
        must(set_links(document, kind,
                       std::array{Link{Edge::of(site.cell(), dice.between(0, 5)), site.layer}}));
    }
    while (!sites.empty() && by_chance(dice, 3)) {
        document.markers.push_back({static_cast<Marker::Kind>(dice.between(2, 5)), one_of(dice, sites),
                                    one_of(dice, awkward_texts)});
    }
    if (!sites.empty() && by_chance(dice, 2)) {
        const Palette palette{{1, {one_of(dice, awkward_texts), rgb(0x804020), 1, false, "castle"}}};
        document
            .add_channel({.name = "art",
                          .kind = by_chance(dice, 2) ? ChannelKind::feature : ChannelKind::region,
                          .palette = std::make_shared<Palette>(palette)})
            .values.set(one_of(dice, sites), 1);
    }
}

Document read_back(const fs::path& path, const Document& original) {
    if (io::is_map_file(path)) {
        return opened(path);
    }
    const io::Table table = must(io::open_table(path));
    return must(io::PlacedTable::place(table,
                                       table.convention != nullptr ? *table.convention : *original.convention,
                                       Stacking::fcc()))
        .document();
}

TEST(MapParts, AreToldFromMapsByTheirContent) {
    ScratchFolder folder;
    const auto is_part = [&](const char* text) { return io::is_map_part(folder.write("a.json", text)); };
    EXPECT_TRUE(is_part(R"({"columns":4,"tilecount":8,"tiledversion":"1.10","type":"tileset"})"));
    EXPECT_TRUE(is_part("[gd_resource type=\"TileSet\" format=3]\n"));
    EXPECT_FALSE(is_part(R"({"layers":[],"tilesets":[{"tilecount":8}],"type":"map"})"));
    EXPECT_FALSE(is_part("[gd_scene format=3]\n"));
    EXPECT_FALSE(is_part(R"([{"q":0,"r":0}])"));
}

using LossSet = std::set<std::pair<Loss::Of, std::string>>;

std::map<Site, std::string> texts_of(const Channel& channel) {
    std::map<Site, std::string> texts;
    channel.values.for_each([&](Site site, Value value) { texts[site] = channel.text(value); });
    return texts;
}

/// What a user chose for it, which leaves out automatic colours.
std::string choices_in(const Swatch* swatch) {
    return swatch == nullptr || swatch->is_plain()
               ? ""
               : fmt::format("{} {} {} {}", testing::PrintToString(swatch->color), swatch->cost.value_or(-1),
                             swatch->blocks_sight, swatch->symbol);
}

bool keeps_palette(const Channel& before, const Channel& after) {
    bool keeps = true;
    std::set<Value> used;
    before.values.for_each([&](Site site, Value value) {
        used.insert(before.palette_key(value));
        const Value other = after.values.get(site);
        if (other != no_value && before.text(value) == after.text(other)) {
            const Swatch* now = after.swatch(other);
            const bool gains_name = before.kind == ChannelKind::tile && now != nullptr && !now->name.empty();
            keeps = keeps && (before.kind == ChannelKind::number ||
                              choices_in(before.swatch(value)) == choices_in(now) || gains_name);
        }
    });
    const Palette none;
    for (const auto& entry : before.palette&& before.kind == ChannelKind::category ? *before.palette : none) {
        keeps = keeps && (used.contains(entry.first) ||
                          std::ranges::any_of(after.palette ? *after.palette : none, [&](const auto& other) {
                              return other.second.name == entry.second.name &&
                                     choices_in(&other.second) == choices_in(&entry.second);
                          }));
    }
    return keeps;
}

void compare_plainly(const Channel& before, const Channel& after, LossSet& losses) {
    const bool has_own_range = before.kind == ChannelKind::number && before.range != before.number_extent();
    for (const auto& [what, differs] :
         {std::pair{Loss::Of::name, before.name != after.name},
          {Loss::Of::kind, before.kind != after.kind},
          {Loss::Of::values, texts_of(before) != texts_of(after)},
          {Loss::Of::palette, !keeps_palette(before, after)},
          {Loss::Of::settings, before.group != after.group || before.visible != after.visible ||
                                   (has_own_range && before.range != after.range)}}) {
        if (differs) {
            losses.emplace(what, before.name);
        }
    }
}

/// `renamed` has what channels are called in the file.
LossSet plain_losses(const Document& before, const Document& after,
                     const std::map<std::string, std::string>& renamed) {
    LossSet losses;
    auto latest = after.channels.begin();
    for (const Channel& channel : before.channels) {
        const auto other = std::ranges::find(
            after.channels, renamed.contains(channel.name) ? renamed.at(channel.name) : channel.name,
            &Channel::name);
        other == after.channels.end() ? void(losses.emplace(Loss::Of::channel, channel.name))
                                      : compare_plainly(channel, *other, losses);
        if (other != after.channels.end() && other < std::exchange(latest, other)) {
            losses.emplace(Loss::Of::channel_order, "");
        }
    }
    const auto is_kept = [&](const Marker& marker) {
        return std::ranges::count(after.markers, marker) >= std::ranges::count(before.markers, marker);
    };
    const bool keeps_numbers = std::ranges::all_of(cells_within(3), [&](Hex cell) {
        return before.convention->write(in_layer(cell, 0)) == after.convention->write(in_layer(cell, 0));
    });
    for (const auto& [what, differs] :
         {std::pair{Loss::Of::markers, !std::ranges::all_of(before.markers, is_kept)},
          {Loss::Of::links, described_links(before) != described_links(after)},
          {Loss::Of::stacking, before.stacking != after.stacking},
          {Loss::Of::coordinates, !keeps_numbers || before.orientation() != after.orientation()},
          {Loss::Of::rectangle,
           before.rectangle && (before.rectangle != after.rectangle || !keeps_numbers)}}) {
        if (differs) {
            losses.emplace(what, "");
        }
    }
    return losses;
}

/// Every answer that `path` and `fov` could give, a refusal being one.
std::string searches_of(const Document& document, const Document& original) {
    std::string answers;
    for (const Channel& channel : original.channels) {
        const Terrain terrain(document, must(document.find_channel(channel.name)) - document.channels.data());
        for (const Site site : sites_around({}, 7)) {
            answers += terrain.check_costs() ? fmt::format("{} ", terrain.cost(site).value_or(-1)) : "no ";
            answers += terrain.check_walls() ? fmt::format("{:d} ", terrain.blocks_sight(site)) : "no ";
        }
    }
    return answers;
}

class RoundTrip : public Formats, public testing::WithParamInterface<const char*> {};

TEST_P(RoundTrip, LosesExactlyWhatWasDeclared) {
    Dice dice;
    const fs::path file = path(std::string("map.") + GetParam());
    int whole = 0;
    for (int trial = 0; trial < 600; ++trial) {
        Document before = random_map(dice);
        trial >= 400 ? add_random_art(dice, before) : void();
        const Result<io::PreparedSave> prepared = io::prepare_save(before, file);
        if (!prepared) {
            ASSERT_THAT(prepared.error().cause, HasSubstr("a Wesnoth map needs a channel"));
            continue;
        }
        SCOPED_TRACE(described(before) + "\n" + join(prepared->remarks(), "\n", std::identity{}) + "\n" +
                     prepared->file.bytes.substr(0, 1500));
        must(prepared->write());
        const Document after = read_back(file, before);
        LossSet declared;
        for (const Loss& loss : prepared->losses) {
            declared.emplace(loss.what, loss.channel);
        }
        LossSet actual = plain_losses(
            before, after, must(io::format_for(file)->write(before, {file, {}, io::read_bytes})).renamed);
        if (!io::is_map_file(file) && must(io::open_table(file)).convention == nullptr) {
            actual.emplace(Loss::Of::coordinates, "");
        }
        ASSERT_EQ(declared, actual);
        if (declared.empty()) {
            whole += trial < 400 ? 1 : 0;
            ASSERT_EQ(searches_of(after, before), searches_of(before, before));
        }
    }
    const std::map<std::string, int> least_whole{{"hexmap", 400}, {"json", 350}, {"tmx", 60},
                                                 {"tmj", 60},     {"csv", 3},    {"map", 0},
                                                 {"tscn", 100},   {"hexjson", 1}};
    EXPECT_GE(whole, least_whole.at(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Each, RoundTrip,
                         testing::Values("hexmap", "json", "csv", "tmx", "tmj", "map", "tscn", "hexjson"),
                         [](const auto& format) { return format.param; });

TEST_F(Formats, ALosslessChainKeepsEveryPathAndSight) {
    Dice dice;
    int links = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Document original = random_map(dice);
        Document document = original;
        for (int link = 0; link < 5; ++link) {
            const fs::path file = path("map." + one_of<std::string>(dice, {"hexmap", "json", "csv", "tmx",
                                                                           "tmj", "map", "tscn", "hexjson"}));
            if (const auto prepared = io::prepare_save(document, file);
                prepared && prepared->losses.empty()) {
                must(prepared->write());
                document = read_back(file, original);
                ++links;
            }
        }
        ASSERT_EQ(searches_of(document, original), searches_of(original, original)) << described(original);
    }
    EXPECT_GT(links, 150);
}

TEST_F(Formats, CsvKeepsEveryTextAsItIsWritten) {
    for (const std::string& first : awkward_texts) {
        for (const std::string& second : awkward_texts) {
            Document document;
            Channel& channel = document.add_channel({"id", ChannelKind::text});
            channel.values.set({0, 0}, channel.value_named(first));
            channel.values.set({1, 0}, channel.value_named(second));
            const io::Table table =
                must(io::read_table(must(io::prepare_save(document, "t.csv")).file.bytes, "t"));
            const Document back =
                must(io::PlacedTable::place(table, *table.convention, Stacking::fcc())).document();
            ASSERT_EQ(texts_of(back.channels.back()), texts_of(channel));
        }
    }
}

TEST_F(Formats, ADesignedMapLosesNothingAsJsonOrForTiled) {
    Document document = designed_map();
    Channel& height = document.add_channel({.name = "height", .kind = ChannelKind::number, .range = {-1, 9}});
    height.values.set({1, 1}, height.numbers.add(0.1 + 0.2));
    document.add_channel({"later", ChannelKind::text});
    for (const char* name : {"a.json", "a.tmx", "a.tmj"}) {
        save(document, path(name));
        EXPECT_EQ(described(opened(path(name))), described(document)) << name;
        EXPECT_THAT(must(io::prepare_save(opened(path(name)), path("b.json"))).remarks(), IsEmpty()) << name;
    }
}

// Its 17 million JSON values were once too many to open.
TEST_F(Formats, AHexmapWithMillionsOfNamesOpensAgain) {
    constexpr Value count = 2'850'000;
    Palette palette;
    for (Value value = 1; value <= count; ++value) {
        palette.emplace_hint(palette.end(), value, Swatch{std::to_string(value), rgb(value)});
    }
    Document document;
    document.add_channel(
        {.name = "id", .kind = ChannelKind::text, .palette = std::make_shared<Palette>(std::move(palette))});
    EXPECT_TRUE(*must(io::from_hexmap(must(io::to_hexmap(document)))).channels.at(0).palette ==
                *document.channels[0].palette);
}

TEST_F(Formats, AMapsOtherFilesComeThroughTheCallback) {
    write_art(folder);
    std::vector<fs::path> asked;
    const auto read_file = [&](const fs::path& wanted) {
        asked.push_back(wanted);
        return io::read_bytes(path("art") / wanted.filename());
    };
    const io::OpenedMap map =
        must(io::read_map(layered_tmx("odd-r", false), "/nowhere/maps/a.tmx", read_file));
    EXPECT_THAT(map.warnings, IsEmpty());
    EXPECT_THAT(asked, testing::ElementsAre(fs::absolute("/nowhere/art/set.tsx"),
                                            fs::absolute("/nowhere/art/sheet.png")));
}

} // namespace
} // namespace hexscope::test
