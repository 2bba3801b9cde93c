#include "drawing/views/lattice_frame.hpp"
#include "drawing/views/overlays.hpp"
#include "figure/depth_cues.hpp"
#include "figure/page.hpp"
#include "figure/write_figure.hpp"

#include <hexscope/lattice/voronoi.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>

namespace hexscope::app::figure {
namespace {

constexpr std::size_t most_sites = 1'000'000;
constexpr std::size_t most_elements = 150'000;
constexpr double faded_opacity = 0.13;

Color darker(Color color, double amount) { return mix(color, faded(black, color.alpha / 255.0), amount); }

/// So that balls can share their gradients.
double in_steps(double amount) { return std::round(24 * amount) / 24; }

Error too_many(std::size_t limit, std::string_view noun) {
    return Error{
        fmt::format("the 3D view has more than {}, which is too many for a figure; zoom in, hide the "
                    "other layers, or draw the 2D view",
                    count_of(static_cast<Coord>(limit), noun))};
}

/// Which parts of the view are already behind something.
class Cover {
public:
    explicit Cover(glm::dvec2 viewport)
        : scale_(1400 / std::max(viewport.x, viewport.y)), size_(glm::ceil(viewport * scale_)),
          covered_(static_cast<std::size_t>(size_.x) * size_.y) {}

    [[nodiscard]] bool hides(glm::dvec2 center, double radius) {
        bool hidden = true;
        for_each_row(center, radius * scale_ + 1,
                     [&](auto first, auto last) { hidden = hidden && std::find(first, last, 0) == last; });
        return hidden;
    }

    void add(glm::dvec2 center, double radius) {
        for_each_row(center, radius * scale_, [](auto first, auto last) { std::fill(first, last, 1); });
    }

private:
    template <typename Visit>
    void for_each_row(glm::dvec2 center, double radius, Visit visit) {
        const glm::dvec2 at = center * scale_;
        const auto index = [](double place, int count) {
            return static_cast<std::ptrdiff_t>(std::clamp(std::ceil(place), 0.0, 1.0 * count));
        };
        for (auto y = index(at.y - radius, size_.y); y < index(at.y + radius, size_.y); ++y) {
            const double rise = static_cast<double>(y) - at.y;
            const double half = std::sqrt(std::max(radius * radius - rise * rise, 0.0));
            const auto row = covered_.begin() + y * size_.x;
            visit(row + index(at.x - half, size_.x), row + index(at.x + half, size_.x));
        }
    }

    double scale_;
    glm::ivec2 size_;
    std::vector<char> covered_;
};

struct SeenSite {
    Site site;
    Projected seen;
    double distance; ///< Grows with that from the eye.
};

/// What the 3D view shows under its overlay, from back to front, less whatever is hidden behind the rest.
class BodyPainter {
public:
    BodyPainter(const LatticeScene& frame, const SiteColors& colors) : frame_(frame), colors_(colors) {}

    Result<Elements> draw() && {
        HEXSCOPE_TRY(sites, sites_in_view());
        if (frame_.lit) {
            cues_.emplace(frame_, colors_);
        }
        // Each body lies in its Voronoi cell, and those are in depth order when their centres are.
        std::ranges::sort(sites, {}, [](const auto& body) { return std::pair(body.distance, body.site); });
        if (frame_.body != Body::ball_and_stick) {
            drop_hidden(sites);
        }
        std::ranges::reverse(sites);
        for (const SeenSite& body : sites) {
            add_body(body);
            if (elements_.size() - hatch_lines_ > most_elements) {
                return too_many(most_elements, "shape");
            }
        }
        return std::move(elements_);
    }

private:
    [[nodiscard]] Presence layer_presence(Site site) const {
        return slicing_.presence(slicing_.layers_above(site));
    }

    [[nodiscard]] Presence presence(Site site) const {
        const bool is_filled = frame_.box.contains(site) && colors_.document().top_channel(site) != nullptr;
        return is_filled ? layer_presence(site) : Presence::hidden;
    }

