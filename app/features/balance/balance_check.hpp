#pragma once

#include "features/modes.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/map/balance.hpp>

namespace hexscope::app::balance {

inline constexpr Panel balance_panel{"balance", &design_mode};

struct RemoveMarker {
    std::size_t index;
};

/// The lines around the territories, by layer.
using Frontiers = std::map<Coord, std::vector<Outline>>;

/// Keeps the balance table up to date, in the background and only while it shows.
class BalanceCheck : public Feature {
public:
    static constexpr JobKind measuring{};

    explicit BalanceCheck(Workspace& owner) : Feature(owner) { routes().add<RemoveMarker>(*this); }

    /// Empty until it has been worked out, and then may lag behind an edit.
    [[nodiscard]] const std::optional<Result<Balance>>& balance() const { return balance_; }

    void apply(const RemoveMarker& action);
    void update() override;
    void add_marks(Marks& marks) const override;
    void add_tints(std::vector<Tint>& tints) const override;

private:
    [[nodiscard]] bool has_sides() const { return balance_ && *balance_ && !(*balance_)->sides.empty(); }

    std::optional<std::uint64_t> measured_; ///< The map's revision.
    std::optional<Result<Balance>> balance_;
    Frontiers frontiers_; ///< Empty for a map so large that they would be slow to draw.
};

} // namespace hexscope::app::balance
