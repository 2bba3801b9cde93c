// Two conventions that put the same numbers on the same cells must behave alike in everything but their name.

#include "core/io/samples.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/vectors.hpp>
#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/fill.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/io/engine_settings.hpp>
#include <hexscope/io/map_format.hpp>
#include <hexscope/io/table_map.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <set>
#include <sstream>

namespace hexscope::test {
namespace {

/// What an operation makes of a convention with that top, as text.
using Behavior = std::function<std::string(const Convention&, Orientation)>;

/// Compares each 2D convention with the first that has its numbers.
void expect_alike(const Behavior& behavior) {
    int pairs = 0;
    for (const Convention& later : game_conventions()) {
        const Convention& first = *std::ranges::find_if(
            conventions(), [&](const Convention& row) { return same_numbers(row, later); });
        if (&first != &later) {
            const auto unnamed = [&](const Convention& row) {
                const std::string text = behavior(row, later.orientation());
                return io::replace_all(io::replace_all(text, later.name, "NAME"), first.name, "NAME");
            };
            EXPECT_EQ(unnamed(later), unnamed(first)) << later.name << " and " << first.name;
            ++pairs;
        }
    }
    EXPECT_GE(pairs, 7);
}

/// 6 × 5 of the convention's own numbers, with a hole.
Document block_in(const Convention& row, Orientation top, Coord x = 0, Coord y = 0) {
    Document document{.convention = &row, .top = top};
    document.rectangle = row.is_plain_offset() ? std::optional(MapRectangle{x, y, 6, 5}) : std::nullopt;
    Channel& terrain = document.add_channel({"terrain"});
    for (Coord i = 0; i < 30; ++i) {
        const Value value = terrain.value_named(i % 4 == 0 ? "forest" : "grass");
        terrain.values.set(row.read_unchecked({x + i % 6, y + i / 6}), i == 14 || i == 29 ? no_value : value);
    }
    document.markers = {{Marker::Kind::start, row.read_unchecked({x + 1, y + 1}), "1"}};
    return document;
}

std::string listed_sites(std::span<const Site> sites) {
    return join(sites, " ", [](Site site) { return testing::PrintToString(site); });
}

TEST(EqualConventions, ResizeAndCropAlike) {
    expect_alike([](const Convention& row, Orientation top) {
        Dice dice;
        std::string text;
        for (const MapShape shape :
             {MapShape::rectangle, MapShape::hexagon, MapShape::rhombus, MapShape::triangle}) {
            for (int trial = 0; trial < 10; ++trial) {
                const Coord x = dice.between(-4, 4);
                Document document = block_in(row, top, x, dice.between(-4, 4));
                must(resize_map(document, {shape, dice.between(1, 9), dice.between(1, 9)}));
                text += described(document);
                must(crop_map(document, sites_around(in_layer(dice.cell(3), 0), 2)));
                text += described(document);
            }
        }
        return text;
    });
}

TEST(EqualConventions, ResizeMakesABlockOfTheConventionsOwnNumbers) {
    for (const Convention& row : conventions()) {
        if (!row.stagger) {
            continue;
        }
        Document document = block_in(row, row.orientation(), -3, -1);
        must(resize_map(document, {MapShape::rectangle, 8, 8}));
        std::array<std::set<Coord>, 2> seen;
        document.channels[0].values.for_each([&](Site site, Value) {
            seen[0].insert(row.write(site)[0]);
            seen[1].insert(row.write(site)[1]);
        });
        EXPECT_EQ(seen[0].size(), 8) << row.name;
        EXPECT_EQ(seen[1].size(), 8) << row.name;
        EXPECT_EQ(document.rectangle,
                  row.is_plain_offset() ? std::optional(MapRectangle{-3, -1, 8, 8}) : std::nullopt)
            << row.name;
    }
}

TEST(EqualConventions, FillAndReadInOrderAlike) {
    expect_alike([](const Convention& row, Orientation top) {
        const Document document = block_in(row, top, -3, -2);
        std::vector<Site> sites = must(matching_region(document, 0, row.read_unchecked({-1, 0}), Family::a));
        for_each_in_reading_order(document.channels[0].values, row,
                                  [&](Site site, Value) { sites.push_back(site); });
        return listed_sites(sites);
    });
}

TEST(EqualConventions, GiveTheSameEngineSettings) {
    expect_alike([](const Convention& row, Orientation top) {
        return join(io::describe_engine_settings(row, top), "\n", std::identity{});
    });
}

TEST(EqualConventions, AreWrittenAlikeInEveryFormat) {
    for (const io::SaveFormat& format : io::save_formats) {
        SCOPED_TRACE(format.extension);
        expect_alike([&](const Convention& row, Orientation top) {
            std::string text;
            for (const Coord corner : {0, -3}) {
                Document document = block_in(row, top, corner, corner);
                // Wesnoth's convention also says that the map has its border, as does the game's own terrain.
                for (const auto& [value, code] : {std::pair(1U, "Gs^Fp"), std::pair(2U, "Gg")}) {
                    set_swatch(document.channels[0], value, {code, category_color(value)});
                }
                const io::PreparedSave saved =
                    must(io::prepare_save(document, "map" + std::string(format.extension), {.width = 64}));
                // A CSV header of q and r names its convention, and one of x and y is remarked on.
                const bool header_tells = format.extension == ".csv" && row.numbering == Numbering::axial;
                text += saved.file.bytes + (header_tells ? "" : join(saved.remarks(), "\n", std::identity{}));
            }
            // Only the names of the axes may differ.
            for (const auto& [axial, plain] :
                 {std::pair("q,r", "x,y"), {R"("q")", R"("x")"}, {R"("r")", R"("y")"}}) {
                text = io::replace_all(text, axial, plain);
            }
            return text;
        });
    }
}

TEST(EqualConventions, PlaceAndRankATableAlike) {
    const io::Table path =
        must(io::read_table("x,y,cost\n0,0,1\n1,0,2\n1,1,3\n0,2,4\n-1,1,5\n-1,-1,6\n", "path"));
    expect_alike([&](const Convention& row, Orientation top) {
        io::Table table = path;
        table.top = top;
        const auto fits = io::rank_conventions(table, Stacking::fcc());
        const io::ConventionFit& fit = *std::ranges::find(fits, &row, &io::ConventionFit::convention);
        return described(must(io::PlacedTable::place(table, row, Stacking::fcc())).document()) +
               fmt::format(" {} {} {}", fit.connected, fit.refused, fit.rank);
    });
}

TEST(EqualConventions, KeepTheMarkersAndSizeOfExportedJson) {
    expect_alike([](const Convention& row, Orientation top) {
        const Document exported =
            block_in(*std::ranges::find_if(conventions(),
                                           [&](const Convention& other) { return same_numbers(other, row); }),
                     top);
        const io::Table table =
            must(io::read_table(must(io::prepare_save(exported, "map.json")).file.bytes, "map"));
        return described(must(io::PlacedTable::place(table, row, Stacking::fcc())).document());
    });
}

TEST(EqualConventions, ReadTypedCellsAlike) {
    expect_alike([](const Convention& row, Orientation) {
        std::string text;
        for (const char* typed : {"3,-1", "{x: 3, y: -1}", "(3, -1, 1)", "3,-1,-2", "3", "1000000001,0"}) {
            const Result<Site> site = parse_cell(typed, row);
            text += site ? testing::PrintToString(*site) : "refused";
        }
        return text;
    });
}

/// Each convention in turn stands for a buggy program, whose answers are checked as another's.
TEST(EqualConventions, AreDiagnosedAlike) {
    for (const char* actual : {"axial", "odd-r", "even-q", "unity-point"}) {
        SCOPED_TRACE(actual);
        std::string log;
        std::istringstream vectors(diagnose::test_vectors(convention(actual), Stacking::fcc()));
        for (std::string line; std::getline(vectors, line);) {
            // The others name a convention, or depend on the top.
            const bool is_plain =
                std::ranges::none_of(std::array{"convert", "pick", "center"},
                                     [&](const char* op) { return line.find(op) != line.npos; });
            log += is_plain ? line + '\n' : "";
        }
        log += R"({"op":"distance","in":[[0,0,0],[3,-1,-2]],"got":3})";
        expect_alike([&](const Convention& row, Orientation) {
            const diagnose::Report report = must(diagnose::check_log(log, {&row}));
            return fmt::format("{} {} {}", report.verdict(), report.skipped.size(),
                               join(report.causes, " ", [](const diagnose::Cause& cause) {
                                   return fmt::format("{} {}", cause.id, cause.explains);
                               }));
        });
    }
}

} // namespace
} // namespace hexscope::test