    /// True if the neighbour hides the face that it shares with a body.
    [[nodiscard]] bool covers(Site neighbor, Presence own) const {
        const Presence other = presence(neighbor);
        return other == own || other == Presence::solid;
    }

    /// From the eye toward a point; not of unit length.
    [[nodiscard]] Vector sight_to(Vector point) const {
        return axes_.forward + (point - space_.spread.apply(camera_.target)) * camera_.convergence();
    }

    [[nodiscard]] std::optional<SeenSite> see(Site site) const {
        const Vector position = space_.position(site);
        const auto seen = layer_presence(site) == Presence::hidden ? std::nullopt : camera_.project(position);
        const glm::dvec2 reach(seen ? std::max(reach_, space_.spread.factor / 2) * seen->scale : 0);
        if (!seen || seen->pixel != glm::clamp(seen->pixel, -reach, camera_.viewport + reach)) {
            return std::nullopt;
        }
        return SeenSite{site, *seen, camera_.convergence() == 0 ? seen->depth : length(sight_to(position))};
    }

    [[nodiscard]] Result<std::vector<SeenSite>> sites_in_view() const {
        std::vector<SeenSite> sites;
        for (const ChunkKey key : colors_.document().visible_chunks()) {
            if (!frame_.box.contains(key.site())) {
                continue;
            }
            for_each_filled(colors_.document(), key, [&](Site site) {
                if (const std::optional<SeenSite> seen = see(site)) {
                    sites.push_back(*seen);
                }
            });
            if (sites.size() > most_sites) {
                return too_many(most_sites, "site");
            }
        }
        return sites;
    }

    /// Faded bodies hide only one another, as in the window.
    void drop_hidden(std::vector<SeenSite>& front_first) const {
        Cover solid(camera_.viewport);
        Cover any = solid;
        std::vector<SeenSite> shown;
        for (const SeenSite& body : front_first) {
            const auto [pixel, scale, depth] = body.seen;
            const bool is_solid = layer_presence(body.site) == Presence::solid;
            const bool is_hidden = (is_solid ? solid : any).hides(pixel, reach_ * scale);
            // Faded cells are drawn by their outer faces alone, and would show a hole where one was left out.
            if (is_hidden && (is_solid || frame_.body != Body::cell)) {
                continue;
            }
            shown.push_back(body);
            any.add(pixel, scale / 2);
            if (is_solid) {
                solid.add(pixel, scale / 2);
            }
        }
        front_first = std::move(shown);
    }

    /// Tinted, and paler with distance.
    [[nodiscard]] Color color_of(Site site) const {
        Color color = colors_.color(site);
        if (const auto tint = frame_.tints.find(site); tint != frame_.tints.end()) {
            color = mix(color, tint->second, tint->second.alpha / 255.0);
        }
        color.alpha = 255;
        const double depth = dot(axes_.forward, space_.position(site) - space_.spread.apply(camera_.target));
        const double haze = 0.2 * glm::smoothstep(haze_range_.x, haze_range_.y, depth);
        return frame_.lit ? mix(color, white, in_steps(haze)) : color;
    }

    /// How much darker a point of a body is for the solid around it. Print needs less than a screen.
    [[nodiscard]] double shade_at(Site site, Vector offset) const {
        const bool is_solid = layer_presence(site) == Presence::solid;
        return cues_ && is_solid ? in_steps(0.85 * std::max(1 - cues_->brightness(site, offset), 0.0)) : 0;
    }

