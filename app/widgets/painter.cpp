#include "figure/raster.hpp"
#include "widgets/controls.hpp"

#include "widgets/imgui_compat.hpp"

#include <hexscope/io/text_codecs.hpp>

#include <glm/common.hpp>

#include <numbers>

namespace hexscope::app {
namespace {

struct ShapePainter {
    ImDrawList* list;
    glm::dvec2 origin;
    const Fonts* fonts;
    const Theme* theme;
    std::string* rare_text;

    void trace(const std::vector<glm::dvec2>& points) const {
        for (const glm::dvec2 point : points) {
            list->PathLineToMergeDuplicate(to_imgui(origin + point));
        }
    }

    void operator()(const Polygon& shape) const {
        if (shape.fill.alpha != 0) {
            trace(shape.corners);
            list->PathFillConvex(to_imgui(shape.fill));
        }
        if (shape.stroke.alpha != 0) {
            trace(shape.corners);
            list->PathStroke(to_imgui(shape.stroke), ImDrawFlags_Closed, static_cast<float>(shape.width));
        }
    }

    void operator()(const Box& shape) const {
        list->AddRectFilled(to_imgui(origin + shape.low), to_imgui(origin + shape.high), to_imgui(shape.fill),
                            static_cast<float>(shape.rounding));
    }

    void operator()(const Polyline& shape) const {
        trace(shape.points);
        list->PathStroke(to_imgui(shape.stroke), ImDrawFlags_None, static_cast<float>(shape.width));
    }

    void operator()(const Circle& shape) const {
        const ImVec2 center = to_imgui(origin + shape.center);
        const auto radius = static_cast<float>(std::min(shape.radius, 1e5));
        list->AddCircleFilled(center, radius, to_imgui(shape.fill));
        list->AddCircle(center, radius, to_imgui(shape.stroke), 0, static_cast<float>(shape.width));
    }

    /// Returns where the next text goes.
    [[nodiscard]] double write(Font font, glm::dvec2 at, const std::string& text, Color color,
                               double tracking) const {
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view piece =
                tracking > 0 ? take_character(rest).bytes : std::exchange(rest, {});
            list->AddText(font.face, font.size, to_imgui(glm::round(at)), to_imgui(color), piece.data(),
                          piece.data() + piece.size());
            at.x += font.width(piece) + tracking;
        }
        return at.x;
    }

    void operator()(const Label& shape) const {
        const Font font = shape.is_bold ? fonts->bold(shape.size) : fonts->regular(shape.size);
        const std::string plain = io::in_drawing_order(shape.text.plain());
        const double tracking = shape.tracking * font.size / typeface(false).line_height();
        const auto letters = std::ranges::count_if(plain, std::not_fn(continues_character));
        if (letters != std::ssize(plain)) {
            *rare_text += plain;
        }
        const glm::dvec2 size{font.width(plain) + tracking * static_cast<double>(letters - 1), font.size};
        glm::dvec2 at = glm::round(origin + shape.at - size * glm::dvec2(shape.align, 0.5));
        const glm::dvec2 padding =
            glm::round(glm::dvec2(shape.align == 0 ? 0.4 : 0.2, shape.align == 0 ? 0.15 : 0) * size.y);
        list->AddRectFilled(to_imgui(at - padding), to_imgui(glm::round(at + size + padding)),
                            to_imgui(shape.plate), 0.25F * font.size);
        for (int step = 0; shape.halo.alpha != 0 && step < 12; ++step) {
            const double angle = step * std::numbers::pi / 6;
            (void)write(font,
                        at + glm::dvec2(std::cos(angle), std::sin(angle)) *
                                 (0.6 + font.size * (0.0625 + 0.6 * shape.tracking)),
                        plain, shape.halo, tracking);
        }
        for (const Span& span : shape.text.spans()) {
            at.x = write(font, at, io::in_drawing_order(span.text),
                         shape.color.value_or(theme->color(span.role)), tracking);
        }
    }
};

} // namespace

void Controls::paint(const Drawing& drawing, glm::dvec2 origin) const {
    const ShapePainter painter{ImGui::GetWindowDrawList(), origin, fonts_, &theme(), &output_->rare_text};
    for (const auto& shape : drawing) {
        std::visit(painter, shape);
    }
}

void Controls::paint(const Artwork& art, glm::dvec2 corner, double side) const {
    const auto [entry, is_new] = memory_->pictures.try_emplace(art.slot);
    if (const std::pair key{art.version, side}; std::exchange(entry->second.key, key) != key || is_new) {
        entry->second.texture = memory_->upload(
            art.slot, figure::image_of_stamps(art.make(glm::dvec2(side / 2), 0.84 * side), glm::dvec2(side)));
    }
    corner = glm::round(corner);
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(entry->second.texture), to_imgui(corner),
                                         to_imgui(corner + side));
}

} // namespace hexscope::app
