#include "support/process.hpp"

#include <gmock/gmock.h>

#include <fstream>

namespace hexscope::test {
namespace {

Finished check_includes(const std::string& source) {
    ScratchFolder folder;
    return run_program({"cmake", "-DLAYER=core", "-DSOURCES=" + folder.write("unit.cpp", source).string(),
                        "-DALLOWED=hexscope/hex;fmt/", "-P",
                        std::string(HEXSCOPE_SOURCE_DIR) + "/cmake/CheckIncludes.cmake"});
}

TEST(IncludeRules, AllowTheStandardLibraryNeighborsAndListedPaths) {
    const Finished check = check_includes("#include <vector>\n#include \"beside.hpp\"\n#include "
                                          "<hexscope/hex/cell.hpp>\n#include <fmt/format.h>\n");
    EXPECT_EQ(check.exit_code, 0) << check.err;
}

TEST(IncludeRules, RejectAnythingElse) {
    for (const std::string header :
         {"<imgui.h>", "<GL/gl.h>", "<hexscope/io/file.hpp>", "\"../ui/panel.hpp\""}) {
        const Finished check = check_includes("#include <vector>\n#include " + header + '\n');
        EXPECT_NE(check.exit_code, 0);
        EXPECT_THAT(check.err, testing::HasSubstr(header));
    }
}

/// Configures the real rules on a copy of `app/` in which one file has another line.
TEST(IncludeRules, KeepFeaturesApartAndAwayFromTheSystem) {
    ScratchFolder folder;
    const std::filesystem::path root = HEXSCOPE_SOURCE_DIR;
    for (const char* part :
         {"core", "cmake", "docs", "shaders", "third_party", "CMakeLists.txt", "README.md", "LICENSE"}) {
        std::filesystem::create_symlink(root / part, folder.path() / part);
    }
    std::filesystem::copy(root / "app", folder.path() / "app", std::filesystem::copy_options::recursive);
    const std::string build = (folder.path() / "build").string();
    const Finished configured = run_program({"cmake", "-S", folder.path().string(), "-B", build, "-GNinja",
                                             "-DHEXSCOPE_TESTS=OFF", "-DHEXSCOPE_GUI=OFF"});
    ASSERT_EQ(configured.exit_code, 0) << configured.err;
    const std::vector<std::array<std::string, 3>> breaches{
        {"feature_balance", "features/balance/feature.cpp", "#include \"features/paint/editor.hpp\""},
        {"feature_check", "features/check/marks.cpp", "#include <imgui.h>"},
        {"feature_paint", "features/paint/marks.cpp", "#include <thread>"},
        {"feature_trace", "features/trace/feature.cpp", "auto text = io::read_bytes(path)"},
        {"workspace", "workspace/workspace.cpp", "#include \"features/modes.hpp\""}};
    for (const auto& [layer, file, line] : breaches) {
        const std::vector<std::string> check{"cmake", "--build", build, "--target",
                                             "hexscope_" + layer + "_includes"};
        ASSERT_EQ(run_program(check).exit_code, 0) << layer;
        std::ofstream(folder.path() / "app" / file, std::ios::app) << line << '\n';
        std::filesystem::last_write_time(folder.path() / "app" / file,
                                         std::filesystem::file_time_type::clock::now() +
                                             std::chrono::seconds(2));
        EXPECT_THAT(run_program(check).out, testing::ContainsRegex("may[ \n]+not")) << line;
    }
}

} // namespace
} // namespace hexscope::test
