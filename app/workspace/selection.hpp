#pragma once

#include "workspace/settings.hpp"

namespace hexscope::app {

/// The selected sites in the order that they were picked.
struct Selection {
    std::vector<Site> sites;

    /// The latest one: the site that readouts and guides are about.
    [[nodiscard]] std::optional<Site> picked() const {
        return sites.empty() ? std::nullopt : std::optional(sites.back());
    }

    static constexpr std::size_t most_outlined = 3000;

    /// Too many to outline one by one.
    [[nodiscard]] bool is_large() const { return sites.size() > most_outlined; }
};

/// What the mouse is over.
struct Hover {
    std::optional<Site> site{};
    std::optional<Site> facing{}; ///< In 3D, the neighbour beyond the face under the mouse.
    std::optional<Coord> slot{};  ///< In a panel's own diagram, where there may be no site.
    Point within{};               ///< In 2D, from the cell's centre to the mouse, in q and r.

    std::string remark{}; ///< For the status bar, where there is no site.

    friend bool operator==(const Hover&, const Hover&) = default;
};

struct ClickAt {
    View view;
    glm::dvec2 pixel;
    ClickMode mode;
};

} // namespace hexscope::app
