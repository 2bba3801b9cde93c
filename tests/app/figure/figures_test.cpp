#include "app/whole_app.hpp"
#include "drawing/typeface.hpp"
#include "figure/write_figure.hpp"
#include "support/tiled_fixture.hpp"
#include "support/typed.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/map/samples.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

namespace hexscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Figures : public testing::Test {
protected:
    void SetUp() override {
        for (const char* program : {"rsvg-convert", "pdftoppm", "pdftotext"}) {
            if (!is_installed(program)) {
                GTEST_SKIP() << program << " is not installed";
            }
        }
    }

    [[nodiscard]] std::string path(const std::string& name) const { return (folder.path() / name).string(); }

    /// Runs the command with that output, and gives the file's bytes.
    [[nodiscard]] std::string make(const std::string& command, const std::string& name) const {
        const Typed run = type_command(fmt::format("{} -o {}", command, path(name)));
        EXPECT_EQ(run.exit_code, 0) << command << run.err;
        return bytes(name);
    }

    [[nodiscard]] std::string bytes(const std::string& name) const {
        const Result<std::string> read = io::read_bytes(path(name));
        return read ? *read : "";
    }

    /// As other programs draw the file, which they must do without complaint.
    [[nodiscard]] io::Image drawn(const std::string& name, const std::string& dpi = "30") const {
        const std::string file = path(name);
        if (!name.ends_with(".png")) {
            const Finished run =
                name.ends_with(".svg")
                    ? run_program({"rsvg-convert", "-d", dpi, "-p", dpi, "-o", file + ".png", file})
                    : run_program({"pdftoppm", "-r", dpi, "-png", "-singlefile", file, file});
            EXPECT_EQ(run.exit_code, 0) << name;
            EXPECT_EQ(run.err, "") << name;
        }
        const Result<io::Image> image = io::read_image(name.ends_with(".png") ? file : file + ".png");
        return image ? *image : io::Image{};
    }

    [[nodiscard]] std::string pdf_text(const std::string& name) const {
        return run_program({"pdftotext", path(name), "-"}).out;
    }

    ScratchFolder folder;
};

double inked_share(const io::Image& image) {
    const auto inked =
        std::count_if(image.pixels.begin(), image.pixels.end(), [](Color color) { return color.blue < 245; });
    return static_cast<double>(inked) / static_cast<double>(std::max<std::size_t>(image.pixels.size(), 1));
}

/// What each `text` element says.
std::multiset<std::string> svg_texts(const std::string& svg) {
    std::multiset<std::string> texts;
    for (const std::string& line : split_lines(svg)) {
        std::string text;
        bool in_tag = false;
        for (const char c : line.starts_with("<text") ? line : "") {
            if (c == '<' || c == '>') {
                in_tag = c == '<';
            } else if (!in_tag) {
                text += c;
            }
        }
        if (!text.empty()) {
            texts.insert(text);
        }
    }
    return texts;
}

/// Around the pixels that are not white: left, top, right and bottom.
std::array<int, 4> inked_box(const io::Image& image) {
    std::array box{image.width, image.height, 0, 0};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y) != rgb(0xFFFFFF)) {
                box = {std::min(box[0], x), std::min(box[1], y), std::max(box[2], x + 1),
                       std::max(box[3], y + 1)};
            }
        }
    }
    return box;
}

/// A lopsided solid whose neighbouring sites differ in colour.
Document motley_solid(Coord layers) {
    Document document;
    Palette palette;
    for (Value value = 1; value <= 27; ++value) {
        palette[value] = {
            "", rgb(0x202020 + 0x500000 * (value % 3) + 0x5000 * (value / 3 % 3) + 0x50 * (value / 9 % 3))};
    }
    Channel channel{.name = "motley", .palette = std::make_shared<Palette>(palette)};
    for (Coord index = 0; index < 20 * layers; ++index) {
        channel.values.set({index % 5, index / 5 % 4, index / 20}, static_cast<Value>(1 + index % 27));
    }
    document.add_channel(std::move(channel));
    return document;
}

