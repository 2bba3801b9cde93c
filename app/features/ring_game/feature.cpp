#include "features/ring_game/ring_game_play.hpp"

namespace hexscope::app::ring_game {

void add_feature(Catalog& catalog) {
    catalog.add_state<RingGamePlay>();
    catalog.add_panel(game_panel);

    using State = const Workspace&;
    CommandList& list = catalog.commands;
    list.start_group("Lessons", 20);
    list.add_panel("Play the ring game", "", game_panel);
    list.start_group("Game", 0, [](State state) { return state.shows(game_panel); });
    list.add("Choose the next ring out", "Page Up",
             [](State state) { return ChooseRing{game_play(state).ring() + 1}; });
    list.add("Choose the next ring in", "Page Down",
             [](State state) { return ChooseRing{game_play(state).ring() - 1}; });
    list.add("Spin the ring clockwise", "Right", SpinRing{1});
    list.add("Spin the ring back", "Left", SpinRing{-1});
    list.add("Hurry the drop", "Space", HurryDrop{});
    list.add("Pause the game", "P", [](State state) { return PauseGame{!game_play(state).is_paused()}; });
    list.add("Restart the game", "Enter",
             [](State state) { return NewGame{game_play(state).game().radius()}; });
}

} // namespace hexscope::app::ring_game
