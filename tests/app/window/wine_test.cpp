// The Windows program from outside. `./dev wine` builds it, and names it and Wine's folder in the
// environment.

#include "support/printers.hpp"
#include "support/virtual_display.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/open_map.hpp>

#include <gmock/gmock.h>

#include <cstdlib>
#include <thread>

namespace hexscope::test {
namespace {

class UnderWine : public testing::Test {
protected:
    void SetUp() override {
        if (program == nullptr) {
            GTEST_SKIP() << "./dev wine runs this";
        }
        display_.emplace();
    }

    void TearDown() override {
        if (display_) {
            run_program({"wineserver", "--kill"});
            run_program({"wineserver", "--wait"});
        }
    }

    std::vector<std::string> on_windows(std::vector<std::string> words) {
        words.insert(words.begin(), {"env", "-C", folder.path(), "wine", program});
        return words;
    }

    std::vector<std::string> on_linux(std::vector<std::string> words) {
        words.insert(words.begin(), {"env", "-C", folder.path(), HEXSCOPE_PROGRAM});
        return words;
    }

    /// Tries for a minute: nothing outside a window says when it is ready.
    static bool eventually(const std::function<bool()>& attempt) {
        for (int tries = 0; tries < 60; ++tries) {
            if (attempt()) {
                return true;
            }
            std::this_thread::sleep_for(std::chrono::seconds(1));
        }
        return false;
    }

    /// To the window of that title, once there is one.
    static bool send_to(const std::string& title, std::vector<std::string> events) {
        const std::vector<std::string> focus{"xdotool",  "search",      "--onlyvisible", "--name",
                                             title,      "windowfocus", "--sync",        "mousemove",
                                             "--window", "%1",          "560",           "360"};
        events.insert(events.begin(), {"xdotool", "sleep", "2"});
        return eventually([&] { return run_program(focus).exit_code == 0; }) &&
               run_program(events).exit_code == 0;
    }

    std::size_t cells_in(const std::string& name) {
        return split_lines(run_program(on_linux({"cells", name})).out).size();
    }

    const char* program = std::getenv("HEXSCOPE_WINDOWS_PROGRAM");
    ScratchFolder folder;

private:
    std::optional<VirtualDisplay> display_;
};

TEST_F(UnderWine, ItNeedsOnlyTheSystemsLibraries) {
    const std::string imports = run_program({"x86_64-w64-mingw32-objdump", "-p", program}).out;
    std::vector<std::string> libraries;
    for (const std::string& line : split_lines(imports)) {
        if (line.starts_with("\tDLL Name: ")) {
            libraries.push_back(line.substr(line.rfind(' ') + 1));
        }
    }
    EXPECT_THAT(libraries,
                testing::UnorderedElementsAre("ADVAPI32.dll", "comdlg32.dll", "GDI32.dll", "KERNEL32.dll",
                                              "MSIMG32.dll", "msvcrt.dll", "SHELL32.dll", "USER32.dll"));
}

TEST_F(UnderWine, CommandsPrintWhatTheyDoOnLinuxWhateverTheFilesName) {
    const std::string log = *io::read_bytes(HEXSCOPE_SOURCE_DIR "/docs/examples/tactics.jsonl");
    folder.write("é 地図😀/log.jsonl", log);
    folder.write("é 地図😀/ø.csv", "q,r,name\n0,0,Þórr\n1,0,東\n");
    const std::vector<std::vector<std::string>> commands{{"check", "é 地図😀/log.jsonl"},
                                                         {"check", "-", "--coords", "odd-r"},
                                                         {"cells", "é 地図😀/ø.csv"},
                                                         {"info", "/nowhere/né.tmx"},
                                                         {"code", "--lang", "csharp", "--coords", "odd-q"}};
    for (const std::vector<std::string>& command : commands) {
        const Finished right = run_program(on_linux(command), log);
        const Finished got = run_program(on_windows(command), log);
        EXPECT_EQ(std::tie(got.exit_code, got.out, got.err), std::tie(right.exit_code, right.out, right.err));
    }
    for (const std::string name : {"é 地図😀/ü.hexmap", "é 地図😀/ü.json", "é 地図😀/ü.svg"}) {
        ASSERT_EQ(run_program(on_windows({"export", "é 地図😀/ø.csv", "-o", name})).exit_code, 0) << name;
        EXPECT_THAT(*io::read_bytes(folder.path() / name), testing::Not(testing::HasSubstr("\r"))) << name;
    }
    EXPECT_EQ(run_program(on_linux({"cells", "é 地図😀/ü.hexmap"})).out,
              run_program(on_linux({"cells", "é 地図😀/ø.csv"})).out);
}

TEST_F(UnderWine, AClickAndKeysEditAMapAndTheSystemsDialogSavesIt) {
    const auto state = std::filesystem::path(std::getenv("WINEPREFIX")) / "drive_c/users" /
                       split_lines(run_program({"id", "-un"}).out).at(0) / "AppData/Local/hexscope";
    std::filesystem::remove_all(state);
    ASSERT_EQ(run_program(on_linux({"export", "--shape", "column", "-o", "é.hexmap"})).exit_code, 0);
    const std::size_t before = cells_in("é.hexmap");

    Process window(on_windows({"é.hexmap", "--view", "2d", "--size", "1280x720", "--panel", "paint"}));
    ASSERT_TRUE(send_to("hexmap - Hexscope", {"key", "e", "click", "1"}));
    ASSERT_TRUE(send_to(R"(^\*.*Hexscope)", {"key", "ctrl+shift+s"}));
    ASSERT_TRUE(send_to("^Save the map", {"key", "s", "e", "c", "o", "n", "d", "Return"}));
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "second.hexmap"); }));
    EXPECT_EQ(cells_in("second.hexmap"), before - 1);
    EXPECT_EQ(cells_in("é.hexmap"), before);
    ASSERT_TRUE(send_to("^second.hexmap - Hexscope", {"key", "ctrl+q"}));
    EXPECT_EQ(window.wait().exit_code, 0);
    EXPECT_FALSE(std::filesystem::is_empty(state));
}

} // namespace
} // namespace hexscope::test
