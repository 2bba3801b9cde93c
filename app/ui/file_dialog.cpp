#include "ui/file_dialog.hpp"

#include "ui/dialogs.hpp"
#include "ui/imgui_compat.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>

#include <utility>

namespace hexscope::ui {

using workspace::BrowseFor;
using workspace::Browser;

void FileDialog::choose(const Browser& browser, const std::string& name, Controls& ui) {
    if (confirming_ != name && would_replace(browser, name)) {
        confirming_ = name;
        return;
    }
    workspace::Action action = choose_path(browser, name);
    if (action.is_one_of<workspace::Browse>()) {
        typed_ = writes(browser.purpose) && typed_ != name ? typed_ : "";
        confirming_.clear();
        needs_focus_ = true;
    }
    if (auto* figure = action.get_if<workspace::ExportFigure>()) {
        figure->setup = figure_;
        figure->is_handout = is_handout_;
    }
    ui.send(std::move(action));
}

void FileDialog::click_entry(const Browser& browser, const Browser::Entry& entry, Controls& ui) {
    // The second click on a folder lands on whatever is listed in it.
    const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    const bool opens = entry.is_folder ? !is_double : is_double && entry.name == typed_;
    typed_ = entry.is_folder ? typed_ : entry.name;
    if (opens) {
        choose(browser, entry.name, ui);
    }
}

void FileDialog::entry_list(const Browser& browser, Controls& ui) {
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(browser.entries.size()));
    while (rows.Step()) {
        for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
            const Browser::Entry& entry = browser.entries[i];
            const float start = ImGui::GetCursorPosX();
            if (ImGui::Selectable(("##" + std::to_string(i)).c_str(), entry.name == typed_,
                                  ImGuiSelectableFlags_AllowDoubleClick)) {
                click_entry(browser, entry, ui);
            }
            ui.name_item("Entry: " + entry.name);
            ImGui::SameLine(start);
            ImGui::PushStyleColor(ImGuiCol_Text,
                                  to_imgui(entry.is_folder ? ui.theme().accent : ui.theme().text));
            ImGui::TextUnformatted((entry.name + (entry.is_folder ? "/" : "")).c_str());
            ImGui::PopStyleColor();
        }
    }
    if (browser.entries.empty()) {
        ui.note("Nothing to choose here. Go up, or type a path below.");
    }
}

void FileDialog::figure_options(Controls& ui) {
    constexpr double indent = 64;
    ui.caption("Show", indent);
    constexpr std::size_t handout = 3;
    std::vector<std::string> subjects{"2D view", "3D view", "Storage diagram", "The lesson's handout"};
    subjects.resize(offers_handout_ ? handout + 1 : handout);
    if (const auto chosen = ui.segments("Figure", subjects,
                                        is_handout_ ? handout : static_cast<std::size_t>(figure_.subject))) {
        is_handout_ = *chosen == handout;
        figure_.subject = is_handout_ ? figure_.subject : static_cast<workspace::FigureSubject>(*chosen);
    }
    ui.caption("Paper", indent);
    ui.segments_of("Paper", {"The view's own shape", "A4", "Letter"}, figure_.paper);
    ui.caption("Title", indent);
    ui.live_field("Figure title", is_handout_ ? "The lesson's" : "None", figure_.title);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(3));
    ui.checkbox("Greyscale", figure_.greyscale);
    ImGui::SameLine(0, ui.px(16));
    ui.checkbox("Blank, to fill in", figure_.blank);
    ImGui::SameLine(0, ui.px(16));
    const bool is_plane = figure_.subject == workspace::FigureSubject::plane && !is_handout_;
    ImGui::BeginDisabled(!is_plane);
    bool is_true_size = figure_.cell_mm && is_plane;
    ui.checkbox("True cell size", is_true_size);
    ImGui::EndDisabled();
    figure_.cell_mm = is_true_size ? std::optional(figure_.cell_mm.value_or(10)) : std::nullopt;
    if (figure_.cell_mm) {
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ui.px(3));
        ImGui::SetNextItemWidth(line_width());
        ui.slider("Cell size", *figure_.cell_mm, 2, 50, "%.1f mm across");
    }
}

