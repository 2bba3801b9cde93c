#pragma once

#include "support/printers.hpp"
#include "support/process.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/io/save_map.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {

/// A workspace with two sized views, whose actions wait for their background work.
class Desk : public testing::Test {
protected:
    Desk() {
        act(workspace::OpenSample{});
        act(workspace::ResizeView{workspace::View::plane, {700, 600}});
        act(workspace::ResizeView{workspace::View::lattice, {700, 600}});
    }

    void act(const workspace::Action& action) {
        state.apply(action);
        state.finish_jobs();
    }

    void show(workspace::Panel panel) {
        workspace::Display display = state.display();
        display.panel = panel;
        act(display);
    }

    [[nodiscard]] glm::dvec2 at(Site site, workspace::View view = workspace::View::plane) const {
        return state.views().pixel_of(view, site).value();
    }

    void click(Site site, workspace::ClickMode mode = workspace::ClickMode::replace) {
        act(workspace::ClickAt{workspace::View::plane, at(site), mode});
    }

    void drag(Site from, Site to) {
        act(workspace::Press{workspace::View::plane, at(from)});
        act(workspace::Drag{at(to)});
        act(workspace::Release{});
    }

    [[nodiscard]] std::string bytes() const { return *io::to_hexmap(state.document()); }

    [[nodiscard]] std::string text_at(Site site, std::size_t channel = 0) const {
        const Channel& own = state.document().channels.at(channel);
        return own.values.get(site) == no_value ? "" : own.text(own.values.get(site));
    }

    ScratchFolder folder;
    workspace::Workspace state;
};

} // namespace hexscope::test
