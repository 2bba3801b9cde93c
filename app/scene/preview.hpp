#pragma once

#include "scene/marks.hpp"
#include "scene/readouts.hpp"

namespace hexscope::scene {

/// What the chosen algorithm tool shows, in the views and in its panel.
struct Preview {
    Marks marks;
    std::vector<Fact> facts;
    std::string code;        ///< The library call that gives it.
    std::vector<Site> cells; ///< For "Select these cells"; empty if there are too many to draw.
    std::string problem;
};

Preview algorithm_preview(const workspace::Workspace& state);

} // namespace hexscope::scene
