#include "support/process.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/identify.hpp>
#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/hex.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/lattice.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/search.hpp>
#include <hexscope/storage/board_layout.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace hexscope::test {
namespace {

template <typename T>
std::optional<ErrorCode> code_in(const Result<T>& result) {
    return result ? std::nullopt : std::optional(result.error().code);
}

std::optional<ErrorCode> code_of_map(std::string bytes) {
    return code_in(io::read_map(std::move(bytes), "level", io::read_bytes));
}

std::string tmx_with(const std::string& data, const std::string& width = "1") {
    return R"(<map orientation="hexagonal" width="1" height="1" tilewidth="8" tileheight="8"><layer height="1" width=")" +
           width + "\">" + data + "</layer></map>";
}

TEST(ErrorCodes, SurviveAnOuterPlaceAndPrint) {
    const Error error = Error::of(ErrorCode::out_of_range, "too far", "line 2").at("a.csv");
    std::ostringstream out;
    out << error.code << ' ' << error;
    EXPECT_EQ(out.str(), "out_of_range a.csv: line 2: too far");
    EXPECT_FALSE(error.is_answer);
    EXPECT_EQ(Error{"cause"}.code, ErrorCode::other);
    EXPECT_EQ((Error{"cause", "place"}.message()), "place: cause");
    EXPECT_EQ(name(ErrorCode::cancelled), "cancelled");
    EXPECT_EQ(parse_whole("x").value_or(7), 7);
    EXPECT_EQ(parse_whole("3").value_or(7), 3);
}

TEST(ErrorCodes, OfTypedText) {
    const auto typed = [](const char* text, const char* coords) {
        return code_in(parse_cell(text, convention(coords)));
    };
    EXPECT_EQ(typed("1,2", "axial"), std::nullopt);
    EXPECT_EQ(typed("1,x", "axial"), ErrorCode::syntax);
    EXPECT_EQ(typed("1,2", "cube"), ErrorCode::syntax);
    EXPECT_EQ(typed("1,2,3", "cube"), ErrorCode::sum_rule);
    EXPECT_EQ(typed("2000000000,0", "axial"), ErrorCode::out_of_range);
    EXPECT_EQ(typed("99999999999999999999,0", "axial"), ErrorCode::out_of_range);
    EXPECT_EQ(typed("1,5;2", "axial"), ErrorCode::ambiguous);
    EXPECT_EQ(code_in(find_convention("odd")), ErrorCode::unknown_name);
    EXPECT_EQ(code_in(find_layout("morton")), ErrorCode::unknown_name);
    EXPECT_EQ(code_in(find_shape("torus")), ErrorCode::unknown_name);
    EXPECT_EQ(code_in(find_axis("w")), ErrorCode::unknown_name);
    EXPECT_EQ(code_in(Stacking::parse("AAB")), ErrorCode::syntax);
    EXPECT_EQ(code_in(Stacking::parse(std::string(2000, 'A'))), ErrorCode::too_large);
}

TEST(ErrorCodes, OfBoardsAndShapes) {
    EXPECT_EQ(code_in(WrappedBoard::torus(0, 4, Stagger::odd_r)), ErrorCode::out_of_range);
    EXPECT_EQ(code_in(WrappedBoard::torus(4, 3, Stagger::odd_r)), ErrorCode::invalid_argument);
    EXPECT_EQ(code_in(check_shape({ShapeKind::ball, 0}, Stacking::fcc())), ErrorCode::out_of_range);
    EXPECT_EQ(code_in(check_shape({ShapeKind::ball, 9999}, Stacking::fcc())), ErrorCode::too_large);
    EXPECT_EQ(code_in(check_shape({ShapeKind::pyramid, 3}, Stacking::hcp())), ErrorCode::invalid_argument);
}

TEST(ErrorCodes, OfSearches) {
    const auto path_to = [](Hex goal, int price) {
        const auto cost = [=](Hex cell) { return length(cell) <= 2 ? std::optional(price) : std::nullopt; };
        return dijkstra(Plane{}, {0, 0}, goal, cost);
    };
    EXPECT_EQ(code_in(path_to({9, 0}, 1)), ErrorCode::no_path);
    EXPECT_TRUE(path_to({9, 0}, 1).error().is_answer);
    EXPECT_EQ(code_in(path_to({2, 0}, -1)), ErrorCode::out_of_range);
    EXPECT_EQ(code_in(path_to(no_cell, 1)), ErrorCode::out_of_range);
}

TEST(ErrorCodes, OfEdits) {
    Document document = *new_map({});
    EXPECT_EQ(code_in(new_map({.width = 0})), ErrorCode::out_of_range);
    EXPECT_EQ(code_in(new_map({.width = 60'000, .height = 60'000})), ErrorCode::too_large);
    EXPECT_EQ(code_in(rename_channel(document, 0, "")), ErrorCode::invalid_argument);
    EXPECT_EQ(code_in(crop_map(document, {})), ErrorCode::empty);
    EXPECT_EQ(code_in(diagnose::cost_map_of(document, "tolls")), ErrorCode::unknown_name);
}

