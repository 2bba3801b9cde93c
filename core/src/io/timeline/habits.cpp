#include "habits.hpp"

#include <hexscope/io/timeline.hpp>

namespace hexscope::io {
namespace timeline {
namespace {

/// The cells that one name is given in one frame.
struct Stay {
    Coord frame;
    Site first;
    Site last;
    bool has_several = false;
};

struct Sighting {
    const Thing* thing;
    Coord frame;
    Site site;
};

std::vector<Sighting> first_sightings(const Things& things, const Convention& convention) {
    const BlockList<FrameStart>* starts = frame_starts(things);
    std::vector<Sighting> sightings;
    std::size_t begun = 0;
    for (std::size_t at = 0; at < std::min(things.all.size(), habit_sample); ++at) {
        while (starts != nullptr && begun < starts->size() && (*starts)[begun].thing <= at) {
            ++begun;
        }
        const Thing& thing = things.all[at];
        if (thing.kind == ThingKind::entity && thing.cells > 0) {
            if (const Result<Site> site = things.site(thing, 0, convention)) {
                sightings.push_back({&thing, begun == 0 ? INT64_MIN : (*starts)[begun - 1].number, *site});
            }
        }
    }
    return sightings;
}

using StaysByName = std::map<std::uint32_t, std::vector<Stay>>;

template <typename NameOf>
StaysByName stays_of(std::span<const Sighting> sightings, const NameOf& name_of) {
    StaysByName found;
    for (const auto& [thing, frame, site] : sightings) {
        if (const std::uint32_t name = name_of(*thing); name != no_index) {
            std::vector<Stay>& stays = found[name];
            if (stays.empty() || stays.back().frame != frame) {
                stays.push_back({frame, site, site});
            }
            stays.back().has_several = stays.back().has_several || site != stays.back().last;
            stays.back().last = site;
        }
    }
    return found;
}

/// One that takes several steps in a frame goes on from the last. Many that are listed begin again at the
/// first.
void add_crowded_frames(std::span<const Stay> stays, const Stacking& stacking, std::set<Coord>& frames) {
    int walking = 0;
    for (std::size_t at = 0; at + 1 < stays.size(); ++at) {
        const Coord from_last = stacking.distance(stays[at].last, stays[at + 1].first);
        const Coord from_first = stacking.distance(stays[at].first, stays[at + 1].first);
        walking += from_last < from_first ? 1 : from_last > from_first ? -1 : 0;
    }
    for (const Stay& stay : stays) {
        if (stay.has_several && walking <= 0) {
            frames.insert(stay.frame);
        }
    }
}

/// A bug may well put a unit in two cells now and then.
bool are_kinds(const StaysByName& names, const Stacking& stacking) {
    std::set<Coord> frames;
    std::set<Coord> crowded;
    for (const auto& [name, stays] : names) {
        std::ranges::transform(stays, std::inserter(frames, frames.end()), &Stay::frame);
        add_crowded_frames(stays, stacking, crowded);
    }
    return 5 * crowded.size() > frames.size();
}

KeyedNames find_keyed_names(std::span<const Sighting> sightings, const Stacking& stacking) {
    for (const KeyedNames keyed : {KeyedNames::names, KeyedNames::names_with_ids}) {
        const Habits habits{.keyed = keyed};
        const auto name_of = [&](const Thing& thing) {
            return thing.naming == Naming::keyed ? habits.entity_of(thing) : no_index;
        };
        if (!are_kinds(stays_of(sightings, name_of), stacking)) {
            // Two of a kind may be alive at different times, or have only just met.
            std::map<std::uint32_t, std::uint32_t> ids;
            const bool has_namesakes = std::ranges::any_of(sightings, [&](const Sighting& one) {
                return one.thing->text != no_index &&
                       ids.try_emplace(one.thing->name, one.thing->text).first->second != one.thing->text;
            });
            std::set<std::uint32_t> distinct;
            std::ranges::transform(sightings, std::inserter(distinct, distinct.end()),
                                   [](const Sighting& one) { return one.thing->text; });
            const bool ids_count_records = distinct.size() == sightings.size();
            return has_namesakes && !ids_count_records ? KeyedNames::names_with_ids : keyed;
        }
    }
    return KeyedNames::nothing;
}

std::set<std::uint32_t> find_printed_kinds(std::span<const Sighting> sightings, const Stacking& stacking) {
    StaysByName names = stays_of(sightings, [](const Thing& thing) {
        return thing.naming == Naming::printed ? thing.name : no_index;
    });
    for (const Sighting& one : sightings) {
        if (one.thing->naming == Naming::moved) {
            names.erase(one.thing->name);
        }
    }
    std::set<std::uint32_t> kinds;
    for (const auto& entry : names) {
        if (are_kinds({entry}, stacking)) {
            kinds.insert(entry.first);
        }
    }
    return kinds;
}

/// Where long moves are common, they run from the usual one up without a break. Those that are far longer
/// than the same entities' other moves are leaps, however many there are.
Coord find_stride(std::span<const Sighting> sightings, const Habits& habits, const Stacking& stacking) {
    struct Mover {
        Site site;
        std::size_t steps = 0; ///< Moves of one cell.
        bool has_long_moves = false;
    };
    std::map<std::uint32_t, Mover> movers;
    std::vector<Coord> long_moves;
    for (const Sighting& one : sightings) {
        if (const std::uint32_t entity = habits.entity_of(*one.thing); entity != no_index) {
            Mover& mover = movers.try_emplace(entity, Mover{one.site}).first->second;
            const Coord distance = stacking.distance(std::exchange(mover.site, one.site), one.site);
            mover.steps += distance == 1 ? 1 : 0;
            if (distance > 1) {
                mover.has_long_moves = true;
                long_moves.push_back(distance);
            }
        }
    }
    std::size_t steps = 0;
    std::size_t steps_of_striders = 0;
    for (const auto& [entity, mover] : movers) {
        steps += mover.steps;
        steps_of_striders += mover.has_long_moves ? mover.steps : 0;
    }
    if (long_moves.size() < 5 || 4 * long_moves.size() < steps) {
        return 1;
    }
    std::ranges::sort(long_moves);
    const auto is_break = [](Coord shorter, Coord longer) { return longer > shorter + 1; };
    const bool mostly_walk = steps_of_striders > long_moves.size();
    if (mostly_walk && long_moves.front() > 3) {
        return 1;
    }
    const auto last = std::adjacent_find(long_moves.begin() + (mostly_walk ? 0 : std::ssize(long_moves) / 2),
                                         long_moves.end(), is_break);
    return last != long_moves.end() ? *last : long_moves.back();
}

/// A list of only those that moved has none that stood still, and those missing from it come back.
bool lists_everyone(const Things& things, std::span<const Sighting> sightings) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> missing;
    for (std::size_t at = 0; at < std::min(things.all.size(), habit_sample); ++at) {
        const Thing& thing = things.all[at];
        if (thing.is_missing) {
            missing.emplace(thing.name, thing.text);
        } else if (thing.kind == ThingKind::entity && thing.cells > 0 && !thing.is_gone &&
                   missing.contains({thing.name, thing.text})) {
            return false;
        }
    }
    std::map<std::pair<std::uint32_t, std::uint32_t>, const Sighting*> latest;
    return std::ranges::any_of(sightings, [&](const Sighting& one) {
        const Sighting* last = std::exchange(latest[{one.thing->name, one.thing->text}], &one);
        return last != nullptr && last->frame != one.frame && last->site == one.site;
    });
}

std::set<std::string, std::less<>> find_shared_columns(const Table& table) {
    std::set<std::string, std::less<>> names;
    const std::size_t rows =
        table.format == TableFormat::delimited ? std::min(table.size(), habit_sample) : 0;
    for (const TableColumn& column : table.columns) {
        for (std::size_t row = 0; row < rows; ++row) {
            if (column.at(row) != no_value && table.things.owner(row) == RowOwner::channels) {
                names.insert(column.channel.name);
                break;
            }
        }
    }
    return names;
}

/// Where none is, a listing's frames may as well be a sprite's.
bool has_cell_in_two_frames(const Table& table) {
    std::set<std::vector<Coord>> cells;
    const std::size_t rows = std::min(table.size(), habit_sample);
    for (std::size_t row = 0; row < rows && cells.size() == row; ++row) {
        std::vector<Coord> numbers(table.axes.size());
        for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
            numbers[axis] = table.numbers[row * numbers.size() + axis];
        }
        cells.insert(std::move(numbers));
    }
    return cells.size() < rows;
}

} // namespace

