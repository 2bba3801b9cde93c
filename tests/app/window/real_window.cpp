#include "app/window/real_window.hpp"

#include "cli/command_line.hpp"

#include <GLFW/glfw3.h>

#include <sstream>

namespace hexscope::test {

void RealWindow::open(std::vector<std::string> words) {
    if (std::find(words.begin(), words.end(), "--size") == words.end()) {
        words.insert(words.end(), {"--size", "1280x720"});
    }
    std::stringstream streams;
    const auto start = [&](const WindowOptions& options, Console console) -> Status {
        HEXSCOPE_TRY(started, Application::start(options, console, all_widgets()));
        app_ = std::move(started);
        return Success{};
    };
    app_.reset();
    if (run_command_line(whole_command_line(), words, {streams, streams, streams}, start) != 0) {
        throw std::runtime_error(streams.str());
    }
    app_->workspace().apply(ShowWelcome{keeps_welcome && state().feature<Welcome>().is_shown()});
    point({300, 5});
}

void RealWindow::TearDown() {
    if (app_) {
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
    }
}

void RealWindow::apply(const Action& action) {
    app_->workspace().apply(action);
    app_->settle();
}

Rect RealWindow::rect(const std::string& control) {
    const auto found = app_->last_output().controls.find(control);
    if (found == app_->last_output().controls.end()) {
        throw std::runtime_error("no control on show is named " + control);
    }
    return found->second;
}

glm::dvec2 RealWindow::in_plane(Site site) {
    return rect("2D view").low +
           state().views().plane().to_pixel(to_slice(site, state().slicing().family).cell());
}

glm::dvec2 RealWindow::in_lattice(Site site) {
    const OrbitCamera& camera = state().views().orbit();
    return rect("3D view").low + camera.project(camera.space.position(site)).value().pixel;
}

void RealWindow::send(const std::vector<Input>& inputs) {
    glm::ivec2 corner;
    glfwGetWindowPos(glfwGetCurrentContext(), &corner.x, &corner.y);
    std::vector<std::string> command{"xdotool"};
    for (const Input& input : inputs) {
        if (const auto* pixel = std::get_if<glm::dvec2>(&input)) {
            const glm::ivec2 on_screen = corner + glm::ivec2(*pixel);
            command.insert(command.end(),
                           {"mousemove", std::to_string(on_screen.x), std::to_string(on_screen.y)});
        } else {
            std::istringstream words(std::get<std::string>(input));
            std::copy(std::istream_iterator<std::string>(words), {}, std::back_inserter(command));
        }
    }
    const Finished done = run_program(command);
    EXPECT_EQ(done.exit_code, 0) << done.err;
}

void RealWindow::act(const std::vector<Input>& inputs) {
    send(inputs);
    app_->settle();
}

void RealWindow::choose(const std::string& control, const std::string& entry) {
    click(control);
    click(control + ": " + entry);
}

void RealWindow::enter(const std::string& field, const std::string& text) {
    click(field);
    press("ctrl+a");
    EXPECT_EQ(run_program({"xdotool", "type", "--delay", "1", "--", text}).exit_code, 0);
    press("Return");
}

std::string RealWindow::clipboard() { return glfwGetClipboardString(glfwGetCurrentContext()); }

} // namespace hexscope::test
