#pragma once

#include <hexscope/diagnose/rules.hpp>
#include <hexscope/lattice/stacking.hpp>
#include <hexscope/progress.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hexscope {
struct Document;
}

namespace hexscope::diagnose {

enum class Op {
    distance,
    neighbors,
    line,
    ring,
    rotate,
    convert,
    pick,
    center,
    index,
    path,
    fov,
    range,
    reachable
};

struct OpRow {
    Op op;
    std::string_view name; ///< As a log writes it.
};

/// Every op, in the order of the manual.
inline constexpr auto ops = std::to_array<OpRow>({{Op::distance, "distance"},
                                                  {Op::neighbors, "neighbors"},
                                                  {Op::line, "line"},
                                                  {Op::ring, "ring"},
                                                  {Op::rotate, "rotate"},
                                                  {Op::convert, "convert"},
                                                  {Op::pick, "pick"},
                                                  {Op::center, "center"},
                                                  {Op::index, "index"},
                                                  {Op::path, "path"},
                                                  {Op::fov, "fov"},
                                                  {Op::range, "range"},
                                                  {Op::reachable, "reachable"}});

/// The op's place in `ops`. O(ops).
constexpr std::size_t index_of(Op op) { return std::ranges::find(ops, op, &OpRow::op) - ops.begin(); }

/// The op as a log writes it. O(ops).
constexpr std::string_view name(Op op) { return ops[index_of(op)].name; }

/// True if its answer is cells in any order. O(1).
constexpr bool is_set_op(Op op) {
    return op == Op::neighbors || op == Op::ring || op == Op::range || op == Op::fov || op == Op::reachable;
}

/// The same place among regular cells of size 1, with origin 0,0 and y down. O(1).
Point in_cell_units(Point pixel, const PixelLayout& layout);

/// "distance, neighbors, …", for messages. O(ops).
std::string list_ops();

/// The map that `path`, `reachable` and `fov` records are answered on.
struct CostMap {
    /// Of entering a site; empty where nothing may.
    std::function<std::optional<double>(Site)> cost{};
    std::function<bool(Site)> is_wall{};

    /// Null if the map has no edge. Then every site but a few walls must cost 1.
    std::function<bool(Site)> contains{};

    /// What a step from the first site to the second costs, in place of `cost`; empty forbids it.
    std::map<std::pair<Site, Site>, std::optional<double>> steps{};

    double least_cost = 0; ///< No step costs less.

    /// What the ground under a wall costs, for a program that walks through walls. Null means 1.
    std::function<double(Site)> ground_cost{};

    std::optional<Board> shape{}; ///< Set if its cells are known to be just those of a board.
};

/// A snapshot of a document's costs and walls, as `Terrain` reads them from the named channels, or from the
/// visible terrain if a name is empty. Refuses an unknown channel and a bad cost. Costs as much as making a
/// `Terrain`.
Result<std::shared_ptr<const CostMap>>
cost_map_of(const Document& document, std::string_view cost_channel = "", std::string_view wall_channel = "");

struct CheckOptions {
    /// Null finds the one that the answers fit, unless the log states it.
    const Convention* convention = &hexscope::convention("axial");

    Stacking stacking = Stacking::fcc();  ///< Must be FCC if `convention` needs it.
    std::shared_ptr<const CostMap> map{}; ///< For records that have none, until the log gives one.
    std::string encoding{};               ///< Of the log, as iconv names it; empty detects it.
    Rules rules{};                        ///< Until the log gives its own.
    Rules overrides{};                    ///< Whatever the log says.
    bool is_strict = false;               ///< Assumes no rule; a null `convention` is then axial.
};

/// A slip in one step of a program, which then gives the same answers as the log.
struct Cause {
    std::string id;        ///< Such as "truncating-division".
    Coord explains = 0;    ///< The wrong answers that it reproduces.
    Coord first_line = 0;  ///< The first of them.
    std::string advice;    ///< All that follows, as one text of several lines.
    bool is_rival = false; ///< It gives the same answers as the cause before it: the log cannot tell which.

