#pragma once

#include <hexscope/map/balance.hpp>
#include <hexscope/map/terrain.hpp>

#include <unordered_map>

namespace hexscope {

/// Sums of the same fractions in another order may differ in their last bits.
inline bool nearly_equal(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), std::abs(b));
}

/// Which of a map's holdings each site has. The document must outlive it.
class HoldingIndex {
public:
    struct Share {
        std::size_t holding;
        double amount;
    };

    HoldingIndex(const Document& document, const Terrain& terrain, std::optional<std::size_t> cost_channel);

    [[nodiscard]] const std::vector<Balance::Holding>& holdings() const { return holdings_; }

    /// Each holding once. It lasts until the next call.
    const std::vector<Share>& at(Site site);

private:
    struct Source {
        const Channel* channel;
        ValueGrid::Reader values;
        std::unordered_map<Value, std::size_t> holdings{}; ///< By palette key; of numbers, by 0.
    };

    void add_palette(Source& source, const Terrain& terrain);

    std::vector<Source> sources_;
    std::vector<Balance::Holding> holdings_;
    std::vector<Share> shares_;
};

} // namespace hexscope
