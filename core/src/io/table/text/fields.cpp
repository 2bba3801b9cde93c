#include "fields.hpp"

#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::table {
namespace {

/// A quote that stays open for longer than this is taken to be a stray one.
constexpr std::size_t longest_open_quote = std::size_t{1} << 20U;

bool is_padding(char c) { return c == ' ' || c == '\t'; }

} // namespace

bool RowCursor::ends_field(char c) const {
    return c == delimiter_ || c == '\n' || (c == '\t' && delimiter_ == ' ');
}

std::size_t RowCursor::skip_padding(std::size_t at) const {
    while (text_[at] == ' ' || (text_[at] == '\t' && delimiter_ != '\t')) {
        ++at;
    }
    return at;
}

RowCursor::Quoted RowCursor::take_quoted(std::size_t& at, Coord& lines) {
    std::size_t close = text_.find('"', at + 1);
    bool has_escapes = false;
    while (close != text_.npos && text_[close + 1] == '"') {
        has_escapes = true;
        close = text_.find('"', close + 2);
    }
    if (close == text_.npos) {
        return more_may_come_ && text_.size() - at < longest_open_quote ? Quoted::unfinished : Quoted::no;
    }
    const std::size_t after = delimiter_ == ' ' ? close + 1 : skip_padding(close + 1);
    if (!ends_field(text_[after])) {
        return Quoted::no;
    }
    std::string_view field = text_.substr(at + 1, close - at - 1);
    lines += std::count(field.begin(), field.end(), '\n');
    if (has_escapes) {
        std::string& plain = unescaped_.emplace_back();
        for (std::size_t i = 0; i < field.size(); i += field[i] == '"' ? 2 : 1) {
            plain += field[i];
        }
        field = plain;
    }
    fields_.push_back(field);
    at = after;
    return Quoted::yes;
}

bool RowCursor::split_row() {
    fields_.clear();
    unescaped_.clear();
    Coord lines = 1;
    std::size_t at = end_;
    do {
        at = skip_padding(at);
        const Quoted quoted = text_[at] == '"' ? take_quoted(at, lines) : Quoted::no;
        if (quoted == Quoted::unfinished) {
            return false;
        }
        if (quoted == Quoted::no) {
            const std::size_t first = at;
            while (!ends_field(text_[at])) {
                ++at;
            }
            std::size_t last = at;
            while (last > first && is_padding(text_[last - 1])) {
                --last;
            }
            fields_.emplace_back(text_.data() + first, last - first);
        }
    } while (text_[at++] != '\n');
    start_ = end_;
    end_ = at;
    line_ = next_line_;
    next_line_ += lines;
    return true;
}

bool RowCursor::next_of_any_kind() {
    if (end_ >= text_.size() || !split_row()) {
        return false;
    }
    while (!fields_.empty() && fields_.back().empty()) {
        fields_.pop_back();
    }
    return true;
}

bool RowCursor::next() {
    while (next_of_any_kind()) {
        if (!fields_.empty()) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> RowCursor::keys() const {
    std::vector<std::string> keys(fields_.size());
    std::transform(fields_.begin(), fields_.end(), keys.begin(), column_key);
    return keys;
}

std::string_view sample_of(std::string_view text) {
    const std::size_t end = text.substr(0, sample_bytes).rfind('\n');
    return text.substr(0, (end != text.npos ? end : text.find('\n')) + 1);
}

std::optional<char> declared_delimiter(std::string_view text) {
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    if (text.size() < 6 || fold_name(text.substr(0, 4)) != "sep=" || text[4] == '\n' || text[4] == '"') {
        return std::nullopt;
    }
    return text[4];
}

std::vector<char> possible_delimiters(std::string_view text) {
    if (const std::optional<char> declared = declared_delimiter(text)) {
        return {*declared};
    }
    return {delimiters.begin(), delimiters.end()};
}

} // namespace hexscope::io::table
