#include "cli/cell_io.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/storage/board_layout.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <ostream>

namespace hexscope::cli {
namespace {

Result<std::string> cell_at_index(const BoardLayout& board, std::string_view text, const Convention& form) {
    HEXSCOPE_TRY(index, parse_whole(text));
    const std::string place = "index " + std::to_string(index);
    if (index < 0 || index >= board.length()) {
        return Error{"outside the array, whose indexes run from 0 to " + std::to_string(board.length() - 1),
                     place};
    }
    const std::optional<Hex> cell = board.cell(index);
    if (!cell) {
        return Error{"a wasted slot: its cell is outside the board", place};
    }
    return format_cell(in_layer(*cell, 0), form);
}

Result<std::string> index_of_cell(const BoardLayout& board, std::string_view text, const Convention& form) {
    HEXSCOPE_TRY(site, parse_cell(text, form));
    if (!board.contains(site.cell())) {
        return Error{fmt::format("outside the board: it is {} from the centre, and the radius is {}",
                                 count_of(length(site.cell()), "step"), board.radius),
                     cell_place(text)};
    }
    return std::to_string(board.index(site.cell()));
}

Status run_index(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(form, read_plane_convention(arguments));
    HEXSCOPE_TRY(layout, find_layout(arguments.text("--layout")));
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, max_coordinate));
    const bool inverse = arguments.has("--inverse");
    const auto answer = inverse ? cell_at_index : index_of_cell;
    return answer_each(arguments, console, inverse ? ColumnNames{"index"} : form->axes,
                       [&](std::string_view text) {
                           return answer({layout, radius}, text, *form);
                       });
}

Status run_storage(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, max_coordinate));
    if (arguments.has("--json")) {
        io::json::Writer out;
        const auto write_layouts = [&] {
            for (const Layout layout : layouts) {
                out.key(name(layout)).object([&] {
                    out.member("length", BoardLayout{layout, radius}.length());
                    out.member("waste", BoardLayout{layout, radius}.waste());
                });
            }
        };
        out.object([&] {
            out.member("radius", radius);
            out.member("cells", board_size(radius));
            out.key("layouts").object(write_layouts);
        });
        console.out << out.finish();
        return Success{};
    }
    const std::size_t width =
        std::max<std::size_t>(6, std::to_string(BoardLayout{Layout::square, radius}.length()).size());
    console.out << fmt::format("A board of radius {} has {}.\n\n", radius,
                               count_of(board_size(radius), "cell"))
                << fmt::format("{:<8} {:>{}} {:>{}}   share\n", "layout", "length", width, "waste", width);
    for (const Layout layout : layouts) {
        const BoardLayout board{layout, radius};
        console.out << fmt::format(
            "{:<8} {:>{}} {:>{}}  {:5.2f}%  {}\n", name(layout), board.length(), width, board.waste(), width,
            100 * static_cast<double>(board.waste()) / static_cast<double>(board.length()), summary(layout));
    }
    return Success{};
}

} // namespace

std::vector<Command> storage_commands() {
    const Option radius{"--radius", "N", "The board's radius", true};
    return {
        {"index",
         "Find each cell's index in an array; cells are relative to the board's centre",
         "CELL...",
         {{"--layout", "L", "square, rhombus, rows, spiral or hexmod", true},
          radius,
          {"--inverse", "", "Read indexes and print cells"},
          coords_option()},
         "--layout square --radius 2 0,0 -1,1",
         run_index},
        {"storage",
         "Compare the array layouts for a board",
         "",
         {radius, json_option()},
         "--radius 3",
         run_storage},
    };
}

} // namespace hexscope::cli
