#include "drawing/cell_formulas.hpp"

#include <hexscope/lattice/fcc.hpp>

namespace hexscope::app {
namespace {

/// Each number between bars, in its axis's colour.
RichText absolute_values(const Coordinates& numbers, const Convention& axes, std::string_view separator) {
    RichText text;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        text << (i > 0 ? separator : "") << "|" << number_text(numbers[i], axis_role(axes, i)) << "|";
    }
    return text;
}

} // namespace

TextRole axis_role(const Convention& convention, std::size_t axis) {
    // FCC's a is the layer, and its b, c and d move with q, r and s.
    if (convention.axes[axis] == "layer" || convention.axes[axis] == "a") {
        return TextRole::layer_axis;
    }
    constexpr std::array roles{TextRole::first_axis, TextRole::second_axis, TextRole::third_axis};
    return roles[convention.axes.size() == 4 ? axis - 1 : axis];
}

RichText colored(const Coordinates& numbers, const Convention& convention, std::string_view separator) {
    RichText text;
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
        text << muted(axis > 0 ? separator : "") << number_text(numbers[axis], axis_role(convention, axis));
    }
    return text;
}

RichText colored(Site site, const Convention& convention, std::string_view separator) {
    return colored(convention.write(site), convention, separator);
}

RichText colored_triplex(Triplex value) {
    const Span surd = number_text(magnitude(value.surd), TextRole::second_axis);
    RichText text = number_text(value.real, TextRole::first_axis);
    return text << (value.surd < 0 ? " − " : " + ") << surd << "f";
}

RichText axis_names(const Convention& convention) {
    RichText text;
    for (std::size_t axis = 0; axis < convention.axes.size(); ++axis) {
        text << muted(axis > 0 ? ", " : "")
             << Span{std::string(convention.axes[axis]), axis_role(convention, axis)};
    }
    return text;
}

RichText worked_sum(Site site, const Convention& convention) {
    const auto [total, first] = convention.rule;
    if (total == SumRule::Total::any) {
        return {};
    }
    const Coordinates numbers = convention.write(site);
    RichText text = number_text(numbers[first], axis_role(convention, first));
    Coord sum = numbers[first];
    for (std::size_t axis = first + 1; axis < numbers.size(); ++axis) {
        text << (numbers[axis] < 0 ? " − " : " + ")
             << number_text(magnitude(numbers[axis]), axis_role(convention, axis));
        sum += numbers[axis];
    }
    text << " = " << sum;
    return total == SumRule::Total::zero ? text : text << (is_even(sum) ? ", even" : ", odd");
}

RichText worked_distance(Hex step) {
    return RichText("max(") << absolute_values({step.q, step.r, step.s()}, convention("cube"), ", ")
                            << ") = " << length(step);
}

RichText worked_fcc_distance(Site from, Site to) {
    const auto [a, b, c, d] = to_fcc(to) - to_fcc(from);
    return RichText("(") << absolute_values({a, b, c, d}, convention("fcc"), " + ")
                         << ") / 2 = " << distance(to_fcc(from), to_fcc(to));
}

} // namespace hexscope::app
