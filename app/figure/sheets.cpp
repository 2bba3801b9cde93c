#include "figure/sheets.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>

namespace hexscope::app::figure {
namespace {

constexpr double sheet_margin = 12 * pixels_per_mm;
constexpr double overlap = 10 * pixels_per_mm;

glm::dvec2 sheets_needed(glm::dvec2 size, glm::dvec2 page) {
    return glm::max(glm::ceil((size - overlap) / (page - 2 * sheet_margin - overlap)), 1.0);
}

void add_cross(Drawing& marks, glm::dvec2 at) {
    constexpr double arm = 3.5 * pixels_per_mm;
    for (const auto& [color, width] : {std::pair{white, 2.4}, {black, 0.7}}) {
        marks.emplace_back(Circle{at, arm / 2, {}, color, width});
        marks.emplace_back(Polyline{{at - glm::dvec2(arm, 0), at + glm::dvec2(arm, 0)}, color, width});
        marks.emplace_back(Polyline{{at - glm::dvec2(0, arm), at + glm::dvec2(0, arm)}, color, width});
    }
}

Elements sheet_marks(glm::dvec2 page, glm::ivec2 place, glm::ivec2 count, const std::string& title) {
    Drawing marks;
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const glm::dvec2 out = glm::dvec2(corner) * 2.0 - 1.0;
        const glm::dvec2 at = page / 2.0 + out * (page / 2.0 - sheet_margin);
        // Lines in the margin show where to cut.
        for (const glm::dvec2 way : {glm::dvec2(out.x, 0), glm::dvec2(0, out.y)}) {
            marks.emplace_back(
                Polyline{{at + way * pixels_per_mm, at + way * (6 * pixels_per_mm)}, black, 0.6});
        }
        const glm::ivec2 joint = place + corner;
        if ((joint.x > 0 && joint.x < count.x) || (joint.y > 0 && joint.y < count.y)) {
            add_cross(marks, at - out * (overlap / 2));
        }
    }
    const std::string caption = fmt::format(
        "{}Row {} of {}, column {} of {}. Print at 100%, trim, and lay cross on cross.",
        title.empty() ? "" : shortened(title, 40) + ". ", place.y + 1, count.y, place.x + 1, count.x);
    marks.emplace_back(Label{{sheet_margin + 3 * pixels_per_mm, page.y - sheet_margin + 3.5 * pixels_per_mm},
                             muted(caption),
                             smallest_text,
                             0});
    Elements elements;
    add_drawing(elements, marks);
    return elements;
}

} // namespace

Status spread_over_sheets(Picture& picture, Paper paper) {
    constexpr Coord most_sheets = 400;
    const auto total = [&](glm::dvec2 page) {
        return sheets_needed(picture.size, page).x * sheets_needed(picture.size, page).y;
    };
    const glm::dvec2 portrait = paper_size(paper);
    picture.page =
        total({portrait.y, portrait.x}) < total(portrait) ? glm::dvec2(portrait.y, portrait.x) : portrait;
    if (total(picture.page) > most_sheets) {
        return Error{fmt::format(
            "the map would take {:.0f} sheets, and the limit is {}; choose smaller cells or larger paper",
            total(picture.page), most_sheets)};
    }
    const glm::ivec2 count = sheets_needed(picture.size, picture.page);
    const glm::dvec2 printed = picture.page - 2 * sheet_margin;

    for (glm::ivec2 place(0); place.y < count.y; ++place.y) {
        for (place.x = 0; place.x < count.x; ++place.x) {
            const glm::dvec2 low = glm::dvec2(place) * (printed - overlap);
            picture.sheets.push_back({{low, low + printed},
                                      glm::dvec2(sheet_margin),
                                      sheet_marks(picture.page, place, count, picture.title)});
        }
    }
    picture.notes.push_back(fmt::format("it takes {}: {} across and {} down",
                                        count_of(Coord{count.x} * count.y, "sheet"), count.x, count.y));
    return Success{};
}

void outline_sheets(Picture& picture) {
    Bounds all;
    Elements outlines;
    for (const Sheet& sheet : std::exchange(picture.sheets, {})) {
        const auto [low, high] = sheet.shown;
        outlines.emplace_back(Contour{{low, {high.x, low.y}, high, {low.x, high.y}},
                                      {},
                                      rgb(0xC0302A),
                                      std::max(picture.size.x, picture.size.y) / 500});
    }
    all.include(outlines);
    for (Pane& pane : picture.panes) {
        pane.at -= all.low;
    }
    picture.panes.push_back({outlines, all});
    picture.size = all.size();
}

} // namespace hexscope::app::figure
