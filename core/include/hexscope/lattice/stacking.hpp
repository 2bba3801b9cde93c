#pragma once

#include <hexscope/lattice/site.hpp>
#include <hexscope/lattice/vector.hpp>
#include <hexscope/result.hpp>
#include <hexscope/short_list.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hexscope {

/// The six neighbours beside a site in direction order, then those above, then those below.
using Neighbors = ShortList<Site, 12>;

/// How hexagonal layers sit on one another: a repeating word over A, B and C. Layer L takes letter
/// `L mod length` and is shifted by a third of (1, 1) for B and two thirds for C. Functions require sites and
/// layers in range, and are O(1) unless they say otherwise.
class Stacking {
public:
    static constexpr std::size_t max_word_length = 1024;

    /// Face-centred cubic: ABC, with 12 neighbours.
    static Stacking fcc() { return Stacking("ABC"); }

    /// Hexagonal close packing: AB, with 12 neighbours.
    static Stacking hcp() { return Stacking("AB"); }

    /// Each layer straight above the last: A, with 8 neighbours.
    static Stacking prism() { return Stacking("A"); }

    /// Reads `fcc`, `hcp`, `prism`, or a word in which no letter follows itself, in any letter case. A
    /// repeated word is shortened: ABAB is `hcp`. Gives `ErrorCode::syntax` for anything else, and
    /// `too_large` past `max_word_length`. O(text²) at worst.
    static Result<Stacking> parse(std::string_view text);

    /// One period of the letters, from layer 0.
    [[nodiscard]] const std::string& word() const { return word_; }

    /// "fcc", "hcp" or "prism"; else the word. O(word).
    [[nodiscard]] std::string name() const;

    /// True for ABC alone, the word to which FCC coordinates refer.
    [[nodiscard]] bool is_fcc() const { return word_ == "ABC"; }

    /// True if every layer has the same letter.
    [[nodiscard]] bool is_prism() const { return word_.size() == 1; }

    /// 0, 1 or 2 for A, B or C.
    [[nodiscard]] Coord shift(Coord layer) const { return letter(layer) - 'A'; }

    /// A, B or C.
    [[nodiscard]] char letter(Coord layer) const { return word_[floor_mod(layer, std::ssize(word_))]; }

    /// Which way the layer above this one is shifted: +1 for AB, BC and CA, -1 for the reverse, 0 for prisms.
    [[nodiscard]] Coord lean(Coord layer) const {
        return floor_mod(shift(layer + 1) - shift(layer) + 1, 3) - 1;
    }

    /// The height of one layer over the last, in diameters: √(2/3), or 1 for prisms.
    [[nodiscard]] double layer_spacing() const;

    /// Three times the site's true axial position, which makes it whole.
    [[nodiscard]] Hex thirds(Site site) const {
        const Coord offset = shift(site.layer);
        return site.cell() * 3 + Hex{offset, offset};
    }

    /// The straight line from one site to another; as precise at 10^9 as at the origin.
    [[nodiscard]] Vector offset(Site from, Site to) const;

    /// The site's centre. Axial 0,0 of an A layer lies on the z axis.
    [[nodiscard]] Vector position(Site site) const;

    /// The sites exactly one diameter away: 12, or 8 for prisms.
    [[nodiscard]] Neighbors neighbors(Site site) const;

    /// The sites of a layer whose cube coordinates, in thirds and relative to a start, lie from low to high.
    struct Reach {
        Coord low;
        Coord high;
    };

    /// Where a walk from a site in `from_layer` can be in `layer`, when every step changes layer.
    [[nodiscard]] Reach reach(Coord from_layer, Coord layer) const;

    /// The fewest steps between neighbours. O(1), without a search.
    [[nodiscard]] Coord distance(Site from, Site to) const;

    /// The site whose centre is nearest to `point`, which is measured from the centre of `origin`.
    /// Ties go to the higher layer, then the larger q, then the larger r. Requires a finite point.
    [[nodiscard]] Site nearest_site(Vector point, Site origin) const;

    /// True if their words are the same. O(letters of the word).
    friend bool operator==(const Stacking& a, const Stacking& b) { return a.word_ == b.word_; }

private:
    explicit Stacking(std::string word);

    /// How many of the layers from 0 up to `layer` lean by +1; negative below 0.
    [[nodiscard]] Coord forward_leans_below(Coord layer) const;

    std::string word_;
    std::vector<Coord> forward_leans_; ///< Running totals over one period.
};

/// In thirds of a cell: from a site to the three hollows over it that a layer leaning by +1 fills.
inline constexpr std::array<Hex, 3> hollows{{{1, 1}, {-2, 1}, {1, -2}}};

/// The vector of an axial step that is given in thirds of a cell. Requires a step between cells in range.
/// O(1).
Vector thirds_to_vector(Hex thirds, double z);

} // namespace hexscope
