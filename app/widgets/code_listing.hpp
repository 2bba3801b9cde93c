#pragma once

#include "widgets/feature_widgets.hpp"

namespace hexscope::app {

/// In the chosen language, and that convention or the nearest that has code. It lasts until the next call.
const codegen::Module& shown_module(const Workspace& state, const Convention& convention, Controls& ui);

void language_choice(const codegen::Module& module, Controls& ui, float width = 0);

/// The function, and below it those that it calls.
void code_listing(const codegen::Module& module, std::string_view function, Controls& ui);

/// Copies what `code_listing` shows.
void copy_code_button(const codegen::Module& module, std::string_view function, Controls& ui, float width);

} // namespace hexscope::app
