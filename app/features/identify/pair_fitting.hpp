#pragma once

#include "drawing/overlay_widgets.hpp"
#include "features/modes.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/diagnose/identify.hpp>

namespace hexscope::app::identify {

inline constexpr Panel identify_panel{"identify", &debug_mode};

// clang-format off
struct SetPairs { std::string text; bool is_file = false; };
struct ShowMatch { std::size_t index; };
// clang-format on

/// Cells and their pixels, and the conventions that fit them.
class PairFitting : public Feature {
public:
    explicit PairFitting(Workspace& owner) : Feature(owner) { routes().add<SetPairs, ShowMatch>(*this); }

    std::string text{};
    std::vector<diagnose::Pair> pairs{};
    std::vector<std::string> problems{};
    diagnose::Identification result{};
    std::size_t shown = 0; ///< Which match.

    void apply(const SetPairs& action);
    void apply(const ShowMatch& action);
    void add_marks(Marks& marks) const override;

    /// The first few thousand pairs' cells, in the convention on show.
    [[nodiscard]] std::vector<Site> sites() const;

    /// Null if nothing fits.
    [[nodiscard]] const diagnose::Match* match() const {
        return shown < result.matches.size() ? &result.matches[shown] : nullptr;
    }
};

/// The cells of a fitted convention as the user's game draws them, with a dot at each given pixel.
Drawing pair_picture(std::span<const diagnose::Pair> pairs, const diagnose::Match& match, glm::dvec2 size,
                     Pen pen);

} // namespace hexscope::app::identify
