#pragma once

#include "rapid_stack.hpp"

#include <hexscope/io/json_reader.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/progress.hpp>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <memory>

namespace hexscope::io::json {

inline constexpr unsigned strict_flags = rapidjson::kParseStopWhenDoneFlag |
                                         rapidjson::kParseNumbersAsStringsFlag |
                                         rapidjson::kParseTrailingCommasFlag | rapidjson::kParseNanAndInfFlag;

/// Hands RapidJSON's events to a `Listener`, or a class like one, with their places.
template <typename Target>
class Events : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Events<Target>> {
public:
    Events(std::string_view text, Target& target)
        : text_(text), stream_(text.data(), text.size()), target_(&target) {}

    template <unsigned flags = strict_flags | rapidjson::kParseCommentsFlag>
    Parsed run() {
        // A reader keeps its buffer from one line of a log to the next. It is taken out meanwhile, since
        // other JSON may be parsed on this thread at a checkpoint.
        thread_local std::unique_ptr<rapidjson::Reader> spare;
        auto reader = spare ? std::move(spare) : std::make_unique<rapidjson::Reader>();
        const rapidjson::ParseResult result = reader->Parse<flags>(stream_, *this);
        spare = std::move(reader);
        if (!result.IsError()) {
            return {stream_.Tell()};
        }
        if (depth_ > deepest) {
            return {0, SyntaxError{result.Offset(), nesting_error(0).cause, ErrorCode::too_large}};
        }
        std::string cause = rapidjson::GetParseError_En(result.Code());
        cause.front() = static_cast<char>(cause.front() | 0x20);
        cause.pop_back();
        const bool is_cut = text_.find_first_not_of(" \t\r\n", stream_.Tell()) == text_.npos;
        return {0, SyntaxError{result.Offset(), "broken JSON: " + (is_cut ? "it is cut short" : cause)}};
    }

    // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON's
    bool Null() { return word(Kind::null, 4); }
    bool Bool(bool value) { return word(Kind::boolean, value ? 4 : 5); }

    /// RapidJSON 1.1 leaves the letters of NaN and Infinity out of the text that it gives.
    bool RawNumber(const char* /*text*/, rapidjson::SizeType /*size*/, bool /*copy*/) {
        const auto is_part = [](char c) {
            return c > '/' ? c != ':' && c != '[' : c > ',' ? c != '/' : c == '+';
        };
        std::size_t start = stream_.Tell();
        while (start > 0 && is_part(text_[start - 1])) {
            --start;
        }
        return word(Kind::number, stream_.Tell() - start);
    }

    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        return target_->scalar(Kind::string, {text, size}, stream_.Tell() - size - 2);
    }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        checkpoint();
        return target_->key({text, size}, stream_.Tell() - size - 2);
    }

    bool StartObject() { return open(Kind::object); }
    bool StartArray() { return open(Kind::array); }
    bool EndObject(rapidjson::SizeType /*size*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*size*/) { return close(); }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

private:
    /// A level of Tiled's groups is an object and a list.
    static constexpr int deepest = 2 * max_nesting;

    bool word(Kind kind, std::size_t size) {
        checkpoint();
        const std::size_t start = stream_.Tell() - size;
        return target_->scalar(kind, text_.substr(start, size), start);
    }
    bool open(Kind kind) { return ++depth_ <= deepest && target_->open(kind, stream_.Tell() - 1); }
    bool close() {
        --depth_;
        // After a last comma, RapidJSON 1.1 reports the bracket before it consumes it.
        const char last = text_[stream_.Tell() - 1];
        return target_->close(stream_.Tell() + (last == ']' || last == '}' ? 0 : 1));
    }

    std::string_view text_;
    rapidjson::MemoryStream stream_;
    Target* target_;
    int depth_ = 0;
};

} // namespace hexscope::io::json
