#include "features/lessons/lesson_record.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <iterator>
#include <sstream>

namespace hexscope::app::lessons {
namespace {

/// A line for each lesson: its step, its solved steps, a colon and its title. The latest comes last.
constexpr const char* record_name = "lessons.txt";

/// Someone else's lesson must not change the record of a built-in one, whatever it calls itself.
std::string record_key(const Lesson& lesson) {
    const bool is_namesake =
        lesson.name.empty() && std::ranges::count(built_in_lessons(), lesson.title, &Lesson::title) > 0;
    return is_namesake ? lesson.title + " (from elsewhere)" : lesson.title;
}

} // namespace

Coord Standing::count_solved(const Lesson& lesson) const {
    return std::ranges::count_if(solved, [&](std::size_t index) {
        return index < lesson.steps.size() && !lesson.steps[index].answer.empty();
    });
}

bool Standing::is_done(const Lesson& lesson) const {
    return step + 1 >= lesson.steps.size() && count_solved(lesson) == lesson.count_tasks();
}

LessonRecord::LessonRecord(StoredState stored) : stored_(std::move(stored)) { read(); }

void LessonRecord::read() {
    const std::string bytes = stored_.read(record_name);
    for (const std::string& line : split_at(io::decoded_start(bytes, bytes.size()), '\n')) {
        if (const std::size_t colon = line.find(':'); colon != std::string::npos) {
            latest_ = trim(line.substr(colon + 1));
            Standing& standing = standings_[latest_];
            std::istringstream numbers(line.substr(0, colon));
            numbers >> standing.step;
            standing.solved.insert(std::istream_iterator<std::size_t>(numbers), {});
        }
    }
}

Standing LessonRecord::of(const Lesson& lesson) const {
    const auto found = standings_.find(record_key(lesson));
    return found != standings_.end() ? found->second : Standing{};
}

void LessonRecord::note(const Lesson& lesson, std::size_t step, bool is_solved) {
    read();
    Standing& own = standings_[record_key(lesson)];
    own.step = step;
    if (is_solved) {
        own.solved.insert(step);
    }
    latest_ = record_key(lesson);
    std::string text;
    for (const auto& [title, standing] : standings_) {
        const std::string solved =
            join(standing.solved, " ", [](std::size_t index) { return std::to_string(index); });
        text.insert(title == latest_ ? text.size() : 0,
                    fmt::format("{} {}: {}\n", standing.step, solved, title));
    }
    stored_.write(record_name, text);
}

void LessonRecord::forget() {
    standings_.clear();
    latest_.clear();
    stored_.write(record_name, "");
}

} // namespace hexscope::app::lessons
