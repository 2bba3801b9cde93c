// What a builder concludes once it has seen every row.

#include "builder.hpp"
#include "cartogram.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace hexscope::io::table {

const Axes* TableBuilder::commonest_axes() const {
    // In JSON, q and r are cells however many sprites have an x and a y.
    const auto rank = [&](const Tally& tally) {
        const bool is_settled = tally.axes.convention != nullptr;
        return std::tuple(is_settled && list_names_.size() > 1, tally.votes, is_settled);
    };
    const auto most = std::ranges::max_element(tallies_, {}, rank);
    return most != tallies_.end() ? &most->axes : nullptr;
}

std::array<Coord, 5> TableBuilder::place_of(std::size_t row) const {
    std::array<Coord, 5> key{table_.frames.empty() ? 0 : table_.frames[row]};
    for (std::size_t axis = 0; axis < table_.axes.size(); ++axis) {
        key[axis + 1] = table_.numbers[row * table_.axes.size() + axis];
    }
    return key;
}

bool TableBuilder::repeats_a_cell() const {
    std::set<std::array<Coord, 5>> seen;
    for (std::size_t row = 0; row < table_.size() && seen.size() == row; ++row) {
        seen.insert(place_of(row));
    }
    return seen.size() < table_.size();
}

void TableBuilder::find_overlaps(RereadHints& next) const {
    // A trace is asked this ten times a second while it grows, and its later frames are like the first.
    constexpr std::size_t most_timed_rows = 20'000;
    std::vector<std::size_t> lists(things_.has_frames() ? std::min(table_.size(), most_timed_rows)
                                                        : table_.size());
    std::vector<std::size_t> sizes(list_names_.size());
    for (std::size_t row = 0, run = 0; row < lists.size(); ++row) {
        while (run + 1 < list_starts_.size() && list_starts_[run + 1].first <= row) {
            ++run;
        }
        ++sizes[lists[row] = list_starts_[run].second];
    }
    // The longest list keeps the plain names.
    std::vector<std::size_t> rows(lists.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::sort(rows, {},
                      [&](std::size_t row) { return std::tuple(place_of(row), ~sizes[lists[row]], row); });
    for (const ColumnBuilder& column : columns_) {
        std::optional<std::size_t> first;
        for (const std::size_t row : rows) {
            if (!column.has_value(row)) {
                continue;
            }
            first = first && place_of(*first) == place_of(row) ? *first : row;
            if (lists[*first] != lists[row]) {
                next.own_columns.emplace(list_names_[lists[row]], column.name());
            }
        }
    }
}

std::optional<RereadHints> TableBuilder::reread_hints() const {
    RereadHints next = hints_;
    bool differs = roles_changed_;
    if (mixes_labels_ && !hints_.is_trace && things_.has_frames()) {
        // The labels settle the convention, however few cells have them.
        const auto labelled = std::ranges::find_if(
            tallies_, [](const Tally& tally) { return tally.axes.convention != nullptr; });
        const Axes& axes = labelled != tallies_.end() ? labelled->axes : axes_;
        return RereadHints{.limits = next.limits, .axes = axes, .doubts = next.doubts, .is_trace = true};
    }
    if (const Axes* axes = commonest_axes();
        axes != nullptr && !roles_changed_ && !axes->means_the_same(axes_)) {
        // All else was learnt from the wrong rows.
        return RereadHints{
            .limits = next.limits, .axes = *axes, .doubts = next.doubts, .is_trace = next.is_trace};
    }
    if (roles_changed_) {
        next.axes.reset();
    }
    for (std::size_t axis = 0; axis < axis_readers_.size() && options_.decimal == 0; ++axis) {
        if (const char mark = axis_readers_[axis].better_mark(); mark != 0) {
            next.axis_marks[axis] = mark;
            differs = true;
        }
    }
    for (const ColumnBuilder& column : columns_) {
        if (const std::optional<ColumnPlan> plan = column.better_plan()) {
            next.columns[column.name()] = *plan;
            differs = true;
        }
    }
    if (list_names_.size() > 2 && !differs) {
        find_overlaps(next);
        differs = next.own_columns != hints_.own_columns;
    }
    return differs ? std::optional(next) : std::nullopt;
}

Table TableBuilder::table(std::string name) const {
    Table table = table_;
    table.name = std::move(name);
    table.things = things_.things();
    const Convention* named = declared_ != nullptr ? declared_ : axes_.convention;
    table.convention = options_.read_as != nullptr ? options_.read_as : named;
    table.doubts.insert(table.doubts.end(), hints_.doubts.begin(), hints_.doubts.end());
    for (const NumberReader& reader : axis_readers_) {
        if (const std::optional<LineNote> number = reader.ambiguity()) {
            table.guesses.push_back(
                {Guess::Of::decimal_mark, number->line, ambiguous_number(number->reason), true});
        }
    }
    if (mentioned_ && !declares_convention() && named != nullptr && named != mentioned_->first) {
        table.guesses.push_back(
            {Guess::Of::convention, mentioned_->second.line,
             fmt::format("{} is {}, but cells written as {} are {}; say which they are with --read-as",
                         quote(mentioned_->second.reason), mentioned_->first->name,
                         fmt::join(axes_.names, ","), named->name),
             true});
    }
    if (placed_list_line_ && options_.read_as == nullptr && repeats_a_cell()) {
        table.guesses.push_back({Guess::Of::convention, *placed_list_line_,
                                 "this list has a position of its own and the lists overlap, so its cells "
                                 "may count from there, which is not read; "
                                 "to take their numbers as they are, give --read-as",
                                 true});
    }
    for (const ColumnBuilder& column : columns_) {
        column.add_to(table);
        if (const auto nulls = nulls_.find(column.name()); nulls != nulls_.end()) {
            table.columns.back().nulls = nulls->second;
        }
    }
    if (table.format == TableFormat::delimited && !declares_convention() && named == &convention("axial") &&
        table.axes.size() == 2 && is_cartogram(table)) {
        table.convention = &convention("hexjson-odd-r");
        table.guesses.push_back(
            {Guess::Of::convention, 0,
             "its q and r could be axial, or a column and a row, as in the table of places "
             "that comes with a HexJSON map; give --read-as axial, or that map's "
             "layout, such as --read-as hexjson-odd-r",
             true});
    }
    return table;
}

} // namespace hexscope::io::table
