#include "figure/write_figure.hpp"

namespace hexscope::figure {

Result<std::vector<std::string>> write_figure(workspace::Workspace& /*state*/,
                                              const workspace::FigureSetup& /*setup*/,
                                              const std::filesystem::path& path) {
    return Error{"this build has no figure writer", path.string()};
}

} // namespace hexscope::figure
