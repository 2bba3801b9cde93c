#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/history.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

Patch set_origin(Document& document, Value value) {
    const Document before = document;
    document.channels[0].values.set({}, value);
    return {before, document};
}

Value at_origin(const Document& document) { return document.channels[0].values.get({}); }

TEST(History, UndoesAndRedoesUntilANewEdit) {
    Document document{.channels = {{"values"}}};
    History history;
    for (const Value value : {1, 2, 2, 3}) {
        history.record(set_origin(document, value));
    }
    for (const Value expected : {2, 1, 0, 0}) {
        history.undo(document);
        EXPECT_EQ(at_origin(document), expected);
    }
    EXPECT_EQ(document.channels[0].values.size(), 0);
    history.redo(document);
    history.redo(document);
    EXPECT_EQ(at_origin(document), 2U);
    history.record(set_origin(document, 9));
    EXPECT_FALSE(history.can_redo());
    history.undo(document);
    EXPECT_EQ(at_origin(document), 2U);
}

TEST(History, LaterWritesLeaveRecordedStepsAlone) {
    Document document{.channels = {{"values"}}};
    const Patch patch = set_origin(document, 1);
    document.channels[0].values.set({}, 5);
    patch.apply(document);
    EXPECT_EQ(at_origin(document), 1U);
}

TEST(History, ForgetsTheOldestStepsPastItsBudgetButKeepsTheNewest) {
    for (const auto& [steps_of_budget, oldest] : {std::pair{3U, 7U}, {0U, 9U}}) {
        Document document{.channels = {{"values"}}};
        History history(steps_of_budget * set_origin(document, 99).bytes());
        for (Value value = 1; value <= 10; ++value) {
            history.record(set_origin(document, value));
        }
        while (history.can_undo()) {
            history.undo(document);
        }
        EXPECT_EQ(at_origin(document), oldest);
    }
}

TEST(History, NamesEachStateOnce) {
    Document document{.channels = {{"values"}}};
    History history;
    history.record(set_origin(document, 1));
    const std::uint64_t first = history.position();
    history.undo(document);
    EXPECT_NE(history.position(), first);
    history.redo(document);
    EXPECT_EQ(history.position(), first);
    history.undo(document);
    history.record(set_origin(document, 2));
    EXPECT_NE(history.position(), first);
}

} // namespace
} // namespace hexscope::test
