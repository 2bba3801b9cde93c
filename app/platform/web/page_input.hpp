// The page's events, in the terms of the queue and of Dear ImGui. Places are in framebuffer pixels.

#pragma once

#include "platform/loop/input_queue.hpp"

#include <emscripten/val.h>

namespace hexscope::app {

/// From a `ProgramEvent`, in page/program.ts.
InputEvent input_event_from(const emscripten::val& event);

/// The innermost part of the interface at that place that can scroll up or down; 0 if there is none.
ImGuiID scrolling_region_at(float x, float y);
void scroll_region(ImGuiID region, float pixels);

/// True if the pointer is over the field that is being typed in.
bool points_at_typing();

} // namespace hexscope::app
