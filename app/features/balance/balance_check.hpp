#pragma once

#include "features/modes.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/map/balance.hpp>

namespace hexscope::app::balance {

inline constexpr Panel balance_panel{"balance", &design_mode};

struct RemoveMarker {
    std::size_t index;
};

/// Empty lights whatever the verdict is about.
struct LightHolding {
    std::string label;
};

/// The lines around the territories, by layer.
using Frontiers = std::map<Coord, std::vector<Outline>>;

/// Keeps the balance table up to date, in the background and only while it shows.
class BalanceCheck : public Feature {
public:
    static constexpr JobKind measuring{};

    explicit BalanceCheck(Workspace& owner) : Feature(owner) {
        routes().add<RemoveMarker, LightHolding>(*this);
    }

    /// Empty until it has been worked out, and then may lag behind an edit.
    [[nodiscard]] const std::optional<Result<Balance>>& balance() const { return balance_; }
    [[nodiscard]] const Verdict& verdict() const { return verdict_; }

    /// The holding whose cells are lit, or null.
    [[nodiscard]] const Balance::Holding* lit() const;

    void apply(const RemoveMarker& action);
    void apply(const LightHolding& action);
    void update() override;
    void map_opened() override;
    void add_marks(Marks& marks) const override;
    void add_tints(std::vector<Tint>& tints) const override;

private:
    void find_lit_sites();

    [[nodiscard]] bool has_sides() const { return balance_ && *balance_ && !(*balance_)->sides.empty(); }

    std::optional<std::uint64_t> measured_; ///< The map's revision.
    std::optional<Result<Balance>> balance_;
    Verdict verdict_;
    std::string chosen_;
    std::vector<Site> lit_sites_; ///< Up to a few thousand.
    Frontiers frontiers_;         ///< Empty for a map so large that they would be slow to draw.
};

} // namespace hexscope::app::balance
