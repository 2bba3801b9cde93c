#pragma once

#include <hexscope/diagnose/check.hpp>
#include <hexscope/io/json_reader.hpp>
#include <hexscope/lattice/turn.hpp>
#include <hexscope/storage/board_layout.hpp>

namespace hexscope::diagnose {

namespace json = io::json;

using Cells = std::vector<Coordinates>;

/// What a program was asked. Cells stay as they were written, since a wrong program reads them its own way;
/// all are valid in `convention`.
struct Question {
    Op op = Op::distance;
    const Convention* convention = nullptr;
    const Convention* answer_convention = nullptr; ///< Differs from `convention` only for `convert`.
    const Stacking* stacking = nullptr;

    Coordinates first{};
    Coordinates second{}; ///< The far end, or the pivot.
    Coord radius = 0;
    Turn turn{};
    Point pixel{};
    PixelLayout layout{};
    Layout storage = Layout::square;
    std::optional<Coord> slot{}; ///< Set if `index` is to go back to a cell.
    std::shared_ptr<const CostMap> cost_map{};

    [[nodiscard]] Site first_site() const { return convention->read_unchecked(first); }
    [[nodiscard]] Site second_site() const { return convention->read_unchecked(second); }
};

/// With nothing set, it says that there is no such path, index or cell.
struct Answer {
    Cells cells{};                  ///< They need not be valid.
    std::optional<double> number{}; ///< A distance, an index or a path's cost.
    std::optional<Coord> whole{};   ///< The same number, exactly, if it is whole.
    std::optional<Point> pixel{};
    bool is_malformed = false; ///< Such as half a cell: wrong, whatever the question.

    [[nodiscard]] bool is_none() const { return cells.empty() && !number && !pixel; }
};

struct Record {
    Question question;
    Answer got;
};

} // namespace hexscope::diagnose
