#include "support/table.hpp"

#include <hexscope/io/file.hpp>

namespace hexscope::test {

std::vector<std::string> split_at(const std::string& text, char separator) {
    std::vector<std::string> pieces(1);
    for (const char c : text) {
        if (c == separator) {
            pieces.emplace_back();
        } else {
            pieces.back() += c;
        }
    }
    return pieces;
}

std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : split_at(*io::read_bytes(path), '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            rows.push_back(split_at(line, '\t'));
        }
    }
    return rows;
}

} // namespace hexscope::test
