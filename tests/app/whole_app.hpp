#pragma once

// Every feature's state and actions, for tests that use several.

#include "features/algorithms/sketch.hpp"
#include "features/balance/balance_check.hpp"
#include "features/check/log_check.hpp"
#include "features/coordinates/readouts.hpp"
#include "features/features.hpp"
#include "features/identify/pair_fitting.hpp"
#include "features/lattices/lattices.hpp"

#include "features/code/code_choice.hpp"
#include "features/help/manual.hpp"
#include "features/help/welcome.hpp"
#include "features/lessons/lesson_editor.hpp"
#include "features/lessons/lesson_pages.hpp"
#include "features/lessons/lesson_scene.hpp"
#include "features/paint/builder.hpp"
#include "features/paint/editor.hpp"
#include "features/ring_game/ring_game_play.hpp"
#include "features/rotation/rotation.hpp"
#include "features/storage/storage_diagram.hpp"
#include "features/trace/trace_browser.hpp"

namespace hexscope::test {

using namespace app;
using namespace app::algorithms;
using namespace app::balance;
using namespace app::check;
using namespace app::code;
using namespace app::coordinates;
using namespace app::help;
using namespace app::identify;
using namespace app::lattices;
using namespace app::lessons;
using namespace app::paint;
using namespace app::ring_game;
using namespace app::rotation;
using namespace app::storage;
using namespace app::trace;

} // namespace hexscope::test
