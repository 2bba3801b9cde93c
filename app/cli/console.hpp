#pragma once

#include <iosfwd>

namespace hexscope::cli {

/// Results go to `out`; warnings and errors go to `err`.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

} // namespace hexscope::cli
