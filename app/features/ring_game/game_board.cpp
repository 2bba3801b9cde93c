#include "features/ring_game/ring_game_play.hpp"

#include <hexscope/hex/shapes.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>

#include <numbers>

namespace hexscope::app::ring_game {
namespace {

constexpr double message_room = 34;

/// Each set differs in lightness as well as in hue, and each colour keeps its shape.
Color block_color(RingGame::Block block, Coord level) {
    constexpr std::array<std::array<std::uint32_t, RingGame::colors>, 5> palettes{
        {{0xF0683C, 0x3D8FE0, 0xF5D94E, 0x3FBF9A},
         {0xE8589E, 0x6C63E8, 0xFFC98A, 0x4FD0E8},
         {0xC8442F, 0x2C8C99, 0xF2ECCB, 0x9CCB4A},
         {0xFF9F1C, 0x8A4FD0, 0xBFF0DC, 0x5B8DEF},
         {0xD94F70, 0x2F7D5C, 0xFFE066, 0x9DB8F5}}};
    return rgb(palettes[(level - 1) % palettes.size()][block - 1]);
}

std::vector<glm::dvec2> block_symbol(RingGame::Block block) {
    switch (block) {
    case 1: return {{0, -1.1}, {1, 0.7}, {-1, 0.7}};
    case 2: return {{-0.78, -0.78}, {0.78, -0.78}, {0.78, 0.78}, {-0.78, 0.78}};
    case 3: return {{-1.15, -0.34}, {1.15, -0.34}, {1.15, 0.34}, {-1.15, 0.34}};
    default: return {};
    }
}

} // namespace

GameBoard::GameBoard(const RingGamePlay& play, glm::dvec2 size, Pen pen)
    : play_(&play), game_(&play.game()), pen_(pen) {
    // The messages go below the board.
    size.y = std::max(size.y - message_room * pen.scale, 1.0);
    camera_.viewport = size;
    const auto across = static_cast<double>(2 * game_->radius() + 1);
    camera_.zoom =
        std::max(std::min(size.x / (across + 0.6), size.y / (across * std::numbers::sqrt3 / 2 + 0.9)), 0.01);
}

void GameBoard::add_cells(Drawing& drawing) const {
    const Theme& colors = *pen_.colors;
    const std::vector<glm::dvec2> corners = camera_.grid.corners();
    for (const Hex cell : spiral({}, game_->radius())) {
        const Coord ring = length(cell);
        const Color plain = mix(colors.canvas, colors.control, is_even(ring) ? 0.55 : 0.95);
        if (ring > 0) {
            drawing.emplace_back(Polygon{placed(corners, camera_.to_pixel(cell), 0.95 * camera_.zoom),
                                         ring == play_->ring() ? mix(plain, colors.accent, 0.28) : plain});
        }
    }
    // The middle holds the next six, around a clock that fills as the next drop nears.
    for (Coord position = 0; position < 6; ++position) {
        add_block(drawing, glm::mix(center_of({}), center_of({1, position}), 0.29), game_->upcoming(position),
                  0.29, 1);
    }
    drawing.emplace_back(
        Polygon{placed(corners, center_of({}), 0.24 * camera_.zoom * play_->waited()), colors.muted});
}

void GameBoard::add_block(Drawing& drawing, glm::dvec2 at, RingGame::Block block, double size,
                          double opacity) const {
    const Color color = block_color(block, game_->level());
    const Color symbol_color = faded(mix(color, rgb(0x10131A), 0.68), opacity);
    const double pixels = size * camera_.zoom;
    drawing.emplace_back(Polygon{placed(camera_.grid.corners(), at, 0.9 * pixels), faded(color, opacity)});
    if (const std::vector<glm::dvec2> symbol = block_symbol(block); !symbol.empty()) {
        drawing.emplace_back(Polygon{placed(symbol, at, 0.2 * pixels), symbol_color});
    } else {
        drawing.emplace_back(Circle{at, 0.16 * pixels, {}, symbol_color, 0.075 * pixels});
    }
}

void GameBoard::add_blocks(Drawing& drawing) const {
    const double slid = glm::smoothstep(0.0, 1.0, play_->slid());
    std::map<Coord, RingPosition> came_from;
    for (const RingGame::Slide& slide : play_->slides()) {
        came_from[RingGame::index_of(slide.to)] = slide.from;
    }
    const auto on_its_way = [&](RingPosition place) {
        const auto found = came_from.find(RingGame::index_of(place));
        return found == came_from.end() ? center_of(place)
                                        : glm::mix(center_of(found->second), center_of(place), slid);
    };
    for (const Hex cell : spiral({}, game_->radius())) {
        if (const RingPosition place = to_ring(cell); game_->at(place) != 0) {
            add_block(drawing, on_its_way(place), game_->at(place), 1, game_->is_over() ? 0.45 : 1);
        }
    }
    const RingGame::Outcome& burst = play_->burst();
    if (const double gone = play_->faded(); gone < 1 && !burst.cleared.empty()) {
        const double swell = glm::smoothstep(0.25, 1.0, gone);
        for (const RingGame::Slide& block : burst.cleared) {
            add_block(drawing, on_its_way(block.to), block.block, 1 + 0.45 * swell, 1 - swell);
        }
        const glm::dvec2 at = center_of(burst.cleared.front().to) - glm::dvec2(0, 26 * pen_.scale * gone);
        drawing.emplace_back(
            Label{at, fmt::format(" +{} ", burst.points), 22 * pen_.scale, 0.5, pen_.colors->panel});
    }
}

void GameBoard::add_indexes(Drawing& drawing) const {
    const double size = std::min(0.2 * camera_.zoom + 2 * pen_.scale, small_text * pen_.scale);
    if (size < 0.9 * smallest_text * pen_.scale) {
        add_caption(drawing, muted("The cells are too small for their numbers"), 0, pen_);
        return;
    }
    const Color plate = faded(pen_.colors->canvas, 0.8);
    for (const Hex cell : spiral({}, game_->radius())) {
        const RingPosition place = to_ring(cell);
        drawing.emplace_back(Label{center_of(place) - glm::dvec2(0, 0.31 * camera_.zoom),
                                   RichText(number_text(place.ring, TextRole::first_axis))
                                       << muted(",") << number_text(place.position, TextRole::second_axis),
                                   size, 0.5, plate});
        drawing.emplace_back(Label{center_of(place) + glm::dvec2(0, 0.31 * camera_.zoom),
                                   fmt::format("[{}]", RingGame::index_of(place)), size, 0.5, plate});
    }
    add_caption(drawing, muted("ring, position and [array index]"), 0, pen_);
}

void GameBoard::add_messages(Drawing& drawing) const {
    std::string message;
    if (game_->is_over()) {
        message = "Game over, with " + count_of(game_->score(), "point") + ". Press Enter to play again.";
    } else if (play_->is_paused()) {
        message = game_->moves().size() <= 1 ? "Click, or press Space, to start"
                                             : "Paused. Click, or press Space, to go on";
    }
    if (!message.empty()) {
        const glm::dvec2 at{camera_.viewport.x / 2, camera_.viewport.y + 10 * pen_.scale};
        drawing.emplace_back(Label{at, "  " + message + "  ", 19 * pen_.scale, 0.5, pen_.colors->accent,
                                   text_color_on(pen_.colors->accent)});
    }
}

Drawing GameBoard::draw() const {
    Drawing drawing{
        Box{{0, 0}, camera_.viewport + glm::dvec2(0, message_room * pen_.scale), pen_.colors->canvas}};
    add_cells(drawing);
    add_blocks(drawing);
    for (const Outline& loop : outlines(ring({}, play_->ring()))) {
        Polyline line{{}, pen_.colors->accent, 2.5 * pen_.scale};
        for (const Corner corner : loop.corners) {
            line.points.push_back(center_of({}) + (camera_.to_pixel(corner.thirds) - center_of({})) / 3.0);
        }
        line.points.push_back(line.points.front());
        drawing.emplace_back(std::move(line));
    }
    if (play_->shows_indexes()) {
        add_indexes(drawing);
    }
    add_messages(drawing);
    return drawing;
}

} // namespace hexscope::app::ring_game
