#include "codegen/formulas.hpp"

#include <hexscope/hex/shapes.hpp>

#include <numeric>

namespace hexscope::app::codegen {
namespace {

/// Each variable times its factor, and a constant.
struct Sum {
    Coordinates factors{};
    Coord constant = 0;

    [[nodiscard]] Coord of(const Coordinates& numbers) const {
        return std::inner_product(factors.begin(), factors.end(), numbers.begin(), constant);
    }

    /// About how long it is to read.
    [[nodiscard]] Coord length() const {
        Coord total = constant;
        for (const Coord factor : factors) {
            total += factor == 0 ? 0 : 3 + magnitude(factor) + (factor < 0 ? 2 : 0);
        }
        return total;
    }
};

/// What a formula does with a second sum.
enum class Halving { none, adds, subtracts, parity };

struct Formula {
    Sum whole;
    Halving halving = Halving::none;
    Sum halved{};

    [[nodiscard]] Coord of(const Coordinates& numbers) const {
        const Coord second = halved.of(numbers);
        return halving == Halving::parity
                   ? floor_mod(second, 2)
                   : whole.of(numbers) + floor_half(second) * (halving == Halving::subtracts ? -1 : 1);
    }

    [[nodiscard]] Coord length() const {
        return whole.length() + halved.length() + (whole.length() > 0 ? 1 : 0);
    }
};

struct Example {
    Coordinates given;
    Coord result;
};

/// Every sum with factors from `-reach` to `reach` and a constant up to `constant`, the shortest first.
std::vector<Sum> all_sums(std::size_t variables, Coord reach, Coord constant) {
    std::vector<Sum> sums{{{}, 0}, {{}, constant}};
    for (std::size_t i = 0; i < variables; ++i) {
        for (const Sum& start : std::exchange(sums, {})) {
            for (Coord factor = -reach; factor <= reach; ++factor) {
                sums.emplace_back(start).factors.push_back(factor);
            }
        }
    }
    std::stable_sort(sums.begin(), sums.end(),
                     [](const Sum& a, const Sum& b) { return a.length() < b.length(); });
    return sums;
}

Formula shortest_formula(const std::vector<Example>& examples) {
    const std::size_t variables = examples.front().given.size();
    const std::vector<Sum> wholes = all_sums(variables, variables == 2 ? 3 : 2, 0);
    std::optional<Formula> best;
    const auto consider = [&](const Formula& formula) {
        const auto agrees = [&](const Example& example) {
            return formula.of(example.given) == example.result;
        };
        if ((!best || formula.length() < best->length()) && std::ranges::all_of(examples, agrees)) {
            best = formula;
        }
    };
    for (const Sum& whole : wholes) {
        consider({whole});
    }
    for (const Sum& halved : best ? std::vector<Sum>() : all_sums(variables, variables == 2 ? 3 : 1, 1)) {
        consider({{}, Halving::parity, halved});
        for (const Sum& whole : wholes) {
            consider({whole, Halving::adds, halved});
            consider({whole, whole.length() > 0 ? Halving::subtracts : Halving::adds, halved});
        }
    }
    return best.value();
}

/// Positive terms come first.
std::string spelled(const Sum& sum, const std::vector<std::string>& variables, const Language& language) {
    std::string text;
    for (const Coord sign : {1, -1}) {
        for (std::size_t i = 0; i < sum.factors.size(); ++i) {
            if (const Coord factor = sum.factors[i] * sign; factor > 0) {
                text += text.empty() ? (sign > 0 ? "" : language.negation) : (sign > 0 ? " + " : " - ");
                text += (factor > 1 ? std::to_string(factor) + " * " : "") + variables[i];
            }
        }
    }
    return sum.constant != 0 ? text + " + 1" : text;
}

std::string spelled(const Formula& formula, const std::vector<std::string>& variables,
                    const Language& language) {
    std::string whole = spelled(formula.whole, variables, language);
    if (formula.halving == Halving::none) {
        return whole;
    }
    const std::string second = spelled(formula.halved, variables, language);
    const std::string term =
        filled(formula.halving == Halving::parity ? language.parity : language.half,
               second.find_first_of(" -") == std::string::npos ? second : '(' + second + ')');
    if (whole.empty()) {
        return term.starts_with('(') && term.ends_with(')') ? term.substr(1, term.size() - 2) : term;
    }
    return whole + (formula.halving == Halving::adds ? " + " : " - ") + term;
}

} // namespace

std::vector<std::string> formulas(const Convention& given, const std::function<Coordinates(Site)>& result,
                                  const std::vector<std::string>& variables, const Language& language) {
    std::vector<std::string> texts;
    for (std::size_t axis = 0; axis < result({}).size(); ++axis) {
        std::vector<Example> examples;
        for (Coord layer = given.has_layer() ? -3 : 0; layer <= 0; ++layer) {
            for (const Hex cell : hexagon({}, 2)) {
                examples.push_back({given.write(in_layer(cell, layer)), result(in_layer(cell, layer))[axis]});
            }
        }
        texts.push_back(spelled(shortest_formula(examples), variables, language));
    }
    return texts;
}

} // namespace hexscope::app::codegen
