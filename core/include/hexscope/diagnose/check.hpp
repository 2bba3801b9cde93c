#pragma once

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/notation/convention.hpp>
#include <hexscope/progress.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hexscope {
struct Document;
}

namespace hexscope::diagnose {

enum class Op { distance, neighbors, line, ring, rotate, convert, pick, center, index, path, fov };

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
                                                  {Op::fov, "fov"}});

/// The op's place in `ops`. O(ops).
constexpr std::size_t index_of(Op op) { return std::ranges::find(ops, op, &OpRow::op) - ops.begin(); }

/// The op as a log writes it. O(ops).
constexpr std::string_view name(Op op) { return ops[index_of(op)].name; }

/// "distance, neighbors, …", for messages. O(ops).
std::string list_ops();

/// The map that `path` and `fov` records are answered on.
struct CostMap {
    /// Of entering a site; empty where nothing may.
    std::function<std::optional<double>(Site)> cost{};
    std::function<bool(Site)> is_wall{};

    /// Null if the map has no edge. Then every site but a few walls must cost 1.
    std::function<bool(Site)> contains{};
};

/// A snapshot of a document's costs and walls, as `Terrain` reads them from the named channels, or from the
/// visible terrain if a name is empty. Refuses an unknown channel and a bad cost. Costs as much as making a
/// `Terrain`.
Result<std::shared_ptr<const CostMap>>
cost_map_of(const Document& document, std::string_view cost_channel = "", std::string_view wall_channel = "");

struct CheckOptions {
    const Convention* convention = &hexscope::convention("axial");
    Stacking stacking = Stacking::fcc();  ///< Must be FCC if `convention` needs it.
    std::shared_ptr<const CostMap> map{}; ///< For records that have none, until the log gives one.
    std::string encoding{};               ///< Of the log, as iconv names it; empty detects it.
};

/// A known mistake that gives the same wrong answers as the log.
struct Cause {
    std::string_view id;   ///< Such as "truncating-division".
    Coord explains = 0;    ///< The wrong answers that it reproduces.
    Coord first_line = 0;  ///< The first of them.
    std::string advice;    ///< A few sentences: what the answers share, the mistake and the fix.
    bool is_rival = false; ///< It gives the same answers as the cause before it: the log cannot tell which.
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
    std::vector<Site> walls{}; ///< For `path` and `fov`: those around the answers.
    std::optional<std::size_t> cause{};
};

/// The log's text, and what it takes to read a wrong line again.
struct CheckedLog;

struct Report {
    Coord checked = 0;
    std::vector<WrongLine> wrong{};     ///< In line order.
    std::vector<SkippedLine> skipped{}; ///< In line order.
    std::vector<Cause> causes{};        ///< The one that reproduces most of the log first; each id once.
    Coord unexplained = 0;
    std::shared_ptr<const CheckedLog> log{};

    /// "41 of 200 answers are wrong.", and how many of them no known mistake explains. O(1).
    [[nodiscard]] std::string verdict() const;

    /// Works out `wrong[index]` in full; a report of a million lines holds only their numbers. Requires
    /// `index < wrong.size()`. Costs as much as checking that line.
    [[nodiscard]] Mismatch mismatch(std::size_t index) const;
};

/// Compares a log's answers with exact ones, then replays it through known-wrong implementations.
/// `bytes` may be in any encoding that `io::to_utf8` reads. Fails if it is cancelled or no line could be
/// checked. Shares nothing but `options.map`, so it may run on any thread. O(bytes), plus the searches.
Result<Report> check_log(std::string bytes, const CheckOptions& options, const KeepGoing& progress = {});

/// True if there is a record in the first 64 KiB, which is all that it reads.
bool looks_like_log(std::string_view bytes);

} // namespace hexscope::diagnose
