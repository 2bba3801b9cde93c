#include "features/paint/build_plan.hpp"

#include <hexscope/edit/fill.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <numbers>

namespace hexscope::app::paint {
namespace {

Solid solid_of(const BuildPlan& plan, const Stacking& stacking) {
    const BuildSetup& setup = plan.setup;
    const BuildRow& row = row_of(setup.tool);
    Solid solid{*row.solid,
                plan.from,
                plan.to,
                1,
                setup.radius,
                setup.thickness,
                setup.is_hollow && row.uses(BuildRow::hollow)};
    // What is built grows out of a floor or a ceiling, and what is dug goes into it.
    const Coord outward = (plan.way.rise < 0) == (setup.mode == BuildMode::build) ? -1 : 1;
    if (row.drag == BuildDrag::height && plan.steps != 0) {
        solid.height = plan.steps + (plan.steps > 0 ? 1 : -1);
    } else if (row.uses(BuildRow::height)) {
        solid.height = outward * setup.height;
    }
    if (row.drag == BuildDrag::radius && plan.to != plan.from) {
        solid.radius = std::llround(length(stacking.offset(plan.from, plan.to)));
    }
    if (solid.kind == SolidKind::ball) {
        solid.to = solid.from + Hex{solid.radius, 0};
    } else if (solid.kind == SolidKind::cylinder) {
        // It lies on the plane, so that a tunnel's floor is level with the ground at its mouth.
        const auto lift =
            static_cast<Coord>((static_cast<double>(solid.radius) + 0.5) / stacking.layer_spacing());
        solid.from = plumb(stacking, solid.from, solid.from.layer + lift);
        solid.to = plumb(stacking, solid.to, solid.to.layer + lift);
    }
    return solid;
}

/// In cells, rows and layers.
std::string measures(const Solid& solid, const Stacking& stacking) {
    const Vector apart = stacking.offset(solid.from, solid.to);
    const auto cells = [](double span) { return std::llround(std::abs(span)) + 1; };
    switch (solid.kind) {
    case SolidKind::box:
        return fmt::format("{} × {} × {}", cells(apart.x), cells(apart.y * 2 / std::numbers::sqrt3),
                           magnitude(solid.height));
    case SolidKind::wall:
        return fmt::format("{} long, {} high", cells(length(apart)), magnitude(solid.height));
    case SolidKind::column:
        return fmt::format("{} wide, {} high", 2 * solid.radius + 1, magnitude(solid.height));
    case SolidKind::cylinder:
        return fmt::format("{} long, {} wide", cells(length(apart)), 2 * solid.radius + 1);
    case SolidKind::ball: break;
    }
    return fmt::format("{} wide", 2 * solid.radius + 1);
}

/// The selection, if the mouse is on one of several selected sites.
std::optional<SiteSet> pressed_selection(const BuildPlan& plan, const BuildStock& stock) {
    const bool is_meant = stock.selection.size() > 1 && std::ranges::count(stock.selection, plan.pressed) > 0;
    return is_meant ? std::optional(SiteSet(stock.selection)) : std::nullopt;
}

/// Building pulls a face out, unless it is dragged in: then it is pushed, which digs.
std::pair<BuildMode, Coord> extrusion(const BuildPlan& plan) {
    if (plan.setup.mode == BuildMode::build && plan.steps >= 0) {
        return {BuildMode::build, std::max<Coord>(plan.steps, 1)};
    }
    return {plan.setup.mode == BuildMode::build ? BuildMode::dig : plan.setup.mode,
            -std::max<Coord>(magnitude(plan.steps), 1)};
}

/// What stands on the ground is joined to all the land, so a solid ends where its terrain does.
Result<SiteSet> terrain_piece(const Document& map, Site site) {
    const Channel* top = map.top_channel(site);
    return top == nullptr || top->kind == ChannelKind::number
               ? piece_at(map, site)
               : matching_set(map, top - map.channels.data(), site, std::nullopt);
}

Status work_on_part(const BuildPlan& plan, const BuildStock& stock, Mason& mason, BuildResult& result) {
    const BuildTool tool = plan.setup.tool;
    std::optional<SiteSet> part = pressed_selection(plan, stock);
    if (!part) {
        HEXSCOPE_TRY(found, tool == BuildTool::extrude ? face_at(stock.map, plan.pressed, plan.way)
                                                       : terrain_piece(stock.map, plan.pressed));
        part = std::move(found);
    }
    if (tool == BuildTool::extrude) {
        const Coord steps = extrusion(plan).second;
        result.size = fmt::format("{} {}", magnitude(steps), steps > 0 ? "out" : "in");
        return mason.sweep(*part, plan.way, steps);
    }
    if (tool == BuildTool::mirror) {
        const Coord steps = std::clamp(plan.steps, -Solid::max_reach, Solid::max_reach);
        mason.mirror(*part, slide(stock.map.stacking, plan.pressed, plan.way, steps), plan.way);
        result.size = plan.way.rise != 0 ? "Upside down" : "Side to side";
    } else {
        HEXSCOPE_TRY(core, core_of(stock.map.stacking, *part, plan.setup.thickness));
        core.for_each([&](Site site) { mason.work(site); });
        result.size = fmt::format("Shell {} thick", plan.setup.thickness);
        result.piece = std::move(part);
    }
    return Success{};
}

} // namespace

std::span<const BuildRow> build_table() {
    using enum BuildDrag;
    using Row = BuildRow;
    constexpr BuildMode builds = BuildMode::build;
    static constexpr auto rows = std::to_array<BuildRow>({
        {BuildTool::box, SolidKind::box, far_end, Row::height | Row::hollow | Row::footing, builds, "Box",
         "box", "Drag from corner to corner"},
        {BuildTool::wall, SolidKind::wall, far_end, Row::height | Row::thickness | Row::footing, builds,
         "Wall", "wall", "Drag from end to end"},
        {BuildTool::floor, SolidKind::box, far_end, 0, builds, "Floor", "floor",
         "Drag from corner to corner"},
        {BuildTool::column, SolidKind::column, height, Row::height | Row::radius | Row::hollow | Row::footing,
         builds, "Column", "column", "Drag up or down from its foot"},
        {BuildTool::cylinder, SolidKind::column, radius,
         Row::height | Row::radius | Row::hollow | Row::footing, builds, "Cylinder", "cylinder",
         "Drag from the centre of its base"},
        {BuildTool::ball, SolidKind::ball, radius, Row::radius | Row::hollow, builds, "Ball", "ball",
         "Drag from its centre"},
        {BuildTool::tunnel, SolidKind::cylinder, far_end, Row::radius | Row::hollow, BuildMode::dig, "Tunnel",
         "tunnel", "Drag from its mouth, through to the far side"},
        {BuildTool::extrude,
         {},
         steps,
         0,
         builds,
         "Extrude",
         "extrude",
         "Drag a face or the selection out, or push it in"},
        {BuildTool::hollow,
         {},
         nothing,
         Row::thickness,
         BuildMode::dig,
         "Hollow",
         "hollow",
         "Click a solid of one terrain, or the selection"},
        {BuildTool::mirror,
         {},
         steps,
         0,
         builds,
         "Mirror",
         "mirror",
         "Click the top or a side to mirror in it, or drag the mirror away"},
    });
    return rows;
}

const BuildRow& row_of(BuildTool tool) { return *std::ranges::find(build_table(), tool, &BuildRow::tool); }

Result<BuildResult> carry_out(const BuildPlan& plan, const BuildStock& stock) {
    const BuildRow& row = row_of(plan.setup.tool);
    const Stacking& stacking = stock.map.stacking;
    const BuildMode mode = row.tool == BuildTool::extrude ? extrusion(plan).first : plan.setup.mode;
    const bool copies = mode == BuildMode::build && !row.solid && row.tool != BuildTool::hollow;
    if (mode != BuildMode::dig && !copies && !stock.value) {
        return stock.value.error();
    }
    BuildResult result{stock.map, {}, {}, {}};
    Mason mason(result.map, mode, stock.channel, stock.value.value_or(no_value), stock.symmetry);
    if (row.solid) {
        const Solid solid = solid_of(plan, stacking);
        HEXSCOPE_CHECK(mason.work(solid, plan.setup.has_footing && row.uses(BuildRow::footing)));
        result.size = measures(solid, stacking);
        // The far end is mostly out of sight.
        if (solid.kind == SolidKind::cylinder && mode == BuildMode::dig && solid.from != solid.to) {
            result.size += stock.map.top_channel(solid.to) == nullptr ? ", right through" : ", to a dead end";
        }
    } else {
        HEXSCOPE_CHECK(work_on_part(plan, stock, mason, result));
    }

    const Color color = mode == BuildMode::dig ? stock.dig_color
                        : copies               ? rgb(0x8FD0FF)
                                 : mix(stock.map.channels[stock.channel].color(*stock.value), white, 0.2);
    result.ghost = std::make_shared<const Ghost>(stacking, changed_sites(stock.map, result.map), color);
    const char* verb = mode == BuildMode::build ? "builds" : mode == BuildMode::dig ? "digs" : "repaints";
    const Coord count = result.ghost->sites().size();
    result.size += fmt::format(": {} {}", verb, count == 0 ? "nothing" : count_of(count, "site"));
    if (count == 0 && row.drag == BuildDrag::far_end && plan.from == plan.to) {
        result.size = "Drag from here";
    }
    return result;
}

} // namespace hexscope::app::paint
