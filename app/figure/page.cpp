#include "figure/page.hpp"

#include "figure/typeface.hpp"
#include "scene/theme.hpp"

namespace hexscope::figure {
namespace {

constexpr double paper_margin = 48;
constexpr double free_margin = 16;
constexpr double text_gap = 16;

/// A title or a caption, broken into lines.
class Paragraph {
public:
    Paragraph(const std::string& text, bool is_title, double width)
        : size_(is_title ? 22 : 15), is_title_(is_title),
          lines_(typeface(is_title).wrap(text, width / size_)) {}

    /// With the gap between it and the picture.
    [[nodiscard]] double height() const {
        return lines_.empty() ? 0 : leading * size_ * static_cast<double>(lines_.size()) + text_gap;
    }

    void add_to(Elements& elements, glm::dvec2 corner) const {
        glm::dvec2 at = corner + glm::dvec2(0, size_ + (is_title_ ? 0 : text_gap));
        for (const std::string& line : lines_) {
            elements.emplace_back(Text{at, {{line, scene::theme(true).text}}, size_, false, is_title_});
            at.y += leading * size_;
        }
    }

private:
    static constexpr double leading = 1.4;

    double size_;
    bool is_title_;
    std::vector<std::string> lines_;
};

Room room_on(glm::dvec2 page, const workspace::FigureSetup& setup, const Demand& demand) {
    const double width = page.x - 2 * paper_margin;
    glm::dvec2 size = page - 2 * paper_margin - demand.fixed;
    size.y -= Paragraph(setup.title, true, width).height() + Paragraph(setup.caption, false, width).height();
    const glm::dvec2 fit = size / demand.scaled;
    return {page, size, std::min({fit.x, fit.y, demand.largest_scale})};
}

} // namespace

Result<Room> find_room(const workspace::FigureSetup& setup, const Demand& demand) {
    if (setup.paper == workspace::Paper::none) {
        return Room{{0, 0}, demand.scaled * demand.free_scale, demand.free_scale};
    }
    const glm::dvec2 page =
        (setup.paper == workspace::Paper::a4 ? glm::dvec2(210, 297) : glm::dvec2(215.9, 279.4)) *
        pixels_per_mm;
    const Room portrait = room_on(page, setup, demand);
    const Room landscape = room_on({page.y, page.x}, setup, demand);
    const Room best = landscape.scale > 1.15 * portrait.scale ? landscape : portrait;
    if (best.size.y < 30 * pixels_per_mm) {
        return Error{"the title and the caption leave no room on the page; shorten them"};
    }
    return best;
}

Picture put_on_page(Picture picture, const workspace::FigureSetup& setup) {
    const bool has_paper = picture.page.x > 0;
    const bool has_text = !setup.title.empty() || !setup.caption.empty();
    const double margin = has_paper ? paper_margin : free_margin;
    const double width =
        has_paper ? picture.page.x - 2 * margin : std::max(picture.size.x, has_text ? 480.0 : 0);
    const Paragraph title(setup.title, true, width);
    const Paragraph caption(setup.caption, false, width);
    const double top = margin + title.height();
    const double bottom = top + picture.size.y;
    for (Pane& pane : picture.panes) {
        pane.at += glm::dvec2(margin + (width - picture.size.x) / 2, top);
    }
    picture.size =
        has_paper ? picture.page : glm::dvec2(width + 2 * margin, bottom + caption.height() + margin);
    picture.title = printable(setup.title);

    // Readers of the text should meet the title first.
    Pane above{{}, {{0, 0}, picture.size}};
    Pane below = above;
    title.add_to(above.elements, {margin, margin});
    caption.add_to(below.elements, {margin, bottom});
    picture.panes.insert(picture.panes.begin(), std::move(above));
    picture.panes.push_back(std::move(below));
    return picture;
}

} // namespace hexscope::figure
