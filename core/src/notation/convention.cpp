#include <hexscope/notation/convention.hpp>

#include <hexscope/text.hpp>

#include <functional>
#include <numeric>

namespace hexscope {
namespace {

std::string axis_names(const Convention& form, std::size_t first, std::string_view separator) {
    return join(std::span(form.axes.begin() + first, form.axes.end()), separator, std::identity{});
}

Status check_sum(const Convention& form, const Coordinates& numbers) {
    using Total = SumRule::Total;
    const auto [total, first] = form.rule;
    const Coord sum = std::accumulate(numbers.begin() + first, numbers.end(), Coord{0});
    if (total == Total::any || (total == Total::zero ? sum == 0 : is_even(sum) == (total == Total::even))) {
        return Success{};
    }
    const char* wanted = total == Total::even ? "even" : "odd";
    return Error{"in " + std::string(form.name) + " coordinates the sum " + axis_names(form, first, " + ") +
                 " must be " + (total == Total::zero ? "0" : wanted) + ", but it is " + std::to_string(sum)};
}

} // namespace

Error out_of_range_error() {
    return {"out of range: q, r, s and the layer must each be within ±" + with_commas(max_coordinate)};
}

Result<Site> Convention::read(const Coordinates& numbers) const {
    if (numbers.size() != axes.size()) {
        return Error{std::string(name) + " coordinates are " + count_of(std::ssize(axes), "number") + " (" +
                     axis_names(*this, 0, ",") + "), not " + std::to_string(numbers.size())};
    }
    // Keeps the arithmetic below from overflowing. A lone spiral index is larger, and has its own check.
    const auto absurd = [](Coord n) { return n < -8 * max_coordinate || n > 8 * max_coordinate; };
    if (numbers.size() > 1 && std::any_of(numbers.begin(), numbers.end(), absurd)) {
        return out_of_range_error();
    }
    if (check != nullptr) {
        HEXSCOPE_CHECK(check(numbers));
    }
    HEXSCOPE_CHECK(check_sum(*this, numbers));
    const Site site = read_unchecked(numbers);
    if (!in_range(site)) {
        return out_of_range_error();
    }
    return site;
}

Result<const Convention*> find_convention(std::string_view name) {
    const std::string wanted = fold_name(name);
    for (const Convention& candidate : conventions()) {
        if (candidate.name == wanted) {
            return &candidate;
        }
    }
    return Error{"unknown convention " + quote(name) + "; choose from " +
                 join(conventions(), ", ", [](const Convention& known) { return known.name; })};
}

const Convention& convention(std::string_view name) { return **find_convention(name); }

} // namespace hexscope
