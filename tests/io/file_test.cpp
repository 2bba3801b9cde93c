#include "support/printers.hpp"
#include "support/process.hpp"
#include "support/specimens.hpp"

#include <hexscope/io/encoding.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/image.hpp>

#include <gmock/gmock.h>
#include <zlib.h>

#include <bit>
#include <functional>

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

TEST(Encoding, EverythingBecomesUtf8) {
    using namespace std::string_literals;
    EXPECT_EQ(io::to_utf8("é√😀"), "é√😀");
    EXPECT_EQ(io::to_utf8("\x80 \xE9 \x96"), "€ é –");
    EXPECT_EQ(io::to_utf8("\xFF\xFE\x1A\x22\x3D\xD8\x00\xDE"s), "√😀");
    EXPECT_EQ(io::to_utf8("\xFE\xFF\xD8\x3D\x00z"s), "\uFFFDz");
    EXPECT_EQ(io::to_utf8("\xC0\xAF"), "À¯");
    EXPECT_EQ(io::to_utf8(""), "");
}

// Noise and repeats are packed in different ways. The lopsided noise needs its longest codes shortened.
TEST(Image, SurvivesAsPngWhateverItShows) {
    Dice dice;
    const auto even = [&] { return static_cast<std::uint8_t>(dice.between(0, 255)); };
    const auto lopsided = [&] {
        return static_cast<std::uint8_t>(std::countr_zero(static_cast<unsigned>(dice.between(1, 1 << 24))));
    };
    const auto plain = [] { return std::uint8_t{200}; };
    for (const auto& part : std::array<std::function<std::uint8_t()>, 3>{even, lopsided, plain}) {
        io::Image image{301, 200, {}};
        std::generate_n(std::back_inserter(image.pixels), 301 * 200, [&] {
            return Color{part(), part(), part(), part()};
        });
        const ScratchFolder folder;
        ASSERT_TRUE(io::write_png(folder.path() / "image.png", image));
        EXPECT_TRUE(io::read_image(folder.path() / "image.png")->pixels == image.pixels);

        // Unlike stb, zlib checks the stream's sum.
        const std::string file = *io::read_bytes(folder.path() / "image.png");
        const std::size_t start = file.find("IDAT") + 4;
        std::vector<Bytef> rows(std::size_t{4 * 301 + 1} * 200);
        uLongf size = rows.size();
        EXPECT_EQ(
            uncompress(rows.data(), &size, reinterpret_cast<const Bytef*>(&file[start]), file.size() - start),
            Z_OK);
    }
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
