#include "support/printers.hpp"
#include "support/process.hpp"

#include <hexscope/io/file.hpp>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace hexscope::test {
namespace {

namespace fs = std::filesystem;

TEST(File, PathsKeepBytesThatAreNotUtf8) { EXPECT_EQ(io::path_text(io::to_path("caf\xE9")), "caf\xE9"); }

TEST(File, WritingFollowsLinksKeepsPermissionsAndLeavesNothingBehind) {
    ScratchFolder folder;
    const fs::path target = folder.write("target", "old");
    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(target, owner_only);
    fs::create_symlink(target, folder.path() / "link");
    ASSERT_TRUE(io::write_bytes(folder.path() / "link", "new"));
    EXPECT_EQ(*io::read_bytes(target), "new");
    EXPECT_EQ(fs::status(target).permissions(), owner_only);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(File, HardLinksDanglingLinksAndTheOwnerSurvive) {
    ScratchFolder folder;
    const fs::path target = folder.write("target", "old text");
    fs::create_hard_link(target, folder.path() / "twin");
    for (const char* text : {"longer than the old text", "short"}) {
        ASSERT_TRUE(io::write_bytes(target, text));
        EXPECT_EQ(*io::read_bytes(folder.path() / "twin"), text);
        EXPECT_EQ(fs::hard_link_count(target), 2U);
    }
    fs::create_symlink("later", folder.path() / "link");
    ASSERT_TRUE(io::write_bytes(folder.path() / "link", "new"));
    EXPECT_EQ(*io::read_bytes(folder.path() / "later"), "new");

    // Only root can give a file away.
    const uid_t owner = geteuid() == 0 ? 1234 : geteuid();
    ASSERT_EQ(chown((folder.path() / "later").c_str(), owner, static_cast<gid_t>(-1)), 0);
    ASSERT_TRUE(io::write_bytes(folder.path() / "later", "newer"));
    struct stat status {};
    stat((folder.path() / "later").c_str(), &status);
    EXPECT_EQ(status.st_uid, owner);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 4);
}

// Past its limit on a file's size a process is killed, or if it ignores that, its write fails.
TEST(File, AWriteThatFailsOrIsKilledLeavesEveryLinkWhole) {
    ScratchFolder folder;
    const fs::path target = folder.write("target.csv", "old");
    fs::create_hard_link(target, folder.path() / "twin");
    const auto write_too_much = [&](void (*handler)(int)) {
        const rlimit none{0, 0};
        const rlimit small{4096, 4096};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &small);
        std::signal(SIGXFSZ, handler);
        std::_Exit(io::write_bytes(target, std::string(100'000, 'x')) ? 0 : 2);
    };
    EXPECT_EXIT(write_too_much(SIG_DFL), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EXIT(write_too_much(SIG_IGN), testing::ExitedWithCode(2), "");
    EXPECT_EQ(*io::read_bytes(target), "old");
    EXPECT_TRUE(fs::equivalent(target, folder.path() / "twin"));
}

} // namespace
} // namespace hexscope::test
