// Written by hand because Cairo's SVG turns text into outlines.

#include "drawing/typeface.hpp"
#include "figure/picture.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <map>

namespace hexscope::app::figure {
namespace {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        switch (c) {
        case '&': safe += "&amp;"; break;
        case '<': safe += "&lt;"; break;
        case '>': safe += "&gt;"; break;
        case '"': safe += "&quot;"; break;
        default: safe += c;
        }
    }
    return safe;
}

std::string hex_of(Color color) { return io::format_color({color.red, color.green, color.blue, 255}); }

/// `part` is "fill" or "stroke".
std::string paint_of(std::string_view part, Color color) {
    if (color.alpha == 0) {
        return fmt::format(R"( {}="none")", part);
    }
    return fmt::format(R"( {}="{}")", part, hex_of(color)) +
           (color.alpha == 255 ? "" : fmt::format(R"( {}-opacity="{:.3f}")", part, color.alpha / 255.0));
}

std::string stroke_of(Color color, double width) {
    return color.alpha == 0 ? ""
                            : paint_of("stroke", color) + fmt::format(R"( stroke-width="{:.3g}")", width);
}

/// To a cell. Some viewers flatten curves before they scale them.
constexpr double glyph_units = 100;

std::string path_data(const Path& path) {
    const auto pair_of = [](glm::dvec2 point) {
        return fmt::format("{:.4g},{:.4g}", std::round(point.x * 1e4) / 100, std::round(point.y * 1e4) / 100);
    };
    return join(path.steps, "", [&](const Path::Step& step) {
        return step.verb == Path::Step::Verb::close  ? "Z"
               : step.verb == Path::Step::Verb::move ? 'M' + pair_of(step.points[2])
                                                     : 'C' + join(step.points, " ", pair_of);
    });
}

std::string glyph_markup(const Glyph& glyph) {
    std::string markup;
    for (const Path& path : glyph.paths) {
        markup += fmt::format("<path d=\"{}\"{}{}/>\n", path_data(path), paint_of("fill", path.fill),
                              stroke_of(path.stroke, path.width * glyph_units));
    }
    if (const glm::dvec2 reach = glyph.image_reach() * glyph_units; !glyph.image.pixels.empty()) {
        markup += fmt::format("<image x=\"{:.2f}\" y=\"{:.2f}\" width=\"{:.2f}\" height=\"{:.2f}\" "
                              "xlink:href=\"data:image/png;base64,{}\"/>\n",
                              -reach.x, -reach.y, 2 * reach.x, 2 * reach.y,
                              io::encode_base64(io::to_png(glyph.image).value_or("")));
    }
    return markup;
}

class SvgWriter {
public:
    explicit SvgWriter(const Picture& picture) : picture_(picture) {}

