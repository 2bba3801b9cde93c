#pragma once

#include "widgets/feature_widgets.hpp"

namespace hexscope::app {

/// The choices that go with a figure's file name, and their preview.
class FigureChoices {
public:
    static constexpr float rows = 6; ///< That `show` takes.

    void begin(const Workspace& state, const FigureSubject& usual);
    void show(const Workspace& state, Controls& ui);

    /// For a file's name, such as " 2"; empty if the subject has only one version.
    [[nodiscard]] std::string version_suffix(const Workspace& state) const;

    /// Fills the current window.
    void show_preview(const Workspace& state, Controls& ui);

    FigureSetup setup;

private:
    void size_choices(Controls& ui);

    std::uint64_t map_ = 0; ///< The revision of the map that the title and the scale are for.
    std::optional<FigureSetup> previewed_;
    std::size_t uploaded_ = 0; ///< The preview's revision.
    unsigned texture_ = 0;
};

} // namespace hexscope::app
