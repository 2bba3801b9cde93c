// A libFuzzer target for each reader; HEXSCOPE_READER names the one to run. A reader may refuse its input,
// but must not crash, hang or run out of memory, and neither must whatever is done next with what it accepts.

#include "app/whole_app.hpp"
#include "drawing/views/overlays.hpp"
#include "features/lessons/links.hpp"
#include "platform/loop/preferences.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/identify.hpp>
#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/join.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/packed_text.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/table_map.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/io/watch.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>

namespace {

using namespace hexscope;
using namespace hexscope::test;

void demand(bool holds, std::string_view broken_promise) {
    if (!holds) {
        std::cerr << "FINDING: " << broken_promise << '\n';
        std::abort();
    }
}

template <typename T>
T must(Result<T> result) {
    demand(static_cast<bool>(result), result ? "" : result.error().message());
    return std::move(*result);
}

void write_input(const char* name, std::string_view bytes, std::ios::openmode mode = std::ios::trunc) {
    std::ofstream(name, std::ios::binary | mode) << bytes;
}

/// Large maps take long to write with good reason.
bool is_small(const Document& document) {
    std::size_t chunks = 0;
    for (const Channel& channel : document.channels) {
        chunks += channel.values.chunks().size();
    }
    return chunks <= 64;
}

/// Whatever opens comes back whole from a .hexmap, and whatever is written from it opens.
void try_map(const char* name, std::size_t choice) {
    const Result<io::OpenedMap> map = io::open_map(name);
    if (!map || !is_small(map->document)) {
        return;
    }
    const std::string saved = must(io::to_hexmap(map->document));
    demand(must(io::to_hexmap(must(io::from_hexmap(saved)))) == saved, "the .hexmap changed");

    const io::SaveFormat& format = io::save_formats[choice % io::save_formats.size()];
    const std::filesystem::path output = "output/map" + std::string(format.extension);
    std::filesystem::remove_all(output.parent_path());
    std::filesystem::create_directory(output.parent_path());
    if (io::save_map(map->document, output, {.width = 24}) && format.reopens) {
        must(io::open_map(output));
    }
}

void fuzz_map(const std::string& bytes, const char* name) {
    write_input(name, bytes);
    try_map(name, bytes.size());
}

void fuzz_tileset(const std::string& bytes) {
    write_input("set.tsx", bytes);
    try_map("outside-tileset.tmx", bytes.size());
}

/// A scene that is not edited is written back as it was.
void fuzz_godot(const std::string& bytes) {
    fuzz_map(bytes, "input.tscn");
    if (const Result<io::OpenedMap> map = io::open_map("input.tscn");
        map && map->guessed_encoding.empty() && bytes.find('\0') == std::string::npos) {
        demand(must(io::prepare_save(map->document, "input.tscn")).file.bytes == bytes, "the scene changed");
    }
}

void fuzz_join(const std::string& bytes) {
    static const Document map = must(io::open_map("wards.hexjson")).document;
    if (const Result<io::JoinedMap> joined = io::join_table(map, bytes, "table")) {
        must(io::prepare_save(joined->document, "joined.hexjson"));
    }
}

void fuzz_table(const std::string& bytes) {
    const Result<io::Table> table = io::read_table(bytes, "table");
    if (!table) {
        return;
    }
    const Stacking stacking = table->stacking.value_or(Stacking::fcc());
    const std::vector<io::ConventionFit> fits = io::rank_conventions(*table, stacking);
    if (fits.empty()) {
        return;
    }
    if (const auto placed =
            io::PlacedTable::place(*table, *fits[bytes.size() % fits.size()].convention, stacking)) {
        std::ignore = std::tuple(placed->document(), placed->trail(), placed->warnings());
    }
}

/// As the window shows it: each frame drawn, with an entity selected and a cell's history.
void fuzz_trace(const std::string& bytes) {
    Result<io::Table> table = io::read_table(bytes, "trace", {}, {.may_guess = true});
    if (!table) {
        return;
    }
    Workspace state{whole_catalog(), {.run_job = run_in_slices}};
    state.apply(ResizeView{View::plane, {160, 120}});
    state.opening().open(std::move(*table), "trace");
    DataSetup setup = table_overlay(state).setup();
    setup.is_trace = true;
    state.apply(setup);
    state.finish_jobs();
    const TraceBrowser& browser = trace_browser(state);
    if (browser.trace() == nullptr) {
        return;
    }
    const io::Timeline timeline = browser.trace()->timeline;
    for (Coord line = 1; line <= io::line_count(timeline.table()); ++line) {
        demand(io::file_lines(timeline.table(), line, 1).size() == 1, "a line is missing");
        demand(timeline.frame_of_line(line) < timeline.frame_count(), "a line is in no frame");
        std::ignore = timeline.reading_of(line);
    }
    for (std::size_t frame = 0; frame < std::min<std::size_t>(timeline.frame_count(), 4); ++frame) {
        const io::Moment moment = timeline.moment(frame);
        const io::Entity first = moment.entities.empty() ? io::Entity{"", 0, {}, 0} : moment.entities[0];
        state.apply(Browsing{.entity = std::string(first.id), .plotted = "hp", .search = "a"});
        state.apply(GoToFrame{frame, first.site});
        state.finish_jobs();
        std::ignore = std::tuple(plane_overlay(state, 1), facts_at(state, first.site));
    }
}

/// A table that is written in two parts has the rows that it has when it is read at once.
void fuzz_growing_table(const std::string& bytes) {
    const std::string_view text = bytes;
    io::TableWatch watch("growing");
    io::TableWatch::Clock::time_point now;
    std::optional<io::WatchUpdate> last;
    write_input("growing", "");
    for (const std::string_view part : {text.substr(0, text.size() / 2), text.substr(text.size() / 2)}) {
        write_input("growing", part, std::ios::app);
        for (int look = 0; look < 3; ++look) {
            if (std::optional<io::WatchUpdate> update =
                    watch.poll({}, now += 2 * io::TableWatch::appending_time)) {
                last = std::move(update);
            }
        }
    }
    if (const Result<io::Table> whole = io::read_table(bytes, "growing")) {
        demand(last && must(last->table).size() == whole->size(), "the watched table has other rows");
        demand(last->table->things.all.size() == whole->things.all.size(),
               "the watched trace has other things");
    }
}

void fuzz_log(const std::string& bytes) {
    // The seeds are right in this convention, and a record can name any other. Some inputs leave it to be
    // found.
    const Result<diagnose::Report> report =
        diagnose::check_log(bytes, {bytes.size() % 16 == 0 ? nullptr : &convention("odd-r")});
    if (!report) {
        return;
    }
    std::set<Coord> told;
    for (const diagnose::Symptom& symptom : report->symptoms) {
        told.insert(symptom.lines.begin(), symptom.lines.end());
    }
    demand(told.size() == report->wrong.size(), "a wrong answer has no symptom");
    for (const diagnose::Cause& cause : report->causes) {
        demand(!cause.id.empty() &&
                   cause.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos,
               "a cause's id is no plain word");
    }
    for (const std::string_view rule : diagnose::rule_names) {
        diagnose::Rules again;
        const std::string text = diagnose::rule_json(report->stated, rule);
        demand(diagnose::set_rule(again, rule, text) && diagnose::rule_json(again, rule) == text,
               "a rule changed");
    }
    std::ignore = report->verdict();
    if (!report->wrong.empty()) {
        std::ignore = report->mismatch(0);
    }
}

void fuzz_pairs(const std::string& bytes) {
    if (const auto table = diagnose::read_pairs(bytes)) {
        diagnose::identify(table->pairs);
    }
}

void fuzz_typed_text(const std::string& bytes) {
    for (const Convention& form : conventions()) {
        if (const Result<Site> site = parse_cell(bytes, form)) {
            demand(must(parse_cell(format_cell(*site, form), form)) == *site, "the cell changed");
        }
    }
    std::ignore = std::tuple(parse_point(bytes), Stacking::parse(bytes), parse_game_record(bytes),
                             io::parse_color(bytes));
}

void fuzz_lesson(const std::string& bytes) {
    const Result<Lesson> lesson = parse_lesson(bytes, &whole_catalog());
    if (!lesson) {
        return;
    }
    demand(must(parse_lesson(format_lesson(*lesson), &whole_catalog())).steps.size() == lesson->steps.size(),
           "the lesson lost a step");

    Workspace state{whole_catalog()};
    state.apply(ResizeView{View::plane, {160, 120}});
    state.apply(ResizeView{View::lattice, {160, 120}});
    state.apply(StartLesson{.lesson = std::make_shared<Lesson>(*lesson), .seed = bytes.size() % 3});
    state.apply(ClickAt{View::plane, {90, 50}, ClickMode::replace});
    state.apply(TypeAnswer{"1, -1"});
    state.apply(ShowAnswer{});
    state.finish_jobs();
    const LessonProgress& progress = lesson_progress(state);
    std::ignore = std::tuple(plane_overlay(state, 1), lattice_overlay(state, 1), progress.formula(),
                             progress.filled(progress.step().text + progress.step().ask));
}

/// As a whole link, and as the view that is packed into one with a map.
void fuzz_link(const std::string& bytes) {
    static const std::string map = io::pack(must(io::to_hexmap(*new_map({.width = 5, .height = 4}))), "zlib");
    for (const std::string& link : {bytes, "map=" + map + "&view=" + io::pack(bytes, "zlib")}) {
        Workspace state{whole_catalog(), {.run_job = run_in_slices}};
        state.apply(ResizeView{View::plane, {160, 120}});
        state.apply(ResizeView{View::lattice, {160, 120}});
        state.apply(app::lessons::OpenLink{link});
        state.finish_jobs();
        std::ignore = std::tuple(plane_overlay(state, 1), lattice_overlay(state, 1));
    }
}

/// The files that one window leaves for the next.
void fuzz_remembered(const std::string& bytes) {
    std::filesystem::create_directory("state");
    for (const char* name : {"state/window.ini", "state/recent.txt", "state/lost.about", "state/lost.hexmap",
                             "state/lessons.txt", "state/lesson-1.draft"}) {
        write_input(name, bytes);
    }
    const StoredState stored{"state"};
    std::ignore = std::tuple(read_preferences(stored), RecentFiles(stored), Recovery("state").find_orphan(),
                             LessonRecord(stored), parse_lesson(Draft(stored, "lesson").recover(), nullptr));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::map<std::string, void (*)(const std::string&)> readers{
        {"tmx", [](const std::string& bytes) { fuzz_map(bytes, "input.tmx"); }},
        {"tmj", [](const std::string& bytes) { fuzz_map(bytes, "input.tmj"); }},
        {"hexmap", [](const std::string& bytes) { fuzz_map(bytes, "input.hexmap"); }},
        {"wesnoth", [](const std::string& bytes) { fuzz_map(bytes, "input.map"); }},
        {"godot", fuzz_godot},
        {"unity", [](const std::string& bytes) { fuzz_map(bytes, "Assets/input.unity"); }},
        {"hexjson", [](const std::string& bytes) { fuzz_map(bytes, "input.hexjson"); }},
        {"textmapper", [](const std::string& bytes) { fuzz_map(bytes, "input.txt"); }},
        {"join", fuzz_join},
        {"tileset", fuzz_tileset},
        {"table", fuzz_table},
        {"trace", fuzz_trace},
        {"growing", fuzz_growing_table},
        {"log", fuzz_log},
        {"pairs", fuzz_pairs},
        {"text", fuzz_typed_text},
        {"lesson", fuzz_lesson},
        {"link", fuzz_link},
        {"remembered", fuzz_remembered}};
    const char* chosen = std::getenv("HEXSCOPE_READER");
    readers.at(chosen != nullptr ? chosen : "table")(std::string(data, data + size));
    return 0;
}
