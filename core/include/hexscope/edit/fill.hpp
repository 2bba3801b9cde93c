#pragma once

#include <hexscope/lattice/slicing.hpp>
#include <hexscope/map/document.hpp>
#include <hexscope/map/site_set.hpp>

#include <functional>

namespace hexscope {

/// The connected sites that hold the same in one channel as `start` does, within its layer of `family` or
/// with none through all layers. An empty region stays on the map if it starts there: within the rectangle,
/// or on the other channels' values. Otherwise it is a hole, and is refused if it is open to the outside. It
/// ends early once `keep_going` returns false. Requires a channel that exists. Refuses more than 2^26 sites.
/// O(region × channels), and about a bit of memory a site.
Result<SiteSet> matching_set(const Document& document, std::size_t channel, Site start,
                             std::optional<Family> family, const std::function<bool()>& keep_going = {});

/// `matching_set` as a list, nearest first, which takes 24 bytes a site.
Result<std::vector<Site>> matching_region(const Document& document, std::size_t channel, Site start,
                                          std::optional<Family> family,
                                          const std::function<bool()>& keep_going = {});

} // namespace hexscope
