#include <hexscope/io/hexmap_text.hpp>

#include "formats.hpp"

namespace hexscope::io {

Result<Document> from_hexmap(const std::string& text) {
    std::vector<Error> warnings;
    return read_hexmap(text, {}, warnings);
}

} // namespace hexscope::io
