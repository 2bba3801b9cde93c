#include "cli/cell_io.hpp"
#include "features/storage/storage.hpp"

#include <hexscope/io/json_writer.hpp>

namespace hexscope::app::storage {
namespace {

Result<std::string> cell_at_index(const BoardLayout& board, const Convention& convention,
                                  std::string_view text) {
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
    return format_cell(in_layer(*cell, 0), convention);
}

Result<std::string> index_of_cell(const BoardLayout& board, const Convention& convention,
                                  std::string_view text) {
    HEXSCOPE_TRY(site, parse_cell(text, convention));
    if (!board.contains(site.cell())) {
        return Error{fmt::format("outside the board: it is {} from the centre, and the radius is {}",
                                 count_of(length(site.cell()), "step"), board.radius),
                     cell_place(text)};
    }
    return std::to_string(board.index(site.cell()));
}

Status run_index(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(convention, read_plane_convention(arguments));
    HEXSCOPE_TRY(layout, find_layout(arguments.text("--layout")));
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, max_coordinate));
    const bool inverse = arguments.has("--inverse");
    const BoardLayout board{layout, radius};
    const auto answer =
        std::bind_front(inverse ? cell_at_index : index_of_cell, board, std::cref(*convention));
    return answer_each(arguments, console, inverse ? ColumnNames{"index"} : convention->axes, answer);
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

Status stage_storage(Workspace& state, const Arguments& arguments) {
    StorageSetup storage = storage_setup(state);
    std::vector<std::string_view> names;
    std::ranges::transform(all_layouts, std::back_inserter(names), [](Layout each) { return name(each); });
    HEXSCOPE_TRY(layout, arguments.choice("--layout", names));
    storage.board.layout = arguments.has("--layout") ? all_layouts[layout] : storage.board.layout;
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, StorageSetup::max_radius, storage.board.radius));
    storage.board.radius = radius;
    state.apply(storage);
    return Success{};
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const Option radius{"--radius", "N", "The board's radius", true};
    command_line.figure_options.push_back(
        {{{"--layout", "NAME", "The storage diagram's layout (default: square)"},
          {"--radius", "N", "The storage diagram's board (default: 3)"}},
         stage_storage});
    const Option layout{"--layout", "L", "square, rhombus, rows, spiral or hexmod", true};
    const Option inverse{"--inverse", "", "Read indexes and print cells"};
    command_line.add({
        {"index", "Find each cell's index in an array; cells are relative to the board's centre", "CELL...",
         std::vector{layout, radius, inverse, coords_option()}, "--layout square --radius 2 0,0 -1,1",
         run_index},
        {"storage", "Compare the array layouts for a board", "", std::vector{radius, json_option()},
         "--radius 3", run_storage},
    });
}

} // namespace hexscope::app::storage
