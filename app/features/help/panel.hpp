#pragma once

#include "features/help/manual.hpp"
#include "widgets/feature_widgets.hpp"

namespace hexscope::app::help {

/// The manual's pages and headings on the left, and one page on the right.
class ManualDialog {
public:
    void operator()(const Workspace& state, Controls& ui);

private:
    void contents(Controls& ui);
    void page(Controls& ui);

    /// A heading, or a page's top.
    struct Place {
        std::size_t page = 0;
        std::size_t block = 0;
    };

    Place place_;
    int frames_to_scroll_ = 0; ///< A table knows its height only after a frame.
    std::string sought_;
    std::vector<Place> found_;
};

} // namespace hexscope::app::help
