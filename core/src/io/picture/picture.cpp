#include "picture.hpp"

#include "format.hpp"
#include "rectangles.hpp"
#include "source_file.hpp"
#include "writing.hpp"

#include <hexscope/map/extent.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace hexscope::io {
namespace {

/// Smaller tiles are drawn as their average colours.
constexpr double least_tile_pixels = 4;

/// The cells at the corners of a Tiled map's rectangle, and their staggered neighbours.
std::vector<Site> rectangle_corners(const Document& document) {
    std::vector<Site> sites;
    const std::optional<MapRectangle> rectangle =
        rectangle_in(document, offset_convention_for(*document.convention, document.orientation()));
    if (grid_in_use(document) == nullptr || !rectangle || rectangle->width == 0 || rectangle->height == 0) {
        return sites;
    }
    for (const Coord x : {Coord{0}, std::min<Coord>(1, rectangle->width - 1), rectangle->width - 1}) {
        for (const Coord y : {Coord{0}, std::min<Coord>(1, rectangle->height - 1), rectangle->height - 1}) {
            sites.push_back(document.convention->read_unchecked({rectangle->x + x, rectangle->y + y}));
        }
    }
    return sites;
}

/// Around the cells. For tile images it is Tiled's own: around their boxes, wherever layers are moved to.
PlaneBox box_around(const Document& document, std::span<const Site> sites, bool as_tiles) {
    const Point stretch = tile_stretch(document);
    const bool flat = document.orientation() == Orientation::flat;
    Point reach{(flat ? std::numbers::inv_sqrt3 : 0.5) * stretch.x,
                (flat ? 0.5 : std::numbers::inv_sqrt3) * stretch.y};
    std::vector<Point> offsets{{}};
    if (as_tiles) {
        const TileGrid& grid = *grid_in_use(document);
        reach = {grid.box.x / 2 / grid.spacing(), grid.box.y / 2 / grid.spacing()};
        for (const auto& [id, style] : document.source->styles) {
            offsets.push_back({style.offset.x / grid.spacing(), style.offset.y / grid.spacing()});
        }
        for (const Point offset :
             document.rectangle ? document.source->scenery_offsets : std::vector<Point>()) {
            offsets.push_back({offset.x / grid.spacing(), offset.y / grid.spacing()});
        }
    }
    PlaneBox box;
    for (const Site site : sites) {
        const Hex thirds = document.stacking.thirds(site) - sites.front().cell() * 3;
        const Point middle = plane_offset(document, stretch, static_cast<double>(thirds.q) / 3,
                                          static_cast<double>(thirds.r) / 3);
        for (const Point offset : offsets) {
            box.include({middle.x + offset.x, middle.y + offset.y}, reach);
        }
    }
    return box;
}

Result<Image> to_picture(const Document& document, const SaveOptions& options, Notes& notes) {
    if (options.width < 1 || options.width > max_picture_width) {
        return Error::of(ErrorCode::out_of_range,
                         "a picture's width must be from 1 to " + count_of(max_picture_width, "pixel"));
    }
    const std::vector<Site> hull = hull_sites(document);
    std::vector<Site> sites = rectangle_corners(document);
    sites.insert(sites.end(), hull.begin(), hull.end());
    // A map that has a size is cut off there, as Tiled does it.
    std::ranges::copy(document.rectangle ? std::vector<Site>() : scenery_corners(document, hull),
                      std::back_inserter(sites));
    if (sites.empty()) {
        return Error::of(ErrorCode::empty, "there is nothing to export: no visible channel has a value");
    }
    const bool is_flat_map =
        std::all_of(sites.begin(), sites.end(), [](Site site) { return site.layer == 0; });
    const bool as_tiles =
        is_flat_map && options.coloring.by == Coloring::By::top_channel && tile_spacing(document);
    const PlaneBox box = box_around(document, sites, as_tiles);
    const double zoom = options.width / (box.high.x - box.low.x);
    const double height = std::max(std::round((box.high.y - box.low.y) * zoom), 1.0);
    if (!(height * options.width <= Image::max_pixels)) {
        return Error::of(
            ErrorCode::too_large,
            fmt::format(
                "too large: the picture would be {} × {:.0f}, and the limit is {}; choose a smaller width",
                options.width, height, count_of(Image::max_pixels, "pixel")));
    }
    const bool has_layers = std::ranges::any_of(hull, [&](Site site) { return site.layer != hull[0].layer; });
    const bool has_art = options.artist != nullptr && !has_layers;
    notes = notes_on_view(document, has_art);
    if (has_layers) {
        notes.emplace_back(
            "The layers are seen from above, darker with depth; sites under others are not shown.");
    }
    const PictureView view{sites.front().cell(), box.low, zoom, options.width, static_cast<int>(height)};
    const bool are_large =
        zoom * std::sqrt(tile_stretch(document).x * tile_stretch(document).y) >= least_tile_pixels;
    const SiteColors colors(document, options.coloring, hull);
    Image image = as_tiles && are_large ? paint_tiles(document, view) : paint_cells(colors, view);
    if (has_art && !hull.empty()) {
        const Hex thirds = document.stacking.thirds(in_layer(view.anchor, hull[0].layer)) - view.anchor * 3;
        const auto pixels = [&](double q, double r) {
            return plane_offset(document, tile_stretch(document), q, r) * zoom;
        };
        options.artist->paint_map(
            colors,
            {in_layer(view.anchor, hull[0].layer),
             pixels(static_cast<double>(thirds.q) / 3, static_cast<double>(thirds.r) / 3) - view.low * zoom,
             pixels(1, 0), pixels(0, 1)},
            as_tiles && are_large, image);
    }
    return image;
}

} // namespace

Point plane_offset(const Document& document, Point stretch, double q, double r) {
    constexpr double rise = std::numbers::sqrt3 / 2;
    return document.orientation() == Orientation::flat ? Point{q * rise * stretch.x, (r + q / 2) * stretch.y}
                                                       : Point{(q + r / 2) * stretch.x, r * rise * stretch.y};
}

Result<WrittenMap> picture::write(const Document& document, const Destination& destination) {
    Notes notes;
    HEXSCOPE_TRY(image, to_picture(document, destination.options, notes));
    if (!scenery_texts(document, {}).empty()) {
        notes.emplace_back("Tiled's text objects are left out; a figure (--view 2d) has them.");
    }
    HEXSCOPE_TRY(bytes, to_png(image));
    return WrittenMap{.bytes = std::move(bytes), .notes = std::move(notes)};
}

std::vector<Loss> picture::losses(const Document& /*document*/, const WrittenMap& /*written*/,
                                  const Destination& /*destination*/) {
    return {{Loss::Of::whole_map, "A picture cannot be opened as a map."}};
}

} // namespace hexscope::io