    /// Slanting lines across a convex outline, which run on from one cut site to the next.
    void add_hatching(std::span<const glm::dvec2> outline, Color color) {
        constexpr double pitch = 15;
        const auto band = [](glm::dvec2 point) { return (point.x + point.y) / pitch; };
        std::map<long, std::vector<glm::dvec2>> crossings;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const auto [from, to] = std::minmax(outline[i], outline[(i + 1) % outline.size()],
                                                [&](auto a, auto b) { return band(a) < band(b); });
            const long last = std::lround(std::ceil(std::min(band(to), band(camera_.viewport))));
            for (long line = std::lround(std::ceil(std::max(band(from), 0.0))); line < last; ++line) {
                crossings[line].push_back(
                    glm::mix(from, to, (static_cast<double>(line) - band(from)) / (band(to) - band(from))));
            }
        }
        for (auto& [line, ends] : crossings) {
            elements_.emplace_back(Contour{std::move(ends), {}, darker(color, 0.55), 1.4, false, false});
            ++hatch_lines_;
        }
    }

    void add_body(const SeenSite& body) {
        const Presence own = layer_presence(body.site);
        const Color color = faded(color_of(body.site), own == Presence::solid ? 1 : faded_opacity);
        const bool is_cut = cues_ && cues_->is_cut_face(body.site);
        if (frame_.body == Body::cell) {
            add_faces(body, own, color, is_cut);
            return;
        }
        const Vector to_eye = -unit(sight_to(space_.position(body.site)));
        const Color shaded = darker(color, shade_at(body.site, unit(to_eye + camera_.sun()) * 0.5));
        const bool has_sticks = frame_.body == Body::ball_and_stick;
        const double radius = has_sticks ? ball_radius : 0.5;
        if (has_sticks) {
            add_sticks(body, own, shaded, false);
        }
        add_ball(body.seen, radius, shaded);
        if (is_cut) {
            std::array<glm::dvec2, 16> rim{};
            for (int i = 0; i < 16; ++i) {
                rim[i] = body.seen.pixel +
                         glm::dvec2(std::cos(0.3927 * i), std::sin(0.3927 * i)) * (radius * body.seen.scale);
            }
            add_hatching(rim, shaded);
        }
        if (has_sticks) {
            add_sticks(body, own, shaded, true);
        }
    }

    void add_ball(Projected seen, double radius, Color color) {
        const Ball ball{seen.pixel, radius * seen.scale, color};
        const Circle disc{ball.center, ball.radius, color, darker(color, 0.6), rim_of(ball).width};
        frame_.lit&& color.alpha == 255 ? elements_.emplace_back(ball) : elements_.emplace_back(disc);
    }

    void add_sticks(const SeenSite& body, Presence own, Color color, bool in_front) {
        const Vector center = space_.position(body.site);
        const Vector sight = unit(sight_to(center));
        std::vector<Vector> ways;
        for (const Site neighbor : space_.stacking.neighbors(body.site)) {
            const Vector way = space_.offset(body.site, neighbor);
            if ((dot(way, sight) < 0) == in_front && presence(neighbor) == own) {
                ways.push_back(way);
            }
        }
        std::ranges::sort(ways, std::greater(), [&](Vector way) { return dot(way, sight); });
        for (const Vector way : ways) {
            const auto from = camera_.project(center + unit(way) * (0.97 * ball_radius));
            const auto to = camera_.project(center + way * 0.505);
            if (!from || !to) {
                continue;
            }
            const double width = 2 * stick_radius * to->scale;
            const Color edge = darker(color, 0.5);
            if (in_front && own == Presence::solid) {
                elements_.emplace_back(Circle{from->pixel, 0.43 * width, color, edge, 0.14 * width});
            }
            elements_.emplace_back(Contour{{from->pixel, to->pixel}, {}, edge, width, false, false});
            elements_.emplace_back(Contour{{from->pixel, to->pixel}, {}, color, 0.7 * width, false, false});
        }
    }

