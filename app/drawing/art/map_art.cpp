#include "drawing/art/map_art.hpp"

#include "drawing/art/symbols.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace hexscope::app {
namespace {

// In pixels across a cell, before the display's scale.
constexpr double least_for_symbols = 15;
constexpr double least_for_outlines = 9;
constexpr double least_for_links = 2;

/// Between cells too small for symbols, more links than this would be a blur, and slow to draw.
constexpr Coord most_small_links = 7000;

/// The chunks of a grid that meet a range of one layer.
std::vector<ChunkTable::Entry> chunks_within(const ValueGrid& grid, Coord layer, std::pair<Hex, Hex> range) {
    std::vector<ChunkTable::Entry> found;
    const ChunkKey first = chunk_of(in_layer(range.first, layer));
    const ChunkKey last = chunk_of(in_layer(range.second, layer));
    for (Coord r = first.r; r <= last.r && grid.size() > 0; ++r) {
        for (Coord q = first.q; q <= last.q; ++q) {
            if (const SharedChunk* chunk = grid.chunks().find({layer, r, q})) {
                found.emplace_back(ChunkKey{layer, r, q}, *chunk);
            }
        }
    }
    return found;
}

/// One value for each cell of a range.
template <typename T>
class RangeOf {
public:
    RangeOf() = default;
    explicit RangeOf(std::pair<Hex, Hex> range)
        : low_(range.first), size_(range.second - range.first + Hex{1, 1}), values_(size_.q * size_.r) {}

    [[nodiscard]] T get(Hex cell) const {
        return holds(cell - low_) ? values_[(cell.r - low_.r) * size_.q + cell.q - low_.q] : T{};
    }

    /// Sets each cell that has a value in the grid to `meaning(value)`.
    template <typename Meaning>
    void fill(const ValueGrid& grid, Coord layer, Meaning meaning) {
        for (const auto& [key, chunk] : chunks_within(grid, layer, {low_, low_ + size_})) {
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                if (const Hex at = key.site(slot).cell() - low_;
                    chunk->values[slot] != no_value && holds(at)) {
                    values_[at.r * size_.q + at.q] = meaning(chunk->values[slot]);
                }
            }
        }
    }

private:
    [[nodiscard]] bool holds(Hex at) const {
        return at.q >= 0 && at.r >= 0 && at.q < size_.q && at.r < size_.r;
    }

    Hex low_;
    Hex size_;
    std::vector<T> values_;
};

/// The edges of a corner that part the cells in `inside` from those in `outside`.
unsigned edges_between(unsigned inside, unsigned outside) {
    const auto next = [](unsigned cells) { return cells >> 1U | (cells & 1U) << 2U; };
    return (inside & next(outside)) | (outside & next(inside));
}

bool has_link(ValueGrid::Reader& links, Edge edge, Coord layer) {
    return (links.get(in_layer(cells_of(edge)[0], layer)) >> axis_of(edge) & 1U) != 0;
}

} // namespace

class MapArt::Planner {
public:
    Planner(MapArt& art, const Document& document, const ArtView& view)
        : art_(art), document_(document), view_(view) {}

    std::vector<Stamp> plan() && {
        if (cell_size_ >= least_for_outlines * view_.scale) {
            read_cells();
            add_coasts();
            add_borders();
        }
        const bool has_symbols = cell_size_ >= least_for_symbols * view_.scale;
        for_each_cell(has_symbols && view_.shows_ground, [&](Hex cell) {
            add_symbol(features_.get(cell) == nullptr ? ground_.get(cell) : nullptr, cell, 1);
        });
        if (has_symbols ||
            (cell_size_ >= least_for_links * view_.scale && count_linked_cells() <= most_small_links)) {
            add_links(LinkRun::along);
            add_links(LinkRun::across);
        }
        for_each_cell(cell_size_ >= least_for_outlines * view_.scale,
                      [&](Hex cell) { add_symbol(features_.get(cell), cell, has_symbols ? 1.12 : 1.5); });
        return std::move(stamps_);
    }

private:
    /// What a line's glyph depends on, in one word.
    struct PieceKey {
        enum class Of : std::uint8_t { corner, cell, bridge, coast, border } of;
        std::uint8_t style; ///< A look, and a coat.
        std::uint8_t shape;
        std::uint8_t variant;
        Color color;
    };

