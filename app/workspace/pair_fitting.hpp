#pragma once

#include <hexscope/diagnose/identify.hpp>

namespace hexscope::workspace {

/// The state of the Identify panel.
struct PairFitting {
    std::string text{};
    std::vector<diagnose::Pair> pairs{};
    std::vector<std::string> problems{};
    diagnose::Identification result{};
    std::size_t shown = 0; ///< Which match.

    static PairFitting of(std::string text);

    /// The first few thousand pairs' cells, in the convention on show.
    [[nodiscard]] std::vector<Site> sites() const;

    /// Null if nothing fits.
    [[nodiscard]] const diagnose::Match* match() const {
        return shown < result.matches.size() ? &result.matches[shown] : nullptr;
    }
};

} // namespace hexscope::workspace
