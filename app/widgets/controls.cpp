#include "widgets/controls.hpp"

#include <imgui_stdlib.h>

namespace hexscope::app {

float line_width() { return std::max(ImGui::GetContentRegionAvail().x, 1.0F); }

float shared_width(int count) {
    const auto gaps = static_cast<float>(count - 1);
    return std::max(std::floor((line_width() - gaps * ImGui::GetStyle().ItemSpacing.x) / (gaps + 1)), 1.0F);
}

void Controls::name_item(const std::string& name) {
    if (ImGui::IsItemVisible()) {
        output_->controls[name] = {to_glm(ImGui::GetItemRectMin()), to_glm(ImGui::GetItemRectSize())};
    }
}

std::string Controls::with_shortcut(std::string_view label) const {
    const auto command = std::ranges::find(commands_->all(), label, &Command::label);
    assert(command != commands_->all().end());
    return command->shortcut.empty() ? command->label : command->label + " (" + command->shortcut + ')';
}

void Controls::caption(const char* text, double points) const {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", text);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + px(points));
    ImGui::SetNextItemWidth(line_width());
}

bool Controls::button(const std::string& label, float width, bool lit) {
    const Color face = lit ? mix(theme().control, theme().accent, 0.42) : theme().control;
    ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(face));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, to_imgui(mix(face, theme().accent, 0.2)));
    const bool clicked = ImGui::Button(label.c_str(), {width, 0});
    ImGui::PopStyleColor(2);
    name_item(label);
    return clicked;
}

bool Controls::checkbox(const std::string& label, bool& value) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(1), px(1)});
    const bool changed = ImGui::Checkbox(label.c_str(), &value);
    ImGui::PopStyleVar();
    name_item(label);
    return changed;
}

bool Controls::text_field(const std::string& name, const char* hint, std::string& text) {
    // A copy is edited, because a field that reports Enter may keep its text to itself until then.
    std::string edited = text;
    const auto keep_text = [](ImGuiInputTextCallbackData* field) {
        static_cast<std::string*>(field->UserData)->assign(field->Buf, field->BufTextLen);
        return 0;
    };
    const int flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll |
                      ImGuiInputTextFlags_CallbackAlways;
    const bool entered =
        ImGui::InputTextWithHint(("##" + name).c_str(), hint, &edited, flags, keep_text, &text);
    name_item(name);
    if (entered) {
        text = edited;
    }
    return entered;
}

bool Controls::stepper(const std::string& name, Coord& value, Coord low, Coord high,
                       const std::string& shown_as) {
    const Coord before = value;
    const float side = ImGui::GetFrameHeight();
    const float middle = std::max(line_width() - 2 * (side + px(2)), 1.0F);
    const auto step_button = [&](const char* sign, Coord step) {
        if (ImGui::Button((sign + ("##" + name)).c_str(), {side, 0})) {
            value += step;
        }
        name_item(name + ' ' + sign);
    };
    step_button("−", -1);
    ImGui::SameLine(0, px(2));
    ImGui::SetNextItemWidth(middle);
    ImGui::BeginDisabled(low == high);
    ImGui::SliderScalar(("##" + name).c_str(), ImGuiDataType_S64, &value, &low, &high,
                        shown_as.empty() ? nullptr : shown_as.c_str(),
                        shown_as.empty() ? 0 : ImGuiSliderFlags_NoInput);
    ImGui::EndDisabled();
    name_item(name);
    ImGui::SameLine(0, px(2));
    step_button("+", 1);
    value = std::clamp(value, std::min(low, before), std::max(high, before));
    return value != before;
}

bool Controls::slider(const std::string& name, double& value, double low, double high, const char* format,
                      bool logarithmic) {
    const bool changed =
        ImGui::SliderScalar(("##" + name).c_str(), ImGuiDataType_Double, &value, &low, &high, format,
                            ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
    name_item(name);
    return changed;
}

ClickedIndex Controls::choice_buttons(const std::string& name, const Labels& labels, std::size_t chosen,
                                      const Labels& tips, std::size_t columns,
                                      const std::function<float(const std::string&)>& width_of) {
    ClickedIndex clicked;
    ImGui::PushID(name.c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i % columns != 0) {
            ImGui::SameLine(0, px(2));
        }
        if (button(labels[i], width_of(labels[i]), i == chosen)) {
            clicked = i;
        }
        name_item(name + ": " + labels[i]);
        if (i < tips.size() && !tips[i].empty()) {
            tooltip(tips[i]);
        }
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    return clicked;
}

ClickedIndex Controls::segments(const std::string& name, const Labels& labels, std::size_t chosen,
                                const Labels& tips, float width) {
    // Each is as wide as its text, plus an equal share of what is left.
    float spare = (width > 0 ? width : line_width()) + px(2);
    for (const std::string& label : labels) {
        spare -= font().width(label) + px(2);
    }
    return choice_buttons(name, labels, chosen, tips, labels.size(), [&](const std::string& label) {
        return std::max(std::floor(font().width(label) + spare / static_cast<float>(labels.size())), 1.0F);
    });
}

ClickedIndex Controls::chips(const std::string& name, const Labels& labels, std::size_t chosen, int columns,
                             const Labels& tips) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(2)});
    const float width = shared_width(columns);
    const auto clicked =
        choice_buttons(name, labels, chosen, tips, columns, [=](const auto&) { return width; });
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 0});
    return clicked;
}

ClickedIndex Controls::choice(const std::string& name, const Labels& labels, std::size_t chosen) {
    ClickedIndex clicked;
    output_->controls[name] = {to_glm(ImGui::GetCursorScreenPos()),
                               {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()}};
    if (ImGui::BeginCombo(("##" + name).c_str(), chosen < labels.size() ? labels[chosen].c_str() : "",
                          ImGuiComboFlags_HeightLargest)) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            // The label is drawn apart, since a user's name may contain Dear ImGui's "##".
            const float start = ImGui::GetCursorPosX();
            if (ImGui::Selectable(("##" + std::to_string(i)).c_str(), i == chosen)) {
                clicked = i;
            }
            name_item(name + ": " + labels[i]);
            ImGui::SameLine(start);
            ImGui::TextUnformatted(labels[i].c_str());
        }
        ImGui::EndCombo();
    }
    return clicked;
}

bool Controls::convention_choice(const std::string& name, const Convention*& chosen,
                                 const Stacking& stacking) {
    std::vector<const Convention*> offered;
    Labels labels;
    for (const Convention& convention : conventions()) {
        if (stacking.is_fcc() || !convention.needs_fcc) {
            offered.push_back(&convention);
            labels.emplace_back(convention.name);
        }
    }
    const auto clicked = choice(name, labels, index_in(offered, chosen));
    chosen = clicked ? offered[*clicked] : chosen;
    return clicked.has_value();
}

void Controls::picture(const Drawing& drawing, glm::dvec2 size) const {
    paint(drawing, to_glm(ImGui::GetCursorScreenPos()));
    ImGui::Dummy(to_imgui(size));
}

} // namespace hexscope::app