    template <typename Visit>
    void for_each_cell(bool is_wanted, Visit visit) const {
        for (Coord r = range_.first.r; is_wanted && r <= range_.second.r; ++r) {
            for (Coord q = range_.first.q; q <= range_.second.q; ++q) {
                if (view_.shows(view_.at_thirds(Hex{q, r} * 3), margin_)) {
                    visit(Hex{q, r});
                }
            }
        }
    }

    void read_cells() {
        ground_ = features_ = RangeOf<const Look*>(range_);
        for (const Channel& channel : document_.channels) {
            const bool is_feature = channel.kind == ChannelKind::feature;
            if (!channel.visible || (!is_feature && channel.precedence() < 2)) {
                continue;
            }
            ChannelLooks& known = art_.looks_[channel.id];
            if (known.palette != channel.palette || known.kind != channel.kind) {
                known = {channel.palette, channel.kind};
            }
            (is_feature ? features_ : ground_).fill(channel.values, view_.anchor.layer, [&](Value value) {
                const bool has_look =
                    is_feature || (channel.kind == ChannelKind::category && channel.palette);
                const auto [entry, is_new] = known.looks.try_emplace(has_look ? value : no_value);
                if (is_new && has_look) {
                    const Swatch swatch = channel.swatch(value) != nullptr ? *channel.swatch(value)
                                                                           : Swatch{"", channel.color(value)};
                    entry->second = {symbol_glyph(swatch, is_feature), swatch.is_water};
                }
                return &entry->second;
            });
        }
    }

    void add_symbol(const Look* look, Hex cell, double size) {
        if (look != nullptr && look->symbol) {
            stamps_.push_back({look->symbol, view_.at_thirds(cell * 3), cell_size_ * size});
        }
    }

    /// Its rim goes in `stamps_` now, and its core when `finish_coats` is called.
    template <typename Make>
    void add_piece(PieceKey key, Hex thirds, Make make) {
        const glm::dvec2 at = view_.at_thirds(thirds);
        // A line too thin to show two coats has the one that stands out from the ground.
        const bool is_thin = cell_size_ < least_for_outlines * view_.scale;
        const Coat stronger = luma(key.color) > 165 ? Coat::rim : Coat::core;
        for (const Coat coat : {Coat::rim, Coat::core}) {
            if (is_thin && coat != stronger) {
                continue;
            }
            PieceKey coated = key;
            coated.style = static_cast<std::uint8_t>(2 * key.style + (coat == Coat::core ? 1 : 0));
            SharedGlyph& glyph = art_.line_glyphs_[std::bit_cast<std::uint64_t>(coated)];
            if (!glyph) {
                glyph = std::make_shared<Glyph>(make(coat));
            }
            if (!glyph->paths.empty()) {
                (coat == Coat::rim ? stamps_ : cores_).push_back({glyph, at, cell_size_});
            }
        }
    }

    void finish_coats() {
        std::ranges::move(cores_, std::back_inserter(stamps_));
        cores_.clear();
    }

    static PieceKey corner_key(PieceKey::Of of, Corner corner, unsigned edges, unsigned variant,
                               Color color = {}, LinkLook look = {}) {
        return {of, static_cast<std::uint8_t>(look),
                static_cast<std::uint8_t>(Coord{edges} * 4 + floor_mod(corner.thirds.q, 3)),
                static_cast<std::uint8_t>(variant), color};
    }

    /// Calls `visit(corner, cells)` once for each corner in view.
    template <typename Visit>
    void for_each_corner(bool is_wanted, Visit visit) const {
        for_each_cell(is_wanted, [&](Hex cell) {
            for (const Coord index : {0, 1}) {
                visit(Corner::of(cell, index),
                      std::array{cell, cell + direction(index), cell + direction(index + 1)});
            }
        });
    }

