#pragma once

#include "drawing/rich_text.hpp"

#include <hexscope/hex/triplex.hpp>
#include <hexscope/notation/convention.hpp>

namespace hexscope::app {

TextRole axis_role(const Convention& convention, std::size_t axis);

/// Each number in its axis's colour.
RichText colored(const Coordinates& numbers, const Convention& convention, std::string_view separator = ", ");
RichText colored(Site site, const Convention& convention, std::string_view separator = ", ");

/// "3 − 1f".
RichText colored_triplex(Triplex value);

/// "q, r, s".
RichText axis_names(const Convention& convention);

/// The sum that the convention constrains, worked out: "2 − 3 + 1 = 0". Empty if there is none.
RichText worked_sum(Site site, const Convention& convention);

/// "max(|2|, |−3|, |1|) = 3".
RichText worked_distance(Hex step);

/// "(|1| + |1| + |−1| + |−1|) / 2 = 2", for the step between two FCC sites.
RichText worked_fcc_distance(Site from, Site to);

} // namespace hexscope::app
