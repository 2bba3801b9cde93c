#include "app/desk.hpp"
#include "features/lessons/links.hpp"

#include <hexscope/io/packed_text.hpp>

namespace hexscope::test {
namespace {

class Linking : public Desk {
protected:
    std::string link() {
        std::string made;
        act(MakeLink{[&](const Result<std::string>& text) { made = *text; }});
        return made;
    }

    std::string refusal_of(const std::string& text) {
        act(DismissNotice{});
        act(OpenLink{text});
        return state.notice() ? state.notice()->details.at(0) : "";
    }
};

TEST_F(Linking, AMapComesBackWithItsViewAndAsNoLesson) {
    Display display = state.display();
    display.convention = &convention("even-q");
    act(display);
    click({2, -1, 0});
    const std::string map = bytes();
    const std::string text = link();
    EXPECT_THAT(text, testing::MatchesRegex("[A-Za-z0-9_=&-]+"));
    act(StartLesson{shared(built_in_lessons()[0])});
    act(OpenLink{text});
    EXPECT_EQ(bytes(), map);
    EXPECT_EQ(state.display().convention->name, "even-q");
    EXPECT_EQ(state.selection().sites, (std::vector<Site>{{2, -1, 0}}));
    EXPECT_EQ(lesson_progress(state).lesson(), nullptr);
    EXPECT_TRUE(state.map().path().empty());
}

TEST_F(Linking, ABuiltInLessonGoesByItsName) {
    act(StartLesson{shared(built_in_lessons()[2])});
    EXPECT_EQ(link(), "lesson=distance");
}

TEST_F(Linking, ALessonComesBackWholeAndLeavesItsNamesakesProgressAlone) {
    const Lesson& built_in = built_in_lessons()[0];
    const Lesson copy{"", built_in.title, built_in_lessons()[1].steps};
    act(StartLesson{shared(built_in), 3});
    act(OpenLink{*link_to(copy)});
    EXPECT_EQ(format_lesson(*lesson_progress(state).lesson()), format_lesson(copy));
    EXPECT_EQ(lesson_progress(state).index(), 0);
    EXPECT_EQ(lesson_progress(state).record().of(built_in).step, 3);
}

TEST_F(Linking, EveryLinkThatIsCutShortIsRefusedAndChangesNothing) {
    const std::string text = link();
    act(StartLesson{shared(built_in_lessons()[0])});
    for (std::size_t size = 0; size < text.size(); size += 13) {
        EXPECT_THAT(refusal_of(text.substr(0, size)), testing::HasSubstr("cut short")) << size;
        ASSERT_NE(lesson_progress(state).lesson(), nullptr);
    }
}

TEST_F(Linking, OneThatUnpacksPastTheLimitIsRefused) {
    EXPECT_THAT(refusal_of("lesson=" + io::pack(std::string(most_linked_bytes + 1, ' '), "zlib")),
                testing::HasSubstr("32 MiB"));
}

} // namespace
} // namespace hexscope::test
