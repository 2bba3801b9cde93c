// The programs that slips are made in must themselves be right, in every form and every convention.

#include "answers/judge.hpp"
#include "causes/task.hpp"
#include "log/log.hpp"
#include "symptoms/words.hpp"

#include <hexscope/diagnose/vectors.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

using namespace diagnose;

Rules rules_from(const std::vector<std::pair<const char*, const char*>>& typed) {
    Rules rules;
    for (const auto& [rule, text] : typed) {
        EXPECT_TRUE(set_rule(rules, rule, text)) << rule;
    }
    return rules;
}

/// Some forms are right only where they are used: they look along lines of cells, or know nothing of a seam.
bool is_right_only_sometimes(const Form& form, const World& world) {
    const std::string_view step = form.step->name;
    return !form.is_usual &&
           (step == "fov" || (world.wraps() && (step == "ring" || step == "range" || step == "rotate")));
}

/// The number of records that some program answered.
int expect_right_programs(const Convention& convention, const Rules& rules) {
    const Stacking stacking = Stacking::fcc();
    Log log(std::make_shared<const std::string>(*test_vectors(convention, stacking, rules)), {&convention});
    log.read({});
    EXPECT_EQ(log.count_wrong(), 0) << convention.name;
    Subject subject{&convention, rules.orientation.value_or(convention.orientation()), &stacking};
    for (const World& world : log.worlds) {
        subject.add_features(world);
    }
    Replay replay(subject);
    int answered = 0;
    for (const Record& record : log.sample([](const Entry&) { return true; }, 90)) {
        const World& world = *record.question.world;
        Trial trial;
        replay.prepare(record, replay.program.find(entry_name(world, convention)), trial);
        // A spiral's index is far past what a double holds.
        if (trial.entry == nullptr || (convention.axes.size() == 1 && size_of(record) > 1e6)) {
            continue;
        }
        ++answered;
        for (Step& step : replay.program.steps) {
            for (Form& form : step.forms) {
                step.form = &form;
                const bool is_new = !form.is_usual || &step == trial.entry;
                EXPECT_TRUE(!is_new || is_right_only_sometimes(form, world) ||
                            replay.gives(trial, Effort::full))
                    << convention.name << ", a form of " << step.name << ": "
                    << question_text(record.question) << " gives " << answer_text(replay.answer(trial))
                    << ", not " << answer_text(record.got);
            }
            step.form = &step.forms.front();
        }
    }
    return answered;
}

TEST(Programs, AreRightInEveryFormAndConvention) {
    for (const Convention& convention : conventions()) {
        EXPECT_GT(expect_right_programs(convention, {}), 20) << convention.name;
    }
}

TEST(Programs, AreRightUnderEveryRule) {
    for (const char* name :
         {"axial", "cube", "odd-r", "even-q", "doubled-width", "doubled-height", "unity-flat"}) {
        const std::array worlds{
            rules_from({{"board", "12x10"}, {"step", "1.5"}, {"size", "20,12"}, {"y_up", "true"}}),
            rules_from({{"board", "radius=5"},
                        {"sight", "line"},
                        {"width", "48"},
                        {"height", "54"},
                        {"side", "26"}}),
            rules_from(
                {{"wrap", "20,20"}, {"size", "9"}, {"camera", "30,-7"}, {"zoom", "1.5"}, {"origin", "5,6"}}),
            rules_from({{"wrap", "14,0"}, {"board", "14,12"}, {"sight", "shadowcast"}})};
        for (const Rules& rules : worlds) {
            EXPECT_GT(expect_right_programs(convention(name), rules), 60) << name;
        }
    }
    EXPECT_GT(expect_right_programs(convention("axial"), rules_from({{"orientation", "flat"}})), 60);
}

TEST(Programs, PrintAsTheyAreWritten) {
    Program program("names x y: a b\nstep f(a, b): test\n  return 0\n");
    for (const char* line :
         {"return (a.x - (a.y >> 1), -b.y)", "b = (a + b) * 2 - (a - b) / (1 + 2)",
          "a.x = mod(-(a.x + 1), 6) // 2", "return not (a == b) and (a.x < 1 or (a.y & 1) >= 1)"}) {
        EXPECT_EQ(text_of(*program.parse_line(*program.find("f"), line)), line);
    }
    EXPECT_THROW(program.parse_line(*program.find("f"), "return a.z"), std::logic_error);
}

} // namespace

} // namespace hexscope::test
