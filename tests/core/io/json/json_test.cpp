#include "support/printers.hpp"

#include <hexscope/io/json_reader.hpp>
#include <hexscope/io/json_writer.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

TEST(JsonTree, KnowsHowAndWhereEachValueWasWritten) {
    const std::string text =
        "{\"a_B\":[1.50,-2e3,NaN,-Infinity,],/* why */\n\"k\\u00e9y\":\"x\\ny\",\"t\":true} rest";
    io::json::Tree tree;
    const io::json::Parsed parsed = tree.parse(text);
    ASSERT_FALSE(parsed.fault);
    EXPECT_EQ(text.substr(parsed.length), " rest");
    const io::json::Node& list = *tree.root().find("ab");
    EXPECT_EQ(list.text(), "[1.50,-2e3,NaN,-Infinity,]");
    ASSERT_EQ(list.size(), 4U);
    EXPECT_EQ(list.at(0).text(), "1.50");
    EXPECT_EQ(list.at(1).whole(), -2000);
    EXPECT_EQ(list.at(2).number(), std::nullopt);
    EXPECT_EQ(list.at(3).text(), "-Infinity");
    EXPECT_EQ(tree.root().at(1).key(), "kéy");
    EXPECT_EQ(tree.root().at(1).text(), "x\ny");
    EXPECT_EQ(tree.root().at(2).offset(), text.find("true"));
    EXPECT_EQ(io::json::first_comment(text), text.find("/*"));
}

TEST(JsonTree, AFaultNamesItsLine) {
    io::json::Tree tree;
    EXPECT_EQ(refusal(tree.parse_whole("[1,\n2\n")), "line 2: broken JSON: it is cut short");
    EXPECT_EQ(refusal(tree.parse_whole("[1,\n\noops]")), "line 3: broken JSON: invalid value");
    EXPECT_EQ(refusal(tree.parse_whole("[1] // end\n[2]")),
              "line 2: broken JSON: there is more after its end");
    EXPECT_THAT(refusal(tree.parse_whole(std::string(1'000'000, '['))),
                testing::HasSubstr("nested too deeply"));
}

TEST(JsonWriter, SpacesAsItIsToldAndKeepsTextAsText) {
    io::json::Writer out(io::json::Spacing::spaces);
    const std::string text = "\"a\",\n\\:\x01 é";
    out.object(
        [&] {
            out.member(text, text);
            out.member("bytes", "caf\xE9");
            out.member("numbers", std::array{3.0, 0.1, 1e30});
            out.key("rows").list(
                std::array{1, 2}, [&](int row) { out.value(row); }, io::json::Spacing::lines);
            out.member("none", std::optional<int>());
        },
        io::json::Spacing::lines);
    const std::string written = out.finish();
    EXPECT_THAT(written, testing::EndsWith("\",\n\"bytes\": \"caf\uFFFD\",\n\"numbers\": [3, 0.1, "
                                           "1e+30],\n\"rows\": [\n1,\n2\n],\n\"none\": null}\n"));
    EXPECT_EQ(nlohmann::json::parse(written)[text], text);
}

} // namespace
} // namespace hexscope::test
