#include "answers/cell_sets.hpp"
#include "answers/judge.hpp"
#include "answers/pixels.hpp"
#include "log/log.hpp"
#include "symptoms/symptom_list.hpp"
#include "symptoms/words.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/lattice/line.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::diagnose {
namespace {

std::optional<Site> cell_at_index(Question question, Coord index) {
    World inverse = *question.world;
    inverse.is_inverse = true;
    question.world = &inverse;
    question.slot = index;
    const Answer cell = solve(question);
    return cell.is_none() ? std::nullopt : std::optional(inverse.convention->read_unchecked(cell.cells[0]));
}

/// A pixel or an index is drawn as the cell that it stands for.
ShownAnswer shown(const Question& question, const Answer& answer) {
    const World& world = *question.world;
    ShownAnswer result{.text = answer_text(answer)};
    for (const Coordinates& cell : answer.cells) {
        if (const Result<Site> site = world.answer_convention->read(cell)) {
            result.sites.push_back(*site);
        }
    }
    if (answer.pixel) {
        result.pixel = in_cell_units(*answer.pixel, world.layout);
        if (const std::optional<Hex> cell = pick(*answer.pixel, world.layout)) {
            result.sites.push_back(in_layer(*cell, 0));
        }
    } else if (const auto site = world.op == Op::index && answer.whole
                                     ? cell_at_index(question, *answer.whole)
                                     : std::nullopt) {
        result.sites.push_back(*site);
    }
    return result;
}

/// Of two long sets, what differs may lie past the part that is shown.
std::string differences_text(const Record& record) {
    const SetDifference differs = difference(record.question, record.got.cells);
    const auto text_of = [&](const std::vector<Site>& sites, Cells cells) {
        std::ranges::transform(sites, std::back_inserter(cells), record.question.world->convention->write);
        return answer_text({cells});
    };
    return fmt::format("{}, with {} extra and {} missing", count_of(std::ssize(record.got.cells), "cell"),
                       text_of(differs.extra, differs.invalid), text_of(differs.missing, {}));
}

/// Where either answer will do, the right one is shown as the log has it.
void agree_where_allowed(const Record& record, Answer& right) {
    const ExpectedCells expected = expected_cells(record.question);
    Cells listed = record.got.cells;
    const auto is_before = [](const Coordinates& a, const Coordinates& b) {
        return std::ranges::lexicographical_compare(a, b);
    };
    std::ranges::sort(listed, is_before);
    for (const Site site : expected.allowed) {
        if (const Coordinates cell = record.question.world->convention->write(site);
            std::ranges::binary_search(listed, cell, is_before)) {
            right.cells.push_back(cell);
        }
    }
}

void add_surroundings(const World& world, Site middle, Mismatch& mismatch) {
    constexpr Coord reach = 40;
    for (const Hex cell : hexagon(middle.cell(), reach)) {
        const Site site = in_layer(cell, middle.layer);
        if (!in_range(site) || world.wrapped(site) != site || !world.is_on_board(site)) {
            continue;
        }
        if (world.has_edge() || world.periods.size() == 2) {
            mismatch.board.push_back(site);
        }
        if (is_map_op(world.op) && (world.op == Op::fov ? world.is_wall(site) : !world.cost(site))) {
            mismatch.walls.push_back(site);
        }
    }
}

const Entry& entry_at(const Log& log, Coord line) {
    return *std::ranges::lower_bound(log.entries, line, {}, &Entry::line);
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

Asked Report::asked(std::size_t index) const {
    EntryReader reader(*log);
    const Question& question = reader.read(entry_at(*log, wrong.at(index).line)).question;
    const World& world = *question.world;
    if (world.op == Op::pick) {
        return {{in_layer(nearest_cell(question.pixel, world.layout), 0)},
                in_cell_units(question.pixel, world.layout)};
    }
    Asked where;
    for (const Coordinates& cell : {question.first, question.second}) {
        if (!cell.empty()) {
            where.cells.push_back(world.convention->read_unchecked(cell));
        }
    }
    return where;
}

Mismatch Report::mismatch(std::size_t index) const {
    constexpr Coord longest_drawn = 10'000;
    const Entry& entry = entry_at(*log, wrong.at(index).line);
    const Asked where = asked(index);
    EntryReader reader(*log);
    const Record& record = reader.read(entry);
    const Question& question = record.question;
    const World& world = *question.world;
    Answer right = solve(question);
    if (is_set_op(world.op)) {
        agree_where_allowed(record, right);
    }
    Mismatch result{.line = entry.line,
                    .text = shortened(reader.text()),
                    .op = world.op,
                    .question = question_text(question),
                    .inputs = where.pixel ? std::vector<Site>{} : where.cells,
                    .pixel = where.pixel,
                    .orientation = world.layout.orientation,
                    .theirs = shown(question, record.got),
                    .ours = shown(question, right),
                    .cause = wrong[index].cause,
                    .symptom = symptom_text(record)};
    if (record.got.is_malformed && record.got.fractions.empty()) {
        // It may be the message of an exception.
        result.theirs.text += ", in " + result.text;
    }
    if (is_pixel_op(world.op)) {
        result.layout = world.layout;
    }
    if (world.op == Op::distance && world.distance(result.inputs[0], result.inputs[1]) <= longest_drawn) {
        for (const Site site : line(*world.stacking, result.inputs[0],
                                    world.nearest_copies(result.inputs[0], result.inputs[1])[0])) {
            result.ours.sites.push_back(world.wrapped(site));
        }
    }
    if (is_set_op(world.op) && record.got.cells.size() > 12) {
        result.theirs.text = differences_text(record);
    }
    add_surroundings(world, where.cells.empty() ? Site{} : where.cells[0], result);
    return result;
}

} // namespace hexscope::diagnose
