#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/lattice/facts.hpp>

namespace hexscope::ui {

class LatticesPanel {
public:
    void show(const workspace::Workspace& state, Controls& ui);

private:
    struct Column {
        std::string name;
        std::optional<Stacking> stacking; ///< Empty for cubes.
        LatticeFacts facts;
    };

    void update_columns(const Stacking& current);
    void comparison(const workspace::Workspace& state, Controls& ui);
    void stacking_section(const workspace::Workspace& state, Controls& ui);
    void shape_section(const workspace::Workspace& state, Controls& ui);

    std::vector<Column> columns_;
    std::string word_;
    Shape shape_;
};

} // namespace hexscope::ui