    void add_coasts() {
        for_each_corner(view_.shows_ground, [&](Corner corner, const std::array<Hex, 3>& cells) {
            unsigned land = 0;
            unsigned water = 0;
            for (unsigned i = 0; i < 3; ++i) {
                if (const Look* look = ground_.get(cells[i])) {
                    (look->is_water ? water : land) |= 1U << i;
                }
            }
            if (const unsigned edges = edges_between(land, water); edges != 0) {
                add_piece(corner_key(PieceKey::Of::coast, corner, edges, land), corner.thirds,
                          [&](Coat coat) { return art_.pieces_.coast(corner, edges, land, coat); });
            }
        });
        finish_coats();
    }

    void add_borders() {
        for (const Channel& channel : document_.channels) {
            if (channel.visible && channel.kind == ChannelKind::region) {
                RangeOf<Value> regions(range_);
                regions.fill(channel.values, view_.anchor.layer, std::identity{});
                for_each_corner(true, [&](Corner corner, const std::array<Hex, 3>& cells) {
                    add_border_pieces(channel, corner,
                                      {regions.get(cells[0]), regions.get(cells[1]), regions.get(cells[2])});
                });
                finish_coats();
            }
        }
    }

    void add_border_pieces(const Channel& channel, Corner corner, const std::array<Value, 3>& regions) {
        for (unsigned i = 0; i < 3; ++i) {
            const auto is_own = [&](unsigned other) {
                return regions[other] == regions[i] ? 1U << other : 0;
            };
            const unsigned inside = is_own(0) | is_own(1) | is_own(2);
            if (regions[i] != no_value && inside != 7 && std::cmp_equal(std::countr_zero(inside), i)) {
                const unsigned edges = edges_between(inside, 7 - inside);
                const Color color = channel.color(regions[i]);
                add_piece(corner_key(PieceKey::Of::border, corner, edges, inside, color), corner.thirds,
                          [&](Coat coat) { return art_.pieces_.border(corner, edges, inside, color, coat); });
            }
        }
    }

    [[nodiscard]] Coord count_linked_cells() const {
        Coord count = 0;
        for (const LinkSet& links : document_.links) {
            for (const auto& [key, chunk] : chunks_within(links.grid, view_.anchor.layer, range_)) {
                count += view_.shows(view_.at_thirds(key.site(chunk_cells / 2 + chunk_side / 2).cell() * 3),
                                     16 * cell_size_)
                             ? chunk->filled
                             : 0;
            }
        }
        return count;
    }

