#include "features/lessons/lesson.hpp"
#include "codegen/game_code.hpp"
#include "features/lessons/lesson_scene.hpp"
#include "features/lessons/task.hpp"
#include "features/lessons/variation.hpp"

#include <hexscope/io/text_decoder.hpp>

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <sstream>

namespace hexscope::embedded {
std::string_view lessons();
std::string_view ready_made_tasks();
} // namespace hexscope::embedded

namespace hexscope::app::lessons {
namespace {

constexpr std::array<std::pair<std::string_view, std::string LessonStep::*>, 9> step_texts{
    {{"title", &LessonStep::title},
     {"vary", &LessonStep::vary},
     {"text", &LessonStep::text},
     {"formula", &LessonStep::formula},
     {"code", &LessonStep::code},
     {"ask", &LessonStep::ask},
     {"answer", &LessonStep::answer},
     {"hint", &LessonStep::hint},
     {"right", &LessonStep::right}}};

/// Reads a file a line at a time. Settings above the first step hold for all of them.
class LessonReader {
public:
    explicit LessonReader(const Catalog* catalog)
        : catalog_(catalog), settings_(catalog != nullptr ? scene_settings(*catalog) : SceneScript()) {}

    Status read_line(std::string_view line, Coord number) {
        const std::string_view text = trim(line);
        if (text.empty() || (text.starts_with('#') && !line.starts_with(' '))) {
            return Success{};
        }
        if (continued_ != nullptr && (line.starts_with(' ') || line.starts_with('\t'))) {
            continued_->append(1, ' ').append(text);
            return Success{};
        }
        if (const std::string heading = fold_name(text); heading == "[step]" || heading == "[figure]") {
            if (heading == "[step]" && lesson_.steps.size() == most_steps) {
                return Error{"a lesson may have " + count_of(most_steps, "step")};
            }
            step_ = heading == "[step]" ? &lesson_.steps.emplace_back() : &lesson_.figure.emplace();
            *step_ = shared_;
            step_->line = number;
            continued_ = nullptr;
            return Success{};
        }
        const std::size_t colon = text.find(':');
        if (colon == std::string_view::npos) {
            return Error{"expected [step], [figure], or a name, a colon and a value"};
        }
        const std::string key = fold_name(text.substr(0, colon));
        HEXSCOPE_TRY(field, field_named(key));
        (step_ != nullptr ? *step_ : shared_).lines[key] = number;
        *field = trim(text.substr(colon + 1));
        continued_ = field;
        return Success{};
    }

    Result<Lesson> finish() && {
        if (lesson_.steps.empty()) {
            return Error{"the lesson has no [step]"};
        }
        for (std::size_t i = 0; i < lesson_.steps.size(); ++i) {
            LessonStep& step = lesson_.steps[i];
            if (const auto map = step.scene.find("map");
                i > 0 && map != step.scene.end() && map->second == "same") {
                map->second = lesson_.steps[i - 1].scene["map"];
            }
            if (catalog_ != nullptr) {
                HEXSCOPE_CHECK(check_step(*catalog_, step));
            }
        }
        return std::move(lesson_);
    }

private:
    Result<std::string*> field_named(const std::string& key) {
        if (step_ == nullptr && (key == "name" || key == "title")) {
            return key == "name" ? &lesson_.name : &lesson_.title;
        }
        for (const auto& [name, member] : step_texts) {
            if (step_ != nullptr && key == name) {
                return &(step_->*member);
            }
        }
        if (catalog_ != nullptr && !settings_.contains(key)) {
            return Error{"there is no setting named " + quote(key)};
        }
        return &(step_ != nullptr ? *step_ : shared_).scene[key];
    }

    const Catalog* catalog_;
    SceneScript settings_;
    Lesson lesson_;
    LessonStep shared_;
    LessonStep* step_ = nullptr;
    std::string* continued_ = nullptr;
};

/// A line break would begin another setting.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
}

/// A map that is the last one's is not written again.
std::string format_step(const LessonStep& step, const LessonStep* last) {
    std::string text;
    for (const auto& [name, member] : step_texts) {
        if (!trim(step.*member).empty()) {
            text += fmt::format("{}: {}\n", name, on_one_line(step.*member));
        }
    }
    for (const auto& [key, value] : step.scene) {
        const bool repeats = key == "map" && value.size() > 20 && last != nullptr &&
                             last->scene.contains(key) && last->scene.at(key) == value;
        text += fmt::format("{}: {}\n", key, repeats ? "same" : on_one_line(value));
    }
    return text;
}

} // namespace

