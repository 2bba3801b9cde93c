#include "support/printers.hpp"
#include "support/process.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/image.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(File, AFailedWriteNamesThePathAndLeavesNothingBehind) {
    ScratchFolder folder;
    folder.write("taken/inside", "");
    EXPECT_THAT(refusal(io::write_bytes(folder.path() / "gone/out", "")),
                HasSubstr("gone/out: cannot be written: No such file"));
    EXPECT_THAT(refusal(io::write_bytes(folder.path() / "taken", "")), HasSubstr("taken: cannot be written"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(File, PathsAreUtf8) {
    EXPECT_EQ(io::to_path("é/√.tmx"), fs::path(u8"é/√.tmx"));
    ScratchFolder folder;
    ASSERT_TRUE(io::write_bytes(folder.path() / io::to_path("地図 é.txt"), "new"));
    EXPECT_EQ(io::path_text(fs::directory_iterator(folder.path())->path().filename()), "地図 é.txt");
}

TEST(File, AReadOnlyOneIsRefused) {
    ScratchFolder folder;
    const fs::path target = folder.write("target", "old");
    fs::permissions(target, fs::perms::owner_read);
    EXPECT_THAT(refusal(io::write_bytes(target, "new")), HasSubstr("target: is read-only"));
    EXPECT_EQ(*io::read_bytes(target), "old");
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