std::uint32_t Habits::entity_of(const Thing& thing) const {
    if (thing.kind != ThingKind::entity || (thing.is_missing && !lists_everyone)) {
        return no_index;
    }
    if (thing.naming != Naming::keyed) {
        return kinds.contains(thing.name) ? no_index : thing.name;
    }
    if (keyed == KeyedNames::nothing) {
        return no_index;
    }
    return name_of(thing);
}

std::uint32_t Habits::name_of(const Thing& thing) const {
    const bool has_id = thing.kind != ThingKind::set && thing.text != no_index;
    return keyed == KeyedNames::names_with_ids && has_id ? thing.text : thing.name;
}

const BlockList<FrameStart>* frame_starts(const Things& things) {
    const std::optional<Clock> clock = things.clock();
    return clock ? &things.starts[static_cast<std::size_t>(*clock)] : nullptr;
}

/// A table that is sorted by unit also goes back to its first frame, but with another unit.
std::size_t find_last_run(const Things& things) {
    if (things.clock() != Clock::frames || !things.goes_down[static_cast<std::size_t>(Clock::frames)]) {
        return 0;
    }
    const BlockList<FrameStart>& starts = *frame_starts(things);
    std::set<std::pair<std::uint32_t, std::uint32_t>> first_placed;
    std::size_t run = 0;
    for (std::size_t at = 0; at < starts.size(); ++at) {
        const std::size_t end = at + 1 < starts.size() ? starts[at + 1].thing : things.all.size();
        std::set<std::pair<std::uint32_t, std::uint32_t>> placed;
        for (std::size_t index = starts[at].thing; starts[at].number == starts[0].number && index < end;
             ++index) {
            if (const Thing& thing = things.all[index]; thing.kind == ThingKind::entity && thing.cells > 0) {
                placed.emplace(thing.name, thing.text);
            }
        }
        if (std::ranges::any_of(placed, [&](const auto& entity) { return first_placed.contains(entity); })) {
            run = at;
            first_placed.clear();
        }
        first_placed.merge(placed);
    }
    return run;
}

