#include <hexscope/detail/coded_costs.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace hexscope::detail {

const CodedCosts::Page& CodedCosts::page(Site site) const {
    static constexpr Page all_walls{};
    const Page* found = pages_.find(site);
    return found != nullptr ? *found : all_walls;
}

bool CodedCosts::totals_fit_32_bits(double most_added, double parts) const {
    return are_whole_ && (greatest_ + most_added) * parts * static_cast<double>(pages_.id_count()) <
                             std::numeric_limits<std::int32_t>::max();
}

CodedCosts::Code CodedCosts::code_for(double cost) {
    are_whole_ = are_whole_ && cost >= 0 && cost == std::floor(cost);
    greatest_ = std::max(greatest_, cost);
    if (next_code_ == costs_.size()) {
        return Code::unlisted;
    }
    for (std::size_t code = 1; code < next_code_; ++code) {
        if (costs_[code] == cost) {
            return static_cast<Code>(code);
        }
    }
    costs_[next_code_] = cost;
    return static_cast<Code>(next_code_++);
}

} // namespace hexscope::detail