void FileDialog::format_choice(const Browser& browser, Controls& ui) {
    std::vector<std::string> endings;
    std::vector<std::string> tips;
    if (browser.purpose == BrowseFor::figure) {
        figure_options(ui);
        endings.assign(workspace::figure_endings.begin(), workspace::figure_endings.end());
    }
    for (const io::SaveFormat& format : io::save_formats) {
        if ((format.reopens && browser.purpose == BrowseFor::saving) ||
            browser.purpose == BrowseFor::exporting) {
            endings.emplace_back(format.extension);
            tips.emplace_back(format.summary);
        }
    }
    const std::size_t current =
        std::find(endings.begin(), endings.end(), io::extension(typed_)) - endings.begin();
    if (const auto chosen = ui.segments("Format", endings, current, tips)) {
        typed_ = std::filesystem::path(typed_.empty() ? browser.suggestion : typed_)
                     .replace_extension(endings[*chosen])
                     .string();
    }
}

void FileDialog::contents(const Browser& browser, Controls& ui) {
    const bool opening = !writes(browser.purpose);
    const auto purpose = static_cast<std::size_t>(browser.purpose);
    ui.heading(std::array{"Open a map, a table or a log", "Lay a table or a log over the map", "Save the map",
                          "Export, in the coordinates that the labels show", "Export a figure",
                          "Save your lesson"}[purpose]);
    if (ui.button("↑ Up")) {
        choose(browser, "..", ui);
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", browser.folder.string().c_str());

    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));
    compat::begin_padded_child("entries", {0, -std::array{2.0F, 2.0F, 3.0F, 3.0F, 7.0F, 2.0F}[purpose] *
                                                  ImGui::GetFrameHeightWithSpacing()});
    ImGui::PopStyleColor();
    entry_list(browser, ui);
    ImGui::EndChild();

    if (!opening && browser.purpose != BrowseFor::lesson) {
        format_choice(browser, ui);
    }
    if (std::exchange(needs_focus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(line_width());
    const bool entered = ui.text_field(
        "Path", opening ? "A file or a folder" : "A name; its ending chooses the format", typed_);
    const bool confirming = !typed_.empty() && typed_ == confirming_;
    const char* verb = std::array{"Open", "Open", "Save", "Export", "Export", "Save"}[purpose];
    if ((ui.button(confirming ? "Replace" : verb, ui.px(90), true) || entered) && !typed_.empty()) {
        choose(browser, std::string(typed_), ui);
    }
    ImGui::SameLine();
    if (ui.button("Cancel", ui.px(90))) {
        ui.send(workspace::CloseBrowser{});
    }
    if (confirming) {
        ImGui::SameLine();
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(to_imgui(ui.theme().warning)), "That file exists.");
    } else if (!browser.problem.empty()) {
        ImGui::SameLine();
        ui.note(browser.problem, ui.theme().error);
    }
}

void FileDialog::show(const workspace::Workspace& state, Controls& ui) {
    const std::optional<Browser>& browser = state.browser();
    if (browser && !was_open_) {
        typed_ = browser->suggestion;
        figure_.subject = workspace::usual_subject(state.display());
        const auto& lesson = state.course().lesson;
        offers_handout_ = is_handout_ =
            browser->purpose == BrowseFor::figure && lesson && !lesson->figure.scene.empty();
        figure_.paper =
            is_handout_ && figure_.paper == workspace::Paper::none ? workspace::Paper::a4 : figure_.paper;
        confirming_.clear();
        needs_focus_ = true;
    }
    was_open_ = browser.has_value();
    modal("File dialog", was_open_, {640, 520}, ui, [&] { contents(*browser, ui); });
}

} // namespace hexscope::ui
