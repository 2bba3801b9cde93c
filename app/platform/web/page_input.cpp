#include "platform/web/page_input.hpp"

#include <map>

namespace hexscope::app {
namespace {

using Kind = InputEvent::Kind;

const std::map<std::string, Kind> event_kinds{
    {"move", Kind::move}, {"leave", Kind::leave},         {"button", Kind::button}, {"scroll", Kind::scroll},
    {"key", Kind::key},   {"character", Kind::character}, {"redraw", Kind::redraw}};

struct NamedKey {
    const char* shortcut;
    ImGuiKey key = -1;
};

/// By the browser's names. A letter or a sign is its own shortcut.
const std::map<std::string, NamedKey> named_keys{{"Escape", {"Escape", ImGuiKey_Escape}},
                                                 {"PageUp", {"Page Up", ImGuiKey_PageUp}},
                                                 {"ArrowUp", {"Page Up", ImGuiKey_UpArrow}},
                                                 {"PageDown", {"Page Down", ImGuiKey_PageDown}},
                                                 {"ArrowDown", {"Page Down", ImGuiKey_DownArrow}},
                                                 {"ArrowLeft", {"Left", ImGuiKey_LeftArrow}},
                                                 {"ArrowRight", {"Right", ImGuiKey_RightArrow}},
                                                 {"Home", {"Home", ImGuiKey_Home}},
                                                 {"End", {"", ImGuiKey_End}},
                                                 {"Insert", {"", ImGuiKey_Insert}},
                                                 {"Tab", {"", ImGuiKey_Tab}},
                                                 {"Enter", {"Enter", ImGuiKey_Enter}},
                                                 {"Backspace", {"Delete", ImGuiKey_Backspace}},
                                                 {"Delete", {"Delete", ImGuiKey_Delete}},
                                                 {"F1", {"F1"}},
                                                 {"F5", {"F5"}},
                                                 {" ", {"Space", ImGuiKey_Space}},
                                                 {"A", {"A", ImGuiKey_A}},
                                                 {"C", {"C", ImGuiKey_C}},
                                                 {"V", {"V", ImGuiKey_V}},
                                                 {"X", {"X", ImGuiKey_X}},
                                                 {"Y", {"Y", ImGuiKey_Y}},
                                                 {"Z", {"Z", ImGuiKey_Z}}};

void describe_key(const emscripten::val& from, InputEvent& event) {
    const auto key = from["key"].as<std::string>();
    const auto found = named_keys.find(key);
    const NamedKey named =
        found != named_keys.end() ? found->second : NamedKey{key.size() == 1 ? key.c_str() : ""};
    const bool alt = from["alt"].isTrue();
    const bool meta = from["meta"].isTrue();
    event.name = alt ? "" : named.shortcut;
    event.is_repeat = from["repeat"].isTrue();
    event.is_command = ImGui::GetIO().ConfigMacOSXBehaviors ? meta : event.control;
    event.is_editing = key.size() > 1 && key != "Shift";
    event.tell_imgui = [index = named.key, is_down = event.is_down, alt, meta] {
        ImGuiIO& io = ImGui::GetIO();
        io.KeyAlt = alt;
        io.KeySuper = meta;
        if (index >= 0) {
            io.KeysDown[index] = is_down;
        }
    };
}

} // namespace

InputEvent input_event_from(const emscripten::val& event) {
    const auto number = [&](const char* name) {
        return event[name].isNumber() ? event[name].as<double>() : 0;
    };
    InputEvent made{.kind = event_kinds.at(event["kind"].as<std::string>()),
                    .amount = {number("x"), number("y")},
                    .code = static_cast<int>(number("code")),
                    .is_down = event["down"].isTrue(),
                    .shift = event["shift"].isTrue(),
                    .control = event["control"].isTrue(),
                    .seconds = number("seconds")};
    if (made.kind == Kind::key) {
        describe_key(event, made);
    } else if (made.kind == Kind::move) {
        ImGui::GetIO().ConfigFlags = event["isMouse"].isTrue() ? 0 : ImGuiConfigFlags_IsTouchScreen;
    }
    return made;
}

ImGuiID scrolling_region_at(float x, float y) {
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    const auto top = std::find_if(std::reverse_iterator(windows.end()),
                                  std::reverse_iterator(windows.begin()), [&](const ImGuiWindow* window) {
                                      return window->Active && !window->Hidden &&
                                             (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                                             window->OuterRectClipped.Contains(ImVec2(x, y));
                                  });
    for (const ImGuiWindow* window = top.base() != windows.begin() ? *top : nullptr; window != nullptr;
         window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr) {
        if (window->ScrollMax.y > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) {
            return window->ID;
        }
    }
    return 0;
}

void scroll_region(ImGuiID region, float pixels) {
    if (ImGuiWindow* window = ImGui::FindWindowByID(region)) {
        // Several moves may come before a frame.
        ImGui::SetScrollY(
            window, (window->ScrollTarget.y < FLT_MAX ? window->ScrollTarget.y : window->Scroll.y) + pixels);
    }
}

bool points_at_typing() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.IO.WantTextInput && context.HoveredId == context.ActiveId;
}

} // namespace hexscope::app
