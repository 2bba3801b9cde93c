#include "features/ring_game/ring_game_play.hpp"
#include "widgets/feature_widgets.hpp"

namespace hexscope::app::ring_game {
namespace {

/// `record` is what has been typed in its field.
void show_panel(std::string& record, const Workspace& state, Controls& ui) {
    const RingGamePlay& play = game_play(state);
    const RingGame& game = play.game();
    ui.value("Score", count_of(game.score(), "point"), std::to_string(game.score()), {}, 22);
    const Span next = muted(", the next at " + with_commas(RingGame::level_starts_at(game.level() + 1)));
    ui.facts({{"Level", RichText() << game.level() << next}, {"Best", with_commas(play.best_score())}});
    const char* label = play.is_paused() || game.is_over() ? "Play" : "Pause";
    const char* command = game.is_over() ? "Restart the game" : "Pause the game";
    command_buttons(state, {{label, command}, {"Restart", "Restart the game"}}, 2, ui);

    ui.heading("How to play");
    ui.note("Blocks fall outward, and the middle shows the next six. Spin the rings until five or more of a "
            "colour touch, and they clear; a larger group scores far more. The game ends when new blocks "
            "have no room in the first ring.",
            ui.theme().text);
    ui.facts({{"Choose", "↑ ↓, or point at a ring"},
              {"Spin", "← →, click, right-click or wheel"},
              {"Hurry", "Space, or click the middle"}});

    ui.heading("Board");
    if (bool shows = play.shows_indexes(); ui.checkbox("Ring positions and array indexes", shows)) {
        ui.send(ShowIndexes{shows});
    }
    ui.caption("Radius", 56);
    if (Coord radius = game.radius();
        ui.stepper("Game radius", radius, 1, std::clamp<Coord>(radius + 1, 30, RingGame::max_radius))) {
        ui.send(NewGame{radius});
    }
    ui.tooltip("This starts a new game");

    ui.heading("Replay");
    if (ui.button("Replay this game", shared_width(2))) {
        ui.send(ReplayGame{game.record()});
    }
    ImGui::SameLine();
    if (ui.button("Copy its record", line_width())) {
        ui.copy(game.record());
    }
    ImGui::SetNextItemWidth(line_width());
    if (ui.text_field("Game record", "Paste a record and press Enter", record)) {
        ui.send(ReplayGame{record});
    }
}

MouseHint game_canvas(const Workspace& state, Rect area, Controls& ui) {
    const RingGamePlay& play = game_play(state);
    const GameBoard board(play, area.size, ui.pen());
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
    const bool is_on_ring = ring >= 1 && ring <= play.game().radius();
    const Coord steps = (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || io.MouseWheel < 0 ? 1 : 0) -
                        (ImGui::IsMouseClicked(ImGuiMouseButton_Right) || io.MouseWheel > 0 ? 1 : 0);
    // A resting mouse leaves the choice to the keys.
    if (is_on_ring && (steps != 0 || to_glm(io.MouseDelta) != glm::dvec2(0))) {
        ui.send(ChooseRing{ring});
    }
    if (steps != 0) {
        ui.send(play.is_paused() || ring == 0 ? Action(HurryDrop{}) : SpinRing{steps});
    }
    return "Click: spin clockwise   Right-click: spin back   Click the middle: hurry";
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&game_panel] = std::bind_front(show_panel, std::string());
    widgets.canvases[&game_panel] = game_canvas;
}

} // namespace hexscope::app::ring_game
