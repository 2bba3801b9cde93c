#include "json_text.hpp"

#include "roles.hpp"

#include <nlohmann/json.hpp>

namespace hexscope::io::table {
namespace {

bool is_json_blank(char c) { return c == ' ' || c == '\n' || c == '\t'; }

char first_inside(std::string_view container) {
    const std::string_view inside = skip_json_filler(container.substr(1));
    return inside.empty() ? '\0' : inside[0];
}

std::size_t scalar_length(std::string_view text) {
    for (const std::string_view word : {"true", "false", "null", "NaN", "Infinity", "-Infinity"}) {
        if (text.starts_with(word)) {
            return word.size();
        }
    }
    const auto is_numeral = [](char c) {
        return (c >= '0' && c <= '9') || c == '-' || c == '.' || c == '+' || c == 'e' || c == 'E';
    };
    return std::find_if_not(text.begin(), text.end(), is_numeral) - text.begin();
}

} // namespace

std::size_t json_length(std::string_view text) {
    if (text.empty() || (text[0] != '"' && text[0] != '[' && text[0] != '{')) {
        return scalar_length(text);
    }
    std::size_t depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (in_string) {
            at += c == '\\' ? 1 : 0;
            in_string = c != '"';
        } else if (c == '[' || c == '{') {
            ++depth;
        } else if (c == ']' || c == '}') {
            --depth;
        } else {
            in_string = c == '"';
        }
        if (depth == 0 && !in_string) {
            return at + 1;
        }
    }
    return 0;
}

std::string_view skip_json_filler(std::string_view text) {
    while (!text.empty() && (is_json_blank(text[0]) || text.starts_with("//") || text.starts_with("```"))) {
        text.remove_prefix(is_json_blank(text[0]) ? 1 : std::min(text.find('\n'), text.size()));
    }
    return text;
}

bool JsonCursor::take(char wanted) {
    rest_ = skip_json_filler(rest_);
    const bool found = rest_.starts_with(wanted);
    rest_.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view JsonCursor::take_value() {
    rest_ = skip_json_filler(rest_);
    const std::string_view value = rest_.substr(0, json_length(rest_));
    rest_.remove_prefix(value.size());
    return value;
}

bool JsonCursor::next() {
    const bool is_separated = value_.empty() || take(',');
    is_closed_ = take(has_keys_ ? '}' : ']');
    if (is_closed_ || !is_separated) {
        return false;
    }
    if (has_keys_) {
        key_ = take_value();
        if (!key_.starts_with('"') || !take(':')) {
            return false;
        }
    }
    value_ = take_value();
    return !value_.empty();
}

std::string json_plain_text(std::string_view value) {
    if (!value.starts_with('"')) {
        return std::string(value == "null" ? "" : value);
    }
    if (value.find('\\') != value.npos) {
        // A Windows path printed without escapes is kept as it stands.
        if (const auto parsed = nlohmann::json::parse(value, nullptr, false); parsed.is_string()) {
            return parsed.get<std::string>();
        }
    }
    return std::string(value.substr(1, value.size() - 2));
}

bool is_list(std::string_view value) {
    if (!value.starts_with('[')) {
        return false;
    }
    if (first_inside(value) != '"') {
        return std::string_view("[{]").find(first_inside(value)) != std::string_view::npos;
    }
    JsonCursor elements(value);
    return elements.next() && read_written_cell(elements.value());
}

bool begins_like_json(std::string_view text) {
    if (text.starts_with('{')) {
        return first_inside(text) == '"' || first_inside(text) == '}';
    }
    if (!text.starts_with('[')) {
        return false;
    }
    // Logs begin their lines with [12:03], [INFO] or [7].
    const std::size_t length = json_length(text);
    const std::string_view after = length == 0 ? "" : text.substr(length, text.find('\n', length) - length);
    JsonCursor elements(text);
    const bool has_two = elements.next() && elements.next();
    return (has_two || is_list(text)) && after.find_first_not_of(" \t,") == after.npos;
}

} // namespace hexscope::io::table
