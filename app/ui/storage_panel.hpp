#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::ui {

class StoragePanel {
public:
    void show(const workspace::Workspace& state, Controls& ui);

private:
    void comparison(const workspace::Workspace& state, Controls& ui);

    std::optional<std::pair<workspace::StorageSetup, Stacking>> costed_;
    std::vector<scene::LayoutCost> costs_;
};

} // namespace hexscope::ui
