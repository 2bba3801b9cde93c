#include "yaml.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <yaml.h>

#include <algorithm>

namespace hexscope::io::unity {
namespace {

constexpr std::string_view heading_start = "--- !u!";

class EventStream {
public:
    explicit EventStream(std::string_view text) {
        if (yaml_parser_initialize(&parser_) == 0) {
            throw std::bad_alloc();
        }
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
    }
    ~EventStream() {
        yaml_event_delete(&event);
        yaml_parser_delete(&parser_);
    }
    EventStream(const EventStream&) = delete;
    EventStream& operator=(const EventStream&) = delete;

    bool next() {
        yaml_event_delete(&event);
        return yaml_parser_parse(&parser_, &event) != 0;
    }

    [[nodiscard]] Error fault(const YamlDocument& document) const {
        // A fault in the letters has an offset, and any other a line.
        const Coord line =
            parser_.error == YAML_READER_ERROR
                ? LineCounter(document.body).line_at(std::min(parser_.problem_offset, document.body.size()))
                : static_cast<Coord>(parser_.problem_mark.line) + 1;
        return error_at_line(document.line + line,
                             std::string("broken YAML: ") +
                                 (parser_.problem != nullptr ? parser_.problem : "out of memory"));
    }

    yaml_event_t event{};

private:
    yaml_parser_t parser_{};
};

/// Follows the events, to know where each value stands.
class PathTracker {
public:
    /// False if the text was a key.
    bool begin_value(std::string_view text) {
        if (path_.empty()) {
            return true;
        }
        if (awaits_.back() == Awaits::item) {
            ++path_.back().index;
            return true;
        }
        const bool is_key = awaits_.back() == Awaits::key;
        if (is_key) {
            path_.back().key = text;
        }
        awaits_.back() = is_key ? Awaits::value : Awaits::key;
        return !is_key;
    }

    void open(bool is_list) {
        begin_value({});
        path_.emplace_back();
        awaits_.push_back(is_list ? Awaits::item : Awaits::key);
    }

    void close() {
        path_.pop_back();
        awaits_.pop_back();
    }

    [[nodiscard]] std::span<const Step> path() const { return path_; }

private:
    enum class Awaits { key, value, item };

    std::vector<Step> path_;
    std::vector<Awaits> awaits_;
};

} // namespace

Status for_each_document(std::string_view text, const std::function<Status(const YamlDocument&)>& visit) {
    const auto next_heading = [&](std::size_t from) {
        std::size_t at = text.find(heading_start, from);
        while (at != text.npos && at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r') {
            at = text.find(heading_start, at + 1);
        }
        return std::min(at, text.size());
    };
    LineCounter lines(text);
    for (std::size_t start = next_heading(0); start < text.size();) {
        const std::size_t line_end = std::min(text.find_first_of("\r\n", start), text.size() - 1);
        const std::size_t body = line_end + (text.substr(line_end).starts_with("\r\n") ? 2 : 1);
        const std::size_t end = next_heading(body);
        const std::string_view heading = trim(text.substr(start, body - start).substr(heading_start.size()));
        const std::size_t anchor = std::min(heading.find(" &"), heading.size());
        const std::string_view rest = heading.substr(std::min(anchor + 2, heading.size()));
        const Result<Coord> class_id = parse_whole(heading.substr(0, anchor));
        const Result<Coord> file_id = parse_whole(rest.substr(0, rest.find(' ')));
        const Coord line = lines.line_at(start);
        if (!class_id || !file_id) {
            return error_at_line(line, "expected a heading such as --- !u!1 &123");
        }
        checkpoint(100);
        HEXSCOPE_CHECK(visit({*class_id, *file_id, line, text.substr(body, end - body)}));
        start = end;
    }
    return Success{};
}

Status for_each_scalar(const YamlDocument& document, const VisitScalar& visit) {
    EventStream stream(document.body);
    const yaml_event_t& event = stream.event;
    const auto line = [&] { return document.line + static_cast<Coord>(event.start_mark.line) + 1; };
    PathTracker tracker;
    while (event.type != YAML_STREAM_END_EVENT) {
        checkpoint();
        if (!stream.next()) {
            return stream.fault(document);
        }
        if (event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT) {
            tracker.open(event.type == YAML_SEQUENCE_START_EVENT);
        } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            tracker.close();
        } else if (event.type == YAML_ALIAS_EVENT) {
            tracker.begin_value({});
        } else if (event.type == YAML_SCALAR_EVENT) {
            const std::string_view text(reinterpret_cast<const char*>(event.data.scalar.value),
                                        event.data.scalar.length);
            const bool is_value = tracker.begin_value(text) && tracker.path().size() > 1;
            if (const Status taken = is_value ? visit(tracker.path().subspan(1), text) : Success{}; !taken) {
                return error_at_line(line(), taken.error());
            }
        }
        if (std::ssize(tracker.path()) > max_nesting) {
            return nesting_error(line());
        }
    }
    return Success{};
}

std::vector<Step> parse_property_path(std::string_view text) {
    constexpr std::string_view item_start = "data[";
    std::vector<Step> path;
    while (!text.empty() && std::ssize(path) < max_nesting) {
        const std::string_view part = text.substr(0, text.find('.'));
        if (part.starts_with(item_start) && part.ends_with(']')) {
            path.push_back({{},
                            parse_whole(part.substr(item_start.size(), part.size() - item_start.size() - 1))
                                .value_or(-1)});
        } else if (part != "Array") {
            path.push_back({std::string(part)});
        }
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return path;
}

} // namespace hexscope::io::unity
