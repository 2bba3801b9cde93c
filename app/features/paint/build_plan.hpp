#pragma once

#include "drawing/marks.hpp"

#include <hexscope/edit/build.hpp>

// The building tools, and what each does to a map.

namespace hexscope::app::paint {

enum class BuildTool { box, wall, floor, column, cylinder, ball, tunnel, extrude, hollow, mirror };

/// What a drag sets.
enum class BuildDrag { nothing, far_end, radius, height, steps };

struct BuildRow {
    /// The panel's settings that a tool obeys.
    enum Uses : unsigned { height = 1, radius = 2, thickness = 4, hollow = 8, footing = 16 };

    BuildTool tool;
    std::optional<SolidKind> solid;
    BuildDrag drag;
    unsigned settings;
    BuildMode usual_mode;
    const char* name;
    const char* icon;
    const char* hint;

    [[nodiscard]] bool uses(Uses setting) const { return (settings & setting) != 0; }
};

std::span<const BuildRow> build_table();
const BuildRow& row_of(BuildTool tool);

struct BuildSetup {
    BuildTool tool = BuildTool::box;
    BuildMode mode = BuildMode::build;
    Coord height = 6;
    Coord radius = 2;
    Coord thickness = 1;
    bool is_hollow = false;
    bool has_footing = true;

    friend bool operator==(const BuildSetup&, const BuildSetup&) = default;
};

/// One use of a tool, from where the mouse went down to where it is.
struct BuildPlan {
    BuildSetup setup;
    Site pressed;
    Site from; ///< Where a solid begins: beside the pressed site if it is built, and in it if it is dug.
    Site to;
    Way way;         ///< That the pressed surface faces.
    Coord steps = 0; ///< Dragged out of the plane.

    friend bool operator==(const BuildPlan&, const BuildPlan&) = default;
};

/// All else that a plan's result depends on.
struct BuildStock {
    Document map; ///< With the value to paint in its palette.
    std::size_t channel = 0;
    Result<Value> value = no_value;
    Symmetry symmetry{};
    std::vector<Site> selection{};
    Color dig_color{};
};

struct BuildResult {
    Document map;
    std::shared_ptr<const Ghost> ghost;
    std::string size; ///< Such as "12 × 8 × 4: builds 384 sites".

    std::optional<SiteSet> piece; ///< What it hollowed.
};

Result<BuildResult> carry_out(const BuildPlan& plan, const BuildStock& stock);

} // namespace hexscope::app::paint
