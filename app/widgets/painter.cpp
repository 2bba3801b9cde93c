#include "widgets/controls.hpp"

#include <glm/common.hpp>

namespace hexscope::app {
namespace {

struct ShapePainter {
    ImDrawList* list;
    glm::dvec2 origin;
    const Fonts* fonts;
    const Theme* theme;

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

    void operator()(const Label& shape) const {
        const Font font = fonts->regular(shape.size);
        const glm::dvec2 size{font.width(shape.text.plain()), font.size};
        glm::dvec2 at = glm::round(origin + shape.at - size * glm::dvec2(shape.align, 0.5));
        const glm::dvec2 padding =
            glm::round(glm::dvec2(shape.align == 0 ? 0.4 : 0.2, shape.align == 0 ? 0.15 : 0) * size.y);
        list->AddRectFilled(to_imgui(at - padding), to_imgui(glm::round(at + size + padding)),
                            to_imgui(shape.plate), 0.25F * font.size);
        for (const Span& span : shape.text.spans()) {
            list->AddText(font.face, font.size, to_imgui(glm::round(at)),
                          to_imgui(shape.color.value_or(theme->color(span.role))), span.text.c_str());
            at.x += font.width(span.text);
        }
    }
};

} // namespace

void Controls::paint(const Drawing& drawing, glm::dvec2 origin) const {
    const ShapePainter painter{ImGui::GetWindowDrawList(), origin, fonts_, &theme()};
    for (const auto& shape : drawing) {
        std::visit(painter, shape);
    }
}

} // namespace hexscope::app
