#include "widgets/controls.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <imgui_stdlib.h>

namespace hexscope::app {
namespace {

/// Dear ImGui 1.86 cannot wrap a field. Trading spaces for line breaks does so, and moves no cursor.
struct Wrapping {
    Font font;
    float width;

    /// True if that changed anything.
    bool apply(std::span<char> text) const { // NOLINT(modernize-use-nodiscard)
        const std::string before(text.begin(), text.end());
        std::ranges::replace(text, '\n', ' ');
        const std::string_view view(text.data(), text.size());
        std::size_t line = 0;
        for (std::size_t space = view.find(' '); space != std::string_view::npos;
             space = view.find(' ', space + 1)) {
            if (font.width(view.substr(line, view.find(' ', space + 1) - line)) > width) {
                text[space] = '\n';
                line = space + 1;
            }
        }
        return view != before;
    }
};

} // namespace

bool Controls::live_field(const std::string& name, const char* hint, std::string& text) {
    const bool changed =
        ImGui::InputTextWithHint(("##" + name).c_str(), hint, &text, ImGuiInputTextFlags_AutoSelectAll);
    name_item(name);
    return changed;
}

std::optional<std::string> Controls::settled_field(const std::string& name, const char* hint,
                                                   const std::string& current) {
    const ImGuiID id = ImGui::GetID(name.c_str());
    std::string text = memory_->field == id ? memory_->text : current;
    live_field(name, hint, text);
    if (ImGui::IsItemActive()) {
        memory_->field = id;
        memory_->text = text;
    } else if (memory_->field == id) {
        memory_->field = 0;
        return text != current ? std::optional(text) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<double> Controls::number_field(const std::string& name, double current) {
    const std::optional<std::string> text = settled_field(name, "", format_number(current));
    const Result<double> number = text ? parse_real(*text) : current;
    if (!number) {
        send(ReportError{name + " was not changed", number.error()});
    }
    return text && number ? std::optional(*number) : std::nullopt;
}

bool Controls::whole_field(const std::string& name, Coord& value) {
    const Coord before = value;
    const Coord step = 1;
    ImGui::InputScalar(("##" + name).c_str(), ImGuiDataType_S64, &value, &step);
    name_item(name);
    return value != before;
}

bool Controls::text_area(const std::string& name, std::string& text, int lines) {
    const float height =
        ImGui::GetTextLineHeight() * static_cast<float>(lines) + 2 * ImGui::GetStyle().FramePadding.y;
    const bool changed = ImGui::InputTextMultiline(("##" + name).c_str(), &text, {line_width(), height});
    name_item(name);
    return changed;
}

bool Controls::paragraph_field(const std::string& name, const char* hint, std::string& text, int lines) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos()) + to_glm(style.FramePadding);
    Wrapping wrapping{font(), line_width() - 2 * style.FramePadding.x - style.ScrollbarSize};
    const auto rewrap = [](ImGuiInputTextCallbackData* field) {
        field->BufDirty = static_cast<Wrapping*>(field->UserData)
                              ->apply({field->Buf, static_cast<std::size_t>(field->BufTextLen)});
        return 0;
    };
    std::string wrapped = text;
    wrapping.apply(wrapped);
    const auto needed = static_cast<int>(std::ranges::count(wrapped, '\n')) + 1;
    const float height = ImGui::GetTextLineHeight() * static_cast<float>(std::max(lines, needed)) +
                         2 * style.FramePadding.y + 1;
    ImGui::InputTextMultiline(("##" + name).c_str(), &wrapped, {line_width(), height},
                              ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_NoHorizontalScroll,
                              rewrap, &wrapping);
    name_item(name);
    if (wrapped.empty()) {
        paint({Label{{0, font().size / 2}, muted(hint), font().size, 0}}, corner);
    }
    std::ranges::replace(wrapped, '\n', ' ');
    return std::exchange(text, wrapped) != wrapped;
}

std::optional<Color> Controls::color_field(const std::string& name, Color current) {
    const auto parts = [](Color color) { return ImGui::ColorConvertU32ToFloat4(to_imgui(color)); };
    if (ImGui::ColorButton(name.c_str(), parts(current),
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop)) {
        ImGui::OpenPopup(name.c_str());
        memory_->color = parts(current);
    }
    name_item(name);
    std::optional<Color> chosen;
    if (ImGui::BeginPopup(name.c_str())) {
        ImGui::SetNextItemWidth(px(220));
        ImGui::ColorPicker3("##picker", &memory_->color.x,
                            ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoSidePreview |
                                ImGuiColorEditFlags_NoSmallPreview);
        name_item(name + " picker");
        const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(255 * part)); };
        const Color picked{byte(memory_->color.x), byte(memory_->color.y), byte(memory_->color.z),
                           current.alpha};
        // One step of the history for each drag.
        if (!ImGui::IsAnyItemActive() && picked != current) {
            chosen = picked;
        }
        ImGui::EndPopup();
    }
    return chosen;
}

