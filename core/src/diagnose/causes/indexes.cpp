// Wrong formulas for turns and array indexes.

#include "answers/judge.hpp"

#include <fmt/format.h>

namespace hexscope::diagnose {
namespace {

/// `index` has the board and the cell moved by its `cube_origin`.
KnownCause wrong_index(std::string_view id, const char* trait, const char* advice, Layout layout,
                       Coord (*index)(const BoardLayout&, Hex)) {
    const auto gives = [=](const Question& question, const Answer& got) -> Verdict {
        const BoardLayout board{question.storage, question.radius};
        if (board.layout != layout || question.slot || !board.contains(question.first_site().cell())) {
            return std::nullopt;
        }
        return got.whole == index(board, question.first_site().cell() + board.cube_origin());
    };
    return {.id = id, .trait = trait, .advice = advice, .only = Op::index, .gives = gives};
}

} // namespace

void add_turn_and_index_causes(KnownCauses& causes) {
    causes.push_back(
        {.id = "reversed-turn",
         .advice = "The code turns anticlockwise. With y down, a clockwise turn is (q, r) → (-r, q + r); "
                   "use that, or negate the number of turns.",
         .only = Op::rotate,
         .mistake = [](Question& question) { question.turn.degrees *= -1; }});
    causes.push_back({.id = "negative-remainder",
                      .trait = "have a negative number of turns",
                      .advice = "turns % 6 is negative there, so no turn is made; use (turns % 6 + 6) % 6.",
                      .only = Op::rotate,
                      .mistake = [](Question& question) {
                          question.turn.degrees = std::max<Coord>(0, question.turn.degrees);
                      }});
    causes.push_back(wrong_index("negative-remainder", "have a negative q + (3N + 2)·r",
                                 "% keeps the sign; use (n % cells + cells) % cells.", Layout::hexmod,
                                 [](const BoardLayout& board, Hex at) {
                                     return (at.q + board.hexmod_stride() * at.r) % board.cells();
                                 }));
    constexpr const char* brackets =
        ">> binds less tightly than +, so b + a >> 1 is (b + a) >> 1; write a·h + b + (a >> 1).";
    causes.push_back(
        wrong_index("shift-precedence", "", brackets, Layout::square, [](const BoardLayout& board, Hex at) {
            return at.q * board.side() + ((at.r + at.q) >> 1);
        }));
    causes.push_back(
        wrong_index("shift-precedence", "", brackets, Layout::square, [](const BoardLayout& board, Hex at) {
            return (at.q * board.side() + at.r + at.q) >> 1;
        }));
    constexpr const char* order =
        "Rows and columns have changed places in the index: square runs column by column, "
        "and rhombus row by row.";
    causes.push_back(
        wrong_index("swapped-axes", "", order, Layout::square, [](const BoardLayout& board, Hex at) {
            return (at.r + floor_half(at.q)) * board.side() + at.q;
        }));
    causes.push_back(
        wrong_index("swapped-axes", "", order, Layout::rhombus,
                    [](const BoardLayout& board, Hex at) { return at.q * board.side() + at.r; }));
    for (const Layout layout : layouts) {
        causes.push_back(
            {.id = "other-convention",
             .advice = fmt::format(R"(These are the indexes of the {0} layout. If that is meant, put )"
                                   R"("layout":"{0}" in the records.)",
                                   name(layout)),
             .bits_needed = 6,
             .only = Op::index,
             .mistake = [layout](Question& question) { question.storage = layout; }});
    }
}

} // namespace hexscope::diagnose
