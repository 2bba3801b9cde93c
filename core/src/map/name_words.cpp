#include "name_words.hpp"

#include <hexscope/text.hpp>

namespace hexscope {

NameWords::NameWords(std::string_view name) {
    constexpr std::size_t longest = 60;
    name = trim(name).substr(0, longest);
    for (const char c : name) {
        const bool is_capital = c >= 'A' && c <= 'Z';
        const bool is_break = c == '_' || c == '-' || c == ':' || (c == '.' && name.size() > 1);
        words_ += is_capital && words_.back() >= 'a' && name.find_first_of("aeiouy") != name.npos ? " " : "";
        words_ += is_break ? ' ' : is_capital ? static_cast<char>(c - 'A' + 'a') : c;
    }
    words_ += ' ';
}

bool NameWords::has_one_of(std::string_view known) const {
    for (std::size_t at = 0, end = 0; (end = words_.find(' ', at + 1)) != std::string::npos; at = end) {
        const std::string word = words_.substr(at, end - at);
        const bool is_plural = word.size() > 3 && word.ends_with('s');
        if (known.find(word + ' ') != known.npos ||
            (is_plural && known.find(word.substr(0, word.size() - 1) + ' ') != known.npos)) {
            return true;
        }
    }
    return false;
}

} // namespace hexscope
