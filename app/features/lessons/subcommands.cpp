#include "cli/cell_io.hpp"
#include "cli/command_line.hpp"
#include "codegen/language.hpp"
#include "features/lessons/lesson_pages.hpp"

#include <fmt/format.h>

namespace hexscope::app::lessons {
namespace {

Status run_lessons(const Arguments& /*arguments*/, Console console) {
    for (const Lesson& lesson : built_in_lessons()) {
        console.out << fmt::format("{:<12} {}\n", lesson.name, lesson.title);
    }
    return Success{};
}

Result<Lesson> read_lesson(const Catalog& catalog, const Arguments& arguments, Console console) {
    const std::string& name = arguments.operands.front();
    if (const Result<const Lesson*> built_in = find_lesson(name);
        built_in || (io::extension(name) != lesson_extension && !names_a_file(name))) {
        return built_in ? Result(**built_in) : built_in.error();
    }
    HEXSCOPE_TRY(file, read_operand(arguments, console, "one lesson"));
    return located(parse_lesson(file.bytes, &catalog), name);
}

Result<Action> read_first_lesson(const Arguments& arguments) {
    HEXSCOPE_TRY(lesson, find_lesson(arguments.text("--lesson")));
    if (!arguments.operands.empty() || arguments.has("--shape")) {
        return Error{"a lesson brings its own maps; leave out the file or the shape", "--lesson"};
    }
    return Action(StartLesson{shared(*lesson)});
}

Status write_booklet(Workspace& state, const Lesson& lesson, Coord seed, const Arguments& arguments,
                     Console console) {
    for (const char* option : {"--step", "--view", "--caption", "--cell-mm", "--pages"}) {
        if (arguments.has(option)) {
            return Error{"it is for one figure, and not for a lesson's pages", option};
        }
    }
    FigureSetup setup;
    HEXSCOPE_CHECK(read_figure_setup(arguments, state, setup));
    setup.seed = seed;
    const std::string path = arguments.text("--output");
    std::vector<std::string> notes;
    const FigureEncoder encode =
        draw_booklet(state, std::make_shared<const Lesson>(lesson),
                     arguments.has("--all-steps") ? Booklet::all_steps : Booklet::worksheet, setup, path,
                     [&](Workspace& staged) { return stage_figure(staged, arguments); });
    HEXSCOPE_TRY(bytes, encode(notes));
    HEXSCOPE_CHECK(state.saving().write_file(path, bytes));
    std::ranges::for_each(notes, [&](const std::string& note) { console.note(note); });
    return Success{};
}

Status run_figure(const CommandLine& command_line, const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(1, "one lesson"));
    HEXSCOPE_TRY(lesson, read_lesson(*command_line.catalog, arguments, console));
    HEXSCOPE_TRY(number, arguments.whole("--step", 1, std::ssize(lesson.steps)));
    HEXSCOPE_TRY(seed, arguments.whole("--seed", 0, max_coordinate));
    HEXSCOPE_TRY(language, located(codegen::find_language(arguments.text("--lang", "python")), "--lang"));
    Workspace state(*command_line.catalog, {.volume_side_limit = Volume::max_side});
    state.apply(ChooseLanguage{std::string(language->key)});
    if (arguments.has("--all-steps") || (arguments.has("--seed") && number == 0)) {
        HEXSCOPE_CHECK(write_booklet(state, lesson, seed, arguments, console));
    } else {
        const LessonStep step =
            number == 0 ? lesson.figure.value_or(lesson.steps.front()) : lesson.steps[number - 1];
        const Result<FigureSetup> staged =
            stage_handout(state, lesson, step, arguments.has("--blank"), static_cast<std::uint64_t>(seed));
        HEXSCOPE_TRY(words, located(staged, arguments.operands.front()));
        HEXSCOPE_CHECK(write_staged_figure(command_line, state, words, arguments, console));
    }
    console.out << arguments.text("--output") << '\n';
    return Success{};
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const std::vector<Option> options{
        {"-o,--output", "OUT", "The file to write: .pdf .svg .png", true},
        {"--step", "N", "Draw this step, from 1, instead of the lesson's figure"},
        {"--all-steps", "", "Print the whole lesson, a step on each page, and then its answers"},
        {"--seed", "N", "Print worksheet N of the lesson's tasks, and then its answers unless it is --blank"},
        {"--lang", "NAME", "The language of the code that --all-steps prints (default: python)"},
        {"--width", "PIXELS", "Of a .png (default: 192 to the inch)"},
        {"--coords", "NAME", "The convention for labels (default: the lesson's)"},
        labels_option(),
        color_option()};
    command_line.window_openers.push_back(
        {{"--lesson", "NAME", "Start a lesson, by its name or number; hexscope lessons lists them"},
         read_first_lesson});
    command_line.add({{"lessons", "List the lessons", "", {}, "", run_lessons},
                      {"figure", "Draw a lesson's figure, by its name, its number or its file", "LESSON",
                       options, "distance --blank --paper a4 -o handout.pdf",
                       std::bind_front(run_figure, std::cref(command_line)), true}});
}

} // namespace hexscope::app::lessons