    template <typename Visit>
    void for_each_link(const LinkSet& links, Visit visit) const {
        for (const auto& [key, chunk] : chunks_within(links.grid, view_.anchor.layer, range_)) {
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                const Value bits = chunk->values[slot];
                for (Coord axis = 0; bits >> axis != 0; ++axis) {
                    if (const Hex cell = key.site(slot).cell();
                        (bits >> axis & 1U) != 0 && view_.shows(view_.at_thirds(cell * 3), 2.5 * margin_)) {
                        visit(Edge::of(cell, axis));
                    }
                }
            }
        }
    }

    void add_links(LinkRun runs) {
        for (const LinkSet& links : document_.links) {
            if (links.kind.runs != runs) {
                continue;
            }
            ValueGrid::Reader reader(links.grid);
            for_each_link(links, [&](Edge edge) {
                runs == LinkRun::along ? add_along(links.kind, reader, edge)
                                       : add_across(links.kind, reader, edge);
            });
            if (runs == LinkRun::across && links.kind.look != LinkLook::river &&
                cell_size_ >= least_for_symbols * view_.scale) {
                add_bridges(links);
            }
            finish_coats();
        }
    }

    /// The piece at each end is added for the first of its edges.
    void add_along(const LinkKind& kind, ValueGrid::Reader& reader, Edge edge) {
        for (const Corner corner : corners_of(edge)) {
            const std::array<Edge, 3> around = edges_of(corner);
            unsigned edges = 0;
            for (unsigned i = 0; i < 3; ++i) {
                edges |= has_link(reader, around[i], view_.anchor.layer) ? 1U << i : 0;
            }
            const int first = std::countr_zero(edges);
            if (around[first] != edge) {
                continue;
            }
            const Look* ahead = ground_.get(cells_of(corner)[(first + 2) % 3]);
            const bool is_mouth = kind.look == LinkLook::river && ahead != nullptr && ahead->is_water;
            add_piece(
                corner_key(PieceKey::Of::corner, corner, edges, is_mouth ? 1 : 0, kind.color, kind.look),
                corner.thirds, [&](Coat coat) {
                    return art_.pieces_.link(
                        kind, art_.pieces_.at_corner(corner, edges, is_mouth && coat == Coat::core), coat);
                });
        }
    }

    void add_across(const LinkKind& kind, ValueGrid::Reader& reader, Edge edge) {
        for (const Hex cell : cells_of(edge)) {
            if (const unsigned sides = linked_sides(reader, in_layer(cell, view_.anchor.layer));
                Edge::of(cell, std::countr_zero(sides)) == edge) {
                add_piece({PieceKey::Of::cell, static_cast<std::uint8_t>(kind.look),
                           static_cast<std::uint8_t>(sides), 0, kind.color},
                          cell * 3, [&](Coat coat) {
                              return art_.pieces_.link(kind, art_.pieces_.in_cell(sides), coat);
                          });
            }
        }
    }

    void add_bridges(const LinkSet& roads) {
        for (const LinkSet& under : document_.links) {
            if (under.kind.runs != LinkRun::along || under.kind.look != LinkLook::river) {
                continue;
            }
            ValueGrid::Reader rivers(under.grid);
            for_each_link(roads, [&](Edge edge) {
                if (has_link(rivers, edge, view_.anchor.layer)) {
                    const Coord axis = axis_of(edge);
                    add_piece({PieceKey::Of::bridge, 0, static_cast<std::uint8_t>(axis), 0, {}},
                              cells_of(edge)[0] * 3, [&](Coat coat) {
                                  return coat == Coat::rim ? art_.pieces_.bridge(axis) : Glyph{};
                              });
                    stamps_.back().at += view_.basis * glm::dvec2(direction(axis).q, direction(axis).r) / 2.0;
                }
            });
        }
    }

    MapArt& art_;
    const Document& document_;
    const ArtView& view_;
    double cell_size_ = view_.cell_size();
    double margin_ = 0.7 * std::max(glm::length(view_.basis[0]), glm::length(view_.basis[1]));
    std::pair<Hex, Hex> range_ = view_.range();
    RangeOf<const Look*> ground_;
    RangeOf<const Look*> features_;
    std::vector<Stamp> stamps_;
    std::vector<Stamp> cores_;
};

bool is_illustrated(const Document& document) {
    return std::ranges::any_of(document.channels, [](const Channel& channel) {
        return channel.visible && channel.kind == ChannelKind::category && channel.palette &&
               std::ranges::any_of(*channel.palette, [](const auto& entry) {
                   return !entry.second.symbol.empty() || entry.second.is_water;
               });
    });
}

std::vector<Stamp> MapArt::stamps(const Document& document, const ArtView& view) {
    const auto is_drawn_over = [](const Channel& channel) {
        return channel.visible && !row_of(channel.kind).colors_cells;
    };
    if (view.cell_size() < least_for_links * view.scale ||
        !(is_illustrated(document) || !document.links.empty() ||
          std::ranges::any_of(document.channels, is_drawn_over))) {
        return {};
    }
    constexpr std::size_t most_glyphs = 20'000;
    const LinePieces pieces{view.basis / view.cell_size(),
                            std::clamp(22 * view.scale / view.cell_size(), 1.0, 5.0)};
    if (pieces != pieces_ || line_glyphs_.size() > most_glyphs) {
        pieces_ = pieces;
        line_glyphs_.clear();
    }
    std::erase_if(looks_,
                  [&](const auto& entry) { return document.channel_with_id(entry.first) == nullptr; });
    return Planner(*this, document, view).plan();
}

} // namespace hexscope::app
