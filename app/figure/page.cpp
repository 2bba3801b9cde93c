#include "figure/page.hpp"

#include "drawing/typeface.hpp"

namespace hexscope::app::figure {
namespace {

constexpr double paper_margin = 48;
constexpr double free_margin = 16;
constexpr double text_gap = 16;
constexpr double key_gap = 6;
constexpr double key_line = 21;
constexpr double overhang = 14; ///< Of an axis's long name, past the compass's rim.

/// A long legend has three columns.
std::size_t legend_rows(std::size_t entries) { return entries > 6 ? (entries + 2) / 3 : entries; }

double compass_side(const std::optional<Compass>& compass) { return compass ? 2 * compass->radius + 2 : 0; }

/// A title or a caption, broken into lines.
struct Paragraph {
    static constexpr double leading = 1.4;

    bool is_title;
    double size;
    std::vector<std::string> lines;

    Paragraph(const std::string& text, bool title, double width, double scale)
        : is_title(title), size(title ? 22 * scale : 15 * std::max(0.7 * scale, 1.0)),
          lines(typeface(title).wrap(text, width / size)) {}

    /// With the gap between it and the picture.
    [[nodiscard]] double height() const {
        return lines.empty() ? 0 : leading * size * static_cast<double>(lines.size()) + text_gap;
    }

    [[nodiscard]] Pane pane(glm::dvec2 corner, glm::dvec2 page) const {
        Pane result{{}, {{0, 0}, page}};
        glm::dvec2 at = corner + glm::dvec2(0, size + (is_title ? 0 : text_gap));
        for (const std::string& line : lines) {
            result.elements.emplace_back(Text{at, {{line, theme(true).text}}, size, false, is_title});
            at.y += leading * size;
        }
        return result;
    }
};

Room room_on(glm::dvec2 page, const FigureSetup& setup, const Demand& demand) {
    const double width = page.x - 2 * paper_margin;
    glm::dvec2 size = page - 2 * paper_margin - demand.fixed;
    size.y -= Paragraph(setup.title, true, width, demand.title_scale).height() +
              Paragraph(setup.caption, false, width, demand.title_scale).height();
    const glm::dvec2 fit = size / demand.scaled;
    return {page, size, std::min({fit.x, fit.y, demand.largest_scale})};
}

} // namespace

glm::dvec2 paper_size(Paper paper) {
    static const std::map<Paper, glm::dvec2> millimetres{
        {Paper::a4, {210, 297}},          {Paper::letter, {215.9, 279.4}}, {Paper::a3, {297, 420}},
        {Paper::tabloid, {279.4, 431.8}}, {Paper::a2, {420, 594}},         {Paper::a1, {594, 841}},
        {Paper::a0, {841, 1189}}};
    return millimetres.at(paper) * pixels_per_mm;
}

Result<Room> find_room(const FigureSetup& setup, const Demand& demand) {
    if (setup.box) {
        const glm::dvec2 size = glm::dvec2((*setup.box)[0], (*setup.box)[1]) - demand.fixed;
        return Room{{0, 0},
                    size,
                    std::min({size.x / demand.scaled.x, size.y / demand.scaled.y, demand.largest_scale})};
    }
    if (setup.paper == Paper::none) {
        return Room{{0, 0}, demand.scaled * demand.free_scale, demand.free_scale};
    }
    const glm::dvec2 page = paper_size(setup.paper);
    const Room portrait = room_on(page, setup, demand);
    const Room landscape = room_on({page.y, page.x}, setup, demand);
    const Room best = landscape.scale > 1.15 * portrait.scale ? landscape : portrait;
    if (best.size.y < 30 * pixels_per_mm) {
        return Error{"the title and the caption leave no room on the page; shorten them"};
    }
    return best;
}

Picture put_on_page(Picture picture, const FigureSetup& setup) {
    const bool has_paper = picture.page.x > 0;
    const bool has_text = !setup.title.empty() || !setup.caption.empty();
    const double margin = has_paper ? paper_margin : setup.pages ? 0 : free_margin * picture.title_scale;
    const double width =
        has_paper ? picture.page.x - 2 * margin : std::max(picture.size.x, has_text ? 480.0 : 0);
    const Paragraph title(setup.title, true, width, picture.title_scale);
    const Paragraph caption(setup.caption, false, width, picture.title_scale);
    const double spare = picture.page.y - 2 * margin - title.height() - picture.size.y - caption.height();
    const double head = margin + (has_paper && setup.is_poster() ? std::max(0.45 * spare, 0.0) : 0);
    const double top = head + title.height();
    const double bottom = top + picture.size.y;
    for (Pane& pane : picture.panes) {
        pane.at += glm::dvec2(margin + (width - picture.size.x) / 2, top);
    }
    picture.size =
        has_paper ? picture.page : glm::dvec2(width + 2 * margin, bottom + caption.height() + margin);
    picture.title = printable(setup.title);

    // Readers of the text should meet the title first.
    picture.panes.insert(picture.panes.begin(), title.pane({margin, head}, picture.size));
    picture.panes.push_back(caption.pane({margin, bottom}, picture.size));
    return picture;
}

double Key::height() const {
    const double tallest = std::max(
        key_line * static_cast<double>(captions.size() + legend_rows(legend.size())), compass_side(compass));
    return map_legend.height() + (tallest > 0 ? tallest + key_gap : 0);
}

void Key::add_to(Picture& picture, glm::dvec2 corner, double width) const {
    map_legend.add_to(picture, corner, width);
    corner.y += map_legend.height();
    const glm::dvec2 size(width, height() - map_legend.height() - key_gap);
    const double side = compass_side(compass);
    corner.y += key_gap;
    if (size.y <= 0) {
        return;
    }
    Drawing lines;
    double y =
        (size.y - key_line * (static_cast<double>(captions.size() + legend_rows(legend.size())) - 1)) / 2;
    const double left = side > 0 ? side + overhang : 0;
    for (const RichText& caption : captions) {
        lines.emplace_back(Label{{left, y}, caption, body_text, 0});
        y += key_line;
    }
    const std::size_t rows = legend_rows(legend.size());
    for (std::size_t at = 0; at < legend.size(); ++at) {
        const std::size_t column = at / rows;
        const glm::dvec2 start(left + static_cast<double>(column) * (width - left) / 3,
                               y + static_cast<double>(at % rows) * key_line);
        const RichText text = legend[at].text;
        const double text_size = rows == legend.size()
                                     ? body_text
                                     : std::min(body_text, size_to_fit(text, (width - left) / 3 - 22));
        lines.emplace_back(Circle{start + glm::dvec2(6, 0), 5, legend[at].color, theme(true).text, 0.6});
        lines.emplace_back(Label{start + glm::dvec2(18, 0), text, text_size, 0});
    }
    add_drawing(picture.panes.emplace_back(Pane{{}, {{0, 0}, size}, corner}).elements, lines);
    if (compass) {
        Pane pane{{}, {}, corner + glm::dvec2(-overhang, (size.y - side) / 2)};
        pane.shown.include(compass->center, {side / 2 + overhang, side / 2});
        add_drawing(pane.elements, compass->drawing);
        picture.panes.push_back(std::move(pane));
    }
}

} // namespace hexscope::app::figure
