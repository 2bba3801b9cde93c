#pragma once

#include <emscripten/val.h>

namespace hexscope::app {

/// Calls a function of `Page`, in page/program.ts.
template <typename Returned = void, typename... Arguments>
Returned ask_page(const char* function, const Arguments&... arguments) {
    return emscripten::val::module_property("page").call<Returned>(function, arguments...);
}

} // namespace hexscope::app
