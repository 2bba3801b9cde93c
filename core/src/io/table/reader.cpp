#include "reader.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io::table {
namespace {

Result<Layout> detect_layout(std::string_view text) {
    HEXSCOPE_CHECK(check_is_text(text));
    if (std::optional<Layout> json = detect_json(text)) {
        return std::move(*json);
    }
    const std::string_view sample = sample_of(text);
    HEXSCOPE_TRY(delimited, detect_delimited(sample));
    return delimited ? *delimited : log_layout(sample);
}

Result<std::size_t> read_piece(const Piece& piece, Reading& reading) {
    std::size_t used = piece.text.size();
    if (reading.layout.format == TableFormat::delimited) {
        used = read_delimited(piece, reading);
    } else if (reading.layout.format == TableFormat::json) {
        read_json(piece, reading);
    } else {
        read_lines(piece, reading);
    }
    if (reading.builder.failure()) {
        return *reading.builder.failure();
    }
    return used;
}

} // namespace

Reading::Reading(Layout found, const Hindsight& hindsight)
    : layout(std::move(found)), builder(layout.format, layout.delimiter, hindsight) {
    if (layout.axes) {
        builder.agree_on(*layout.axes);
    }
}

Status TableReader::read_unread(bool more_may_come, const TableProgress& progress) {
    if (!reading_) {
        if (more_may_come && unread_.size() < sample_bytes) {
            return Success{};
        }
        HEXSCOPE_TRY(layout, detect_layout(unread_));
        reading_.emplace(std::move(layout), Hindsight{});
    }
    if (unread_.empty() || (more_may_come && reading_->layout.format == TableFormat::json)) {
        return Success{};
    }
    const auto go_on = [&](std::size_t done) {
        return !progress || progress(static_cast<double>(done) / static_cast<double>(unread_.size()));
    };
    HEXSCOPE_TRY(used, read_piece({unread_, static_cast<std::uint32_t>(pieces_.size()), more_may_come, go_on},
                                  *reading_));
    std::string read = std::exchange(unread_, unread_.substr(used));
    read.resize(used);
    pieces_.push_back(std::make_shared<const std::string>(std::move(read)));
    return Success{};
}

Status TableReader::feed(std::string_view bytes, const TableProgress& progress) {
    bytes_ += bytes.size();
    if (bytes_ > max_file_bytes) {
        return Error{"too large: the limit is 1 GiB for a file", name_};
    }
    std::string lines = decoder_.feed(bytes);
    if (lines.empty()) {
        return Success{};
    }
    if (unread_.empty()) {
        unread_ = std::move(lines);
    } else {
        unread_ += lines;
    }
    const Status status = read_unread(true, progress);
    return status ? status : status.error().at(name_);
}

Status TableReader::reconsider(const TableProgress& progress) {
    while (const std::optional<Hindsight> hindsight = reading_->builder.second_thoughts()) {
        // What was read stays whole if this is cancelled.
        Reading again(reading_->layout, *hindsight);
        for (std::uint32_t number = 0; number < pieces_.size(); ++number) {
            const auto go_on = [&](std::size_t) {
                return !progress || progress(number / static_cast<double>(pieces_.size()));
            };
            if (!go_on(0)) {
                return cancelled_error();
            }
            HEXSCOPE_CHECK(read_piece({*pieces_[number], number, false, go_on}, again));
        }
        reading_ = std::move(again);
    }
    return Success{};
}

Result<Table> TableReader::conclude(bool is_finished, const TableProgress& progress) {
    if (is_finished) {
        unread_ += decoder_.finish();
    }
    if (!reading_) {
        HEXSCOPE_TRY(layout, detect_layout(unread_));
        reading_.emplace(std::move(layout), Hindsight{});
    }
    HEXSCOPE_CHECK(read_unread(!is_finished && reading_->layout.format != TableFormat::json, progress));
    HEXSCOPE_CHECK(reconsider(progress));
    Table table = reading_->builder.table();
    table.name = name_;
    table.pieces = pieces_;
    return table;
}

Result<Table> TableReader::snapshot(bool is_finished, const TableProgress& progress) {
    // Here rather than in the copy, so that it is done only once.
    if (const Status status = reading_ ? reconsider(progress) : Success{}; !status) {
        return status.error().at(name_);
    }
    TableReader copy(*this);
    Result<Table> table = copy.conclude(is_finished, progress);
    if (!is_finished) {
        is_within_quote_ = table && !copy.unread_.empty();
    }
    return table ? std::move(table) : table.error().at(name_);
}

Result<Table> TableReader::finish(const TableProgress& progress) && {
    Result<Table> table = conclude(true, progress);
    if (!table) {
        return table.error().at(name_);
    }
    const bool is_log = table->format == TableFormat::log;
    if (table->size() > 0 ||
        (table->skipped.count == 0 && (!table->axes.empty() || table->convention != nullptr))) {
        return table;
    }
    if (is_log || table->skipped.count == 0) {
        return Error{
            "no cells found: expected a map, columns named q,r or x,y, JSON records, or cells such as "
            "(3, -1) in a log",
            name_};
    }
    const std::vector<LineNote>& skipped = table->skipped.first;
    const auto is_row = [&](const LineNote& note) { return note.line >= reading_->layout.first_line; };
    const auto first = std::find_if(skipped.begin(), skipped.end(), is_row);
    if (first == skipped.end()) {
        return table;
    }
    return Error{"no line holds a cell; here, " + first->reason,
                 fmt::format("{}: line {}", name_, first->line)};
}

} // namespace hexscope::io::table
