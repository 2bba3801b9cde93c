#pragma once

#include <hexscope/hex/cell.hpp>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <functional>
#include <sstream>

namespace hexscope::test {

/// Tries `holds` on cells from the whole range, with a fixed seed. A failure is shrunk to a small cell.
inline testing::AssertionResult for_any_cell(const std::function<bool(Hex)>& holds) {
    const auto trial = [&] {
        const auto between = [](Coord low, Coord high) {
            return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
        };
        const Coord q = between(-max_coordinate, max_coordinate);
        const Coord r =
            between(-max_coordinate - std::min<Coord>(q, 0), max_coordinate - std::max<Coord>(q, 0));
        return holds({q, r});
    };
    rc::detail::TestParams settings;
    settings.seed = 20240607;
    settings.maxSuccess = 1000;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkTestable(trial, rc::detail::TestMetadata{}, settings, silent,
                                                  std::unordered_map<std::string, rc::detail::Reproduce>{});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    return testing::AssertionResult(result.is<rc::detail::SuccessResult>()) << report.str();
}

} // namespace hexscope::test
