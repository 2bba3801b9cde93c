#pragma once

#include "platform/loop/input_queue.hpp"

struct GLFWwindow;

namespace hexscope::app {

/// Takes in a GLFW window's events. Requires that none are polled once it has gone.
struct GlfwInput {
    explicit GlfwInput(GLFWwindow* handle);
    GlfwInput(const GlfwInput&) = delete;
    GlfwInput& operator=(const GlfwInput&) = delete;

    InputQueue queue;
    std::vector<std::string> dropped_files;
};

} // namespace hexscope::app
