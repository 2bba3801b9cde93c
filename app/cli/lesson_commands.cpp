#include "cli/figure_options.hpp"

#include <hexscope/io/file.hpp>

#include <fmt/format.h>

#include <ostream>

namespace hexscope::cli {
namespace {

using workspace::Lesson;

Status run_lessons(const Arguments& /*arguments*/, Console console) {
    for (const Lesson& lesson : workspace::built_in_lessons()) {
        console.out << fmt::format("{:<12} {}\n", lesson.name, lesson.title);
    }
    return Success{};
}

Result<Lesson> read_lesson(const std::string& name) {
    const Result<const Lesson*> built_in = workspace::find_lesson(name);
    if (built_in) {
        return **built_in;
    }
    if (std::error_code ignored;
        io::extension(name) != workspace::lesson_ending && !std::filesystem::exists(name, ignored)) {
        return built_in.error();
    }
    Result<std::string> bytes = io::read_bytes(name);
    Result<Lesson> lesson = bytes ? workspace::parse_lesson(*bytes) : bytes.error();
    return lesson ? std::move(lesson) : lesson.error().at(name);
}

Status run_figure(const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(1, "one lesson"));
    HEXSCOPE_TRY(lesson, read_lesson(arguments.operands.front()));
    HEXSCOPE_TRY(number, arguments.whole("--step", 1, std::ssize(lesson.steps)));
    const workspace::LessonStep& step = number == 0 ? lesson.figure : lesson.steps[number - 1];

    workspace::Workspace state(workspace::Volume::max_side);
    const Result<figure::FigureText> text = figure::stage_step(state, lesson, step, arguments.has("--blank"));
    if (!text) {
        return text.error().at(arguments.operands.front());
    }
    HEXSCOPE_CHECK(write_staged_figure(state, *text, arguments, console));
    console.out << arguments.text("--output") << '\n';
    return Success{};
}

} // namespace

std::vector<Command> lesson_commands() {
    const std::vector<Option> options{
        {"-o,--output", "OUT", "The file to write: .pdf .svg .png", true},
        {"--step", "N", "Draw this step, from 1, instead of the lesson's figure"},
        {"--width", "PIXELS", "Of a .png (default: 192 to the inch)"},
        {"--coords", "NAME", "The convention for labels (default: the lesson's)"},
        color_option()};
    return {{"lessons", "List the lessons", "", {}, "", run_lessons},
            {"figure", "Draw a lesson's figure, by its name, its number or its file", "LESSON",
             joined(options, figure_options()), "distance --blank --paper a4 -o handout.pdf", run_figure}};
}

} // namespace hexscope::cli