/// Of points across the view, the share at which the figure has the colour of the site that a click picks.
double share_as_picked(const Workspace& state, View view, const io::Image& image) {
    // The figure is cropped and scaled, so the two are lined up by the box around what they show.
    glm::dvec2 low(1e9);
    glm::dvec2 high(0);
    std::vector<std::pair<glm::dvec2, Color>> picks;
    for (int y = 0; y < 240; ++y) {
        for (int x = 0; x < 320; ++x) {
            const glm::dvec2 pixel(x + 0.5, y + 0.5);
            const std::optional<Site> site = state.probe(view, pixel).site;
            if (const Color color = site ? state.colors().color(*site) : Color{}; color.alpha != 0) {
                picks.emplace_back(pixel, color);
                low = {std::min(low.x, 1.0 * x), std::min(low.y, 1.0 * y)};
                high = {std::max(high.x, x + 1.0), std::max(high.y, y + 1.0)};
            }
        }
    }
    const auto [left, top, right, bottom] = inked_box(image);
    const auto alike =
        std::count_if(picks.begin(), picks.end(),
                      [&, left = left, top = top, right = right, bottom = bottom](const auto& pick) {
                          const glm::dvec2 at =
                              glm::dvec2(left, top) +
                              (pick.first - low) / (high - low) * glm::dvec2(right - left, bottom - top);
                          return image.at(static_cast<int>(at.x), static_cast<int>(at.y)) == pick.second;
                      });
    return static_cast<double>(alike) / static_cast<double>(picks.size());
}

TEST_F(Figures, EveryLessonsFigureOpensInOtherPrograms) {
    const std::vector<std::string> listed = split_lines(output_of("lessons"));
    ASSERT_EQ(listed.size(), 10);
    for (const std::string& line : listed) {
        const std::string command = "figure --paper a4 " + line.substr(0, line.find(' '));
        std::set<std::string> versions;
        for (const char* version : {"", " --blank"}) {
            SCOPED_TRACE(command + version);
            versions.insert(make(command + version, "f.svg"));
            EXPECT_THAT(make(command + version, "f.pdf"), HasSubstr("/FontFile"));
            EXPECT_GT(inked_share(drawn("f.svg")), 0.04);
            EXPECT_GT(inked_share(drawn("f.pdf")), 0.04);
            EXPECT_THAT(pdf_text("f.pdf"), HasSubstr(line.substr(13)));
        }
        EXPECT_EQ(versions.size(), 2);
    }
}

TEST_F(Figures, ALessonPrintsAStepOnEachPage) {
    for (const Lesson& lesson : built_in_lessons()) {
        std::ignore = make("figure --all-steps --blank " + lesson.name, "f.pdf");
        const std::string text = pdf_text("f.pdf");
        EXPECT_GE(std::ranges::count(text, '\f'), std::ssize(lesson.steps));
        EXPECT_LE(std::ranges::count(text, '\f'), std::ssize(lesson.steps) + 1) << lesson.name;
        for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
            const std::string heading = fmt::format("{}. {}\n", step + 1, lesson.steps[step].title);
            EXPECT_THAT(text, HasSubstr(heading));
            EXPECT_EQ(text.find(heading), text.rfind(heading)) << heading;
        }
        EXPECT_THAT(text, testing::AllOf(HasSubstr("def "), Not(HasSubstr("Answer."))));
    }
}

TEST_F(Figures, EachSeedMakesItsOwnWorksheetAndAnswers) {
    const auto sheet = [&](const std::string& options) {
        std::ignore = make("figure distance " + options, "f.pdf");
        return pdf_text("f.pdf");
    };
    const auto questions = [](const std::string& text) {
        return text.substr(text.find("The marked cell is"), 30);
    };
    const std::string first = sheet("--seed 1");
    EXPECT_EQ(sheet("--seed 1"), first);
    EXPECT_NE(questions(sheet("--seed 2")), questions(first));
    EXPECT_EQ(questions(sheet("--seed 1 --blank")), questions(first));
    EXPECT_THAT(first, HasSubstr("Answer. "));
    EXPECT_THAT(sheet("--seed 1 --blank"), Not(HasSubstr("Answer. ")));

    const std::string odd =
        folder.write("odd.hexlesson", "hexscope lesson 2\ntitle: <b>&\n[step]\nanswer: text </svg>\n");
    EXPECT_THAT(svg_texts(make("figure --seed 1 " + odd, "f.svg")), testing::Contains(HasSubstr("svg")));
    EXPECT_GT(inked_share(drawn("f.svg")), 0.01);
    const std::string plain = folder.write("plain.hexlesson", "hexscope lesson 2\n[step]\n");
    EXPECT_TRUE(is_refused("figure --seed 1 -o " + plain + ".pdf " + plain, "has no task"));
}

