#pragma once

#include "app/whole_app.hpp"
#include "support/printers.hpp"
#include "support/process.hpp"

#include <hexscope/io/save_map.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {

/// A workspace with two sized views, whose actions wait for their background work.
class Desk : public testing::Test {
protected:
    Desk() {
        act(OpenSample{});
        act(ResizeView{View::plane, {700, 600}});
        act(ResizeView{View::lattice, {700, 600}});
    }

    void act(const Action& action) {
        state.apply(action);
        state.finish_jobs();
    }

    void show(const Panel* panel) {
        Display display = state.display();
        display.panel = panel;
        act(display);
    }

    [[nodiscard]] glm::dvec2 at(Site site, View view = View::plane) const {
        return state.views().pixel_of(view, site).value();
    }

    void click(Site site, ClickMode mode = ClickMode::replace) { act(ClickAt{View::plane, at(site), mode}); }

    void drag(Site from, Site to) {
        act(Press{View::plane, at(from)});
        act(Drag{at(to)});
        act(Release{});
    }

    [[nodiscard]] std::string bytes() const { return *io::to_hexmap(state.document()); }

    [[nodiscard]] std::string text_at(Site site, std::size_t channel = 0) const {
        const Channel& own = state.document().channels.at(channel);
        return own.values.get(site) == no_value ? "" : own.text(own.values.get(site));
    }

    ScratchFolder folder;
    Workspace state{whole_catalog()};
};

} // namespace hexscope::test
