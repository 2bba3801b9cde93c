#pragma once

#include "support/process.hpp"

namespace hexscope::test {

/// An Xvfb of our own. It is `DISPLAY` for this process and those that it starts.
class VirtualDisplay {
public:
    VirtualDisplay();

private:
    ScratchFolder state_; ///< Takes what windows remember, instead of the home folder.
    ScratchFolder runtime_;
    Process server_;
};

} // namespace hexscope::test
