#include "text_kind.hpp"

#include <hexscope/text.hpp>

#include <algorithm>
#include <array>

namespace hexscope::io::table {
namespace {

bool is_in_name(char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || (c >= '-' && c <= '9');
}

std::string_view leading_name(std::string_view line) {
    const bool begins_name = !line.empty() && line[0] > '9';
    return {line.begin(),
            begins_name ? std::find_if_not(line.begin(), line.end(), is_in_name) : line.begin()};
}

bool is_code(std::string_view line) {
    constexpr std::array<std::string_view, 27> keywords{
        "def",    "func",   "fn",    "function", "class",   "struct", "var",     "let",    "const",
        "local",  "import", "using", "extends",  "package", "public", "private", "static", "namespace",
        "return", "if",     "elif",  "else",     "for",     "while",  "void",    "export", "class_name"};
    const std::string_view word = leading_name(line);
    const bool has_syntax =
        line.find('=') != line.npos || line.find_first_of(":{", line.size() - 1) != line.npos;
    if (std::ranges::count(keywords, word) > 0) {
        return has_syntax || std::ranges::count(line, ' ') < 2 || word == "function" || line.ends_with(';') ||
               word == "return";
    }
    return line.starts_with("#include") || line.starts_with("@export") || line.starts_with("print(") ||
           line.ends_with(") {") || line == "}" || line == "end" ||
           (line.ends_with(';') && (has_syntax || line.substr(word.size()).starts_with('(')));
}

std::optional<std::string_view> kind_by_extension(std::string_view file_name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kinds{
        {{"a settings file", ".cfg .ini .toml .conf .godot .properties .env "},
         {"YAML", ".yaml .yml "},
         {"a scene", ".tscn .tres .unity .prefab .asset "},
         {"source code", ".py .gd .cs .c .cc .cpp .h .hpp .js .ts .lua .rs .go .java .kt .swift .gml "}}};
    const std::string end =
        fold_name(file_name.substr(std::min(file_name.rfind('.'), file_name.size()))) + ' ';
    for (const auto& [kind, extensions] : kinds) {
        if (end.size() > 2 && extensions.find(end) != extensions.npos) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace

void TextKind::add(std::string_view line, Coord number, bool has_cell) {
    const bool is_under = line.starts_with(' ') || line.starts_with('\t') || line.starts_with("- ");
    line = trim(line);
    if (line.starts_with("# ") || line.starts_with(';') || line.starts_with("//") ||
        line.starts_with("---")) {
        return;
    }
    ++lines_;
    if (std::exchange(is_after_key_, false) && is_under) {
        nested_.add(number);
    }
    const bool is_item = line.starts_with("- ");
    line.remove_prefix(is_item ? 2 : 0);
    const std::string_view key = leading_name(line);
    const std::string_view after_key = trim(line.substr(key.size()));
    if (is_code(line)) {
        code_.add(number);
    } else if (line.starts_with('[') && line.find(']') + 1 >= line.size() - 1 && line.ends_with(']') &&
               !has_cell) {
        sections_.add(number);
    } else if (is_item || (!key.empty() && after_key.find_first_of("=:") == 0)) {
        settings_.add(number);
        is_after_key_ = after_key == ":";
        if (!has_cell) {
            plain_settings_.add(number);
        }
        constexpr std::size_t most_keys = 10'000;
        repeats_key_ = repeats_key_ || keys_.size() == most_keys || !keys_.emplace(key).second;
    }
}

std::optional<LineNote> TextKind::other_than_log(std::string_view file_name) const {
    if (const std::optional<std::string_view> kind = kind_by_extension(file_name)) {
        return LineNote{0, std::string(*kind)};
    }
    if (code_.count > 1 && 4 * code_.count >= lines_) {
        return LineNote{code_.first_line, "source code"};
    }
    if (10 * (sections_.count + settings_.count + code_.count) < 7 * lines_) {
        return std::nullopt;
    }
    // A log repeats a few names, and most of its lines have cells.
    const bool is_mostly_plain = 2 * plain_settings_.count >= settings_.count;
    if (sections_.count > 0 && settings_.count > 0 && (!repeats_key_ || is_mostly_plain)) {
        return LineNote{sections_.first_line, "a settings file or a scene"};
    }
    if (nested_.count > 0 && (!repeats_key_ || plain_settings_.count > nested_.count)) {
        return LineNote{nested_.first_line, "YAML"};
    }
    if (!repeats_key_ && plain_settings_.count > 0) {
        return LineNote{plain_settings_.first_line, "a settings file"};
    }
    return std::nullopt;
}

} // namespace hexscope::io::table
