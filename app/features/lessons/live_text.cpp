#include "features/lessons/live_text.hpp"

#include "drawing/cell_formulas.hpp"
#include "drawing/views/readouts.hpp"
#include "features/lessons/variation.hpp"
#include "features/modes.hpp"

#include <cctype>

namespace hexscope::app::lessons {
namespace {

/// One line of a panel's results. Of several with that name, the last feature's is meant.
RichText panel_fact(const Workspace& state, std::string_view title) {
    RichText found = muted("…");
    for (const auto facts_of : state.catalog().script_terms.facts) {
        const std::vector<Fact> facts = facts_of(state);
        const auto fact = std::ranges::find(facts, title, &Fact::name);
        found = fact != facts.end() ? fact->value : found;
    }
    return found;
}

/// That of the axis, for a name such as `q`, `A.q` or `d.q`.
TextRole role_of(std::string_view name, const Variables& variables) {
    const auto [convention, axis] = variables.find_axis(trim(name.substr(name.find('.') + 1)));
    return convention != nullptr ? axis_role(*convention, axis) : TextRole::plain;
}

/// "{= q + 1}", or in an axis's colour "{q= q + 1}".
std::optional<RichText> live_sum(std::string_view request, const Variables& variables,
                                 std::string_view before) {
    const std::size_t equals = request.find('=');
    const std::string_view sum = request.substr(equals + 1);
    const TextRole role = role_of(equals == 0 ? sum : request.substr(0, equals), variables);
    const Result<Coord> number = evaluate(sum, variables);
    if (!number || (equals > 0 && role == TextRole::plain)) {
        return std::nullopt;
    }
    const bool follows_sign =
        std::ranges::any_of(std::array{"+", "-", "−", "·", "×", "÷"},
                            [&](const char* sign) { return trim(before).ends_with(sign); });
    return follows_sign ? operand(*number, role) : number_text(*number, role);
}

std::optional<RichText> live_number(const Workspace& state, std::string_view name, const Variables& variables,
                                    std::string_view before) {
    constexpr std::string_view fact_prefix = "fact ";
    const Site site = variables.cells.at("");
    if (name.starts_with(fact_prefix)) {
        return panel_fact(state, name.substr(fact_prefix.size()));
    }
    if (name.find('=') != std::string_view::npos) {
        return live_sum(name, variables, before);
    }
    if (variables.numbers.contains(name)) {
        return live_sum('=' + std::string(name), variables, before);
    }
    if (const auto cell = variables.cells.find(name); cell != variables.cells.end() && !name.empty()) {
        return site_name(state, cell->second);
    }
    if (const auto& offered = state.catalog().script_terms.live_numbers; offered.contains(name)) {
        return offered.at(name)(state, site);
    }
    const Result<const Convention*> convention = find_convention(name);
    return convention ? std::optional(colored(site, **convention)) : std::nullopt;
}

/// An axis's name is one letter that stands alone.
RichText with_axis_colors(std::string_view text, const Variables& variables) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
    };
    RichText colored;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const TextRole role = role_of(text.substr(at, 1), variables);
        if (is_letter(at) && !is_letter(at + 1) && (at == 0 || !is_letter(at - 1)) &&
            role != TextRole::plain) {
            colored << text.substr(start, at - start) << Span{{text[at]}, role};
            start = at + 1;
        }
    }
    return colored << text.substr(start);
}

RichText filled_text(const Workspace& state, std::string_view text, Site site, Variables variables,
                     bool is_formula) {
    const Site mark = state.selection().picked().value_or(Site{});
    variables.convention = state.display().convention;
    variables.cells.insert({{"", site}, {"mark", mark}, {"pivot", state.moves().pivot()}});
    // The move from the marked cell has numbers, but is no cell to be named.
    Variables with_move = variables;
    with_move.cells.emplace("d", site - mark);
    RichText filled;
    std::string_view before;
    for (const auto& [piece, is_braced] : split_at_braces(text)) {
        const auto live = is_braced ? live_number(state, piece, piece == "d" ? variables : with_move, before)
                                    : std::nullopt;
        if (!live) {
            const std::string plain = is_braced ? '{' + std::string(piece) + '}' : std::string(piece);
            filled << (is_formula ? with_axis_colors(plain, variables) : plain);
        }
        const RichText value = live.value_or(RichText());
        for (const Span& span : value.spans()) {
            // What is live should look it.
            filled << Span{value.plain().size() < 26 ? replaced(span.text, " ", "\u00A0") : span.text,
                           span.role == TextRole::plain ? TextRole::accent : span.role};
        }
        before = piece;
    }
    return filled;
}

} // namespace

RichText with_live_numbers(const Workspace& state, std::string_view text, Site site, Variables variables) {
    return filled_text(state, text, site, std::move(variables), false);
}

std::vector<RichText> formula_lines(const Workspace& state, std::string_view formula, Site site,
                                    const Variables& variables) {
    std::vector<RichText> lines;
    std::ranges::transform(split_at(formula, ';'), std::back_inserter(lines), [&](const std::string& line) {
        return filled_text(state, line, site, variables, true);
    });
    return lines;
}

Site lesson_focus(const Workspace& state) {
    const auto& tool_site = state.catalog().script_terms.tool_site;
    const Site tool_end = tool_site ? tool_site(state) : state.map().example_ends.second;
    const std::vector<Site>& hull = state.views().hull();
    const auto in_view = std::find_if(hull.rbegin(), hull.rend(),
                                      [&](Site site) { return state.views().shows(View::lattice, site); });
    const bool uses_tool =
        state.mode() == &algorithms_mode || state.views().is_flat() || in_view == hull.rend();
    // A tool follows the mouse anywhere, but a formula may not hold off the map.
    const std::optional<Site> hovered = state.picking().last_hovered();
    const bool follows = hovered && (state.mode() == &algorithms_mode || hull.empty() ||
                                     state.document().top_channel(*hovered) != nullptr);
    return follows ? *hovered : uses_tool ? tool_end : *in_view;
}

} // namespace hexscope::app::lessons
