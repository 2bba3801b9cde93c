#include "widgets/controls.hpp"

#include <glm/common.hpp>
#include <hexscope/io/text_codecs.hpp>

namespace hexscope::app {
namespace {

/// Spans that run together without a space, and the space after them.
using Word = std::vector<Span>;

/// A word wider than the line, such as a path, is broken between characters.
std::vector<Word> split_words(const RichText& text, Font font, float line) {
    std::vector<Word> words(1);
    float width = 0;
    for (const Span& span : text.spans()) {
        words.back().push_back({"", span.role});
        for (const char c : span.text) {
            const bool starts_character = !continues_character(c);
            if (starts_character && width > line - font.size / 2) {
                words.push_back({{"", span.role}});
                width = 0;
            }
            words.back().back().text += c == '\n' ? ' ' : c;
            const std::string_view measured = static_cast<unsigned char>(c) < 0x80   ? std::string_view(&c, 1)
                                              : static_cast<unsigned char>(c) > 0xE2 ? "W"
                                                                                     : "0";
            width += starts_character ? font.width(measured) : 0;
            if (c == ' ') {
                words.push_back({{"", span.role}});
                width = 0;
            }
        }
    }
    return words;
}

/// A line with Hebrew or Arabic in it is turned about as a whole, and so has one colour. `letters` gets its
/// joined forms.
Word in_drawing_order(Word line, std::string& letters) {
    const std::string text = join(line, "", [](const Span& span) { return span.text; });
    std::string drawn = io::in_drawing_order(text);
    if (drawn == text) {
        return line;
    }
    letters += drawn;
    return {{std::move(drawn)}};
}

std::string with_plain_minus(const std::string& text) { return replaced(text, "−", "-"); }

} // namespace

glm::dvec2 Controls::flow_text(const RichText& text, Font font, float width, std::optional<Color> color,
                               float hanging) {
    output_->lines.push_back(with_plain_minus(text.plain()));
    const glm::dvec2 origin = to_glm(ImGui::GetCursorScreenPos());
    glm::dvec2 at{0, 0};
    double widest = 1;
    Word line;
    double indent = 0;
    const auto draw_line = [&] {
        glm::dvec2 place = origin + glm::dvec2(indent, at.y);
        for (const Span& piece : in_drawing_order(std::exchange(line, {}), output_->rare_text)) {
            ImGui::GetWindowDrawList()->AddText(font.face, font.size, to_imgui(glm::round(place)),
                                                to_imgui(color.value_or(theme().color(piece.role))),
                                                piece.text.c_str());
            place.x += font.width(piece.text);
        }
    };
    for (const Word& word : split_words(text, font, std::max(width, 3 * font.size))) {
        float word_width = 0;
        for (const Span& piece : word) {
            word_width += font.width(piece.text.ends_with(' ') ? piece.text.substr(0, piece.text.size() - 1)
                                                               : piece.text);
        }
        if (at.x > hanging && word_width > 0 && at.x + word_width > width) {
            draw_line();
            at = {indent = hanging, at.y + font.size + px(1)};
        }
        for (const Span& piece : word) {
            line.push_back(piece);
            at.x += font.width(piece.text);
        }
        widest = std::max(widest, std::min<double>(at.x, width));
    }
    draw_line();
    return {widest, at.y + font.size};
}

void Controls::title(const std::string& text) {
    ImGui::Dummy(to_imgui(flow_text(text, fonts_->bold(22 * pen_.scale), line_width(), std::nullopt)));
}

void Controls::heading(const std::string& text, bool space_above) {
    if (space_above && ImGui::GetCursorPosY() > px(20)) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
    }
    ImGui::Dummy(to_imgui(flow_text(text, fonts_->bold(body_text * pen_.scale), line_width(), std::nullopt)));
}

void Controls::text(const RichText& text, double points) {
    ImGui::Dummy(to_imgui(flow_text(text, font(points), line_width(), std::nullopt)));
}

