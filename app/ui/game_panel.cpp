#include "ui/learn_panels.hpp"

#include "scene/game_board.hpp"
#include "ui/commands.hpp"

#include <hexscope/text.hpp>

namespace hexscope::ui {

void GamePanel::show(const workspace::Workspace& state, Controls& ui) {
    const workspace::Arcade& arcade = state.arcade();
    const RingGame& game = arcade.game();
    ui.value("Score", count_of(game.score(), "point"), std::to_string(game.score()), {}, 22);
    ui.facts({{"Level", explain::RichText()
                            << game.level()
                            << explain::muted(", the next at " +
                                              with_commas(RingGame::level_starts_at(game.level() + 1)))},
              {"Best", with_commas(arcade.best_score())}});
    command_buttons(state,
                    {{arcade.is_paused() || game.is_over() ? "Play" : "Pause",
                      game.is_over() ? "Restart the game" : "Pause the game"},
                     {"Restart", "Restart the game"}},
                    2, ui);

    ui.heading("How to play");
    ui.note("Blocks fall outward, and the middle shows the next six. Spin the rings until five or more of a "
            "colour touch, and they clear; a "
            "larger group scores far "
            "more. The game ends when new blocks have no room in the first ring.",
            ui.theme().text);
    ui.facts({{"Choose", "↑ ↓, or point at a ring"},
              {"Spin", "← →, click, right-click or wheel"},
              {"Hurry", "Space, or click the middle"}});

    ui.heading("Board");
    if (bool shows = arcade.shows_indexes(); ui.checkbox("Ring positions and array indexes", shows)) {
        ui.send(workspace::ShowIndexes{shows});
    }
    ui.caption("Radius", 56);
    if (Coord radius = game.radius();
        ui.stepper("Game radius", radius, 1, std::clamp<Coord>(radius + 1, 30, RingGame::max_radius))) {
        ui.send(workspace::NewGame{radius});
    }
    ui.tooltip("This starts a new game");

    ui.heading("Replay");
    if (ui.button("Replay this game", shared_width(2))) {
        ui.send(workspace::ReplayGame{game.record()});
    }
    ImGui::SameLine();
    if (ui.button("Copy its record", line_width())) {
        ui.copy(game.record());
    }
    ImGui::SetNextItemWidth(line_width());
    if (ui.text_field("Game record", "Paste a record and press Enter", record_)) {
        ui.send(workspace::ReplayGame{record_});
    }
}

MouseHint game_canvas(const workspace::Workspace& state, Rect area, Controls& ui) {
    const workspace::Arcade& arcade = state.arcade();
    const scene::GameBoard board(arcade, area.size, ui.pen());
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(to_imgui(area.low));
    ImGui::InvisibleButton("Game board", to_imgui(area.size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    ui.name_item("Game board");
    paint_clipped(board.draw(), area, ui);
    if (!ImGui::IsItemHovered()) {
        return std::nullopt;
    }
    const Coord ring = board.ring_at(to_glm(io.MousePos) - area.low);
    const bool is_on_ring = ring >= 1 && ring <= arcade.game().radius();
    const Coord steps = (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || io.MouseWheel < 0 ? 1 : 0) -
                        (ImGui::IsMouseClicked(ImGuiMouseButton_Right) || io.MouseWheel > 0 ? 1 : 0);
    // A resting mouse leaves the choice to the keys.
    if (is_on_ring && (steps != 0 || to_glm(io.MouseDelta) != glm::dvec2(0))) {
        ui.send(workspace::ChooseRing{ring});
    }
    if (steps != 0 && (arcade.is_paused() || ring == 0)) {
        ui.send(workspace::HurryDrop{});
    } else if (steps != 0) {
        ui.send(workspace::SpinRing{steps});
    }
    return "Click: spin clockwise   Right-click: spin back   Click the middle: hurry";
}

} // namespace hexscope::ui
