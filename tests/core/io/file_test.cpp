#include "support/printers.hpp"
#include "support/process.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/image.hpp>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace hexscope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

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

TEST(File, AFailedWriteNamesThePathAndLeavesNothingBehind) {
    ScratchFolder folder;
    folder.write("taken/inside", "");
    EXPECT_THAT(refusal(io::write_bytes(folder.path() / "gone/out", "")),
                HasSubstr("gone/out: cannot be written: No such file"));
    EXPECT_THAT(refusal(io::write_bytes(folder.path() / "taken", "")), HasSubstr("taken: cannot be written"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(File, PathsAreUtf8AndKeepOtherBytes) {
    EXPECT_EQ(io::to_path("é/√.tmx"), fs::path(u8"é/√.tmx"));
    EXPECT_EQ(io::path_text(io::to_path("caf\xE9")), "caf\xE9");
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

TEST(File, AReadOnlyOneIsRefused) {
    ScratchFolder folder;
    const fs::path target = folder.write("target", "old");
    fs::permissions(target, fs::perms::owner_read);
    EXPECT_THAT(refusal(io::write_bytes(target, "new")), HasSubstr("target: is read-only"));
    EXPECT_EQ(*io::read_bytes(target), "old");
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

TEST(Image, SurvivesAsPngAndIsRefusedWhenCutShort) {
    ScratchFolder folder;
    const io::Image image{2, 2, {rgb(0x102030), {1, 2, 3, 4}, rgb(0xFFFFFF), {}}};
    const fs::path path = folder.path() / "image.png";
    ASSERT_TRUE(io::write_png(path, image));
    EXPECT_EQ(io::read_image(path)->pixels, image.pixels);
    fs::resize_file(path, 45);
    EXPECT_THAT(refusal(io::read_image(path)), HasSubstr("damaged"));
}

} // namespace
} // namespace hexscope::test
