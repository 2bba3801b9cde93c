#include "rapid.hpp"

namespace hexscope::io::json {
namespace {

struct NullListener {
    static bool scalar(Kind /*kind*/, std::string_view /*text*/, std::size_t /*offset*/) { return true; }
    static bool key(std::string_view /*name*/, std::size_t /*offset*/) { return true; }
    static bool open(Kind /*kind*/, std::size_t /*offset*/) { return true; }
    static bool close(std::size_t /*end*/) { return true; }
};

} // namespace

Error SyntaxError::in(std::string_view text) const {
    // The end of the text belongs to its last line.
    const std::size_t last = text.find_last_not_of(" \t\r\n");
    return error_at_line(LineCounter(text).line_at(std::min(offset, last)), cause, code);
}

Parsed parse(std::string_view text, Listener& listener) { return Events(text, listener).run(); }

Status check_end(std::string_view text, const Parsed& parsed) {
    if (const std::string_view rest = skip_filler(text.substr(parsed.length)); !rest.empty()) {
        return SyntaxError{text.size() - rest.size(), "broken JSON: there is more after its end"}.in(text);
    }
    return Success{};
}

std::string_view skip_filler(std::string_view text) {
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
        if (text.starts_with("//")) {
            text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
        } else if (text.starts_with("/*") && text.find("*/", 2) != text.npos) {
            text.remove_prefix(text.find("*/", 2) + 2);
        } else {
            return text;
        }
    }
}

std::optional<std::size_t> first_comment(std::string_view text) {
    if (text.find("//") == text.npos && text.find("/*") == text.npos) {
        return std::nullopt;
    }
    NullListener listener;
    const Parsed strictly = Events(text, listener).run<strict_flags>();
    const std::size_t slash = text.find('/', strictly.fault ? strictly.fault->offset : strictly.length);
    return slash != text.npos ? std::optional(slash) : std::nullopt;
}

} // namespace hexscope::io::json