    void add_faces(const SeenSite& body, Presence own, Color color, bool is_cut) {
        std::vector<Face>& faces = faces_[body.site.layer];
        if (faces.empty()) {
            faces = voronoi_faces(space_.stacking, body.site.layer);
        }
        const Neighbors around = space_.stacking.neighbors(body.site);
        const Vector center = space_.position(body.site);
        const Vector light = unit(axes_.up * 0.7 - axes_.right * 0.45 - axes_.forward * 0.6);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const Vector normal = space_.stacking.offset(body.site, around[i]);
            const bool touches =
                slicing_.spread == 1 || slicing_.layers_above(around[i]) == slicing_.layers_above(body.site);
            if (dot(normal, sight_to(center + normal * 0.5)) >= 0 || (touches && covers(around[i], own))) {
                continue;
            }
            const double relief = !frame_.lit ? 0 : is_cut ? 0.16 : 0.24 * (1 - dot(normal, light)) - 0.04;
            const Color shaded = darker(darker(color, relief), shade_at(body.site, normal * 0.5));
            Contour face{{}, shaded, darker(shaded, is_cut ? 0.25 : 0.6), 0.016 * body.seen.scale};
            for (const Vector corner : faces[i]) {
                if (const auto seen = camera_.project(center + corner)) {
                    face.points.push_back(seen->pixel);
                }
            }
            elements_.emplace_back(face);
            if (is_cut) {
                add_hatching(face.points, shaded);
            }
        }
    }

    const LatticeScene& frame_;
    const SiteColors& colors_;
    const OrbitCamera& camera_ = frame_.camera;
    const LatticeSpace& space_ = camera_.space;
    const Slicing& slicing_ = frame_.slicing;
    ViewAxes axes_ = camera_.axes();
    glm::dvec2 haze_range_ = frame_.haze_range();
    double reach_ = frame_.body == Body::cell ? 0.8 : 0.5; ///< From a site's centre to its body's far end.
    std::map<Coord, std::vector<Face>> faces_;
    std::optional<DepthCues> cues_;
    std::size_t hatch_lines_ = 0;
    Elements elements_;
};

} // namespace

Result<Picture> lattice_picture(const Workspace& state, const FigureSetup& setup) {
    constexpr double padding = 6;
    const LatticeScene frame = lattice_frame(state).scene;
    const bool has_bodies = !state.look().cubes && frame.fence;
    HEXSCOPE_TRY(elements, has_bodies ? BodyPainter(frame, state.colors()).draw() : Elements());

    // A first overlay finds what there is to show. The camera stays, since its perspective follows its size.
    const OverlayParts overlay = lattice_overlay_parts(state, 1);
    Key key{{}, overlay.legend, overlay.compass};
    // The caption names the stacking, which may be the answer.
    if (!setup.blank) {
        key.captions.push_back(overlay.caption());
    }
    Bounds content;
    content.include(elements);
    content.include(overlay.marks);
    content = content.within(frame.camera.viewport);

    const glm::dvec2 size = content.size();
    const double largest = 40 * pixels_per_mm / frame.camera.zoom;
    const double free_scale = std::min(largest, 680 / std::max(size.x, size.y));
    const glm::dvec2 fixed(2 * padding, 2 * padding + key.height());
    HEXSCOPE_TRY(room, find_room(setup, {size, fixed, largest, free_scale}));
    add_drawing(elements, lattice_overlay_parts(state, 1 / room.scale).marks);

    const glm::dvec2 drawn = size * room.scale + 2 * padding;
    Picture picture{.size = {std::max(drawn.x, Key::least_width), drawn.y + key.height()}, .page = room.page};
    const Bounds shown{content.low - padding / room.scale, content.high + padding / room.scale};
    picture.panes.push_back({std::move(elements), shown, {(picture.size.x - drawn.x) / 2, 0}, room.scale});
    key.add_to(picture, {0, drawn.y}, picture.size.x);
    if (state.views().volume().is_partial) {
        picture.notes.emplace_back(
            "the map is larger than the 3D view can hold, so this is only a part of it");
    }
    return picture;
}

} // namespace hexscope::app::figure
