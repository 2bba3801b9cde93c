#include "widgets/figure_choices.hpp"

#include "widgets/imgui_compat.hpp"

#include <glm/common.hpp>

namespace hexscope::app {
namespace {

constexpr double figure_caption = 64;

} // namespace

void FigureChoices::begin(const Workspace& state, const FigureSubject& usual) {
    if (const std::uint64_t map = state.map().revisions().map; std::exchange(map_, map) != map) {
        setup.title = setup.scale = "";
    }
    setup.subject = usual.name;
    setup.paper = usual.is_handout && setup.paper == Paper::none ? Paper::a4 : setup.paper;
    previewed_.reset();
}

void FigureChoices::size_choices(Controls& ui) {
    const bool is_plane = setup.shows_plane();
    ImGui::BeginDisabled(!is_plane);
    bool is_true_size = setup.cell_mm && is_plane;
    ui.checkbox("True cell size", is_true_size);
    ImGui::SameLine(0, ui.px(16));
    const bool spreads = ui.checkbox("Spread over pages", setup.pages) && setup.pages;
    ui.tooltip("Print it on as many sheets as it needs, with marks to line them up");
    ImGui::EndDisabled();
    setup.cell_mm = is_true_size || spreads
                        ? std::optional(setup.cell_mm.value_or(spreads ? usual_pages_cell_mm : 10))
                        : std::nullopt;
    setup.pages = setup.pages && setup.cell_mm;
    setup.paper = setup.pages && setup.paper == Paper::none ? Paper::a4 : setup.paper;
    if (setup.cell_mm) {
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ui.px(3));
        ImGui::SetNextItemWidth(line_width());
        ui.slider("Cell size", *setup.cell_mm, 2, 50, "%.1f mm across");
    }
}

void FigureChoices::show(const Workspace& state, Controls& ui) {
    std::vector<const FigureSubject*> subjects;
    Labels labels;
    for (const FigureSubject& subject : state.catalog().figure_subjects) {
        if (!subject.is_handout || subject.is_usual(state)) {
            subjects.push_back(&subject);
            labels.emplace_back(subject.label);
        }
    }
    const std::size_t current = index_in(subjects, setup.subject, &FigureSubject::name);
    ui.caption("Show", figure_caption);
    const FigureSubject& subject =
        *subjects[ui.segments("Figure", labels, current).value_or(current % subjects.size())];
    setup.subject = subject.name;
    ui.caption("Paper", figure_caption);
    ui.segments_of("Paper", setup.paper, paper_choices);
    ui.caption("Title", figure_caption);
    ui.live_field("Figure title", subject.is_handout ? "Its own" : "None", setup.title);
    if (setup.is_poster()) {
        ui.caption("One hex", figure_caption);
        ImGui::SetNextItemWidth(ui.px(150));
        ui.live_field("Figure scale", "Such as 6 miles", setup.scale);
        ImGui::SameLine(0, ui.px(16));
        ui.segments_of("Poster labels", setup.poster_labels,
                       {{PosterLabels::none, "No labels"},
                        {PosterLabels::numbers, "Hex numbers", "Column and row, such as 0304"},
                        {PosterLabels::coordinates, "Coordinates", "As the view writes them"}});
    }
    if (subject.has_versions) {
        ui.caption("Sheet", figure_caption);
        ImGui::SetNextItemWidth(ui.px(150));
        Coord seed = setup.seed;
        ui.whole_field("Sheet number", seed);
        setup.seed = std::clamp<Coord>(seed, 0, max_coordinate);
        ImGui::SameLine();
        ImGui::TextDisabled("For tasks whose numbers vary");
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(3));
    if (!subject.is_handout) {
        ui.checkbox("Legend", setup.legend);
        ImGui::SameLine(0, ui.px(16));
    }
    ui.checkbox("Greyscale", setup.greyscale);
    ImGui::SameLine(0, ui.px(16));
    ui.checkbox(subject.has_versions ? "Without the answers" : "Blank, to fill in", setup.blank);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(3));
    if (subject.is_handout) {
        setup.cell_mm.reset();
        setup.pages = false;
    } else {
        size_choices(ui);
    }
}

std::string FigureChoices::version_suffix(const Workspace& state) const {
    const auto subject =
        std::ranges::find(state.catalog().figure_subjects, setup.subject, &FigureSubject::name);
    return subject->has_versions ? ' ' + std::to_string(setup.seed) : "";
}

void FigureChoices::show_preview(const Workspace& state, Controls& ui) {
    const glm::dvec2 room = to_glm(ImGui::GetContentRegionAvail()) - glm::dvec2(0, ui.px(44));
    FigureSetup wanted = setup;
    wanted.width = static_cast<int>(std::max(std::min(room.x, room.y), 1.0));
    if (std::exchange(previewed_, wanted) != wanted) {
        ui.send(PreviewFigure{wanted});
    }
    const FigurePreview::Shown& preview = state.figure_preview().shown();
    if (!preview.image) {
        ui.note(capitalized(preview.image.error().cause), ui.theme().error);
        return;
    }
    if (preview.image->pixels.empty()) {
        ui.note("Drawing the preview…");
        return;
    }
    if (std::exchange(uploaded_, preview.revision) != preview.revision) {
        texture_ = ui.memory().upload("Figure", *preview.image);
    }
    const glm::dvec2 size(preview.image->width, preview.image->height);
    const glm::dvec2 low = glm::round(to_glm(ImGui::GetCursorScreenPos()) + (room - size) / 2.0);
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(texture_), to_imgui(low), to_imgui(low + size));
    ImGui::Dummy(to_imgui(room));
    ui.name_item("Figure preview");
    if (!preview.notes.empty()) {
        ui.note(capitalized(join(preview.notes, "; ", std::identity{})) + '.');
    }
}

} // namespace hexscope::app
