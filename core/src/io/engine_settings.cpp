#include <hexscope/io/engine_settings.hpp>

#include "stagger.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io {
namespace {

/// From a name such as godot-h-stacked-offset.
EngineSettings godot_settings(std::string_view name, bool flat) {
    std::string layout = "TILE_LAYOUT_";
    for (const char c : name.substr(std::string_view("godot-h-").size())) {
        layout += c == '-' ? '_' : static_cast<char>(c - 'a' + 'A');
    }
    return {"godot",
            "Godot 4 TileSet",
            {{"tile_shape", "TILE_SHAPE_HEXAGON"},
             {"tile_layout", layout},
             {"tile_offset_axis", flat ? "TILE_OFFSET_AXIS_VERTICAL" : "TILE_OFFSET_AXIS_HORIZONTAL"}}};
}

} // namespace

std::vector<EngineSettings> engine_settings(const Convention& form, Orientation top) {
    const bool flat = form.top.value_or(top) == Orientation::flat;
    std::vector<EngineSettings> matches;
    for (const Convention& other : conventions()) {
        if (other.top != form.top.value_or(top) || !same_numbers(form, other)) {
            continue;
        }
        if (other.name.starts_with("godot-")) {
            matches.push_back(godot_settings(other.name, flat));
        } else if (other.name.starts_with("unity-")) {
            matches.push_back(
                {"unity", "Unity Grid", {{"cellLayout", "Hexagon"}, {"cellSwizzle", flat ? "YXZ" : "XYZ"}}});
        }
    }
    return matches;
}

std::vector<std::string> describe_engine_settings(const Convention& form, Orientation top) {
    std::vector<std::string> sentences;
    for (const EngineSettings& settings : engine_settings(form, top)) {
        const auto pair = [](const auto& entry) { return entry.first + " = " + entry.second; };
        sentences.push_back(fmt::format("For {} coordinates, give a {}: {}.", form.name, settings.object,
                                        join(settings.values, ", ", pair)));
    }
    if (sentences.empty() && !form.has_layer()) {
        sentences.push_back(
            fmt::format("Neither Godot nor Unity numbers cells as {} does; for them, choose {}.", form.name,
                        form.top.value_or(top) == Orientation::flat ? "godot-v-stacked or unity-flat"
                                                                    : "godot-h-stacked or unity-point"));
    }
    return sentences;
}

} // namespace hexscope::io