Error LessonStep::located(const Error& error) const {
    const auto own = lines.find(error.place.substr(0, error.place.find(':')));
    return line == 0 ? error : error.at(fmt::format("line {}", own != lines.end() ? own->second : line));
}

Coord Lesson::count_tasks() const {
    return std::ranges::count_if(steps, [](const LessonStep& step) { return !step.answer.empty(); });
}

std::string_view name_of(std::string LessonStep::*field) {
    return std::ranges::find(step_texts, field, &decltype(step_texts)::value_type::second)->first;
}

std::string file_name_for(const Lesson& lesson) {
    std::string name = shortened(lesson.title, 60);
    std::erase_if(name,
                  [](char c) { return std::string_view(R"(/\:*?"<>|.)").find(c) != std::string_view::npos; });
    return trim(name).empty() ? "Lesson" : name;
}

std::vector<std::string> split_at(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    std::istringstream stream{std::string(text)};
    for (std::string piece; std::getline(stream, piece, separator);) {
        pieces.insert(pieces.end(), trim(piece).empty() ? 0 : 1, std::string(trim(piece)));
    }
    return pieces;
}

Status check_step(const Catalog& catalog, const LessonStep& step) {
    const Result<VariedStep> varied = vary_step(step, 0);
    if (!varied) {
        return step.located(varied.error());
    }
    if (const Result<Task> task = step.answer.empty() ? Task{} : parse_task(catalog, varied->step.answer);
        !task) {
        return step.located(task.error().at("answer"));
    }
    if (!step.code.empty() &&
        std::ranges::count(codegen::functions, step.code, &codegen::Function::key) == 0) {
        return step.located({"there is no function " + quote(step.code) + "; choose from " +
                                 join(codegen::functions, ", ", std::mem_fn(&codegen::Function::key)),
                             "code"});
    }
    return Success{};
}

bool looks_like_lesson(std::string_view bytes) {
    return fold_name(io::decoded_start(bytes, 128)).starts_with(lesson_signature);
}

Result<Lesson> parse_lesson(std::string_view bytes, const Catalog* catalog) {
    if (!looks_like_lesson(bytes)) {
        return Error{"a lesson file begins with the line \"hexscope lesson 2\""};
    }
    HEXSCOPE_TRY(text, io::to_utf8(bytes));
    std::istringstream lines(text);
    const char line_end = text.find('\n') == std::string::npos ? '\r' : '\n';
    std::string line;
    std::getline(lines >> std::ws, line, line_end);
    if (const std::string_view version = trim(std::string_view(line).substr(lesson_signature.size()));
        version != "1" && version != "2") {
        return Error{"this is version " + quote(version) +
                         " of the lesson format, and this Hexscope reads versions 1 and 2",
                     "line 1"};
    }
    LessonReader reader(catalog);
    for (Coord number = 2; std::getline(lines, line, line_end); ++number) {
        if (const Status read = reader.read_line(line, number); !read) {
            return read.error().at(fmt::format("line {}", number));
        }
    }
    return std::move(reader).finish();
}

std::string format_lesson(const Lesson& lesson) {
    std::string text = fmt::format("{}2\ntitle: {}\n", lesson_signature, on_one_line(lesson.title));
    const LessonStep* last = nullptr;
    for (const LessonStep& step : lesson.steps) {
        text += "\n[step]\n" + format_step(step, std::exchange(last, &step));
    }
    return lesson.figure ? text + "\n[figure]\n" + format_step(*lesson.figure, nullptr) : text;
}

std::span<const LessonStep> ready_made_tasks() {
    static const Lesson all = *parse_lesson(embedded::ready_made_tasks(), nullptr);
    return all.steps;
}

std::span<const Lesson> built_in_lessons() {
    static const std::vector<Lesson> all = [] {
        // The build joins the files into one text.
        std::vector<Lesson> parsed;
        for (std::string_view rest = embedded::lessons(); !rest.empty();) {
            const std::size_t end = std::min(rest.find(lesson_signature, 1), rest.size());
            parsed.push_back(*parse_lesson(rest.substr(0, end), nullptr));
            rest.remove_prefix(end);
        }
        return parsed;
    }();
    return all;
}

Result<const Lesson*> find_lesson(std::string_view name) {
    const std::span<const Lesson> all = built_in_lessons();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (fold_name(name) == all[i].name || name == std::to_string(i + 1)) {
            return &all[i];
        }
    }
    return Error{"there is no lesson " + quote(name) + "; choose from " +
                 join(all, ", ", std::mem_fn(&Lesson::name))};
}

} // namespace hexscope::app::lessons
