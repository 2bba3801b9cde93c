#pragma once

#include "log/record.hpp"

#include <span>

namespace hexscope::diagnose {

/// A position in axial units, on its way to being rounded to a cell.
struct Unrounded {
    double q = 0;
    double r = 0;
    double slack = 0;   ///< The error that the position is allowed.
    double largest = 0; ///< The largest number that went into it, in cell sizes.
    Orientation orientation = Orientation::pointy;
};

constexpr double real(Coord n) { return static_cast<double>(n); }

/// `low` is the least that a number may exceed its rounded self by: -0.5 to round, 0 to floor.
constexpr bool rounds_to(double number, Coord whole, double low, double slack) {
    return number - real(whole) >= low - slack && number - real(whole) <= low + 1 + slack;
}

/// Whether a program may give an answer; empty to leave that to its other steps.
using Verdict = std::optional<bool>;

/// A known cause of wrong answers, as a program: the right one, with the steps that are set here in place of
/// its own. With none set, it is the right one.
struct KnownCause {
    std::string_view id{};
    std::string trait{};  ///< Ends the sentence "All 41 wrong answers ...", and is true of any that it gives.
    std::string advice{}; ///< The mistake and the fix.

    /// The evidence that it takes to report it, in bits. More for one of many, or one fitted to the log.
    int bits_needed = 2;

    bool is_loose = false;    ///< It allows many answers to a question, so each one is weak evidence.
    std::optional<Op> only{}; ///< The one op that it changes, if `mistake` or `gives` is for just one.

    /// The convention that `read`, `write` and the steps that take coordinates are for; null for any.
    const Convention* convention = nullptr;
    std::function<std::optional<Site>(const Coordinates&)> read{};
    std::function<Coordinates(Site)> write{};

    /// Changes the question before it is answered rightly.
    std::function<void(Question&)> mistake{};

    /// Used for rings too. NaN if either cell is invalid for it.
    std::function<double(const Coordinates&, const Coordinates&)> distance{};

    /// Used for paths too.
    std::function<Cells(const Coordinates&)> neighbors{};

    /// Whether `pick` and `line` may give these coordinates for the position.
    std::function<bool(const Unrounded&, const Coordinates&)> rounds{};

    /// From the program's pixel to the one that the record's layout would have there.
    std::function<Point(Point, const PixelLayout&)> pixel{};

    /// For a mistake that none of the steps above can express.
    std::function<Verdict(const Question&, const Answer&)> gives{};

    /// False if it cannot change the op's answers.
    [[nodiscard]] bool touches(Op op) const;
};

using KnownCauses = std::vector<KnownCause>;

/// Adds a cause with both `read` and `write`, and then with each alone.
void add_each_way(KnownCauses& causes, KnownCause cause);

// The catalogue. Each function adds the entries that can apply to a convention.

void add_parity_causes(KnownCauses& causes, const Convention& convention);
void add_halving_causes(KnownCauses& causes, const Convention& convention);
void add_swap_causes(KnownCauses& causes, const Convention& convention);
void add_convention_causes(KnownCauses& causes, const Convention& convention, ConventionGroup group);
void add_flip_causes(KnownCauses& causes, const Convention& convention);
void add_rounding_causes(KnownCauses& causes, const Convention& convention);
void add_square_causes(KnownCauses& causes, const Convention& convention);
void add_lattice_causes(KnownCauses& causes, const Convention& convention, const Stacking& stacking);
void add_turn_and_index_causes(KnownCauses& causes);

/// `records` are `pick` and `center` records, right and wrong, to fit sizes and origins to.
void add_pixel_causes(KnownCauses& causes, std::span<const Record> records);

/// The entries for the conventions in `wrong`. Of those that fit a log equally well, the likelier is first.
KnownCauses catalogue(std::span<const Record> wrong, std::span<const Record> pixel_records);

} // namespace hexscope::diagnose