TEST_F(Figures, EveryStepDrawsWithItsNumbersAndNoHints) {
    for (const Lesson& lesson : built_in_lessons()) {
        for (std::size_t step = 1; step <= lesson.steps.size(); ++step) {
            const std::string svg = make(fmt::format("figure {} --step {}", lesson.name, step), "step.svg");
            EXPECT_THAT(svg, testing::AllOf(HasSubstr("<text"), Not(HasSubstr("{")),
                                            Not(HasSubstr("Zoom in")), Not(HasSubstr("nan"))))
                << lesson.name << step;
        }
    }
}

TEST_F(Figures, LabelsAreTextOnTheMapsOwnCells) {
    const std::multiset<std::string> cube = svg_texts(make("figure cubes", "f.svg"));
    EXPECT_EQ(cube.count("3,−1,−2"), 1);
    EXPECT_EQ(cube.count("4,−1,−3"), 0);
    EXPECT_EQ(svg_texts(make("figure cubes --blank", "f.svg")).count("3,−1,−2"), 0);
    EXPECT_EQ(svg_texts(make("figure cubes --coords doubled-width", "f.svg")).count("6,0"), 1);
    EXPECT_EQ(svg_texts(make("figure conventions", "f.svg")).count("0,0"), 2);
    EXPECT_NE(make("figure cubes", "f.pdf"), "");
    EXPECT_THAT(pdf_text("f.pdf"), HasSubstr("3,−1,−2"));
}

TEST_F(Figures, ABlankStorageDiagramKeepsNoAnswers) {
    const std::multiset<std::string> answer = svg_texts(make("export --view storage", "f.svg"));
    EXPECT_EQ(answer.count("×"), 3 * 12);
    EXPECT_EQ(answer.count("24"), 3);
    const std::string blank = make("export --view storage --blank", "f.svg");
    EXPECT_EQ(svg_texts(blank).size(), 3) << "only the headings";
    EXPECT_THAT(blank, Not(HasSubstr("wasted")));
}

TEST_F(Figures, UsersTextStaysText) {
    const std::string hostile = "</text><script>&\"\x01\xFF\xEF\xBF\xBF";
    Document map = sample_island();
    map.channels[0].name = hostile;
    map.markers.push_back({Marker::Kind::note, {}, "<b>&\x02"});
    Workspace state{whole_catalog()};
    state.opening().open(io::OpenedMap{map, {}}, {});
    for (const char* name : {"f.svg", "f.pdf", "f.png"}) {
        ASSERT_TRUE(figure::write_figure(state, {.title = hostile, .caption = "]]><!-- x"}, path(name)));
        EXPECT_GT(inked_share(drawn(name)), 0.1);
    }
    EXPECT_THAT(svg_texts(bytes("f.svg")),
                testing::IsSupersetOf({"&lt;/text&gt;&lt;script&gt;&amp;&quot;\uFFFD\uFFFD\uFFFD",
                                       "]]&gt;&lt;!-- x", "&lt;b&gt;&amp;\uFFFD"}));
    EXPECT_THAT(pdf_text("f.pdf"), HasSubstr("</text><script>&\""));
    EXPECT_THAT(type_command("figure 1 --title \U0010FFFD -o " + path("f.pdf")).err,
                HasSubstr("no font on this computer"));
}

