#pragma once

#include "app/whole_app.hpp"
#include "platform/loop/application.hpp"
#include "support/printers.hpp"
#include "support/virtual_display.hpp"

#include <gmock/gmock.h>

namespace hexscope::test {

/// The real application on a virtual display. Input comes from xdotool, through the X server.
class RealWindow : public testing::Test {
protected:
    /// With the program's own options.
    void open(std::vector<std::string> words = {});
    void TearDown() override;

    [[nodiscard]] Application& app() { return *app_; }
    [[nodiscard]] const Workspace& state() { return app_->workspace(); }
    [[nodiscard]] const std::vector<Site>& selected() { return state().selection().sites; }
    [[nodiscard]] const std::vector<std::string>& lines() { return app_->last_output().lines; }

    /// For setting a scene up; what is under test goes through the mouse and keys.
    void apply(const Action& action);

    /// Throws if no such control is on show.
    [[nodiscard]] Rect rect(const std::string& control);
    [[nodiscard]] glm::dvec2 in_plane(Site site);
    [[nodiscard]] glm::dvec2 in_lattice(Site site);

    /// Sends the events at once, without drawing. A point becomes a move of the mouse.
    using Input = std::variant<glm::dvec2, std::string>;
    void send(const std::vector<Input>& inputs);

    void act(const std::vector<Input>& inputs);
    void point(glm::dvec2 pixel) { act({pixel}); }
    void click(glm::dvec2 pixel) { act({pixel, "click 1"}); }
    void shift_click(glm::dvec2 pixel) { act({pixel, "keydown shift", "click 1", "keyup shift"}); }
    void click(const std::string& control) { click(rect(control).center()); }
    void choose(const std::string& control, const std::string& entry);
    void press(const std::string& key) { act({"key " + key}); }
    void enter(const std::string& field, const std::string& text);

    [[nodiscard]] std::string clipboard();

    bool keeps_welcome = false; ///< Otherwise `open` puts it away.

private:
    VirtualDisplay display_;
    std::unique_ptr<Application> app_;
};

} // namespace hexscope::test
