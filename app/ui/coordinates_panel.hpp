#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::ui {

class CoordinatesPanel {
public:
    void show(const workspace::Workspace& state, Controls& ui);

private:
    void go_to_field(const workspace::Workspace& state, Controls& ui);

    std::string typed_;
    std::string problem_;
    const Convention* typed_convention_ = nullptr; ///< Null follows the labels.
};

} // namespace hexscope::ui
