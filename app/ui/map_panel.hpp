#pragma once

#include "ui/panels.hpp"

namespace hexscope::ui {

/// New maps, resizing and noise.
class MapPanel {
public:
    void show(const workspace::Workspace& state, Controls& ui);

private:
    void plan_section(Controls& ui);
    void noise_section(const workspace::Workspace& state, Controls& ui);

    MapPlan plan_{.shape = MapShape::hexagon, .width = 10};
    std::string word_;
    NoisePlan noise_;
};

} // namespace hexscope::ui