Habits learn_habits(const Table& table, const Convention& convention, const Stacking& stacking) {
    const std::vector<Sighting> sightings = first_sightings(table.things, convention);
    Habits habits{table.things.clock(), find_keyed_names(sightings, stacking),
                  find_printed_kinds(sightings, stacking)};
    habits.stride = find_stride(sightings, habits, stacking);
    habits.lists_everyone = lists_everyone(table.things, sightings);
    if (!sightings.empty()) {
        habits.shared_columns = find_shared_columns(table);
    }
    return habits;
}

} // namespace timeline

bool looks_like_trace(const Table& table, const Convention& convention, bool is_walk) {
    const Things& things = table.things;
    const timeline::Habits habits =
        timeline::learn_habits(table, convention, table.stacking.value_or(Stacking::fcc()));
    const bool has_frames = habits.clock && habits.clock != Clock::moves;
    const bool is_by_line = table.format == TableFormat::log || table.format == TableFormat::json_lines;
    std::set<std::uint32_t> entities;
    std::size_t drawn = 0;
    for (std::size_t at = 0; at < std::min(things.all.size(), timeline::habit_sample); ++at) {
        const Thing& thing = things.all[at];
        if (const std::uint32_t entity = habits.entity_of(thing); entity != no_index && thing.cells > 0) {
            entities.insert(entity);
        }
        drawn += thing.kind != ThingKind::entity && thing.kind != ThingKind::message ? 1 : 0;
    }
    // One walker or one path, with nothing else, is better off with numbered steps.
    const bool is_lone =
        is_walk && table.format == TableFormat::log && !has_frames && entities.size() + drawn < 2;
    if (!entities.empty() && !is_lone) {
        return true;
    }
    if (has_frames) {
        return (drawn > 0 &&
                (is_by_line || things.starts[static_cast<std::size_t>(*habits.clock)].size() > 1)) ||
               (!is_walk && (is_by_line || timeline::has_cell_in_two_frames(table)));
    }
    return is_by_line && drawn > 0 && !is_walk;
}

} // namespace hexscope::io
