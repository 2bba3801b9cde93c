#include "holdings.hpp"

#include <hexscope/text.hpp>

#include <algorithm>
#include <numeric>

namespace hexscope {
namespace {

/// One row of the balance table, with a figure for each side.
struct Measure {
    enum class Of { territory, count, nearest } of;
    std::optional<std::size_t> holding;
    double weight;
    std::vector<std::optional<double>> figures{};

    [[nodiscard]] bool is_equal() const {
        return std::ranges::all_of(figures, [&](const std::optional<double>& figure) {
            return figure && figures[0] ? nearly_equal(*figure, *figures[0]) : figure == figures[0];
        });
    }

    /// From -1 to 1; more is better.
    [[nodiscard]] double standing(std::size_t side) const {
        double most = 0;
        for (const std::optional<double>& figure : figures) {
            most = std::max(most, std::abs(figure.value_or(0)));
        }
        const double share = most > 0 ? figures[side].value_or(0) / most : 0;
        return of != Of::nearest ? share : figures[side] ? -share / 2 : -1;
    }
};

std::vector<Measure> unequal_measures(const Balance& balance) {
    std::vector<Measure> measures{{Measure::Of::territory, {}, 2}};
    for (std::size_t i = 0; i < balance.holdings.size(); ++i) {
        double total = 0;
        for (const Balance::Side& side : balance.sides) {
            total += std::abs(side.counts[i]);
        }
        // One shrine against none says less than seven towns against two.
        const double weight = balance.holdings[i].is_prize ? (total + 0.5) / (total + 4) : 0;
        measures.insert(measures.end(), {{Measure::Of::count, i, weight}, {Measure::Of::nearest, i, weight}});
    }
    for (Measure& measure : measures) {
        for (const Balance::Side& side : balance.sides) {
            measure.figures.push_back(!measure.holding                   ? static_cast<double>(side.territory)
                                      : measure.of == Measure::Of::count ? side.counts[*measure.holding]
                                                                         : side.nearest[*measure.holding]);
        }
    }
    std::erase_if(measures, std::mem_fn(&Measure::is_equal));
    return measures;
}

std::string figure_text(double figure) {
    return format_number(std::abs(figure) < 1e9 ? std::round(figure * 1e6) / 1e6 : figure);
}

/// As: holds more "town" (7 against 2). `ahead` has the better figure.
std::string reason_text(const Balance& balance, const Measure& measure, std::size_t ahead, std::size_t behind,
                        bool follows_count = false) {
    const std::string figures =
        " (" + figure_text(*measure.figures[ahead]) + " against " +
        (measure.figures[behind] ? figure_text(*measure.figures[behind]) : "no path") + ')';
    if (!measure.holding) {
        return "has more territory" + figures;
    }
    const std::string name = quote(balance.holdings[*measure.holding].label);
    if (measure.of == Measure::Of::count) {
        return (follows_count ? "more " : "holds more ") + name + figures;
    }
    return "reaches " + name + " more cheaply" + figures;
}

Verdict verdict_on_lead(const Balance& balance, std::vector<Measure> measures,
                        const std::vector<double>& leads) {
    const std::size_t ahead = std::ranges::max_element(leads) - leads.begin();
    const std::size_t behind = std::ranges::min_element(leads) - leads.begin();
    const auto gap = [&](const Measure& measure) {
        return measure.weight * (measure.standing(ahead) - measure.standing(behind));
    };
    std::erase_if(measures, [&](const Measure& measure) { return gap(measure) <= 0; });
    std::ranges::stable_sort(measures, std::greater{}, gap);
    std::string reasons = reason_text(balance, measures[0], ahead, behind);
    if (measures.size() > 1) {
        reasons +=
            " and " + reason_text(balance, measures[1], ahead, behind, measures[0].of == Measure::Of::count);
    }
    std::string peers;
    for (std::size_t side = ahead + 1; side < leads.size(); ++side) {
        peers += nearly_equal(leads[side], leads[ahead])
                     ? (peers.empty() ? " Side " : " and side ") + balance.sides[side].name
                     : "";
    }
    return {false, ahead,
            measures[0].holding ? measures[0].holding : measures[measures.size() > 1 ? 1 : 0].holding,
            "Side " + balance.sides[ahead].name + " is favoured over side " + balance.sides[behind].name +
                ": it " + reasons + '.' + (peers.empty() ? "" : peers + " would do as well.")};
}

Verdict verdict_on_difference(const Balance& balance, const std::vector<Measure>& measures) {
    std::vector<std::size_t> sides(balance.sides.size());
    std::iota(sides.begin(), sides.end(), 0);
    const auto ends_of = [&](const Measure& measure) {
        return std::ranges::minmax(sides, {}, [&](std::size_t side) { return measure.standing(side); });
    };
    const Measure& widest = *std::ranges::max_element(measures, {}, [&](const Measure& measure) {
        return measure.standing(ends_of(measure).max) - measure.standing(ends_of(measure).min);
    });
    const auto [behind, ahead] = ends_of(widest);
    return {false,
            {},
            widest.holding,
            "No side is ahead, but they differ: beside side " + balance.sides[behind].name + ", side " +
                balance.sides[ahead].name + ' ' + reason_text(balance, widest, ahead, behind) + '.'};
}

} // namespace

Verdict judge_balance(const Balance& balance) {
    if (balance.sides.size() < 2) {
        return {.sentence = "It takes two starts to compare."};
    }
    const std::vector<Measure> measures = unequal_measures(balance);
    if (measures.empty()) {
        return {.sentence = "The map is fair: every side holds the same, and reaches it as cheaply."};
    }
    std::vector<double> leads(balance.sides.size());
    for (const Measure& measure : measures) {
        for (std::size_t side = 0; side < leads.size(); ++side) {
            leads[side] += measure.weight * measure.standing(side);
        }
    }
    const auto [least, most] = std::ranges::minmax(leads);
    return most - least > 1e-9 ? verdict_on_lead(balance, measures, leads)
                               : verdict_on_difference(balance, measures);
}

} // namespace hexscope
