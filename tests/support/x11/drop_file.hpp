#pragma once

#include <functional>
#include <string>

namespace hexscope::test {

/// Drops a file on an X window as a file manager does, by the XDND protocol. `pump` must let that window
/// handle its events. False if it never asked for the file.
bool drop_file(unsigned long window, const std::string& uri, const std::function<void()>& pump);

} // namespace hexscope::test