    Result<std::string> write() && {
        for (std::size_t index = 0; index < picture_.images.size(); ++index) {
            const io::Image& image = picture_.images[index];
            HEXSCOPE_TRY(png, io::to_png(image));
            definitions_ +=
                fmt::format(R"(<image id="image{}" width="{}" height="{}" image-rendering="optimizeSpeed" )"
                            R"(style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>)"
                            "\n",
                            index, image.width, image.height, io::encode_base64(png));
        }
        for (std::size_t index = 0; index < picture_.panes.size(); ++index) {
            add_pane(picture_.panes[index], index);
        }
        const glm::dvec2 size = picture_.size;
        return fmt::format(
            R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{:.6g}mm" height="{:.6g}mm" viewBox="0 0 {:.3f} {:.3f}" font-family="'{}', sans-serif" stroke-linejoin="round" stroke-linecap="round" xml:space="preserve">
{}<defs>
{}</defs>
<rect width="100%" height="100%" fill="#ffffff"/>
{}</svg>
)",
            size.x / pixels_per_mm, size.y / pixels_per_mm, size.x, size.y, escaped(typeface(false).family()),
            picture_.title.empty() ? "" : fmt::format("<title>{}</title>\n", escaped(picture_.title)),
            definitions_, body_);
    }

    void operator()(const Contour& shape) {
        const auto pair_of = [](glm::dvec2 point) { return fmt::format("{:.2f},{:.2f}", point.x, point.y); };
        body_ += fmt::format("<{} points=\"{}\"{}{}{}/>\n", shape.closed ? "polygon" : "polyline",
                             join(shape.points, " ", pair_of), paint_of("fill", shape.fill),
                             stroke_of(shape.stroke, shape.width),
                             shape.round_ends ? "" : R"( stroke-linecap="butt")");
    }

    void operator()(const Box& shape) {
        body_ += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}"{}/>)"
                             "\n",
                             shape.low.x, shape.low.y, shape.high.x - shape.low.x, shape.high.y - shape.low.y,
                             shape.rounding, paint_of("fill", shape.fill));
    }

    void operator()(const Circle& shape) { add_circle(shape, paint_of("fill", shape.fill)); }

    void operator()(const Ball& ball) {
        const auto [gradient, is_new] = gradients_.try_emplace(hex_of(ball.color), gradients_.size());
        if (is_new) {
            const glm::dvec2 focus = 0.5 + Ball::highlight / 2.0;
            definitions_ += fmt::format(R"(<radialGradient id="ball{}" fx="{:.3f}" fy="{:.3f}">)",
                                        gradient->second, focus.x, focus.y);
            for (const auto& [offset, color] : shading(ball)) {
                definitions_ += fmt::format(R"(<stop offset="{}" stop-color="{}"/>)", offset, hex_of(color));
            }
            definitions_ += "</radialGradient>\n";
        }
        add_circle(rim_of(ball), fmt::format(" fill=\"url(#ball{})\"", gradient->second));
    }

    void operator()(const Text& text) {
        body_ += fmt::format(
            R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{}{}{}{}>)", text.at.x, text.at.y, text.size,
            text.centered ? R"( text-anchor="middle")" : "",
            text.is_code ? R"( font-family="'DejaVu Sans Mono', monospace")"
            : text.bold  ? R"( font-weight="600")"
                         : "",
            text.halo.alpha != 0 ? R"( paint-order="stroke")" + stroke_of(text.halo, text.halo_width()) : "",
            text.tracking > 0 ? fmt::format(R"( letter-spacing="{:.2f}")", text.tracking * text.size) : "");
        for (const Run& run : text.runs) {
            body_ += fmt::format("<tspan{}>{}</tspan>", paint_of("fill", run.color), escaped(run.text));
        }
        body_ += "</text>\n";
    }

    void operator()(const Sprite& sprite) {
        const io::Image& image = picture_.images[sprite.image];
        const glm::dvec2 x = sprite.across * (2.0 / image.width);
        const glm::dvec2 y = sprite.down * (2.0 / image.height);
        const glm::dvec2 corner = sprite.center - sprite.across - sprite.down;
        body_ += fmt::format("<use xlink:href=\"#image{}\" transform=\"matrix({:.6g} {:.6g} {:.6g} {:.6g} "
                             "{:.2f} {:.2f})\"/>\n",
                             sprite.image, x.x, x.y, y.x, y.y, corner.x, corner.y);
    }

    void operator()(const Stamp& stamp) {
        const auto [known, is_new] = glyphs_.try_emplace(stamp.glyph.get(), glyphs_.size());
        if (is_new) {
            definitions_ +=
                fmt::format("<g id=\"glyph{}\">\n{}</g>\n", known->second, glyph_markup(*stamp.glyph));
        }
        body_ += fmt::format(
            "<use xlink:href=\"#glyph{}\" transform=\"translate({:.2f} {:.2f}) scale({:.5g})\"/>\n",
            known->second, stamp.at.x, stamp.at.y, stamp.scale / glyph_units);
    }

private:
    void add_circle(const Circle& shape, const std::string& fill) {
        body_ += fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}"{}{}/>)"
                             "\n",
                             shape.center.x, shape.center.y, shape.radius, fill,
                             stroke_of(shape.stroke, shape.width));
    }

    void add_pane(const Pane& pane, std::size_t index) {
        const glm::dvec2 shift = pane.at - pane.shown.low * pane.scale;
        definitions_ += fmt::format(
            R"(<clipPath id="pane{}"><rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"/></clipPath>)"
            "\n",
            index, pane.shown.low.x, pane.shown.low.y, pane.shown.size().x, pane.shown.size().y);
        body_ += fmt::format(
            "<g transform=\"translate({:.2f} {:.2f}) scale({:.6g})\" clip-path=\"url(#pane{})\">\n", shift.x,
            shift.y, pane.scale, index);
        for (const Element& element : pane.elements) {
            checkpoint(16);
            std::visit(*this, element);
        }
        body_ += "</g>\n";
    }

    const Picture& picture_;
    std::map<std::string, std::size_t> gradients_;
    std::map<const Glyph*, std::size_t> glyphs_;
    std::string definitions_;
    std::string body_;
};

} // namespace

Result<std::string> to_svg(const Picture& picture) { return SvgWriter(picture).write(); }

} // namespace hexscope::app::figure