bool Controls::row(const std::string& name, const RichText& left, const RichText& right, bool chosen,
                   std::optional<Color> swatch) {
    const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const double height = font().size + px(1);
    const bool clicked = text_row(name, left, right, chosen, {px(swatch ? 22 : 3), height});
    if (swatch) {
        paint({Circle{{px(9), height / 2}, px(6.5), *swatch, theme().border}}, corner);
    }
    return clicked;
}

bool Controls::art_row(const std::string& name, const RichText& left, const RichText& right, bool chosen,
                       const Artwork& art) {
    const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const double side = px(32);
    const double height = side - px(4);
    const bool clicked = text_row(name, left, right, chosen, {side + px(3), height});
    if (ImGui::IsItemVisible()) {
        paint(art, corner - glm::dvec2(0, px(2)), side);
    }
    return clicked;
}

bool Controls::text_row(const std::string& name, const RichText& left, const RichText& right, bool chosen,
                        glm::dvec2 lead) {
    const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::dvec2 size{line_width(), lead.y};
    // The text is drawn apart, since a user's name may contain Dear ImGui's "##".
    ImGui::PushID(name.c_str());
    ImGui::PushStyleColor(ImGuiCol_Header, to_imgui(mix(theme().control, theme().accent, 0.3)));
    const bool clicked = ImGui::Selectable("##row", chosen, 0, to_imgui(size));
    ImGui::PopStyleColor();
    ImGui::PopID();
    name_item(name);
    if (!ImGui::IsItemVisible()) {
        return clicked;
    }
    output_->lines.push_back(left.plain() + (right.spans().empty() ? "" : "  " + right.plain()));
    const double middle = size.y / 2;
    const double right_width = right.spans().empty() ? 0 : font(small_text).width(right.plain()) + px(8);
    paint({Label{{size.x - px(2), middle}, right, small_text * pen_.scale, 1}}, corner);
    ImGui::GetWindowDrawList()->PushClipRect(to_imgui(corner),
                                             to_imgui(corner + size - glm::dvec2(right_width, 0)), true);
    paint({Label{{lead.x, middle}, left, body_text * pen_.scale, 0}}, corner);
    ImGui::GetWindowDrawList()->PopClipRect();
    return clicked;
}

bool Controls::fold(const std::string& name, const std::string& title) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(1)});
    const int flags = ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth;
    const bool unfolded = ImGui::TreeNodeEx(name.c_str(), flags, "%s", title.c_str());
    ImGui::PopStyleVar();
    name_item(name);
    output_->lines.push_back(title);
    return unfolded;
}

void Controls::action_button(const std::string& label, Action action, float width, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    if (button(label, width)) {
        send(std::move(action));
    }
    ImGui::EndDisabled();
}

} // namespace hexscope::app
