#include <hexscope/edit/fill.hpp>

#include <hexscope/edit/channels.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/search/regions.hpp>

namespace hexscope {
namespace {

bool in_rectangle(const Document& document, Site site) {
    // A file may give a rectangle to a convention that has no columns and rows.
    if (!document.rectangle || site.layer != 0 || document.convention->axes.size() < 2) {
        return false;
    }
    const Coordinates at = document.convention->write(site);
    const auto [x, y, width, height] = *document.rectangle;
    return at[0] >= x && at[0] < x + width && at[1] >= y && at[1] < y + height;
}

constexpr Coord largest_region = Coord{1} << 26U;

/// Gives `fill` the test of what belongs, and returns the region that it makes.
template <typename Region, typename Fill>
Result<Region> fill_matching(const Document& document, std::size_t channel, Site start,
                             std::optional<Family> family, const std::function<bool()>& keep_going,
                             Fill fill) {
    const Channel& own = document.channels[channel];
    const Value wanted = own.values.get(start);
    const auto on_map = [&](Site site) {
        return in_rectangle(document, site) || document.top_channel(site) != nullptr;
    };
    const bool is_hole = wanted == no_value && !on_map(start);
    const std::optional<SiteBox> bounds = is_hole ? bounding_box(hull_sites(document)) : std::nullopt;

    bool escaped = false;
    ValueGrid::Reader reader(own.values);
    const auto belongs = [&](Site site) {
        if (escaped || !in_range(site) || (keep_going && !keep_going()) ||
            (family && to_slice(site, *family).layer != to_slice(start, *family).layer) ||
            !means_the_same(own, reader.get(site), wanted)) {
            return false;
        }
        if (wanted != no_value || on_map(site)) {
            return !is_hole;
        }
        escaped = is_hole && !(bounds && bounds->contains(site));
        return is_hole;
    };
    Result<Region> region = fill(belongs);
    if (escaped) {
        return Error::of(ErrorCode::invalid_argument,
                         "this empty space is open to the outside, so the fill would never end");
    }
    return region;
}

} // namespace

Result<std::vector<Site>> matching_region(const Document& document, std::size_t channel, Site start,
                                          std::optional<Family> family,
                                          const std::function<bool()>& keep_going) {
    const Stacked grid = family == Family::a ? Stacked::flat() : Stacked(document.stacking);
    return fill_matching<std::vector<Site>>(document, channel, start, family, keep_going, [&](auto belongs) {
        return flood_fill(grid, start, belongs, largest_region);
    });
}

Result<SiteSet> matching_set(const Document& document, std::size_t channel, Site start,
                             std::optional<Family> family, const std::function<bool()>& keep_going) {
    return fill_matching<SiteSet>(document, channel, start, family, keep_going, [&](auto belongs) {
        return flood(document.stacking, start, belongs, largest_region);
    });
}

} // namespace hexscope
