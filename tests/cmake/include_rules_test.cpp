#include "support/process.hpp"

#include <gmock/gmock.h>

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

} // namespace
} // namespace hexscope::test
