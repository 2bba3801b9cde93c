#pragma once

#include <hexscope/map/site_colors.hpp>

#include <optional>

// Each format holds the sites of the visible channels.

namespace hexscope::io {

inline constexpr Coord max_exported_faces = 4'000'000;
inline constexpr Coord max_exported_sites = 8'000'000;
inline constexpr Coord max_glb_reach = 100'000;
inline constexpr Coord max_stl_reach = 4'000;

struct ModelOptions {
    static constexpr double least_scale = 1e-4;
    static constexpr double most_scale = 1e4;
    static constexpr double usual_millimetres = 4;

    /// The distance between neighbouring sites: metres in GLB, and millimetres in STL. Without it, 1 metre or
    /// `usual_millimetres`.
    std::optional<double> scale{};

    /// For GLB: the origin is under the middle of the model, level with its lowest point, and not the map's.
    bool stands_on_origin = false;

    /// For GLB: each terrain or tile is a material with its name and colour. Other sites keep vertex colours.
    bool has_materials = false;

    /// Refuses a scale out of range. O(1).
    [[nodiscard]] Status check() const;

    friend bool operator==(const ModelOptions&, const ModelOptions&) = default;
};

/// Binary glTF: the Voronoi faces between a site and empty space, with vertex colours. Y is up. Refuses more
/// than `max_exported_faces`, and a map that reaches further than `max_glb_reach`. O(sites).
Result<std::string> to_glb(const SiteColors& colors, const ModelOptions& options = {});

/// Binary STL of the same faces, for printing. Z is up, and the lowest layer is cut flat and stands on the
/// origin. It is watertight: cells that meet only at an edge or a corner are parted there by a hair. Refuses
/// more than `max_exported_faces`, and a reach beyond `max_stl_reach`. O(sites + faces × log faces).
Result<std::string> to_stl(const Document& document, const ModelOptions& options = {});

/// Extended XYZ, in sphere diameters: a line per site with its position, q, r, layer, colour and a column per
/// visible channel. Z is up, and y falls as r grows. Refuses more than `max_exported_sites`. O(sites ×
/// channels).
Result<std::string> to_xyz(const SiteColors& colors);

} // namespace hexscope::io