    std::string summary{};      ///< What the answers share, the step, and what is wrong with it.
    std::string step{};         ///< Such as "convert to axial".
    std::string yours{};        ///< The step's line of code as it probably is.
    std::string should_be{};    ///< The same line, mended.
    std::vector<Coord> lines{}; ///< Of the answers that it reproduces, rising. A rival has none of its own.
    Coord example_line = 0;     ///< The smallest record that shows it.
    std::string example{}; ///< That record in words; for a rival, the input that would tell the two apart.
};

/// One way in which answers are wrong, whatever the cause.
struct Symptom {
    std::string text;
    std::vector<Coord> lines; ///< Rising.
};

/// A line that is neither blank nor checked.
struct SkippedLine {
    Coord line = 0;
    std::string reason;
    bool is_record = false; ///< It was meant as one, unlike the other text in a game's log.
    ErrorCode code = ErrorCode::syntax;
};

struct WrongLine {
    Coord line = 0;
    std::optional<std::size_t> cause{}; ///< The first of `Report::causes` that reproduces it.
};

/// One answer, to draw and to read.
struct ShownAnswer {
    std::vector<Site> sites{};    ///< In order, without those that are no cell of the convention.
    std::optional<Point> pixel{}; ///< Of `center`; see `Mismatch::pixel`.
    std::string text{};           ///< Long lists are cut short.
};

/// Where a question was asked.
struct Asked {
    std::vector<Site> cells{};    ///< For `pick`, the one under its pixel.
    std::optional<Point> pixel{}; ///< Of `pick`; see `Mismatch::pixel`.
};

struct Mismatch {
    Coord line = 0;
    std::string text; ///< The log's line, cut short if it is very long.
    Op op = Op::distance;
    std::string question;     ///< "distance from 0,0 to 3,-1"
    std::vector<Site> inputs; ///< For `rotate`, the cell and then the pivot.

    /// Of `pick`: a position for `PixelLayout{orientation}`, that is with size 1, origin 0,0 and y down.
    std::optional<Point> pixel{};
    Orientation orientation = Orientation::pointy;

    ShownAnswer theirs{};
    ShownAnswer ours{};        ///< For `distance`, its sites are a shortest line.
    std::vector<Site> walls{}; ///< For ops on a map: those within 40 steps.
    std::optional<std::size_t> cause{};

    std::string symptom{}; ///< What is wrong with this one answer.

    std::optional<PixelLayout> layout{}; ///< For `pick` and `center`: how the cells lie on the game's screen.

    /// The board's cells within 40 steps of the question; empty if there is no edge.
    std::vector<Site> board{};
};

/// The log's text, and what it takes to read a line again.
class Log;

struct Report {
    Coord checked = 0;
    std::vector<WrongLine> wrong{};     ///< In line order.
    std::vector<SkippedLine> skipped{}; ///< In line order.
    std::vector<Cause> causes{};        ///< The one that reproduces most of the log first.
    Coord unexplained = 0;
    std::vector<Symptom> symptoms{}; ///< The most common first. Every wrong line is in at least one.

    Rules stated{};  ///< By the options or the log; of a rule that changes, its first value.
    Rules assumed{}; ///< Those that nothing stated, but that the answers follow.
    const Convention* convention = nullptr; ///< Of the first record, be it stated or assumed.

    /// If the convention is assumed: the others that fit the answers just as well.
    std::vector<const Convention*> alike{};

    std::shared_ptr<const Log> log{};

    std::array<Coord, ops.size()> checked_by_op{}; ///< In the order of `ops`.

    /// "41 of 200 answers are wrong.", what was assumed, and how many have no cause. O(1).
    [[nodiscard]] std::string verdict() const;

    /// Works out `wrong[index]` in full; a report of a million lines holds only their numbers. Requires
    /// `index < wrong.size()`. Costs as much as checking that line.
    [[nodiscard]] Mismatch mismatch(std::size_t index) const;

    /// Only where `wrong[index]` was asked. Requires `index < wrong.size()`. O(its line + log(records)).
    [[nodiscard]] Asked asked(std::size_t index) const;
};

/// Compares a log's answers with exact ones, then searches for the slips that would give the wrong ones.
/// `bytes` may be in any encoding that `io::to_utf8` reads. Fails if it is cancelled or no line could be
/// checked. Shares nothing but `options.map`, so it may run on any thread. O(bytes), plus the searches on
/// maps; the search for causes has a fixed bound.
Result<Report> check_log(std::string bytes, CheckOptions options, const KeepGoing& progress = {});

/// True if there is a record in the first 64 KiB, which is all that it reads.
bool looks_like_log(std::string_view bytes);

} // namespace hexscope::diagnose
