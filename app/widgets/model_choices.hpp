#pragma once

#include "widgets/feature_widgets.hpp"

namespace hexscope::app {

/// The export dialog's settings for a 3D model.
class ModelChoices {
public:
    /// How many lines `show` takes for a file with this extension.
    static float rows(std::string_view extension) {
        return extension == ".glb" || extension == ".stl" ? 2 : 0;
    }

    void show(const Workspace& state, std::string_view extension, Controls& ui);
    [[nodiscard]] io::ModelOptions options(std::string_view extension) const;

private:
    io::ModelOptions glb_{.scale = 1, .stands_on_origin = true, .has_materials = true};
    io::ModelOptions stl_{.scale = io::ModelOptions::usual_millimetres};
};

} // namespace hexscope::app
