#pragma once

#include "support/process.hpp"

namespace hexscope::test {

/// An Xvfb of our own. It is `DISPLAY` for this process and those that it starts.
class VirtualDisplay {
public:
    VirtualDisplay();

private:
    Process server_;
};

} // namespace hexscope::test
