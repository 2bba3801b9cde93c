#pragma once

namespace hexscope::app {

struct Catalog;
struct CommandLine;
struct FeatureWidgets;

/// With the rows of every feature in the list, which is in CMakeLists.txt.
const Catalog& whole_catalog();
const CommandLine& whole_command_line();
FeatureWidgets all_widgets();

} // namespace hexscope::app
