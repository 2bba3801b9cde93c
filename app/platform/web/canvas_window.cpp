#include "platform/web/canvas_window.hpp"

#include "platform/web/system/page.hpp"

#include <emscripten/html5.h>
#include <emscripten/html5_webgl.h>

#include <numeric>

namespace hexscope::app {
namespace {

const char* css_cursor(ImGuiMouseCursor cursor) {
    switch (cursor) {
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_Hand: return "pointer";
    default: return "default";
    }
}

CanvasWindow& canvas_of(void* pointer) { return *static_cast<CanvasWindow*>(pointer); }

} // namespace

Result<std::unique_ptr<Window>> Window::open(std::optional<std::pair<int, int>> /*size*/,
                                             std::optional<double> /*scale*/) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("canvas", &attributes);
    if (context == 0) {
        return Error{"this browser does not offer WebGL 2, which Hexscope draws with. Turn on hardware "
                     "acceleration in its settings, or try another browser."};
    }
    emscripten_webgl_make_context_current(context);
    return std::unique_ptr<Window>(std::make_unique<CanvasWindow>());
}

void Window::wake() { ask_page("wake"); }

CanvasWindow::CanvasWindow() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    std::iota(std::begin(io.KeyMap), std::end(io.KeyMap), 0);
    io.ConfigMacOSXBehaviors = ask_page<bool>("isMac");
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* window, const char* text) { canvas_of(window).set_clipboard(text); };
    io.GetClipboardTextFn = [](void* window) {
        CanvasWindow& self = canvas_of(window);
        return (self.pasted_ = self.clipboard().value_or("")).c_str();
    };
}

CanvasWindow::~CanvasWindow() { ImGui::DestroyContext(); }

glm::ivec2 CanvasWindow::framebuffer_size() const {
    return {ask_page<int>("width"), ask_page<int>("height")};
}
double CanvasWindow::scale() const { return ask_page<double>("scale"); }
bool CanvasWindow::is_minimised() const { return ask_page<bool>("isHidden"); }
void CanvasWindow::set_title(const std::string& title) { ask_page("setTitle", title); }
void CanvasWindow::set_clipboard(const std::string& text) { ask_page("setClipboard", text); }

std::optional<std::string> CanvasWindow::clipboard() {
    const auto text = ask_page<emscripten::val>("clipboard");
    return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
}

void CanvasWindow::run(const std::function<bool()>& tick,
                       const std::function<std::optional<double>()>& due_in) {
    tick_ = tick;
    due_in_ = due_in;
    wake();
}

double CanvasWindow::tick() { return tick_() ? due_in_().value_or(-1) : -1; }

std::vector<std::string> CanvasWindow::begin_frame(bool walks) {
    const double now = emscripten_get_now() / 1000;
    ImGui::GetIO().DeltaTime =
        static_cast<float>(std::max(now - std::exchange(last_frame_seconds_, now), 1e-4));
    std::vector<std::string> keys = input.deliver(glm::dvec2(1), walks);
    compat::feed_pointer(input.pointer());
    return keys;
}

void CanvasWindow::present() { ask_page("frameDrawn", std::string(css_cursor(ImGui::GetMouseCursor()))); }

} // namespace hexscope::app
