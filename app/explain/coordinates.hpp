#pragma once

#include "explain/rich_text.hpp"

#include <hexscope/hex/triplex.hpp>
#include <hexscope/notation/convention.hpp>

namespace hexscope::explain {

Ink axis_ink(const Convention& form, std::size_t axis);

/// Each number in its axis's ink.
RichText inked(const Coordinates& numbers, const Convention& form, std::string_view separator = ", ");
RichText inked(Site site, const Convention& form, std::string_view separator = ", ");

/// "3 − 1f".
RichText inked_triplex(Triplex value);

/// "q, r, s".
RichText axis_names(const Convention& form);

/// The sum that the convention constrains, worked out: "2 − 3 + 1 = 0". Empty if there is none.
RichText worked_sum(Site site, const Convention& form);

/// "max(|2|, |−3|, |1|) = 3".
RichText worked_distance(Hex step);

/// "(|1| + |1| + |−1| + |−1|) / 2 = 2", for the step between two FCC sites.
RichText worked_fcc_distance(Site from, Site to);

} // namespace hexscope::explain
