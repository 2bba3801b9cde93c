#include "features/lessons/variation.hpp"

#include "cli/subcommand.hpp"
#include "features/lessons/lesson_scene.hpp"

#include <hexscope/hex/ring.hpp>

#include <hexscope/hex/rotation.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <cctype>
#include <numeric>

namespace hexscope::app::lessons {
namespace {

/// A prime, so that seed after seed meets every value before any comes again.
constexpr std::uint64_t stride = 2'147'483'647;

/// Reads a step's clauses once, and draws their values.
class Draw {
public:
    Draw(Variables start, std::uint64_t seed, int attempt)
        : variables(std::move(start)), seed_(seed + 7919U * static_cast<std::uint64_t>(attempt)) {}

    /// False if it is a `need` that does not hold.
    Result<bool> read(std::string_view clause) {
        if (take_word(clause, "need")) {
            HEXSCOPE_TRY(value, evaluate(clause, variables));
            return value != 0;
        }
        const std::size_t equals = clause.find('=');
        const std::string name(trim(clause.substr(0, equals)));
        if (equals == std::string_view::npos || name.empty() ||
            !std::ranges::all_of(name, [](unsigned char c) { return std::isalpha(c) != 0; })) {
            return Error{"expected slide, turn, need, or a name of letters and ="};
        }
        std::string_view value = trim(clause.substr(equals + 1));
        if (take_word(value, "ring")) {
            HEXSCOPE_TRY(cell, cell_in_rings(value));
            variables.cells[name] = cell;
        } else if (take_word(value, "cell")) {
            HEXSCOPE_TRY(cell, cell_at(value));
            variables.cells[name] = cell;
        } else {
            HEXSCOPE_TRY(range, read_range(value));
            variables.numbers[name] = between(range.first, range.second);
        }
        return true;
    }

    /// The first draw strides through its values as the seed grows, so that neighbouring seeds differ.
    Coord between(Coord low, Coord high) {
        const auto count = static_cast<std::uint64_t>(high - low + 1);

        const std::uint64_t bits =
            draws_ == 0 ? (seed_ + 4) % count * stride : scramble(scramble(seed_) + draws_);
        draws_ += count > 1 ? 1 : 0;
        return low + static_cast<Coord>(bits % count);
    }

    Variables variables;

private:
    static bool take_word(std::string_view& text, const std::string& word) {
        const bool has_it = text.starts_with(word + ' ');
        text.remove_prefix(has_it ? word.size() : 0);
        return has_it;
    }

    [[nodiscard]] Result<std::pair<Coord, Coord>> read_range(std::string_view text) const {
        const std::size_t to = text.find(" to ");
        HEXSCOPE_TRY(low, evaluate(text.substr(0, to), variables));
        HEXSCOPE_TRY(high,
                     to == std::string_view::npos ? Result(low) : evaluate(text.substr(to + 4), variables));
        return low <= high ? Result(std::pair{low, high}) : Error{"the range runs backward"};
    }

    Result<Site> cell_in_rings(std::string_view text) {
        constexpr Coord largest_ring = 1000;
        HEXSCOPE_TRY(rings, read_range(text));
        if (rings.first < 0 || rings.second > largest_ring) {
            return Error{"rings run from 0 to " + with_commas(largest_ring)};
        }
        return in_layer(from_spiral(between(to_spiral(Hex{rings.first, 0}), board_size(rings.second) - 1)),
                        0);
    }

