// A libFuzzer target for each reader; HEXSCOPE_READER names the one to run. A reader may refuse its input,
// but must not crash, hang or run out of memory, and neither must whatever is done next with what it accepts.

#include "workspace/lesson.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/identify.hpp>
#include <hexscope/game/ring_game.hpp>
#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/table_map.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <cstdlib>
#include <fstream>

namespace {

using namespace hexscope;

/// Whatever opens must come back whole from a .hexmap.
void fuzz_map(const std::string& bytes, const char* name) {
    std::ofstream(name, std::ios::binary) << bytes;
    const Result<io::OpenedMap> map = io::open_map(name);
    if (const Result<std::string> saved = map ? io::to_hexmap(map->document) : map.error()) {
        const Result<Document> again = io::from_hexmap(*saved);
        if (!again || again->channels.size() != map->document.channels.size()) {
            std::abort();
        }
    }
}

void fuzz_table(const std::string& bytes) {
    const Result<io::Table> table = io::read_table(bytes, "table");
    const auto fits =
        table ? io::rank_conventions(*table, Stacking::fcc()) : std::vector<io::ConventionFit>();
    if (fits.empty()) {
        return;
    }
    if (const auto placed = io::PlacedTable::place(*table, *fits.front().convention, Stacking::fcc())) {
        std::ignore = std::tuple(placed->document(), placed->trail(), placed->warnings());
    }
}

void fuzz_log(const std::string& bytes) {
    const Convention& form = conventions()[bytes.size() % conventions().size()];
    if (const auto report = diagnose::check_log(bytes, {&form}); report && !report->wrong.empty()) {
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
        std::ignore = parse_cell(bytes, form);
    }
    std::ignore = std::tuple(parse_point(bytes), Stacking::parse(bytes), parse_game_record(bytes));
}

void fuzz_lesson(const std::string& bytes) {
    if (const auto lesson = workspace::parse_lesson(bytes);
        lesson && !workspace::parse_lesson(format_lesson(*lesson))) {
        std::abort();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::map<std::string, void (*)(const std::string&)> readers{
        {"tmx", [](const std::string& bytes) { fuzz_map(bytes, "input.tmx"); }},
        {"tmj", [](const std::string& bytes) { fuzz_map(bytes, "input.tmj"); }},
        {"hexmap", [](const std::string& bytes) { fuzz_map(bytes, "input.hexmap"); }},
        {"wesnoth", [](const std::string& bytes) { fuzz_map(bytes, "input.map"); }},
        {"table", fuzz_table},
        {"log", fuzz_log},
        {"pairs", fuzz_pairs},
        {"text", fuzz_typed_text},
        {"lesson", fuzz_lesson}};
    const char* chosen = std::getenv("HEXSCOPE_READER");
    readers.at(chosen != nullptr ? chosen : "table")(std::string(data, data + size));
    return 0;
}
