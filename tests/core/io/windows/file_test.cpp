#include "support/printers.hpp"
#include "support/process.hpp"

#include <hexscope/io/file.hpp>

#include <gmock/gmock.h>
#include <windows.h>

#include <thread>

namespace hexscope::test {
namespace {

namespace fs = std::filesystem;

// A spreadsheet shares nothing, a viewer lets others read, and most C programs let them write but not
// replace.
TEST(File, OneThatAnotherProgramHoldsOpenGetsAMessageAndStaysWhole) {
    ScratchFolder folder;
    const fs::path target = folder.write("target", "old");
    for (const DWORD shared : {0, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
        HANDLE held = CreateFileW(target.c_str(), GENERIC_READ, shared, nullptr, OPEN_EXISTING, 0, nullptr);
        ASSERT_NE(held, INVALID_HANDLE_VALUE);
        EXPECT_THAT(refusal(io::write_bytes(target, "new")),
                    testing::HasSubstr("target: cannot be written: another program has it open"));
        CloseHandle(held);
        EXPECT_EQ(*io::read_bytes(target), "old");
        EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }
    ASSERT_TRUE(io::write_bytes(target, "new"));
    EXPECT_EQ(*io::read_bytes(target), "new");
}

TEST(File, AWriteThatIsKilledLeavesOneVersionWhole) {
    // The child runs this test from its start, and must write to its parent's file.
    constexpr const char* variable = "HEXSCOPE_KILLED_FILE";
    ScratchFolder folder;
    if (std::getenv(variable) == nullptr) {
        _putenv_s(variable, folder.write("target", "old").string().c_str());
    }
    const fs::path target = std::getenv(variable);
    const std::string next(std::size_t{200} << 20U, 'x');
    const auto write_and_die = [&] {
        std::thread([&] { std::ignore = io::write_bytes(target, next); }).detach();
        std::error_code ignored;
        while (std::distance(fs::directory_iterator(target.parent_path()), {}) == 1 &&
               fs::file_size(target, ignored) == 3) {
        }
        TerminateProcess(GetCurrentProcess(), 9);
    };
    EXPECT_EXIT(write_and_die(), testing::ExitedWithCode(9), "");
    const std::string left = *io::read_bytes(target);
    EXPECT_TRUE(left == "old" || left == next) << left.size();
}

TEST(File, APathMadeOfAStringReadsItAsUtf8) {
    EXPECT_EQ(fs::path(std::string("é地😀")).native(), L"é地😀");
    EXPECT_EQ(fs::path("caf\xE9").native(), L"caf\uFFFD");
}

TEST(File, AnotherHardLinkSeesWhatIsWritten) {
    ScratchFolder folder;
    const fs::path target = folder.write("target", "old text");
    fs::create_hard_link(target, folder.path() / "twin");
    ASSERT_TRUE(io::write_bytes(target, "new"));
    EXPECT_EQ(*io::read_bytes(target), "new");
    EXPECT_EQ(*io::read_bytes(folder.path() / "twin"), "new");
}

} // namespace
} // namespace hexscope::test