TEST_F(Figures, KeepATiledTextThatStandsOnNoCell) {
    ScratchFolder maps;
    const std::string map =
        maps.write(
                "map.tmx",
                R"(<map orientation="hexagonal" width="2" height="1" tilewidth="56" tileheight="64" hexsidelength="32">
<layer><data encoding="csv">1,0</data></layer><objectgroup><object x="0" y="0" width="112" height="64"/>
<object x="70" y="20" width="40" height="20"><text>Ford</text></object></objectgroup></map>)")
            .string();
    ASSERT_EQ(type_command("export " + map + " -o " + path("f.svg")).exit_code, 0);
    EXPECT_THAT(svg_texts(bytes("f.svg")), testing::Contains("Ford"));
}

TEST(FigureText, IsCleanedAndWrapped) {
    EXPECT_EQ(printable("é−😀\tx"), "é−😀 x");
    for (const char* bad : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x88", "\x80", "\x7F"}) {
        EXPECT_EQ(printable(bad), "\uFFFD");
    }
    const Typeface& face = typeface(false);
    EXPECT_THAT(face.wrap("xx xx xx\nx xxxxxxx", face.width("xx xx") + 0.01),
                testing::ElementsAre("xx xx", "xx", "x", "xxxx", "xxx"));
}

TEST_F(Figures, HexPaperMeasuresTrue) {
    for (const char* name : {"paper.svg", "paper.pdf"}) {
        EXPECT_NE(make("export --cell-mm 12.5 --paper a4", name), "");
        const io::Image page = drawn(name, "127"); // Five pixels to the millimetre.
        ASSERT_NEAR(page.width, 210 * 5, 1);
        ASSERT_NEAR(page.height, 297 * 5, 1);
        std::vector<int> edges;
        for (int x = 1; x < page.width; ++x) {
            if (page.at(x, page.height / 2).red < 220 && page.at(x - 1, page.height / 2).red >= 220) {
                edges.push_back(x);
            }
        }
        ASSERT_EQ(edges.size(), 14);
        EXPECT_NEAR(edges.back() - edges.front(), 13 * 12.5 * 5, 1.1);
        const auto [left, top, right, bottom] = inked_box(page);
        EXPECT_GT(std::min({left, top, page.width - right, page.height - bottom}), 10 * 5);
        EXPECT_GT(bottom - top, 245 * 5);
    }
    EXPECT_THAT(make("export --cell-mm 20 --paper letter", "f.svg"),
                testing::AllOf(HasSubstr(R"(width="215.9mm" height="279.4mm")"), Not(HasSubstr("<text"))));
    EXPECT_THAT(make("figure conventions --paper a4", "f.svg"), HasSubstr(R"(width="297mm" height="210mm")"));
}

TEST_F(Figures, GreyscaleIsGrey) {
    const auto is_grey = [](Color color) { return color.red == color.green && color.green == color.blue; };
    for (const char* command :
         {"figure paths --greyscale", "figure fcc --grayscale", "figure arrays --greyscale"}) {
        for (const char* name : {"f.svg", "f.pdf", "f.png"}) {
            EXPECT_NE(make(fmt::format("{} --width 300", command), name), "");
            const io::Image image = drawn(name);
            EXPECT_GT(inked_share(image), 0.1);
            EXPECT_TRUE(std::all_of(image.pixels.begin(), image.pixels.end(), is_grey)) << command << name;
        }
    }
}

const std::string export_realm = "export " HEXSCOPE_SOURCE_DIR "/docs/examples/realm.hexmap";

