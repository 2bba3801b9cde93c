#include "answers/judge.hpp"
#include "checked_log.hpp"

#include <hexscope/lattice/line.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <iterator>
#include <set>

namespace hexscope::diagnose {
namespace {

std::string point_text(Point pixel) {
    return fmt::format("{:.10g},{:.10g}", std::round(pixel.x * 1e4) / 1e4 + 0.0,
                       std::round(pixel.y * 1e4) / 1e4 + 0.0);
}

std::string question_text(const Question& question) {
    const std::string first = format_coordinates(question.first);
    const std::string second = format_coordinates(question.second);
    switch (question.op) {
    case Op::neighbors: return fmt::format("neighbors of {}", first);
    case Op::ring: return fmt::format("ring of radius {} about {}", question.radius, first);
    case Op::fov: return fmt::format("fov of radius {} from {}", question.radius, first);
    case Op::rotate: return fmt::format("rotate {} by {}° about {}", first, question.turn.degrees, second);
    case Op::convert:
        return fmt::format("convert {} from {} to {}", first, question.convention->name,
                           question.answer_convention->name);
    case Op::pick:
        return fmt::format("pick at {} with size {}", point_text(question.pixel), question.layout.size);
    case Op::center: return fmt::format("center of {} with size {}", first, question.layout.size);
    case Op::index:
        return fmt::format("{} in the {} layout of radius {}",
                           question.slot ? fmt::format("cell at index {}", *question.slot)
                                         : fmt::format("index of {}", first),
                           name(question.storage), question.radius);
    default: return fmt::format("{} from {} to {}", name(question.op), first, second);
    }
}

std::string answer_text(const Answer& answer) {
    constexpr std::size_t most_cells = 12;
    if (answer.is_malformed) {
        return "something that is no answer to it";
    }
    if (answer.pixel) {
        return point_text(*answer.pixel);
    }
    const std::string number =
        answer.whole ? std::to_string(*answer.whole) : fmt::format("{}", answer.number.value_or(0));
    if (answer.cells.empty()) {
        return answer.number ? number : "nothing";
    }
    std::string text = join(std::span(answer.cells).first(std::min(most_cells, answer.cells.size())), " ",
                            format_coordinates);
    if (answer.cells.size() > most_cells) {
        text += fmt::format(" … ({})", count_of(std::ssize(answer.cells), "cell"));
    }
    return answer.number ? fmt::format("{} at cost {}", text, number) : text;
}

/// A pixel or an index is drawn as the cell that it stands for.
ShownAnswer shown(const Question& question, const Answer& answer) {
    ShownAnswer result{.text = answer_text(answer)};
    for (const Coordinates& cell : answer.cells) {
        if (const Result<Site> site = question.answer_convention->read(cell)) {
            result.sites.push_back(*site);
        }
    }
    if (answer.pixel) {
        result.pixel = in_cell_units(*answer.pixel, question.layout);
    }
    const std::optional<Hex> cell = answer.pixel ? pick(*answer.pixel, question.layout)
                                    : question.op == Op::index && answer.whole
                                        ? BoardLayout{question.storage, question.radius}.cell(*answer.whole)
                                        : std::nullopt;
    if (cell) {
        result.sites.push_back(in_layer(*cell, 0));
    }
    return result;
}

/// Of two long sets, what differs may lie past the part that is shown.
void name_differences(const Answer& theirs, const Answer& ours, std::string& text) {
    const auto only_in = [](const Cells& these, const Cells& others) {
        std::set<std::string> known;
        for (const Coordinates& cell : others) {
            known.insert(format_coordinates(cell));
        }
        Answer rest;
        std::copy_if(these.begin(), these.end(), std::back_inserter(rest.cells),
                     [&](const Coordinates& cell) { return !known.contains(format_coordinates(cell)); });
        return answer_text(rest);
    };
    text = fmt::format("{}, with {} extra and {} missing", count_of(std::ssize(theirs.cells), "cell"),
                       only_in(theirs.cells, ours.cells), only_in(ours.cells, theirs.cells));
}

std::vector<Site> walls_around(const Question& question, const Mismatch& mismatch) {
    std::set<Site> walls;
    for (const std::vector<Site>* sites : {&mismatch.inputs, &mismatch.theirs.sites, &mismatch.ours.sites}) {
        for (const Site site : *sites) {
            for (const Site near : question.stacking->neighbors(site)) {
                if ((question.convention->has_layer() || near.layer == 0) &&
                    (question.op == Op::fov ? question.cost_map->is_wall(near)
                                            : !question.cost_map->cost(near))) {
                    walls.insert(near);
                }
            }
        }
    }
    return {walls.begin(), walls.end()};
}

std::string shortened(std::string_view line) {
    std::size_t kept = 400;
    if (line.size() <= kept) {
        return std::string(line);
    }
    while (continues_character(line[kept])) {
        --kept;
    }
    return fmt::format("{}…", line.substr(0, kept));
}

} // namespace

Mismatch Report::mismatch(std::size_t index) const {
    constexpr Coord longest_drawn = 10'000;
    const CheckedLog::Place& place = log->places.at(index);
    const auto [question, got] = log->record(place);
    const Answer right = solve(question);
    Mismatch result{.line = wrong[index].line,
                    .text = shortened(log->line(place)),
                    .op = question.op,
                    .question = question_text(question),
                    .inputs = {},
                    .orientation = question.layout.orientation,
                    .theirs = shown(question, got),
                    .ours = shown(question, right),
                    .cause = wrong[index].cause};
    for (const Coordinates& cell : {question.first, question.second}) {
        if (!cell.empty()) {
            result.inputs.push_back(question.convention->read_unchecked(cell));
        }
    }
    if (question.op == Op::pick) {
        result.pixel = in_cell_units(question.pixel, question.layout);
    }
    if (question.op == Op::distance && right.whole <= longest_drawn) {
        result.ours.sites = line(*question.stacking, result.inputs[0], result.inputs[1]);
    }
    if ((question.op == Op::ring || question.op == Op::fov) && got.cells.size() > 12) {
        name_differences(got, right, result.theirs.text);
    }
    if (question.op == Op::path || question.op == Op::fov) {
        result.walls = walls_around(question, result);
    }
    return result;
}

} // namespace hexscope::diagnose
