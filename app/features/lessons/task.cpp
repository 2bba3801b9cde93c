#include "features/lessons/task.hpp"

#include "drawing/views/readouts.hpp"

#include <hexscope/map/visit.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <sstream>

namespace hexscope::app::lessons {
namespace {

constexpr Coord most_task_cells = 3000;

/// Without a unit after it, as in "12 cells".
Result<double> typed_number(std::string_view typed) {
    const std::size_t last_digit = typed.find_last_of("0123456789");
    return parse_real(last_digit == std::string_view::npos ? typed : typed.substr(0, last_digit + 1));
}

bool says_the_same(std::string_view typed, std::string_view right) {
    if (const Result<double> number = parse_real(right)) {
        return typed_number(typed).value_or(*number + 1) == *number;
    }
    if (const auto cell = split_cell(right), other = split_cell(typed); cell && other && cell->size() > 1) {
        return std::ranges::equal(*cell, *other, {}, &LabeledNumber::number, &LabeledNumber::number);
    }
    const auto bare = [](std::string_view text) {
        std::string folded = fold_name(text);
        std::erase(folded, ' ');
        return folded;
    };
    return bare(typed) == bare(right);
}

Status read_cells(std::istream& words, Task& task) {
    for (std::string word; words >> word;) {
        HEXSCOPE_TRY(site, parse_scene_site(word));
        if (std::ssize(task.cells) == most_task_cells) {
            return Error{"a task may list " + count_of(most_task_cells, "cell")};
        }
        task.cells.insert(task.cells.end(), std::ranges::count(task.cells, site) > 0 ? 0 : 1, site);
    }
    task.objection = [cells = task.cells](const Workspace& state, const Hover& click) -> Objection {
        if (!click.site) {
            return RichText("That is no cell.");
        }
        const Coord steps = state.stacking().distance(*click.site, cells.front());
        return unless(std::ranges::count(cells, *click.site) > 0,
                      RichText("That is ")
                          << site_name(state, *click.site)
                          << (cells.size() > 1
                                  ? ". It is not one of those asked for."
                                  : ". The answer is " + count_of(steps, "step") + " from there."));
    };
    return task.cells.empty() ? Status(Error{"the rule \"cell\" needs a cell"}) : Success{};
}

Status read_rule(const Catalog& catalog, const std::string& name, std::istream& words, Task& task) {
    std::string cell = "0,0";
    std::string number = "0";
    const std::vector<ScriptTerms::Rule>& rules = catalog.script_terms.rules;
    const auto found = std::ranges::find(rules, name, &ScriptTerms::Rule::name);
    if (found == rules.end()) {
        return Error{"there is no rule " + quote(name) + "; choose from number, text, cell, " +
                     join(rules, ", ", std::mem_fn(&ScriptTerms::Rule::name))};
    }
    if ((found->takes_cell && !(words >> cell)) || (found->takes_number && !(words >> number))) {
        return Error{"the rule " + quote(name) + " needs" + (found->takes_cell ? " a cell" : "") +
                     (found->takes_cell && found->takes_number ? " and" : "") +
                     (found->takes_number ? " a number" : "")};
    }
    HEXSCOPE_TRY(site, parse_scene_site(cell));
    HEXSCOPE_TRY(whole, parse_whole(number));
    if (whole < -max_coordinate || whole > max_coordinate) {
        return Error{"the number is out of range"};
    }
    task.objection = [rule = *found, site = site, whole = whole](const Workspace& state, const Hover& click) {
        return click.site || !rule.needs_site
                   ? rule.objection({state, click.site.value_or(Site{}), click, site, whole})
                   : RichText("That is no cell.");
    };
    return Success{};
}

} // namespace

Result<std::vector<Site>> Task::right_cells(const Workspace& state) const {
    if (!cells.empty() || !objection) {
        return cells;
    }
    std::vector<Site> sites;
    for (const Channel& channel : state.document().channels) {
        if (channel.values.size() > most_task_cells) {
            return Error{"only on a map of up to " + count_of(most_task_cells, "cell") +
                             " can a rule find all its cells",
                         "answer"};
        }
    }
    for_each_filled(state.document(),
                    [&](Site site) { sites.insert(sites.end(), objection(state, {site}) ? 0 : 1, site); });
    return sites;
}

Objection Task::objection_to(std::string_view typed) const {
    if (std::ranges::any_of(texts, [&](const std::string& text) { return says_the_same(typed, text); })) {
        return {};
    }
    const Result<double> right = parse_real(texts.front());
    const Result<double> number = typed_number(typed);
    if (!right) {
        return RichText("It is not " + quote(trim(typed)) + '.');
    }
    return RichText(number ? format_number(*number) + (*number < *right ? " is too small." : " is too large.")
                           : "The answer is one number.");
}

Result<Task> parse_task(const Catalog& catalog, std::string_view answer) {
    std::istringstream words{std::string(answer)};
    std::string name;
    words >> name;
    Task task;
    if (name == "number" || name == "text") {
        task.kind = Task::Kind::typed_text;
        task.texts = split_at(trim(answer).substr(name.size()), '|');
        return task.texts.empty() ? Error{quote(name) + " needs the answer after it"} : Result(task);
    }
    if (name == "all" || name == "typed") {
        task.kind = name == "all" ? Task::Kind::click_all : Task::Kind::typed_cell;
        name.clear();
        words >> name;
    }
    HEXSCOPE_CHECK(name == "cell" || name == "cells" ? read_cells(words, task)
                                                     : read_rule(catalog, name, words, task));
    return task;
}

} // namespace hexscope::app::lessons
