#pragma once

#include "figure/picture.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::figure {

inline constexpr double least_cell_mm = 1;
inline constexpr double most_cell_mm = 150;

/// Makes a picture that fits the setup's page. Requires the light theme, and may move the cameras.
using PictureMaker = std::function<Result<Picture>(Workspace&, const FigureSetup&)>;

Result<Picture> plane_picture(Workspace& state, FigureSetup setup);
Result<Picture> poster_picture(Workspace& state, const FigureSetup& setup);
Result<Picture> lattice_picture(const Workspace& state, const FigureSetup& setup);

/// Adds the 2D view, the 3D view and the poster to what figures can show, and the artist for exports.
void add_view_subjects(Catalog& catalog);

/// For a `FigureSubject`: draws the picture as it looks on paper, as SVG, PDF or PNG by the path's extension.
FigureEncoder draw_picture(Workspace& state, const FigureSetup& setup, const std::filesystem::path& path,
                           const PictureMaker& draw);

/// The picture alone, with no page around it.
Result<Picture> draw_for_print(Workspace& state, const FigureSetup& setup, const PictureMaker& draw);

/// For a picture that is on its page or pages already.
FigureEncoder encoder_of(Result<Picture> drawn, const FigureSetup& setup, const std::filesystem::path& path);

template <auto Draw>
FigureSubject picture_subject(std::string_view name, const char* label, bool (*is_usual)(const Workspace&)) {
    return {.name = name,
            .label = label,
            .draw = [](Workspace& state, const FigureSetup& setup,
                       const std::filesystem::path& path) { return draw_picture(state, setup, path, Draw); },
            .is_usual = is_usual,
            .picture = [](Workspace& state,
                          const FigureSetup& setup) { return draw_for_print(state, setup, Draw); }};
}

/// In pixels, of the views from which figures are drawn without a window.
inline constexpr double view_side = 1200;

/// For a workspace without a window. It comes before any camera is placed.
void size_views(Workspace& state);

/// Draws, encodes and writes. Returns the encoder's notes.
Result<std::vector<std::string>> write_figure(Workspace& state, const FigureSetup& setup,
                                              const std::filesystem::path& path);

} // namespace hexscope::app::figure
