#include <hexscope/notation/convention.hpp>

#include <hexscope/text.hpp>

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace hexscope {
namespace {

std::string axis_names(const Convention& convention, std::size_t first, std::string_view separator) {
    return join(std::span(convention.axes.begin() + first, convention.axes.end()), separator,
                std::identity{});
}

Status check_sum(const Convention& convention, const Coordinates& numbers) {
    using Total = SumRule::Total;
    const auto [total, first] = convention.rule;
    const Coord sum = std::accumulate(numbers.begin() + first, numbers.end(), Coord{0});
    if (total == Total::any || (total == Total::zero ? sum == 0 : is_even(sum) == (total == Total::even))) {
        return Success{};
    }
    const char* wanted = total == Total::even ? "even" : "odd";
    return Error::of(ErrorCode::sum_rule, "in " + std::string(convention.name) + " coordinates the sum " +
                                              axis_names(convention, first, " + ") + " must be " +
                                              (total == Total::zero ? "0" : wanted) + ", but it is " +
                                              std::to_string(sum));
}

} // namespace

Error out_of_range_error() {
    return Error::of(ErrorCode::out_of_range, "out of range: q, r, s and the layer must each be within ±" +
                                                  with_commas(max_coordinate));
}

Result<Site> Convention::read(const Coordinates& numbers) const {
    if (numbers.size() != axes.size()) {
        return Error::of(ErrorCode::syntax,
                         std::string(name) + " coordinates are " + count_of(std::ssize(axes), "number") +
                             " (" + axis_names(*this, 0, ",") + "), not " + std::to_string(numbers.size()));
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

Coordinates Convention::completed(Coordinates numbers) const {
    if (last_is_optional && numbers.size() + 1 == axes.size()) {
        Coord sum = 0;
        for (const Coord number : numbers) {
            sum +=
                std::clamp(number, -9 * max_coordinate, 9 * max_coordinate); // `read` refuses those beyond.
        }
        numbers.push_back(-sum);
    }
    return numbers;
}

Stagger Convention::rectangle_stagger(Orientation shown) const {
    return stagger.value_or(top.value_or(shown) == Orientation::flat ? Stagger::odd_q : Stagger::odd_r);
}

Result<const Convention*> find_convention(std::string_view name) {
    const std::string wanted = fold_name(name);
    for (const Convention& candidate : conventions()) {
        if (candidate.name == wanted) {
            return &candidate;
        }
    }
    return Error::of(ErrorCode::unknown_name,
                     "unknown convention " + quote(name) + "; choose from " +
                         join(conventions(), ", ", [](const Convention& known) { return known.name; }));
}

const Convention& convention(std::string_view name) { return **find_convention(name); }

const Convention& offset_convention(Stagger stagger) {
    const std::span<const Convention> all = conventions();
    return *std::find_if(all.begin(), all.end(), [&](const Convention& row) {
        return row.engine == Engine::none && row.is_plain_offset() && row.stagger == stagger;
    });
}

const Convention& with_labels(const Convention& convention, LabelStyle style) {
    static const std::vector<Convention> labelled = [] {
        std::vector<Convention> rows;
        for (const Convention& row : conventions()) {
            for (const LabelStyle each : {LabelStyle::digits, LabelStyle::letters}) {
                rows.emplace_back(row).labels = each;
            }
        }
        return rows;
    }();
    const auto found = std::ranges::find_if(labelled, [&](const Convention& row) {
        return row.numbering == Numbering::offset && row.labels == style && row.name == convention.name;
    });
    return found != labelled.end() ? *found
                                   : *std::ranges::find(conventions(), convention.name, &Convention::name);
}

bool same_numbers(const Convention& a, const Convention& b) {
    // Each convention is linear but for the parity of a row or a column, so a small patch settles it.
    // It takes several layers, since fcc-cubic equals cube in layer 0.
    for (Coord i = 0; i < 16; ++i) {
        const Site site{i % 4 - 2, i / 4 - 2, i % 3};
        const Coordinates first = a.write(site);
        const Coordinates second = b.write(site);
        if (!std::equal(first.begin(), first.end(), second.begin(), second.end())) {
            return false;
        }
    }
    return true;
}

} // namespace hexscope
