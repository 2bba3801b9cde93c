#include "workspace/workspace.hpp"

#include "workspace/lesson_scene.hpp"
#include "workspace/lesson_task.hpp"

#include <hexscope/io/file.hpp>

namespace hexscope::workspace {

Status Workspace::stage(const LessonStep& step, const std::string& title) {
    const auto placed = [&](const Error& error) {
        return error.at("the step at line " + std::to_string(step.line));
    };
    Result<Document> map = scene_map(step.scene);
    if (!map) {
        return placed(map.error());
    }
    stop_watching();
    const std::optional<Shape> shape = scene_shape(step.scene);
    replace_document(std::move(*map), title,
                     shape && shape->kind == ShapeKind::pyramid ? Family::z : Family::a);
    shape_ = step.scene.contains("paint") ? std::nullopt : shape;
    const Status staged = stage_scene(step.scene, *this);
    return staged ? staged : placed(staged.error());
}

void Workspace::handle(const StartLesson& action) {
    browser_.reset();
    Course next = course_;
    if (!next.lesson) {
        next.set_aside = {draft_.committed(), title(), draft_.path(), draft_.is_modified()};
    }
    if (action.lesson != next.lesson) {
        next.verdicts.assign(action.lesson->steps.size(), Course::Verdict::none);
    }
    const std::size_t index = std::min(action.step, action.lesson->steps.size() - 1);
    if (index == next.index || next.verdicts[index] == Course::Verdict::wrong) {
        next.verdicts[index] = Course::Verdict::none;
    }
    next.lesson = action.lesson;
    next.index = index;
    next.has_clicked = false;
    if (const Status staged = stage(*next.step(), next.lesson->title); !staged) {
        notices_.report("This step cannot be shown as it was meant", staged.error());
    }
    course_ = std::move(next);
}

void Workspace::handle(const CloseLesson& /*action*/) {
    handle(Present{false});
    course_.lesson.reset();
    if (const auto before = std::exchange(course_.set_aside, {});
        before && !before->document.channels.empty()) {
        replace_document(before->document, before->title, Family::a, before->path);
        if (before->is_modified) {
            draft_.mark_unsaved();
        }
    }
    handle(Display{.convention = draft_.shown().convention,
                   .orientation = display_.orientation,
                   .light_theme = display_.light_theme});
    handle(Look{});
    display_.panel = Panel::lessons;
}

void Workspace::handle(const Present& action) {
    if (action.presents != display_.presenting) {
        display_.presenting = action.presents;
        course_.was_light = action.presents ? display_.light_theme : course_.was_light;
        display_.light_theme = action.presents || course_.was_light;
    }
}

bool Workspace::judge(const Hover& click) {
    if (!course_.awaits_answer() || (!click.site && !click.slot)) {
        return false;
    }
    const bool is_right = (*parse_task(course_.step()->answer))(*this, click);
    course_.verdicts[course_.index] = is_right ? Course::Verdict::right : Course::Verdict::wrong;
    course_.clicked = click.site;
    course_.has_clicked = true;
    return true;
}

void Workspace::handle(const AddScene& action) {
    Result<SceneScript> scene = capture_scene(*this);
    if (!scene) {
        notices_.report("Could not add the scene", scene.error());
        return;
    }
    course_.authored.steps.push_back({action.title, action.caption, std::move(*scene)});
    course_.has_unsaved_scenes = true;
    display_.sheet = Sheet::none;
    notices_.latest = Notice{Notice::Kind::done,
                             "Added scene " + std::to_string(course_.authored.steps.size()),
                             {"Play or save your lesson in Learn > Lessons."}};
}

void Workspace::handle(const RemoveScene& action) {
    if (std::vector<LessonStep>& steps = course_.authored.steps; action.index < steps.size()) {
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(action.index));
        course_.has_unsaved_scenes = !steps.empty();
    }
}

void Workspace::handle(const NameLesson& action) { course_.authored.title = action.title; }

void Workspace::handle(const SaveLesson& action) {
    const Status written = io::write_bytes(action.path, format_lesson(course_.authored));
    course_.has_unsaved_scenes = course_.has_unsaved_scenes && !written;
    finish_writing(action.path,
                   written ? Result<std::vector<std::string>>(std::vector<std::string>()) : written.error());
    if (written) {
        resume();
    }
}

void Workspace::handle(const ReplayGame& action) {
    if (const Status started = arcade_.apply(action); !started) {
        notices_.report("Could not replay the game", started.error());
    }
}

} // namespace hexscope::workspace
