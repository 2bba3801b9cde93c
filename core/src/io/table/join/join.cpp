#include <hexscope/io/join.hpp>

#include "chunk_filler.hpp"
#include "id_channels.hpp"
#include "keys.hpp"
#include "palette_colors.hpp"
#include "table/rows/column.hpp"
#include "table/text/fields.hpp"
#include "table/text/line_decoder.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <unordered_set>

namespace hexscope::io {
namespace {

using table::KeyIndex;
using table::RowCursor;

class Joiner {
public:
    Joiner(std::string_view text, const table::KeyColumn& match, const ReadOptions& options, Table& table)
        : text_(text), match_(match), decimal_(options.decimal), table_(table) {}

    /// The first row above the data that is as wide as it. Titles are narrower.
    Status read_header() {
        for (RowCursor rows(text_, match_.delimiter);
             rows.next() && rows.line() < match_.first_line && header_.size() < match_.width;) {
            if (rows.fields().size() > header_.size()) {
                header_.assign(rows.fields().begin(), rows.fields().end());
                header_line_ = rows.line();
            }
        }
        if (header_.size() <= match_.column || header_.size() < 2) {
            return error_at_line(match_.first_line, "the table needs a header, and a column beside the ids");
        }
        if (header_.size() > max_table_columns) {
            return error_at_line(header_line_,
                                 "too large: the limit is " + count_of(max_table_columns, "column"),
                                 ErrorCode::too_large);
        }
        return Success{};
    }

    /// Reads it again for as long as some column turns out to be of another kind.
    Status read_rows() {
        constexpr int most_passes = 4;
        std::vector<table::ColumnPlan> plans(header_.size(),
                                             {.decimal_mark = decimal_, .is_mark_given = decimal_ != 0});
        bool is_settled = false;
        for (int pass = 0; pass < most_passes && !is_settled; ++pass) {
            columns_.clear();
            for (std::size_t i = 0; i < header_.size(); ++i) {
                columns_.emplace_back(header_[i].empty() ? fmt::format("column {}", i + 1)
                                                         : std::string(without_formula_guard(header_[i])),
                                      match_.delimiter, plans[i]);
            }
            HEXSCOPE_CHECK(read_pass());
            is_settled = true;
            for (std::size_t i = 0; i < plans.size(); ++i) {
                is_settled = is_settled && !columns_[i].better_plan();
                plans[i] = columns_[i].better_plan().value_or(plans[i]);
            }
        }
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (i != match_.column && header_[i] != "q" && header_[i] != "r") {
                columns_[i].add_to(table_);
            }
        }
        return Success{};
    }

    [[nodiscard]] const std::string& id_heading() const { return header_[match_.column]; }

    std::vector<std::vector<const KeyIndex::Place*>> places; ///< By row.
    std::unordered_set<const KeyIndex::Place*> filled;
    LineNotes unmatched;
    LineNotes repeated;

private:
    Status read_pass() {
        places.clear();
        filled.clear();
        unmatched = repeated = {};
        for (RowCursor rows(text_, match_.delimiter); rows.next();) {
            checkpoint(10);
            const std::vector<std::string_view>& fields = rows.fields();
            const std::string_view id = match_.column < fields.size() ? fields[match_.column] : "";
            std::vector<const KeyIndex::Place*> found = match_.keys->find(id);
            if (rows.line() <= header_line_) {
                continue;
            }
            if (fields.size() > header_.size()) {
                unmatched.add(rows.line(), [&] {
                    return fmt::format("it has {} fields, but the header has {}", fields.size(),
                                       header_.size());
                });
            } else if (found.empty()) {
                unmatched.add(rows.line(), [&] { return "no cell has the id " + quote(id); });
            } else if (filled.contains(found.front())) {
                repeated.add(rows.line(), [&] {
                    return quote(id) + " has had a row already, and only the first is taken";
                });
            } else if ((places.size() + 1) * header_.size() > max_table_values) {
                return error_at_line(rows.line(),
                                     "too large: the limit is " + count_of(max_table_values, "value"),
                                     ErrorCode::too_large);
            } else {
                add_row(fields, rows.line(), std::move(found));
            }
        }
        return Success{};
    }

    void add_row(const std::vector<std::string_view>& fields, Coord line,
                 std::vector<const KeyIndex::Place*> found) {
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (const std::string_view text = without_formula_guard(fields[i]); !text.empty()) {
                columns_[i].set(places.size(), text, text.size() != fields[i].size(), line);
            }
        }
        filled.insert(found.begin(), found.end());
        places.push_back(std::move(found));
    }

    std::string_view text_;
    const table::KeyColumn& match_;
    char decimal_;
    Table& table_;
    std::vector<std::string> header_;
    Coord header_line_ = 0;
    std::vector<table::ColumnBuilder> columns_;
};

