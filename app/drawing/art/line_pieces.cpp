#include "drawing/art/line_pieces.hpp"

#include "drawing/theme.hpp"

#include <glm/geometric.hpp>

#include <bit>

namespace hexscope::app {
namespace {

constexpr Color line_ink = rgb(0x2A2320);
constexpr Color line_paper = rgb(0xFBF3DF);

glm::dvec2 step_on(const glm::dmat2& basis, Hex step) { return basis * glm::dvec2(step.q, step.r); }

glm::dvec2 square_to(glm::dvec2 way) { return glm::normalize(glm::dvec2(-way.y, way.x)); }

/// From a corner to the centres of its three cells.
std::array<glm::dvec2, 3> centers_around(const glm::dmat2& basis, Corner corner) {
    std::array<glm::dvec2, 3> centers{};
    std::ranges::transform(cells_of(corner), centers.begin(),
                           [&](Hex cell) { return step_on(basis, cell * 3 - corner.thirds) / 3.0; });
    return centers;
}

Path solid_line(std::span<const Strand> strands, Color color, double width) {
    Path path{{}, color, width};
    for (const Strand& strand : strands) {
        path.move(strand.from).bend(strand.control, strand.to);
    }
    return path;
}

/// Calls `mark(strand, t, half)` evenly along each, where a mark's share of it reaches `half` each way from
/// `t`.
template <typename Mark>
void space_out(std::span<const Strand> strands, double pitch, Mark mark) {
    for (const Strand& strand : strands) {
        const double length =
            glm::distance(strand.from, strand.at(0.5)) + glm::distance(strand.at(0.5), strand.to);
        const auto count = static_cast<int>(std::max(std::round(length / pitch), 1.0));
        for (int i = 0; i < count; ++i) {
            mark(strand, (i + 0.5) / count, 0.5 / count);
        }
    }
}

Path dashed_line(std::span<const Strand> strands, Color color, double width, double pitch) {
    Path path{{}, color, width};
    space_out(strands, pitch, [&](const Strand& strand, double t, double half) {
        path.move(strand.at(t - 0.42 * half)).line(strand.at(t)).line(strand.at(t + 0.42 * half));
    });
    return path;
}

/// Short lines square to the strands, from `near` to `far` on their lower side.
Path ticks(std::span<const Strand> strands, Path path, double pitch, double near, double far) {
    space_out(strands, pitch, [&](const Strand& strand, double t, double half) {
        const glm::dvec2 side = square_to(strand.to - strand.from);
        const glm::dvec2 out =
            square_to(strand.at(t + half) - strand.at(t - half)) * (side.y + 0.2 * side.x > 0 ? 1.0 : -1.0);
        path.move(strand.at(t) + out * near).line(strand.at(t) + out * far);
    });
    return path;
}

/// On a bend, or else on the piece's own corner or centre.
Path towers(std::span<const Strand> strands, Color color, double radius) {
    const bool is_bend = strands.size() == 1 && strands[0].control == glm::dvec2(0);
    return Path{color}.circle(is_bend ? strands[0].at(0.5) : glm::dvec2(0), radius);
}

/// The line along those edges of a corner, moved `inward` toward the cells that are `inside`.
std::vector<Strand> beside_edges(const glm::dmat2& basis, Corner corner, unsigned edges, unsigned inside,
                                 double inward) {
    const std::array<glm::dvec2, 3> centers = centers_around(basis, corner);
    std::vector<std::pair<glm::dvec2, glm::dvec2>> ends; // A middle, and the way in from it.
    for (unsigned i = 0; i < 3; ++i) {
        if ((edges >> i & 1U) != 0) {
            const glm::dvec2 middle = (centers[i] + centers[(i + 1) % 3]) / 2.0;
            const glm::dvec2 way = square_to(middle);
            ends.emplace_back(middle,
                              (glm::dot(way, centers[i]) > 0) == ((inside >> i & 1U) != 0) ? way : -way);
        }
    }
    const auto [first, first_in] = ends.front();
    const auto [last, last_in] = ends.back();
    if (ends.size() == 1) {
        return {
            {first + first_in * inward, first / 2.0 + first_in * inward, first * 0.12 + first_in * inward}};
    }
    return {{first + first_in * inward, (first_in + last_in) * (inward / (1 + glm::dot(first_in, last_in))),
             last + last_in * inward}};
}

} // namespace

std::vector<Strand> LinePieces::at_corner(Corner corner, unsigned edges, bool overruns) const {
    const std::array<glm::dvec2, 3> centers = centers_around(basis, corner);
    std::vector<glm::dvec2> middles;
    for (unsigned i = 0; i < 3; ++i) {
        middles.insert(middles.end(), edges >> i & 1U, (centers[i] + centers[(i + 1) % 3]) / 2.0);
    }
    if (middles.size() == 1) {
        return {{middles[0], middles[0] / 2.0, middles[0] * (overruns ? -0.3 : 0)}};
    }
    std::vector<Strand> strands;
    for (const glm::dvec2 middle : std::span(middles).subspan(1)) {
        strands.push_back({middles[0], {0, 0}, middle});
    }
    return strands;
}

std::vector<Strand> LinePieces::in_cell(unsigned sides) const {
    const auto middle = [&](Coord side) { return step_on(basis, direction(side)) / 2.0; };
    std::vector<Strand> strands;
    unsigned joined = 0;
    // Each side goes on to the one that is most nearly opposite, so that a side road merges into a straight
    // one.
    for (const Coord turn : {3, 2, 4, 1, 5}) {
        for (Coord side = 0; side < 6; ++side) {
            if (const Coord other = (side + turn) % 6;
                ((sides & ~joined) >> side & 1U) != 0 && (sides >> other & 1U) != 0) {
                strands.push_back({middle(side), {0, 0}, middle(other)});
                joined |= 1U << side | 1U << other;
            }
        }
    }
    const glm::dvec2 lone = middle(std::countr_zero(sides));
    return strands.empty() ? std::vector<Strand>{{lone, lone / 2.0, {0, 0}}} : strands;
}

Glyph LinePieces::link(const LinkKind& kind, std::span<const Strand> strands, Coat coat) const {
    const Color own{kind.color.red, kind.color.green, kind.color.blue, 255};
    const auto solid = [&](Color color, double width) { return solid_line(strands, color, width * weight); };
    const bool is_rim = coat == Coat::rim;
    switch (kind.look) {
    case LinkLook::river: return {{is_rim ? solid(mix(own, rgb(0x1D3242), 0.55), 0.15) : solid(own, 0.108)}};
    case LinkLook::road: return {{is_rim ? solid(mix(own, rgb(0x3A2512), 0.78), 0.105) : solid(own, 0.062)}};
    case LinkLook::wall:
        return is_rim ? Glyph{{solid(line_ink, 0.115), towers(strands, line_ink, 0.1 * weight)}}
                      : Glyph{{solid(own, 0.065), towers(strands, own, 0.075 * weight)}};
    case LinkLook::cliff:
        return is_rim ? Glyph{{ticks(strands, {{}, own, 0.028 * weight}, 0.085 * weight, 0, 0.12 * weight)}}
                      : Glyph{{solid(own, 0.06)}};
    case LinkLook::rail:
        return is_rim ? Glyph{{solid(line_paper, 0.075)}}
                      : Glyph{{solid(own, 0.034), ticks(strands, {{}, own, 0.026 * weight}, 0.14 * weight,
                                                        -0.055 * weight, 0.055 * weight)}};
    case LinkLook::trail:
        return {{dashed_line(strands, is_rim ? line_paper : own, (is_rim ? 0.075 : 0.044) * weight,
                             0.2 * weight)}};
    case LinkLook::border: break;
    }
    return {
        {is_rim ? solid(mix(own, line_paper, 0.72), 0.11) : dashed_line(strands, own, 0.058 * weight, 0.25)}};
}

Glyph LinePieces::bridge(Coord axis) const {
    const glm::dvec2 along = glm::normalize(step_on(basis, direction(axis))) * (0.15 * weight);
    const glm::dvec2 side = square_to(along) * (0.115 * weight);
    Path deck{rgb(0xD9D2C3)};
    deck.move(side - along)
        .bend(side * 0.5, side + along)
        .line(along - side)
        .bend(side * -0.5, -side - along)
        .close();
    Path parapets{{}, line_ink, 0.036 * weight};
    parapets.move(side - along)
        .bend(side * 0.5, side + along)
        .move(along - side)
        .bend(side * -0.5, -side - along);
    return {{deck, parapets}};
}

Glyph LinePieces::coast(Corner corner, unsigned edges, unsigned inside, Coat coat) const {
    const auto band = [&](double inward, Color color, double width) {
        return solid_line(beside_edges(basis, corner, edges, inside, inward), color, width);
    };
    // The beach and the surf hide the tips of the cells that the curve cuts off.
    return coat == Coat::rim ? Glyph{{band(-0.06, rgb(0xCDE7EE), 0.12), band(0.045, rgb(0xEEE2B6), 0.09)}}
                             : Glyph{{band(0, rgb(0x3B5668), 0.028 * weight)}};
}

Glyph LinePieces::border(Corner corner, unsigned edges, unsigned inside, Color color, Coat coat) const {
    color.alpha = 255;
    return {{coat == Coat::rim ? solid_line(beside_edges(basis, corner, edges, inside, 0.045 * weight),
                                            mix(color, line_paper, 0.4), 0.09 * weight)
                               : dashed_line(beside_edges(basis, corner, edges, inside, 0.006),
                                             mix(color, near_black, 0.7), 0.036 * weight, 0.17)}};
}

std::vector<Stamp> link_sample(const LinkKind& kind, glm::dvec2 at, double cell_size) {
    const std::array<Strand, 2> strands{
        {{{-0.44, 0.12}, {-0.22, -0.2}, {0, 0}}, {{0, 0}, {0.22, 0.2}, {0.44, -0.12}}}};
    const LinePieces pieces{.weight = 1.5};
    return {{std::make_shared<Glyph>(pieces.link(kind, strands, Coat::rim)), at, cell_size},
            {std::make_shared<Glyph>(pieces.link(kind, strands, Coat::core)), at, cell_size}};
}

} // namespace hexscope::app
