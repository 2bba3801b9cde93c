#include <hexscope/io/engine_settings.hpp>

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io {
namespace {

std::optional<EngineSettings> settings_of(const Convention& row) {
    const std::string layout(row.engine_layout);
    const bool flat = row.top == Orientation::flat;
    switch (row.engine) {
    case Engine::godot:
        return {{"godot",
                 "Godot 4 TileSet",
                 {{"tile_shape", "TILE_SHAPE_HEXAGON"},
                  {"tile_layout", layout},
                  {"tile_offset_axis", flat ? "TILE_OFFSET_AXIS_VERTICAL" : "TILE_OFFSET_AXIS_HORIZONTAL"}}}};
    case Engine::unity:
        return {{"unity", "Unity Grid", {{"cellLayout", "Hexagon"}, {"cellSwizzle", layout}}}};
    case Engine::wesnoth:
    case Engine::hexjson:
    case Engine::none: break;
    }
    return std::nullopt;
}

} // namespace

std::vector<EngineSettings> engine_settings(const Convention& convention, Orientation top) {
    std::vector<EngineSettings> matches;
    for (const Convention& other : conventions()) {
        if (other.top != convention.top.value_or(top) || !same_numbers(convention, other)) {
            continue;
        }
        if (std::optional<EngineSettings> settings = settings_of(other)) {
            matches.push_back(std::move(*settings));
        }
    }
    return matches;
}

std::vector<std::string> describe_engine_settings(const Convention& convention, Orientation top) {
    std::vector<std::string> sentences;
    for (const EngineSettings& settings : engine_settings(convention, top)) {
        const auto pair = [](const auto& entry) { return entry.first + " = " + entry.second; };
        sentences.push_back(fmt::format("For {} coordinates, give a {}: {}.", convention.name,
                                        settings.object, join(settings.values, ", ", pair)));
    }
    if (sentences.empty() && !convention.has_layer()) {
        sentences.push_back(fmt::format(
            "Neither Godot nor Unity numbers cells as {} does; for them, choose {}.", convention.name,
            convention.top.value_or(top) == Orientation::flat ? "godot-v-stacked or unity-flat"
                                                              : "godot-h-stacked or unity-point"));
    }
    return sentences;
}

} // namespace hexscope::io
