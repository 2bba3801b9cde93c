#include <hexscope/storage/solid_layout.hpp>

#include <hexscope/lattice/fcc.hpp>

namespace hexscope {

std::string_view name(Packing packing) {
    switch (packing) {
    case Packing::cubic: return "cubic";
    case Packing::square_layers: return "square layers";
    case Packing::hex_layers: return "hex layers";
    }
    return {};
}

std::string_view summary(Packing packing) {
    switch (packing) {
    case Packing::cubic: return "An FCC cube in a plain 3D array: only even x + y + z are sites";
    case Packing::square_layers: return "The same cube, layer by layer, with x halved";
    case Packing::hex_layers: return "A hexagonal column, one packed board per layer";
    }
    return {};
}

Coord SolidLayout::slots_per_layer() const {
    if (packing == Packing::hex_layers) {
        return board().cells();
    }
    return side() * (packing == Packing::cubic ? side() : size);
}

std::optional<Coord> SolidLayout::index(Site site) const {
    const auto inside = [&](Coord n) { return -size <= n && n < size; };
    if (packing == Packing::hex_layers) {
        if (!inside(site.layer) || !board().contains(site.cell())) {
            return std::nullopt;
        }
        return (site.layer + size) * slots_per_layer() + board().index(site.cell());
    }
    const auto [x, y, z] = to_cubic(to_fcc(site));
    if (!inside(x) || !inside(y) || !inside(z)) {
        return std::nullopt;
    }
    const Coord in_cube = ((z + size) * side() + y + size) * side() + x + size;
    return packing == Packing::cubic ? in_cube : in_cube / 2;
}

std::optional<Site> SolidLayout::site(Coord index) const {
    if (index < 0 || index >= length()) {
        return std::nullopt;
    }
    if (packing == Packing::hex_layers) {
        return in_layer(board().slot_cell(index % slots_per_layer()), index / slots_per_layer() - size);
    }
    const Coord in_cube = packing == Packing::cubic ? index : 2 * index;
    Cubic at{in_cube % side() - size, in_cube / side() % side() - size, in_cube / side() / side() - size};
    if (!is_even(at.x + at.y + at.z)) {
        if (packing == Packing::cubic) {
            return std::nullopt;
        }
        ++at.x;
    }
    return to_site(to_fcc(at));
}

} // namespace hexscope