TEST(ErrorCodes, OfFiles) {
    namespace fs = std::filesystem;
    ScratchFolder folder;
    const Document document = *new_map({});
    EXPECT_EQ(code_in(io::open_map(folder.path() / "lost.tmx")), ErrorCode::not_found);
    EXPECT_EQ(code_in(io::open_table(folder.path() / "lost.csv")), ErrorCode::not_found);
    EXPECT_EQ(code_in(io::open_map(folder.path())), ErrorCode::io_failure);
    EXPECT_EQ(code_in(io::save_map(document, folder.path() / "lost" / "a.hexmap")), ErrorCode::not_found);
    EXPECT_EQ(code_in(io::save_map(document, folder.path() / "a.doc")), ErrorCode::unsupported);

    const fs::path locked = folder.write("locked.hexmap", "");
    fs::permissions(locked, fs::perms::owner_read);
    EXPECT_EQ(code_in(io::save_map(document, locked)), ErrorCode::permission);
    EXPECT_EQ(io::file_error_code(make_error_code(std::errc::permission_denied)), ErrorCode::permission);
    EXPECT_EQ(io::file_error_code(make_error_code(std::errc::no_space_on_device)), ErrorCode::io_failure);

    const fs::path huge = folder.write("huge.tmx", "");
    fs::resize_file(huge, io::max_file_bytes + 1);
    EXPECT_EQ(code_in(io::open_map(huge)), ErrorCode::too_large);
}

TEST(ErrorCodes, OfMapsComeOutFromTheInnermostReader) {
    EXPECT_EQ(code_of_map(tmx_with(R"(<data encoding="csv">1</data>)")), std::nullopt);
    EXPECT_EQ(code_of_map(""), ErrorCode::empty);
    EXPECT_EQ(code_of_map("<map><layer"), ErrorCode::syntax);
    EXPECT_EQ(code_of_map(R"(<map orientation="isometric"/>)"), ErrorCode::unsupported);
    EXPECT_EQ(code_of_map(tmx_with(R"(<data encoding="csv">x</data>)")), ErrorCode::syntax);
    EXPECT_EQ(code_of_map(tmx_with(R"(<data encoding="csv">1,2</data>)")), ErrorCode::syntax);
    EXPECT_EQ(code_of_map(tmx_with(R"(<data encoding="csv">1</data>)", "-1")), ErrorCode::out_of_range);
    EXPECT_EQ(code_of_map(tmx_with(R"(<data encoding="base64" compression="lzma">AAAA</data>)")),
              ErrorCode::unsupported);
    EXPECT_EQ(code_of_map(tmx_with(R"(<data encoding="base64" compression="zlib">AAAA</data>)")),
              ErrorCode::syntax);

    const std::string saved = *io::to_hexmap(*new_map({}));
    const auto with = [&](std::string_view from, std::string_view to) {
        return std::string(saved).replace(saved.find(from), from.size(), to);
    };
    EXPECT_EQ(code_of_map(saved.substr(0, saved.size() / 2)), ErrorCode::syntax);
    EXPECT_EQ(code_of_map(with("odd-r", "odd")), ErrorCode::unknown_name);
    EXPECT_EQ(code_of_map(R"({"format":"hexmap","version":99})"), ErrorCode::unsupported);
    EXPECT_EQ(code_of_map(R"({"format":"hexmap","version":"one"})"), ErrorCode::syntax);
    EXPECT_EQ(code_of_map(R"({"format":"hexmap","version":0})"), ErrorCode::out_of_range);
    EXPECT_EQ(code_of_map(R"({"format":"hexmap","a":)" + std::string(5000, '[')), ErrorCode::too_large);
}

TEST(ErrorCodes, OfTables) {
    const auto table = [](std::string_view text, const io::ReadOptions& options = {}) {
        return code_in(io::read_table(text, "cells", {}, options));
    };
    EXPECT_EQ(table("q,r\n0,0\n"), std::nullopt);
    EXPECT_EQ(table("q,r\n0,0\n", {.encoding = "klingon"}), ErrorCode::unknown_name);
    EXPECT_EQ(table(R"({"coords":"odd","cells":[{"cell":[0,0]}]})"), ErrorCode::unknown_name);
    EXPECT_EQ(table("q;r\n0;0\n1.000;0\n"), ErrorCode::ambiguous);
    EXPECT_EQ(table("q,r\na,b\n"), ErrorCode::syntax);
    EXPECT_EQ(code_in(io::read_table("q,r\n0,0\n", "cells", [](double) { return false; })),
              ErrorCode::cancelled);
}

TEST(ErrorCodes, OfLogs) {
    const auto checked = [](const char* log) { return code_in(diagnose::check_log(log, {})); };
    const char* good = R"({"op":"distance","in":[[0,0],[3,-1]],"got":3})";
    EXPECT_EQ(checked(good), std::nullopt);
    EXPECT_EQ(checked("hello"), ErrorCode::empty);
    EXPECT_EQ(checked(R"({"op":"distance","got":3})"), ErrorCode::syntax);
    EXPECT_EQ(checked(R"({"op":"fly","in":[[0,0]],"got":3})"), ErrorCode::unknown_name);
    EXPECT_EQ(checked(R"({"op":"ring","in":[[0,0]],"radius":-1,"got":[]})"), ErrorCode::out_of_range);
    EXPECT_EQ(code_in(diagnose::check_log(good, {}, [](double) { return false; })), ErrorCode::cancelled);
    EXPECT_EQ(code_in(diagnose::read_pairs("0,0,1e60,0\n")), ErrorCode::out_of_range);
}

} // namespace
} // namespace hexscope::test
