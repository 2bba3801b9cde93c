#include "widgets/model_choices.hpp"

#include <fmt/format.h>

namespace hexscope::app {

void ModelChoices::show(const Workspace& state, std::string_view extension, Controls& ui) {
    if (rows(extension) == 0) {
        return;
    }
    const bool is_glb = extension == ".glb";
    io::ModelOptions& model = is_glb ? glb_ : stl_;
    const char* unit = is_glb ? "m" : "mm";
    ui.caption("A cell is", 70);
    ImGui::SetNextItemWidth(ui.px(80));
    model.scale = std::clamp(ui.number_field("Model scale", *model.scale).value_or(*model.scale),
                             io::ModelOptions::least_scale, io::ModelOptions::most_scale);
    const auto extent_along = [&](double Vector::*axis) {
        const auto along = [&](Site site) { return state.stacking().position(site).*axis; };
        const std::vector<Site>& hull = state.views().hull();
        const auto [low, high] =
            hull.empty() ? std::ranges::minmax_result<Site>{} : std::ranges::minmax(hull, {}, along);
        return (along(high) - along(low) + 1) * *model.scale;
    };
    ImGui::SameLine();
    ImGui::TextDisabled(
        "%s", fmt::format("{0} wide, so the model is about {1:.4g} × {2:.4g} {0}, and {3:.4g} {0} high", unit,
                          extent_along(&Vector::x), extent_along(&Vector::y), extent_along(&Vector::z))
                  .c_str());
    ImGui::AlignTextToFramePadding();
    if (!is_glb) {
        ImGui::TextDisabled("It is watertight, and its lowest layer is cut flat to stand on.");
        return;
    }
    ui.checkbox("Origin at the centre of its base", model.stands_on_origin);
    ImGui::SameLine(0, ui.px(16));
    ui.checkbox("A material for each terrain", model.has_materials);
}

io::ModelOptions ModelChoices::options(std::string_view extension) const {
    return extension == ".glb" ? glb_ : stl_;
}

} // namespace hexscope::app
