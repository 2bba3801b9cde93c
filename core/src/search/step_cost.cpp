#include <hexscope/detail/step_cost.hpp>

#include <cmath>

namespace hexscope::detail {

std::string place_of_site(Site site) {
    std::string place = site.layer == 0 ? "cell " : "site ";
    place.append(std::to_string(site.q)).append(",").append(std::to_string(site.r));
    return site.layer == 0 ? place : place.append(",").append(std::to_string(site.layer));
}

Error bad_cost_error(Site site, double cost, double least_cost) {
    if (!std::isfinite(cost)) {
        return Error::of(ErrorCode::out_of_range,
                         "its cost is not a finite number; give a wall no cost at all", place_of_site(site));
    }
    if (cost < 0) {
        return Error::of(ErrorCode::out_of_range, "its cost is negative; costs must be 0 or more",
                         place_of_site(site));
    }
    return Error::of(ErrorCode::out_of_range,
                     cost < least_cost ? "its cost is below the least cost that the search was given"
                                       : "its cost is too large",
                     place_of_site(site));
}

} // namespace hexscope::detail