/// Those of the further hexes on a cell go under all others, so that they colour no cell.
Status add_channels(const Table& table, const Joiner& joiner, Document& document) {
    const std::string stem = path_text(to_path(table.name).stem());
    const Coord ranks = std::max<Coord>(std::ssize(id_channels(document)), 1);
    std::size_t first = document.channels.size();
    Coord chunks = 0;
    for (const TableColumn& column : table.columns) {
        std::vector<ChunkFiller> values(ranks);
        for (std::size_t row = 0; row < joiner.places.size(); ++row) {
            for (const KeyIndex::Place* place : joiner.places[row]) {
                values[place->rank - 1].set(place->site, column.at(row));
            }
        }
        Channel channel = column.channel;
        take_css_colors(channel);
        const bool is_taken = std::ranges::count(document.channels, channel.name, &Channel::name) > 0;
        const std::string name = is_taken ? stem + ' ' + channel.name : channel.name;
        for (Coord rank = 1; rank <= ranks; ++rank) {
            HEXSCOPE_CHECK(check_chunk_count(chunks += values[rank - 1].chunk_count()));
            channel.name = ranked_name(name, rank);
            channel.values = std::move(values[rank - 1]).grid();
            if (channel.values.size() > 0) {
                document.add_channel(channel);
                if (rank > 1) {
                    std::rotate(document.channels.begin(), document.channels.end() - 1,
                                document.channels.end());
                    ++first;
                }
            }
        }
        if (std::ssize(document.channels) > max_map_channels) {
            return Error::of(ErrorCode::too_large,
                             "too many channels: the limit is " + with_commas(max_map_channels));
        }
    }
    if (first == document.channels.size()) {
        return Error::of(ErrorCode::empty, "the rows that have the map's ids have no values");
    }
    raise_best_channel(document, first);
    return Success{};
}

std::vector<Error> warnings_of(const Table& table, const Joiner& joiner, const KeyIndex& keys) {
    constexpr std::size_t most = 5;
    std::vector<Error> warnings;
    for (const LineNotes* notes : {&joiner.unmatched, &joiner.repeated}) {
        for (const LineNote& note : std::span(notes->first).first(std::min(most, notes->first.size()))) {
            warnings.push_back(error_at_line(note.line, note.reason));
        }
        if (std::cmp_greater(notes->count, most)) {
            warnings.push_back({"and " + count_of(notes->count - Coord{most}, "more row") + " like these"});
        }
    }
    std::vector<std::string_view> empty;
    for (const auto& [key, places] : keys.places) {
        for (const KeyIndex::Place& place : places) {
            if (!joiner.filled.contains(&place)) {
                empty.push_back(place.id);
            }
        }
    }
    if (!empty.empty()) {
        warnings.push_back(
            {fmt::format("it has no row for {}, such as {}", count_of(std::ssize(empty), "cell"),
                         quote(std::ranges::min(empty)))});
    }
    for (const TableColumn& column : table.columns) {
        if (column.values.empty()) {
            warnings.push_back({"column " + quote(column.channel.name) + " has no value for any cell"});
        }
    }
    for (const LineNote& note : table.doubts) {
        warnings.push_back(error_at_line(note.line, note.reason));
    }
    for (const Guess& guess : table.guesses) {
        warnings.push_back(error_at_line(guess.line, guess.reason));
    }
    return warnings;
}

Result<JoinedMap> join_text(Document document, std::string_view text, Table table,
                            const ReadOptions& options) {
    const std::vector<KeyIndex> indexes = table::key_indexes(document);
    HEXSCOPE_TRY(best, table::find_key_column(text, indexes));
    Joiner joiner(text, best, options, table);
    HEXSCOPE_CHECK(joiner.read_header());
    HEXSCOPE_CHECK(joiner.read_rows());
    for (TableColumn& column : table.columns) {
        if (joiner.repeated.count > 0 && column.channel.doubt.empty()) {
            column.channel.doubt = table::doubt_at(table, joiner.repeated.first.front());
        }
    }
    HEXSCOPE_CHECK(add_channels(table, joiner, document));
    JoinedMap joined{std::move(document),
                     fmt::format("Column {} matches channel {} in {}.", quote(joiner.id_heading()),
                                 quote(best.keys->name), count_of(std::ssize(joiner.places), "row")),
                     {}};
    for (const Error& warning : warnings_of(table, joiner, *best.keys)) {
        joined.warnings.push_back(warning.at(table.name).message());
    }
    return joined;
}

} // namespace

Result<JoinedMap> join_table(Document document, std::string_view bytes, const std::string& name,
                             const ReadOptions& options) {
    table::LineDecoder decoder(options.encoding);
    Result<std::string> text = decoder.feed(bytes);
    const Result<std::string> rest = text ? decoder.finish() : text;
    Result<JoinedMap> joined =
        rest ? join_text(std::move(document), *text += *rest, {.name = name}, options) : rest.error();
    if (joined && !decoder.decoder().guess().empty()) {
        joined->warnings.push_back(name + ": " + guessed_encoding_note(decoder.decoder().guess()));
    }
    return joined ? std::move(joined) : joined.error().at(name);
}

} // namespace hexscope::io
