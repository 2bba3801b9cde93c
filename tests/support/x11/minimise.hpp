#pragma once

namespace hexscope::test {

/// Hides an X window and marks it as an icon, or brings it back, as a window manager does.
void set_minimised(unsigned long window, bool is_minimised);

} // namespace hexscope::test
