#include "workspace/catalog.hpp"

#include "workspace/workspace.hpp"

#include <hexscope/text.hpp>

namespace hexscope::app {

Catalog::Catalog() { add_shared_commands(commands); }

void Catalog::add_panel(const Panel& panel) {
    panels.push_back(&panel);
    commands.start_group("Panel");
    commands.add_panel(capitalized(panel.name), "", panel);
}

const Panel* Catalog::first_panel(const std::function<bool(const Mode&)>& suits) const {
    const auto found = std::ranges::find_if(panels, [&](const Panel* panel) { return suits(*panel->mode); });
    return found != panels.end() ? *found : panels.front();
}

const FigureSubject& usual_subject(const Workspace& state, bool may_be_handout) {
    const std::vector<FigureSubject>& subjects = state.catalog().figure_subjects;
    return *std::find_if(subjects.rbegin(), subjects.rend(), [&](const FigureSubject& subject) {
        return (may_be_handout || !subject.is_handout) && subject.is_usual(state);
    });
}

FigureEncoder draw_figure(Workspace& state, const FigureSetup& setup, const std::filesystem::path& path) {
    return std::ranges::find(state.catalog().figure_subjects, setup.subject, &FigureSubject::name)
        ->draw(state, setup, path);
}

} // namespace hexscope::app
