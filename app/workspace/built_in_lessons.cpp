#include "workspace/lesson.hpp"

#include <hexscope/text.hpp>

#include <functional>

namespace hexscope::embedded {
std::string_view lessons();
} // namespace hexscope::embedded

namespace hexscope::workspace {

std::span<const Lesson> built_in_lessons() {
    static const std::vector<Lesson> all = [] {
        // The build joins the files into one text.
        std::vector<Lesson> parsed;
        for (std::string_view rest = embedded::lessons(); !rest.empty();) {
            const std::size_t end = std::min(rest.find(lesson_signature, 1), rest.size());
            parsed.push_back(*parse_lesson(rest.substr(0, end)));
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

} // namespace hexscope::workspace
