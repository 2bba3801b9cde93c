#include <hexscope/io/csv.hpp>

#include <hexscope/text.hpp>

namespace hexscope::io {

std::string csv_field(std::string_view text) {
    const bool like_formula = trim(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
    std::string field = (like_formula ? "'" : "") + std::string(text);
    if (field.find_first_of(",;\"\t\r\n") == std::string::npos) {
        return field;
    }
    std::string quoted = "\"";
    for (const char c : field) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace hexscope::io
