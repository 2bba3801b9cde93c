#include "support/process.hpp"
#include "tables.hpp"

#include <hexscope/io/watch.hpp>

#include <fmt/format.h>

#include <fstream>
#include <thread>

#include <sys/stat.h>

namespace hexscope::test {
namespace {

/// "-" for no update, an error's cause, or the rows' text, after a plus if the update continues the last.
std::string summary(const std::optional<io::WatchUpdate>& update) {
    if (!update || !update->table) {
        return update ? update->table.error().cause : "-";
    }
    std::string text = update->continues ? "+" : "";
    for (std::size_t row = 0; row < update->table->size(); ++row) {
        text.append("[").append(update->table->text(row)).append("]");
    }
    return text;
}

class Watching : public testing::Test {
protected:
    void append(std::string_view bytes) const {
        std::ofstream(path, std::ios::binary | std::ios::app) << bytes;
    }
    std::string poll() { return summary(watch.poll({}, now)); }

    std::string settle() {
        now += io::TableWatch::appending_time;
        return poll();
    }

    ScratchFolder folder;
    std::filesystem::path path = folder.path() / "trace";
    io::TableWatch watch{path};
    io::TableWatch::Clock::time_point now;
};

TEST_F(Watching, WaitsForAFileAndForAHalfWrittenLine) {
    EXPECT_EQ(poll(), "-");
    EXPECT_EQ(settle(), "no such file");
    EXPECT_EQ(settle(), "-");
    append("q,r\n0,0\n1,1");
    EXPECT_EQ(poll(), "[0,0]");
    EXPECT_TRUE(watch.is_waiting());
    EXPECT_EQ(poll(), "-");
    append("2\n3,");
    EXPECT_EQ(poll(), "+[0,0][1,12]");
    EXPECT_EQ(settle(), "-");
    EXPECT_TRUE(watch.is_waiting());
    append("4");
    poll();
    EXPECT_EQ(settle(), "+[0,0][1,12][3,4]");
    EXPECT_FALSE(watch.is_waiting());
    append("5\n");
    EXPECT_EQ(poll(), "+[0,0][1,12][3,45]");
    EXPECT_EQ(settle(), "-");
}

TEST_F(Watching, ShowsTheRowsAfterAStrayQuoteOnceTheFileIsStill) {
    append("q,r,name\n0,0,a\n1,0,\"b\n2,0,c\n");
    EXPECT_EQ(poll(), "[0,0,a]");
    EXPECT_TRUE(watch.is_waiting());
    EXPECT_THAT(settle(), testing::EndsWith("[2,0,c]"));
    EXPECT_FALSE(watch.is_waiting());
    append("d\"\n3,0,e\n");
    EXPECT_EQ(poll(), "+[0,0,a][1,0,\"b\n2,0,c\nd\"][3,0,e]");
}

TEST_F(Watching, FollowsAFileThatIsRewrittenTruncatedReplacedOrRemoved) {
    append("q,r\n0,0\n1,0\n");
    EXPECT_EQ(poll(), "[0,0][1,0]");
    const auto time = std::filesystem::last_write_time(path);
    folder.write("trace", "q,r\n7,7\n1,0\n");
    std::filesystem::last_write_time(path, time);
    EXPECT_EQ(settle(), "[7,7][1,0]");
    folder.write("trace", "q,r\n8,7\n1,0\n2,0\n");
    EXPECT_EQ(poll(), "[8,7][1,0][2,0]");
    folder.write("trace", "");
    EXPECT_EQ(poll(), "-");
    EXPECT_EQ(settle(), "");
    std::filesystem::rename(folder.write("other", "at (5, 5)\n"), path);
    EXPECT_EQ(poll(), "+[at (5, 5)]");
    std::filesystem::remove(path);
    EXPECT_EQ(poll(), "-");
    append("[\n[1,2],\n");
    EXPECT_EQ(poll(), "-");
    EXPECT_THAT(settle(), HasSubstr("broken JSON"));
    append("[3,4]]");
    poll();
    EXPECT_EQ(settle(), "[[1,2]][[3,4]]");
}

TEST_F(Watching, NoticesARewriteWithinOneOfACoarseDisksSeconds) {
    const auto second =
        std::chrono::ceil<std::chrono::seconds>(std::filesystem::file_time_type::clock::now());
    for (const std::string row : {"1,2", "3,4"}) {
        std::ofstream(path, std::ios::binary) << "q,r\n" << row << '\n';
        std::filesystem::last_write_time(path, second);
        EXPECT_EQ(poll(), '[' + row + ']');
    }
}

TEST_F(Watching, ParsesOnlyWhatIsNewAndLeavesEarlierTablesAlone) {
    std::string text = "q,r,v\n";
    for (int i = 0; i < 20'000; ++i) {
        text += fmt::format("{},0,{}.0\n", i, i % 7);
    }
    append(text);
    EXPECT_EQ(summary(watch.poll([](double) { return false; }, now)), "-");
    const io::Table first = *watch.poll({}, now)->table;
    append("0,1,9\n");
    const io::Table second = *watch.poll({}, now)->table;
    EXPECT_EQ(&first.sources[0], &second.sources[0]);
    append("0,2,word\n");
    const io::Table third = *watch.poll({}, now)->table;
    EXPECT_EQ(std::tuple(first.size(), second.size(), third.size()), std::tuple(20'000, 20'001, 20'002));
    EXPECT_EQ(second.columns[0].channel.text(second.columns[0].at(3)), "3");
    EXPECT_EQ(third.columns[0].channel.text(third.columns[0].at(3)), "3.0");
}

TEST_F(Watching, WaitsForTheEndOfAValueThatIsPrintedOverSeveralLines) {
    append("at (1, 2)\npos = Hex {\n    x: 3,\n");
    EXPECT_EQ(poll(), "[at (1, 2)]");
    append("    y: 4,\n}\n");
    EXPECT_EQ(poll(), "+[at (1, 2)][pos = Hex {\n    x: 3,\n    y: 4,\n}]");
}

TEST_F(Watching, ReadsAllAgainWhenLaterLinesAreNotInTheEncodingOfTheFirst) {
    // These two Windows-1252 letters are also one letter in UTF-8.
    append("q,r,name\n0,0,\xC3\xA9\n");
    EXPECT_EQ(poll(), "[0,0,é]");
    append("1,0,for\xEAt\n2,0,d\xE9sert\n3,0,ch\xE2teau\n");
    EXPECT_EQ(poll(), "-");
    EXPECT_EQ(settle(), "[0,0,Ã©][1,0,forêt][2,0,désert][3,0,château]");
}

TEST_F(Watching, ShowsALastMessageWithoutAnEndingOnceTheFileIsStill) {
    append("{\"frame\":1,\"cell\":[0,0]}\n{\"note\":\"done\"}");
    EXPECT_EQ(watch.poll({}, now)->table->things.all.size(), 0U);
    EXPECT_EQ(watch.poll({}, now + io::TableWatch::appending_time).value().table->things.all.size(), 1U);
}

TEST_F(Watching, ReportsALimitAlthoughTheFileGoesOnGrowingAndThenStartsAgain) {
    std::string text;
    for (std::size_t column = 0; column <= io::max_table_columns; ++column) {
        text += fmt::format("{{\"q\":0,\"r\":0,\"{}{}\":1}}\n", std::string(300, 'c'), column);
    }
    append(text);
    EXPECT_EQ(poll(), "-");
    append("more\n");
    EXPECT_THAT(settle(), HasSubstr("too large"));
    folder.write("trace", "q,r\n1,2\n");
    EXPECT_EQ(poll(), "[1,2]");
}

TEST_F(Watching, NoticesAChangeInTheMiddleOfALongFile) {
    std::string text = "q,r\n" + repeated("10,1000000\n", 900'000);
    append(text);
    ASSERT_TRUE(watch.poll({}, now));
    text[4 + 11 * 600'000] = '2';
    folder.write("trace", text + "1,1\n");
    std::optional<io::WatchUpdate> last = watch.poll({}, now);
    for (int look = 0; look < 2; ++look) {
        std::optional<io::WatchUpdate> update = watch.poll({}, now += 2 * io::TableWatch::appending_time);
        last = update ? std::move(update) : last;
    }
    EXPECT_EQ(last.value().table->text(600'000), "20,1000000");
}

TEST_F(Watching, EndsWithTheSameTableWhenBytesComeOneByOne) {
    const std::string bytes = as_utf16("Title\r\nq;r;v\r\n0;0;\"a\r\nb\"\r\n1;0;\xE9", false);
    for (const char byte : bytes) {
        append({&byte, 1});
        poll();
    }
    EXPECT_EQ(settle(), "+[0;0;\"a\nb\"][1;0;é]");
}

#ifndef _WIN32
TEST_F(Watching, FollowsAPipeAndNeverWaitsForIt) {
    ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
    std::fstream writer(path, std::ios::in | std::ios::out);
    const auto next = [&] {
        std::string text = "-";
        for (int tries = 0; tries < 5000 && (text = poll()) == "-"; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return text;
    };
    watch = io::TableWatch(std::make_shared<std::ifstream>(path), "dropped while its reader waits");
    EXPECT_EQ(poll(), "-");

    const std::filesystem::path second = folder.path() / "second";
    ASSERT_EQ(mkfifo(second.c_str(), 0600), 0);
    std::fstream game(second, std::ios::in | std::ios::out);
    watch = io::TableWatch(std::make_shared<std::ifstream>(second), "pipe");
    game << "a (1, 2)\nb (3, 4)" << std::flush;
    EXPECT_EQ(next(), "[a (1, 2)]");
    EXPECT_FALSE(watch.has_ended());
    game.close();
    EXPECT_EQ(next(), "+[a (1, 2)][b (3, 4)]");
    EXPECT_TRUE(watch.has_ended());
    EXPECT_EQ(settle(), "-");
}
#endif

} // namespace
} // namespace hexscope::test
