#include "features/lessons/lesson.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <sstream>

namespace hexscope::embedded {
std::string_view lessons();
} // namespace hexscope::embedded

namespace hexscope::app::lessons {
namespace {

constexpr std::size_t most_steps = 500;

constexpr std::array<std::pair<std::string_view, std::string LessonStep::*>, 6> step_texts{
    {{"title", &LessonStep::title},
     {"text", &LessonStep::text},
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
            if (lesson_.steps.size() == most_steps) {
                return Error{"a lesson may have " + count_of(most_steps, "step")};
            }
            step_ = heading == "[step]" ? &lesson_.steps.emplace_back() : &lesson_.figure;
            *step_ = {.scene = shared_, .line = number};
            continued_ = nullptr;
            return Success{};
        }
        const std::size_t colon = text.find(':');
        if (colon == std::string_view::npos) {
            return Error{"expected [step], [figure], or a name, a colon and a value"};
        }
        HEXSCOPE_TRY(field, field_named(fold_name(text.substr(0, colon))));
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
            if (!step.answer.empty() && catalog_ != nullptr) {
                if (const Result<Task> task = parse_task(*catalog_, step.answer); !task) {
                    return task.error().at(fmt::format("the step at line {}", step.line));
                }
            }
        }
        if (lesson_.figure.line == 0) {
            lesson_.figure = lesson_.steps.front();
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
        return &(step_ != nullptr ? step_->scene : shared_)[key];
    }

    const Catalog* catalog_;
    SceneScript settings_;
    Lesson lesson_;
    SceneScript shared_;
    LessonStep* step_ = nullptr;
    std::string* continued_ = nullptr;
};

/// A line break would begin another setting.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
}

} // namespace

bool looks_like_lesson(std::string_view bytes) {
    return fold_name(io::decoded_start(bytes, 128)).starts_with(lesson_signature);
}

Result<Lesson> parse_lesson(std::string_view bytes, const Catalog* catalog) {
    if (!looks_like_lesson(bytes)) {
        return Error{"a lesson file begins with the line \"hexscope lesson 1\""};
    }
    HEXSCOPE_TRY(text, io::to_utf8(bytes));
    std::istringstream lines(text);
    const char line_end = text.find('\n') == std::string::npos ? '\r' : '\n';
    std::string line;
    std::getline(lines >> std::ws, line, line_end);
    if (const std::string_view version = trim(std::string_view(line).substr(lesson_signature.size()));
        version != "1") {
        return Error{"this is version " + quote(version) +
                         " of the lesson format, and this Hexscope reads version 1",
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
    std::string text = fmt::format("{}1\ntitle: {}\n", lesson_signature, on_one_line(lesson.title));
    const std::string* last_map = nullptr;
    for (const LessonStep& step : lesson.steps) {
        text += "\n[step]\n";
        for (const auto& [name, member] : step_texts) {
            if (!(step.*member).empty()) {
                text += fmt::format("{}: {}\n", name, on_one_line(step.*member));
            }
        }
        for (const auto& [key, value] : step.scene) {
            const bool repeats = key == "map" && last_map != nullptr && *last_map == value;
            text += fmt::format("{}: {}\n", key, repeats ? "same" : on_one_line(value));
            last_map = key == "map" ? &value : last_map;
        }
    }
    return text;
}

Result<Task> parse_task(const Catalog& catalog, std::string_view rule) {
    std::istringstream words{std::string(rule)};
    std::string name;
    std::string cell = "0,0";
    std::string number = "0";
    words >> name;
    const std::vector<ScriptTerms::Rule>& rules = catalog.script_terms.rules;
    const auto found = std::ranges::find(rules, name, &ScriptTerms::Rule::name);
    if (found == rules.end()) {
        return Error{"there is no rule " + quote(name) + "; choose from " +
                     join(rules, ", ", std::mem_fn(&ScriptTerms::Rule::name))};
    }
    if ((found->takes_cell && !(words >> cell)) || (found->takes_number && !(words >> number))) {
        return Error{"the rule " + quote(name) + " needs" + (found->takes_cell ? " a cell" : "") +
                     (found->takes_cell && found->takes_number ? " and" : "") +
                     (found->takes_number ? " a number" : "")};
    }
    HEXSCOPE_TRY(site, parse_scene_site(cell));
    HEXSCOPE_TRY(whole, parse_whole(number));
    return Task([found = *found, site = site, whole = whole](const Workspace& state, const Hover& click) {
        return (click.site || !found.needs_site) &&
               found.holds({state, click.site.value_or(Site{}), click, site, whole});
    });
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
