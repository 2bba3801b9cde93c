#include "explain/coordinates.hpp"

#include <hexscope/lattice/fcc.hpp>

namespace hexscope::explain {
namespace {

RichText absolute_values(const Coordinates& numbers, const Convention& form, std::string_view separator) {
    RichText text;
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
        text << (axis > 0 ? separator : "") << "|" << number(numbers[axis], axis_ink(form, axis)) << "|";
    }
    return text;
}

} // namespace

Ink axis_ink(const Convention& form, std::size_t axis) {
    // FCC's a is the layer, and its b, c and d move with q, r and s.
    if (form.axes[axis] == "layer" || form.axes[axis] == "a") {
        return Ink::layer_axis;
    }
    return std::array{Ink::first_axis, Ink::second_axis,
                      Ink::third_axis}[form.name == "fcc" ? axis - 1 : axis];
}

RichText inked(const Coordinates& numbers, const Convention& form, std::string_view separator) {
    RichText text;
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
        text << muted(axis > 0 ? separator : "") << number(numbers[axis], axis_ink(form, axis));
    }
    return text;
}

RichText inked(Site site, const Convention& form, std::string_view separator) {
    return inked(form.write(site), form, separator);
}

RichText inked_triplex(Triplex value) {
    return RichText(number(value.real, Ink::first_axis))
           << (value.surd < 0 ? " − " : " + ") << number(magnitude(value.surd), Ink::second_axis) << "f";
}

RichText axis_names(const Convention& form) {
    RichText text;
    for (std::size_t axis = 0; axis < form.axes.size(); ++axis) {
        text << muted(axis > 0 ? ", " : "") << Span{std::string(form.axes[axis]), axis_ink(form, axis)};
    }
    return text;
}

RichText worked_sum(Site site, const Convention& form) {
    const auto [total, first] = form.rule;
    if (total == SumRule::Total::any) {
        return {};
    }
    const Coordinates numbers = form.write(site);
    RichText text = number(numbers[first], axis_ink(form, first));
    Coord sum = numbers[first];
    for (std::size_t axis = first + 1; axis < numbers.size(); ++axis) {
        text << (numbers[axis] < 0 ? " − " : " + ") << number(magnitude(numbers[axis]), axis_ink(form, axis));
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

} // namespace hexscope::explain
