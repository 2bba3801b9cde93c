#pragma once

#include <istream>
#include <ostream>
#include <string_view>

namespace hexscope::cli {

/// Results go to `out`; warnings and errors go to `err`.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;

    void warn(std::string_view text) const { err << "hexscope: warning: " << text << '\n'; }

    /// Tells of something that an output file could not hold.
    void note(std::string_view text) const { err << "hexscope: note: " << text << '\n'; }
};

} // namespace hexscope::cli
