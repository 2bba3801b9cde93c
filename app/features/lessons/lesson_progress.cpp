#include "features/lessons/lesson_progress.hpp"

#include "drawing/cell_formulas.hpp"

#include <hexscope/text.hpp>

namespace hexscope::app::lessons {
namespace {

/// One line of a panel's results. Of several with that name, the last feature's is meant.
RichText panel_fact(const Workspace& state, std::string_view title) {
    RichText found = muted("…");
    for (const auto facts_of : state.catalog().script_terms.facts) {
        const std::vector<Fact> facts = facts_of(state);
        const auto fact = std::ranges::find(facts, title, &Fact::name);
        found = fact != facts.end() ? fact->value : found;
    }
    return found;
}

std::string unbreakable(const std::string& text) {
    return join(text, "", [](char c) { return c == ' ' ? "\u00A0" : std::string(1, c); });
}

std::optional<RichText> live_number(const Workspace& state, std::string_view name, Site site) {
    constexpr std::string_view fact_prefix = "fact ";
    if (name.starts_with(fact_prefix)) {
        return panel_fact(state, name.substr(fact_prefix.size()));
    }
    if (const auto& offered = state.catalog().script_terms.live_numbers; offered.contains(name)) {
        return offered.at(name)(state, site);
    }
    const Result<const Convention*> convention = find_convention(name);
    return convention ? std::optional(colored(site, **convention)) : std::nullopt;
}

} // namespace

RichText with_live_numbers(const Workspace& state, std::string_view text, Site site) {
    RichText filled;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const bool is_braced = open != std::string_view::npos;
        const auto live =
            is_braced ? live_number(state, text.substr(open + 1, close - open - 1), site) : std::nullopt;
        filled << text.substr(0, live ? open : close + 1);
        const RichText value = live.value_or(RichText());
        for (const Span& span : value.spans()) {
            // What is live should look it.
            filled << Span{value.plain().size() < 26 ? unbreakable(span.text) : span.text,
                           span.role == TextRole::plain ? TextRole::accent : span.role};
        }
        text.remove_prefix(close + 1);
    }
    return filled << text;
}

Site lesson_focus(const Workspace& state) {
    const auto& tool_site = state.catalog().script_terms.tool_site;
    const Site tool_end = tool_site ? tool_site(state) : state.map().example_ends.second;
    const std::vector<Site>& hull = state.views().hull();
    const auto in_view = std::find_if(hull.rbegin(), hull.rend(),
                                      [&](Site site) { return state.views().shows(View::lattice, site); });
    const bool uses_tool =
        state.mode() == &algorithms_mode || state.views().is_flat() || in_view == hull.rend();
    return state.picking().last_hovered().value_or(uses_tool ? tool_end : *in_view);
}

LessonProgress::LessonProgress(Workspace& owner) : Feature(owner) {
    routes().add<StartLesson, CloseLesson, AddScene, RemoveScene, NameLesson, SaveLesson>(*this);
}

void LessonProgress::apply(const StartLesson& action) {
    action.is_file ? start(action) : workspace().prompts().after_saving_edits([=, this] { start(action); });
}

void LessonProgress::start(const StartLesson& action) {
    workspace().saving().close_file_request();
    if (const OpenMap& map = workspace().map(); !lesson) {
        set_aside_ = {{map.committed(), map.title(), map.path()}, map.is_modified()};
    }
    if (action.lesson != lesson) {
        verdicts.assign(action.lesson->steps.size(), Verdict::none);
    }
    const std::size_t next = std::min(action.step, action.lesson->steps.size() - 1);
    if (next == index || verdicts[next] == Verdict::wrong) {
        verdicts[next] = Verdict::none;
    }
    lesson.reset();
    if (const Status staged = stage_step(workspace(), action.lesson->steps[next], action.lesson->title);
        !staged) {
        workspace().notices().report("This step cannot be shown as it was meant", staged.error());
    }
    lesson = action.lesson;
    index = next;
    has_clicked = false;
}

void LessonProgress::apply(const CloseLesson& /*action*/) {
    workspace().prompts().after_saving_edits([this] {
        Workspace& state = workspace();
        state.dispatch(Present{false});
        lesson.reset();
        if (const auto before = std::exchange(set_aside_, {});
            before && !before->map.document.channels.empty()) {
            state.opening().replace_map(before->map);
            if (before->is_modified) {
                state.map().mark_unsaved();
            }
        }
        state.dispatch(Display{.panel = &lessons_panel,
                               .convention = state.map().shown().convention,
                               .orientation = state.display().orientation,
                               .light_theme = state.display().light_theme});
        state.dispatch(ResetLook{});
    });
}

bool LessonProgress::click(const ClickAt& /*click*/, const Hover& under) {
    if (!awaits_answer() || (!under.site && !under.slot)) {
        return false;
    }
    const bool is_right = (*parse_task(workspace().catalog(), step()->answer))(workspace(), under);
    verdicts[index] = is_right ? Verdict::right : Verdict::wrong;
    clicked = under.site;
    has_clicked = true;
    return true;
}

std::string LessonProgress::mouse_hint(View /*view*/, const std::string& camera) const {
    return awaits_answer() ? "Click: answer   " + camera : "";
}

void LessonProgress::add_marks(Marks& marks) const {
    const Theme& colors = workspace().theme();
    const std::optional<Site> hovered = workspace().hover().site;
    if (lesson && has_clicked && clicked) {
        const Color color = verdicts[index] == Verdict::right ? colors.axes[3] : colors.error;
        marks.in_front.push_back({{*clicked}, MarkShape::outline, color, 4, 0.85});
        marks.shows_hover = clicked != hovered;
    }
    if (lesson && !hovered && step()->text.find('{') != std::string::npos) {
        marks.in_front.push_back({{lesson_focus(workspace())}, MarkShape::outline, colors.text, 2});
    }
}

void LessonProgress::apply(const AddScene& action) {
    workspace().prompts().after_asking_features(Occasion::writing_data, [=, this] {
        Result<SceneScript> scene = capture_scene(workspace());
        if (!scene) {
            workspace().notices().report("Could not add the scene", scene.error());
            return;
        }
        authored.steps.push_back({action.title, action.caption, std::move(*scene)});
        has_unsaved_scenes = true;
        workspace().dispatch(ShowModal{});
        workspace().notices().latest = Notice{Notice::Kind::done,
                                              "Added scene " + std::to_string(authored.steps.size()),
                                              {"Play or save your lesson in Learn > Lessons."}};
    });
}

void LessonProgress::apply(const RemoveScene& action) {
    if (std::vector<LessonStep>& steps = authored.steps; action.index < steps.size()) {
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(action.index));
        has_unsaved_scenes = !steps.empty();
    }
}

Browse LessonProgress::browse_to_save() const {
    const auto save = [](const std::filesystem::path& path) -> Action { return SaveLesson{path}; };
    static const FilePurpose purpose{"Save your lesson", "Save", save, {lesson_extension}, lesson_extension};
    return {&purpose, {}, authored.title};
}

void LessonProgress::apply(const SaveLesson& action) {
    if (workspace().saving().write_file(action.path, format_lesson(authored))) {
        has_unsaved_scenes = false;
        workspace().prompts().resume();
    }
}

std::optional<Prompt> LessonProgress::prompt_before(Occasion occasion) {
    if (occasion != Occasion::quitting || !has_unsaved_scenes) {
        return std::nullopt;
    }
    return workspace().prompts().save_first(authored.title, browse_to_save());
}

} // namespace hexscope::app::lessons