TEST_F(Figures, APosterHasItsTitleLegendScaleNumbersAndNames) {
    const std::string command = export_realm + " --paper a3 --title Realm --scale '6 miles'";
    const std::multiset<std::string> texts = svg_texts(make(command, "f.svg"));
    EXPECT_THAT(texts, testing::IsSupersetOf({"Realm", "0304"}));
    EXPECT_THAT(texts, testing::Contains(HasSubstr("1 hex = 6 miles")));
    EXPECT_THAT(texts, testing::Contains(testing::StartsWith("river")));
    EXPECT_THAT(bytes("f.svg"), Not(HasSubstr("<image"))) << "symbols are paths";
    EXPECT_GT(inked_share(drawn("f.svg")), 0.4);
    EXPECT_THAT(svg_texts(make(command + " --no-legend", "f.svg")),
                Not(testing::Contains(testing::StartsWith("river"))));

    EXPECT_NE(make(command, "f.pdf"), "");
    EXPECT_GT(inked_share(drawn("f.pdf")), 0.4);
    const std::string printed = pdf_text("f.pdf");
    const Document realm = io::open_map(HEXSCOPE_SOURCE_DIR "/docs/examples/realm.hexmap")->document;
    for (const Marker& marker : realm.markers) {
        if (marker.kind != Marker::Kind::area_name) {
            EXPECT_THAT(printed, HasSubstr(marker.text));
        }
    }
}

TEST_F(Figures, PagesHoldEveryCellAtItsTrueSize) {
    const auto numbers_in = [&](const std::string& name) {
        std::istringstream words(pdf_text(name));
        std::set<std::string> numbers;
        for (std::string word; words >> word;) {
            word.size() == 4 && parse_whole(word) ? void(numbers.insert(word)) : void();
        }
        return numbers;
    };
    EXPECT_NE(make(export_realm + " --cell-mm 30", "whole.pdf"), "");
    EXPECT_NE(make(export_realm + " --cell-mm 30 --pages --paper letter", "pages.pdf"), "");
    EXPECT_GT(numbers_in("whole.pdf").size(), 600);
    EXPECT_THAT(numbers_in("pages.pdf"), testing::IsSupersetOf(numbers_in("whole.pdf")));
    EXPECT_THAT(pdf_text("pages.pdf"), HasSubstr("Row 2 of"));
    const std::string boxes = run_program({"pdftotext", "-bbox", "-l", "1", path("pages.pdf"), "-"}).out;
    const auto middle_of = [&](const std::string& number) {
        const std::size_t word = boxes.rfind("<word", boxes.find('>' + number + '<'));
        const auto value = [&](const char* key) {
            return std::stod(boxes.substr(boxes.find(key, word) + 6));
        };
        return glm::dvec2(value("xMin") + value("xMax"), value("yMin") + value("yMax")) / 2.0;
    };
    EXPECT_NEAR(glm::distance(middle_of("0101"), middle_of("0201")), 30 * 72 / 25.4, 0.1);
    EXPECT_TRUE(is_refused(export_realm + " --pages -o " + path("f.svg"), "only a PDF"));
}

TEST_F(Figures, ChineseComesFromTheSystemsFonts) {
    if (typeface(false).face_for(U'京') == nullptr) {
        GTEST_SKIP() << "no font here has Chinese";
    }
    const Typed run = type_command(export_realm + " --title 北京 -o " + path("f.pdf"));
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(pdf_text("f.pdf"), HasSubstr("北京"));
}

TEST_F(Figures, TheCellUnderAPixelIsThePickedOne) {
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        Workspace state{whole_catalog()};
        state.opening().open(io::OpenedMap{motley_solid(1), {}}, {});
        state.apply(Display{.orientation = top, .labels = false, .axes = false});
        ASSERT_TRUE(figure::write_figure(state, {.legend = false}, path("f.png")));
        EXPECT_GT(share_as_picked(state, View::plane, drawn("f.png")), 0.92);
    }
}

TEST_F(Figures, TheBodyUnderAPixelIsThePickedOne) {
    for (const auto& [body, least] :
         {std::pair{Body::sphere, 0.88}, {Body::cell, 0.85}, {Body::ball_and_stick, 0.6}}) {
        for (const Slicing slicing : {Slicing{}, {.active = 1, .others = Others::cut_above, .spread = 2}}) {
            Workspace state{whole_catalog()};
            state.opening().open(io::OpenedMap{motley_solid(4), {}}, {});
            state.apply(Display{.axes = false});
            state.apply(Look{.body = body, .coloring = {}, .lit = false});
            state.apply(slicing);
            ASSERT_TRUE(figure::write_figure(state, {.subject = "3d", .blank = true}, path("f.png")));
            // The rest is outlines.
            EXPECT_GT(share_as_picked(state, View::lattice, drawn("f.png")), least) << static_cast<int>(body);
        }
    }
}