void Controls::note(const std::string& text, std::optional<Color> color) {
    ImGui::Dummy(to_imgui(flow_text(text, font(small_text), line_width(), color.value_or(theme().muted))));
}

void Controls::code_line(const RichText& line) {
    const Font code = fonts_->code();
    const std::string text = line.plain();
    const float hanging = code.width(text.substr(0, text.find_first_not_of(' ')) + "    ");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    ImGui::Dummy(
        to_imgui(flow_text(line, code, line_width(), std::nullopt, std::min(hanging, line_width() / 3))));
    ImGui::PopStyleVar();
}

void Controls::value(const std::string& name, const RichText& text, const std::string& clipboard,
                     const RichText& more, double points) {
    const glm::dvec2 size = flow_text(text, font(points), line_width(), std::nullopt);
    const bool clicked = ImGui::InvisibleButton(name.c_str(), to_imgui(size));
    name_item(name);
    if (!ImGui::IsItemHovered()) {
        return;
    }
    const glm::dvec2 padding{px(3), px(1)};
    paint({Box{-padding, size + padding, faded(theme().accent, 0.16), px(3)}},
          to_glm(ImGui::GetItemRectMin()));
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip(RichText(more) << (more.spans().empty() ? "" : "   ") << muted("Click to copy"));
    if (clicked) {
        copy(clipboard.empty() ? with_plain_minus(text.plain()) : clipboard);
    }
}

bool Controls::passage(const std::string& name, const RichText& text, bool chosen) {
    const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float width = line_width();
    const float indent = px(10);
    ImGui::SetCursorScreenPos(to_imgui(corner + glm::dvec2(indent, 0)));
    const glm::dvec2 size{width, flow_text(text, font(), width - indent, std::nullopt).y};
    ImGui::SetCursorScreenPos(to_imgui(corner));
    const bool clicked = ImGui::InvisibleButton(name.c_str(), to_imgui(size));
    name_item(name);
    const bool is_hovered = ImGui::IsItemHovered();
    const glm::dvec2 padding{0, px(2)};
    paint({Box{-padding, size + padding,
               faded(theme().accent, chosen       ? 0.2
                                     : is_hovered ? 0.1
                                                  : 0),
               px(3)},
           Box{-padding, {px(3), size.y + padding.y}, chosen ? theme().accent : theme().border, px(1)}},
          corner);
    if (is_hovered) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return clicked;
}

void Controls::facts(const std::vector<Fact>& facts) {
    if (facts.empty() || !ImGui::BeginTable(facts.front().name.c_str(), 2)) {
        return;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, px(86));
    for (const Fact& fact : facts) {
        ImGui::TableNextColumn();
        text(muted(fact.name));
        ImGui::TableNextColumn();
        value(fact.name, fact.value);
    }
    ImGui::EndTable();
}

void Controls::tooltip(const RichText& text) {
    // A finger's last tap would leave it on show.
    const bool has_mouse = (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) == 0;
    if (has_mouse && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive()) {
        // Clear of the control, so that its neighbours stay in sight. The pivot keeps it within the window.
        const ImGuiIO& io = ImGui::GetIO();
        const bool is_low = io.MousePos.y > 0.75F * io.DisplaySize.y;
        ImGui::SetNextWindowPos(
            {io.MousePos.x, is_low ? ImGui::GetItemRectMin().y - px(6) : ImGui::GetItemRectMax().y + px(10)},
            ImGuiCond_Always, {io.MousePos.x / io.DisplaySize.x, is_low ? 1.0F : 0.0F});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(5)});
        ImGui::BeginTooltip();
        ImGui::Dummy(to_imgui(flow_text(text, font(small_text), px(320), std::nullopt)));
        ImGui::EndTooltip();
        ImGui::PopStyleVar();
    }
}

} // namespace hexscope::app
