#pragma once

#include "workspace/action.hpp"
#include "workspace/choices.hpp"

#include <hexscope/result.hpp>

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hexscope::app {

namespace figure {
struct Picture;
} // namespace figure

inline constexpr std::array<std::string_view, 3> figure_extensions{".pdf", ".svg", ".png"};

enum class Paper { none, a4, letter, a3, tabloid, a2, a1, a0 };

inline const Choices<Paper> paper_choices{{Paper::none, "Own shape", "As large as what is shown", "none"},
                                          {Paper::a4, "A4", "", "a4"},
                                          {Paper::letter, "Letter", "", "letter"},
                                          {Paper::a3, "A3", "", "a3"},
                                          {Paper::tabloid, "Tabloid", "", "tabloid"},
                                          {Paper::a2, "A2", "", "a2"},
                                          {Paper::a1, "A1", "", "a1"},
                                          {Paper::a0, "A0", "", "a0"}};

/// An inch, which suits miniatures.
inline constexpr double usual_pages_cell_mm = 25.4;

enum class PosterLabels { none, numbers, coordinates };

/// The whole of a layer as a map, without what tools mark on it.
inline constexpr std::string_view poster_subject = "poster";

/// How a view is to be printed.
struct FigureSetup {
    std::string subject = "2d"; ///< The name of a `FigureSubject`.
    Paper paper = Paper::none;  ///< With none, the figure has the view's own shape.
    bool greyscale = false;
    bool blank = false;              ///< Leaves out what a student is to fill in.
    std::optional<double> cell_mm{}; ///< Between neighbouring centres of the 2D view, on paper.
    std::optional<int> width{};      ///< Of a PNG, in pixels; of a preview, its longer side.
    std::string title{};             ///< Above the figure.
    std::string caption{};           ///< Below it.

    bool legend = true;
    std::string scale{}; ///< What one cell measures, such as "6 miles".
    PosterLabels poster_labels = PosterLabels::numbers;
    bool pages = false;      ///< Spreads it at its true size over as many sheets as it needs.
    bool is_preview = false; ///< The sheets are only outlined.
    long long seed = 1;      ///< Which of a subject's versions, if it has several.
    std::optional<std::array<double, 2>> box{}; ///< To fit instead of the paper, in pixels.

    [[nodiscard]] bool is_poster() const { return subject == poster_subject; }
    [[nodiscard]] bool shows_plane() const { return subject == FigureSetup().subject || is_poster(); }

    friend bool operator==(const FigureSetup&, const FigureSetup&) = default;
};

struct ExportFigure {
    std::filesystem::path path;
    FigureSetup setup{};
};

/// Asks for a small picture of how the figure will look.
struct PreviewFigure {
    FigureSetup setup;
};

/// The slow part of making a figure's bytes, which needs no workspace and may run as a job, once. It adds a
/// sentence for each thing that the figure could not hold.
using FigureEncoder = std::function<Result<std::string>(std::vector<std::string>& notes)>;

/// Something that a figure can show.
struct FigureSubject {
    std::string_view name; ///< As `--view` takes it.
    const char* label;

    /// Leaves the workspace as it was, but with nothing hovered.
    FigureEncoder (*draw)(Workspace&, const FigureSetup&, const std::filesystem::path&);

    /// True if it is what stands out in the window. Of several, the last is taken.
    bool (*is_usual)(const Workspace&);

    /// A whole page with words of its own, which is offered only while it is the usual one.
    bool is_handout = false;

    /// The picture alone, to be put on a page with others. Null for a handout.
    Result<figure::Picture> (*picture)(Workspace&, const FigureSetup&) = nullptr;

    bool has_versions = false; ///< `seed` chooses one.
};

const FigureSubject& usual_subject(const Workspace& state, bool may_be_handout = false);

/// Requires a subject that exists.
FigureEncoder draw_figure(Workspace& state, const FigureSetup& setup, const std::filesystem::path& path);

} // namespace hexscope::app
