#include "assume.hpp"

#include "log/record_finder.hpp"

namespace hexscope::diagnose {
namespace {

struct Score {
    const Convention* convention;
    Coord right = 0;
    Coord checked = 0;
    Coord assumptions = 0;

    [[nodiscard]] auto rank() const { return std::tuple(right, checked, -assumptions); }
};

/// Axial coordinates may be written with their third number too, but a game that does so calls them cube.
bool has_cells_of_three(std::string_view text) {
    RecordFinder finder(text);
    std::vector<SkippedLine> skipped;
    while (const std::optional<FoundObject> found = finder.next(skipped)) {
        if (found->parts.op != nullptr && found->parts.in != nullptr) {
            const Printed& in = *found->parts.in;
            if (const std::size_t size = in.size > 0 && in.at(0).is_nested() ? in.at(0).size : in.size;
                !is_key(found->parts.op->text, "pick")) {
                return size == 3;
            }
        }
    }
    return false;
}

/// The scores are those that tie for first place.
FoundConvention best_of(std::vector<Score> scores, std::string_view text) {
    // Some convention is bound to get a few answers right.
    if (4 * scores[0].right < scores[0].checked &&
        std::ranges::count(scores, &convention("axial"), &Score::convention) > 0) {
        return {};
    }
    if (const auto cube = std::ranges::find(scores, &convention("cube"), &Score::convention);
        cube != scores.end() && has_cells_of_three(text)) {
        std::swap(scores[0], *cube);
    }
    FoundConvention found{scores[0].convention};
    std::ranges::transform(std::span(scores).subspan(1), std::back_inserter(found.alike), &Score::convention);
    return found;
}

} // namespace

std::optional<FoundConvention> find_fitting_convention(const std::shared_ptr<const std::string>& text,
                                                       CheckOptions options, const KeepGoing& progress) {
    std::vector<Score> scores;
    for (const Convention& candidate : game_conventions()) {
        if (!candidate.needs_fcc || options.stacking.is_fcc()) {
            scores.push_back({&candidate});
        }
    }
    const auto is_alias = [&](const Score& score) {
        const Convention& first = *scores[0].convention;
        return same_numbers(first, *score.convention) ||
               (first.numbering == Numbering::axial && score.convention->numbering == Numbering::cube);
    };
    // Most are ruled out by the log's start, and only those that tie are given more of it.
    std::size_t bytes = 4'096;
    do {
        bytes *= 8;
        for (Score& score : scores) {
            options.convention = score.convention;
            Log log(text, options);
            const KeepGoing goes_on = part_of(progress, 0, 0);
            const std::optional<Rules> assumed =
                log.read(goes_on, bytes) ? assume_rules(log, goes_on) : std::nullopt;
            if (!assumed) {
                return std::nullopt;
            }
            if (!log.uses_given_convention && !log.entries.empty() &&
                (bytes >= text->size() || log.stated.coords != nullptr)) {
                return FoundConvention{};
            }
            score.checked = std::ssize(log.entries);
            score.right = score.checked - log.count_wrong();
            score.assumptions = std::ranges::count_if(
                rule_names, [&](std::string_view name) { return !rule_json(*assumed, name).empty(); });
        }
        const auto best = std::ranges::max(scores, {}, &Score::rank).rank();
        std::erase_if(scores, [&](const Score& score) { return score.rank() < best; });
    } while (bytes < text->size() && !std::ranges::all_of(scores, is_alias) &&
             (scores[0].right > 0 || scores[0].checked < 200));

    return best_of(std::move(scores), *text);
}

} // namespace hexscope::diagnose