    [[nodiscard]] Result<Site> cell_at(std::string_view text) const {
        std::string numbers;
        for (const std::string& sum : split_at(text, ',')) {
            HEXSCOPE_TRY(number, evaluate(sum, variables));
            numbers += (numbers.empty() ? "" : ",") + std::to_string(number);
        }
        return parse_scene_site(numbers);
    }

    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
};

Result<Variables> draw_variables(const LessonStep& step, std::uint64_t seed) {
    constexpr std::size_t most_clauses = 30;
    constexpr int most_attempts = 500;
    Variables start;
    if (step.scene.contains("coords")) {
        start.convention = find_convention(step.scene.at("coords")).value_or(start.convention);
    }
    std::vector<std::string> clauses = split_at(step.vary, ';');
    if (clauses.size() > most_clauses) {
        return Error{"there may be " + count_of(most_clauses, "clause")};
    }
    std::erase(clauses, vary_slide);
    std::erase(clauses, vary_turn);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        Draw draw(start, seed, attempt);
        bool holds = true;
        for (std::size_t i = 0; holds && i < clauses.size(); ++i) {
            HEXSCOPE_TRY(met, located(draw.read(clauses[i]), quote(clauses[i])));
            holds = met;
        }
        if (holds) {
            return std::move(draw.variables);
        }
    }
    return Error{"its need was not met in " + count_of(most_attempts, "draw")};
}

Result<std::string> with_values(std::string_view text, const Variables& variables) {
    std::string filled;
    for (const auto& [piece, is_braced] : split_at_braces(text)) {
        if (const auto cell = variables.cells.find(piece); is_braced && cell != variables.cells.end()) {
            filled += scene_text(cell->second);
        } else if (is_braced && (piece.starts_with('=') || variables.numbers.contains(piece))) {
            HEXSCOPE_TRY(number, evaluate(piece.substr(piece.starts_with('=') ? 1 : 0), variables));
            filled += std::to_string(number);
        } else {
            filled += is_braced ? '{' + std::string(piece) + '}' : std::string(piece);
        }
    }
    return filled;
}

/// Of the answer and the marks; a typed text has none.
std::vector<std::string*> texts_with_cells(LessonStep& step) {
    std::vector<std::string*> texts;
    for (auto& [key, value] : step.scene) {
        if (key == "select" || key == "pivot" || key == "start" || key == "end") {
            texts.push_back(&value);
        }
    }
    texts.insert(texts.end(), step.answer.starts_with("text ") ? 0 : 1, &step.answer);
    return texts;
}

/// Where an author has written a cell's numbers out, they would be wrong once it has moved.
void name_in_words(LessonStep& step, const std::string& cell, const std::string& name,
                   const Convention& convention) {
    const Result<Site> site = parse_scene_site(cell);
    const std::string plain = site ? format_cell(*site, convention) : "";
    const std::string spaced = replaced(plain, ",", ", ");
    for (std::string* text : {&step.text, &step.ask, &step.hint, &step.right}) {
        for (const std::string& spelling :
             {plain, spaced, replaced(plain, "-", "−"), replaced(spaced, "-", "−")}) {
            for (std::size_t at = text->find(spelling); site && at != std::string::npos;
                 at = text->find(spelling, at + 1)) {
                const std::string_view before = std::string_view(*text).substr(0, at);
                const std::size_t next = text->find_first_not_of(", ", at + spelling.size());
                const bool is_whole = (at == 0 || before.ends_with(' ') || before.ends_with('(')) &&
                                      (next == std::string::npos ||
                                       std::isdigit(static_cast<unsigned char>((*text)[next])) == 0);
                if (is_whole) {
                    text->replace(at, spelling.size(), name);
                }
            }
        }
    }
}

/// A slide is of up to three cells. All that is moved stays on the map.
Status move_cells(LessonStep& step, bool turns, std::uint64_t seed, const Convention& convention) {
    HEXSCOPE_TRY(map, scene_map(step.scene));
    if (const std::vector<std::string> marks =
            split_at(step.scene.contains("select") ? step.scene["select"] : "", ' ');
        !marks.empty()) {
        name_in_words(step, marks.back(), "{mark}", convention);
    }
    if (const std::vector<std::string> words = split_at(step.answer, ' ');
        words.size() == 2 && words[0] == "cell") {
        name_in_words(step, words[1], "{answer}", convention);
    }
    const auto moved = [turns](Site site, Coord move) {
        return turns ? in_layer(rotate(site.cell(), move), site.layer) : site + from_spiral(move);
    };
    std::vector<Coord> moves(turns ? 6 : board_size(3));
    std::iota(moves.begin(), moves.end(), 0);
    for (const std::string* text : texts_with_cells(step)) {
        for (const std::string& word : split_at(*text, ' ')) {
            const Result<Site> site = parse_scene_site(word);
            std::erase_if(moves, [&](Coord move) {
                return site && move != 0 && map.document.top_channel(moved(*site, move)) == nullptr;
            });
        }
    }
    const Coord move = moves[seed % moves.size() * stride % moves.size()];
    for (std::string* text : texts_with_cells(step)) {
        *text = join(split_at(*text, ' '), " ", [&](const std::string& word) {
            const Result<Site> site = parse_scene_site(word);
            return site ? scene_text(moved(*site, move)) : word;
        });
    }
    return Success{};
}

} // namespace

std::string scene_text(Site site) {
    return format_cell(site, convention(site.layer == 0 ? "axial" : "site"));
}

std::vector<std::pair<std::string_view, bool>> split_at_braces(std::string_view text) {
    std::vector<std::pair<std::string_view, bool>> pieces;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        if (const std::size_t open = text.rfind('{', close); open != std::string_view::npos) {
            pieces.emplace_back(text.substr(0, open), false);
            pieces.emplace_back(text.substr(open + 1, close - open - 1), true);
        } else {
            pieces.emplace_back(text.substr(0, close + 1), false);
        }
        text.remove_prefix(close + 1);
    }
    pieces.emplace_back(text, false);
    return pieces;
}

Result<VariedStep> vary_step(const LessonStep& step, std::uint64_t seed) {
    HEXSCOPE_TRY(variables, located(draw_variables(step, seed), "vary"));
    VariedStep varied{step, variables};
    for (auto& [key, value] : varied.step.scene) {
        HEXSCOPE_TRY(filled, located(with_values(value, variables), key));
        value = std::move(filled);
    }
    HEXSCOPE_TRY(answer, located(with_values(step.answer, variables), "answer"));
    varied.step.answer = std::move(answer);
    if (constexpr std::string_view word = "number "; step.answer.starts_with(word)) {
        HEXSCOPE_TRY(number, located(evaluate(varied.step.answer.substr(word.size()), variables), "answer"));
        varied.step.answer = std::string(word) + std::to_string(number);
    }
    for (const std::string& clause : split_at(step.vary, ';')) {
        if (seed != 0 && (clause == vary_slide || clause == vary_turn)) {
            HEXSCOPE_CHECK(move_cells(varied.step, clause == vary_turn, seed, *variables.convention));
        }
    }
    return varied;
}

} // namespace hexscope::app::lessons
