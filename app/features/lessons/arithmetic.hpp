#pragma once

#include <hexscope/notation/convention.hpp>

#include <map>

namespace hexscope::app::lessons {

/// What a lesson's sums can name.
struct Variables {
    std::map<std::string, Coord, std::less<>> numbers{};

    /// `A.q` is a number of the cell A. The cell with no name needs no point, so `q` is one of its numbers.
    std::map<std::string, Site, std::less<>> cells{};

    /// Its axes come first, and then those of cube, ring and site.
    const Convention* convention = &hexscope::convention("axial");

    /// The convention that has an axis of that name, and the axis's place; null if none does.
    [[nodiscard]] std::pair<const Convention*, std::size_t> find_axis(std::string_view name) const;
};

/// A sum in whole numbers, with + - * / % < > and brackets, `abs`, `max` and `min`. Division rounds down, and
/// a comparison is 1 or 0. Refuses a result past `max_coordinate` at any stage.
Result<Coord> evaluate(std::string_view sum, const Variables& variables);

} // namespace hexscope::app::lessons
