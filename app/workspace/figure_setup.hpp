#pragma once

#include "workspace/settings.hpp"

#include <array>
#include <filesystem>
#include <optional>
#include <string>

namespace hexscope::workspace {

inline constexpr std::array<std::string_view, 3> figure_endings{".pdf", ".svg", ".png"};

enum class FigureSubject { plane, lattice, storage };
enum class Paper { none, a4, letter };

/// What stands out in the window as it is.
constexpr FigureSubject usual_subject(const Display& display) {
    if (display.panel == Panel::storage) {
        return FigureSubject::storage;
    }
    return display.show_plane ? FigureSubject::plane : FigureSubject::lattice;
}

/// How a view is to be printed.
struct FigureSetup {
    FigureSubject subject = FigureSubject::plane;
    Paper paper = Paper::none; ///< With none, the figure has the view's own shape.
    bool greyscale = false;
    bool blank = false;              ///< Leaves out what a student is to fill in.
    std::optional<double> cell_mm{}; ///< Between neighbouring centres of the 2D view, on paper.
    std::optional<int> width{};      ///< Of a PNG, in pixels.
    std::string title{};             ///< Above the figure.
    std::string caption{};           ///< Below it.

    friend bool operator==(const FigureSetup&, const FigureSetup&) = default;
};

/// Figures are drawn from the scene, which the workspace knows nothing of, so it only passes this on.
struct ExportFigure {
    std::filesystem::path path;
    FigureSetup setup;
    bool is_handout = false; ///< The open lesson's own figure, instead of a view.
};

} // namespace hexscope::workspace
