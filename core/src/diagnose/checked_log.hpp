#pragma once

#include "log/record.hpp"

namespace hexscope::diagnose {

struct CheckedLog {
    /// Where a wrong record is.
    struct Place {
        std::size_t offset = 0;
        std::uint32_t map = 0; ///< Which of `maps` was in force.
        Op op = Op::distance;
    };

    std::string text;
    CheckOptions options;
    std::vector<std::shared_ptr<const CostMap>> maps{};
    std::vector<Place> places{}; ///< As `Report::wrong`.

    [[nodiscard]] std::string_view line(const Place& place) const;

    /// It points into this log.
    [[nodiscard]] Record record(const Place& place) const;
};

} // namespace hexscope::diagnose