TEST_F(Figures, TheWorkspaceIsLeftAsItWasAndTheMouseLeavesNoTrace) {
    Workspace state{whole_catalog()};
    state.opening().open_sample(sample_island());
    state.apply(Zoom{View::plane, {100, 100}, 3});
    const Views views = state.views();
    const Display display = state.display();
    for (const FigureSetup& setup : {FigureSetup{},
                                     {.paper = Paper::a4, .blank = true, .cell_mm = 8},
                                     {.subject = "3d"},
                                     {.subject = "storage"}}) {
        ASSERT_TRUE(figure::write_figure(state, setup, path("still.svg")));
        state.apply(PointAt{View::plane, {120, 100}});
        ASSERT_TRUE(figure::write_figure(state, setup, path("hovered.svg")));
        EXPECT_TRUE(bytes("still.svg") == bytes("hovered.svg"));
        EXPECT_TRUE(state.views().plane() == views.plane() && state.views().orbit() == views.orbit());
        EXPECT_TRUE(state.display() == display && !state.map().is_modified());
    }
}

TEST_F(Figures, TileImagesAreEmbedded) {
    const std::string map = fmt::format("{}/hexagonal-mini.tmx", tiled_examples);
    if (!std::filesystem::exists(map)) {
        GTEST_SKIP() << "Tiled's examples are not installed";
    }
    EXPECT_THAT(make("export --no-labels " + map, "f.svg"), HasSubstr("data:image/png;base64,"));
    EXPECT_NE(make("export --no-labels " + map, "f.pdf"), "");
    EXPECT_GT(inked_share(drawn("f.svg")), 0.4);
    EXPECT_NEAR(inked_share(drawn("f.pdf")), inked_share(drawn("f.svg")), 0.05);
}

TEST_F(Figures, LimitsAndBadInputAreExplained) {
    const std::string out = " -o " + path("f.svg");
    const std::string large = folder.write("large.hexlesson", "hexscope lesson 1\n[step]\nmap: board 200\n");
    const Typed crowded = type_command("figure " + large + out);
    EXPECT_THAT(crowded.err, HasSubstr("the map is an image"));
    EXPECT_GT(inked_share(drawn("f.svg")), 0.4);
    std::filesystem::remove(path("f.svg"));

    const std::string broken = folder.write("broken.hexlesson", "hexscope lesson 1\n[step]\nflavour: 2\n");
    EXPECT_TRUE(is_refused("figure " + broken + out, "broken.hexlesson: line 3"));
    EXPECT_TRUE(is_refused("figure --cell-mm 100 " + large + out, "choose smaller cells"));
    EXPECT_TRUE(is_refused("export --shape box --extent 14 --style sticks" + out, "too many for a figure"));
    EXPECT_TRUE(is_refused("export" + out, "for hex paper, give --cell-mm"));
    EXPECT_TRUE(is_refused("export --cell-mm 0" + out, "from 1 to 150"));
    EXPECT_TRUE(is_refused("export --shape ball --view 3d --cell-mm 5" + out, "only the 2D view"));
    EXPECT_TRUE(is_refused("export --shape ball --layer 99" + out, "--layer"));
    EXPECT_TRUE(is_refused("export --shape ball --paper a4 -o " + path("f.csv"), ".pdf, .svg or .png"));
    EXPECT_TRUE(is_refused("figure 1 --width 30000 -o " + path("f.png"), "choose a smaller width"));
    EXPECT_TRUE(is_refused("figure 1 --paper a4 --caption " + std::string(9000, 'W') + out, "shorten them"));
    EXPECT_TRUE(is_refused("figure algebra" + out, "choose from cubes"));
    EXPECT_TRUE(is_refused("figure 1 --step 9" + out, "--step"));
    EXPECT_FALSE(std::filesystem::exists(path("f.svg")));
}

} // namespace
} // namespace hexscope::test
