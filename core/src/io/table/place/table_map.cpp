#include <hexscope/io/table_map.hpp>

#include <hexscope/io/line_errors.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io {
namespace {

/// Each step along a path, and from where an entity was to where it is.
ConventionFit measure_things(const Things& things, const Convention& convention, const Stacking& stacking) {
    ConventionFit fit{&convention};
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::pair<const Thing*, std::size_t>> entities;
    const auto step = [&](std::pair<const Thing*, std::size_t> from,
                          std::pair<const Thing*, std::size_t> to) {
        const auto number = [&](std::pair<const Thing*, std::size_t> cell, std::size_t axis) {
            return things.numbers[cell.first->first_number + cell.second * cell.first->width + axis];
        };
        bool moves = false;
        for (std::size_t axis = 0; axis < std::min(from.first->width, to.first->width); ++axis) {
            moves = moves || number(from, axis) != number(to, axis);
        }
        const Result<Site> start = things.site(*from.first, from.second, convention);
        const Result<Site> end = things.site(*to.first, to.second, convention);
        fit.steps += moves ? 1 : 0;
        fit.refused += end ? 0 : 1;
        fit.connected += start && end && stacking.distance(*start, *end) == 1 ? 1 : 0;
    };
    std::size_t cells = 0;
    for (std::size_t at = 0; at < things.all.size() && ++cells < most_ranked_rows; ++at) {
        const Thing& thing = things.all[at];
        if (thing.kind == ThingKind::entity && thing.cells > 0) {
            const std::pair now(&thing, std::size_t{0});
            step(std::exchange(entities.try_emplace({thing.name, thing.text}, now).first->second, now), now);
        }
        for (std::size_t cell = 1;
             thing.kind == ThingKind::path && cell < thing.cells && ++cells < most_ranked_rows; ++cell) {
            step({&thing, cell - 1}, {&thing, cell});
        }
    }
    return fit;
}

ConventionFit measure_fit(const Table& table, const Convention& convention, const Stacking& stacking) {
    if (ConventionFit fit = measure_things(table.things, convention, stacking); fit.steps > 0) {
        fit.is_of_things = true;
        return fit;
    }
    const std::size_t width = table.axes.size();
    const auto moves = [&](std::size_t row) {
        bool differs = false;
        for (std::size_t at = row * width; at < (row + 1) * width; ++at) {
            differs = differs || table.numbers[at] != table.numbers[at - width];
        }
        return differs;
    };
    ConventionFit fit{&convention};
    Site previous;
    bool has_previous = false;
    for (std::size_t row = 0; row < std::min(table.size(), most_ranked_rows); ++row) {
        const Result<Site> site = convention.read(table.coordinates(row, convention));
        fit.refused += site ? 0 : 1;
        fit.steps += row > 0 && moves(row) ? 1 : 0;
        fit.connected += site && has_previous && stacking.distance(previous, *site) == 1 ? 1 : 0;
        has_previous = static_cast<bool>(site);
        previous = site ? *site : previous;
    }
    return fit;
}

} // namespace

Site PlacedTable::site(std::size_t row) const {
    return chunks_[places_[row] / chunk_cells].site(places_[row] % chunk_cells);
}

std::span<const std::uint32_t> PlacedTable::rows(std::optional<FrameChoice> choice) const {
    if (!choice || frames_.empty()) {
        return order_;
    }
    const auto is_before = [&](std::uint32_t row) { return table_.frames[row] < choice->frame; };
    const auto is_up_to = [&](std::uint32_t row) { return table_.frames[row] <= choice->frame; };
    return {choice->accumulate ? order_.begin()
                               : std::partition_point(order_.begin(), order_.end(), is_before),
            std::partition_point(order_.begin(), order_.end(), is_up_to)};
}

Document PlacedTable::document(std::optional<FrameChoice> choice) const {
    Document document = blank_;
    if (choice && frame_channel_) {
        document.channels[*frame_channel_].visible = false;
    }
    const std::span<const std::uint32_t> chosen = rows(choice);
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        std::vector<std::shared_ptr<Chunk>> chunks(chunks_.size());
        for (const std::uint32_t row : chosen) {
            const Value value = columns_[i].at(row);
            if (value == no_value) {
                continue;
            }
            std::shared_ptr<Chunk>& chunk = chunks[places_[row] / chunk_cells];
            if (!chunk) {
                chunk = std::make_shared<Chunk>();
            }
            chunk->filled +=
                std::exchange(chunk->values[places_[row] % chunk_cells], value) == no_value ? 1 : 0;
        }
        for (std::size_t number = 0; number < chunks.size(); ++number) {
            if (chunks[number]) {
                document.channels[i].values.replace_chunk(chunks_[number], std::move(chunks[number]));
            }
        }
    }
    return document;
}

Trail PlacedTable::trail(std::optional<FrameChoice> choice,
                         const std::function<bool(Site)>& is_blocked) const {
    std::vector<Site> sites;
    for (const std::uint32_t row : rows(choice)) {
        sites.push_back(site(row));
    }
    return mark_trail(sites, blank_.stacking, is_blocked);
}

std::vector<SourceLine> PlacedTable::sources(Site site, std::optional<FrameChoice> choice,
                                             std::size_t most) const {
    std::vector<SourceLine> lines;
    const auto chunk = chunk_numbers_.find(chunk_of(site));
    std::uint32_t row =
        chunk == chunk_numbers_.end() ? no_row : last_row_[chunk->second * chunk_cells + slot_of(site)];
    for (; row != no_row && lines.size() < most; row = previous_[row]) {
        if (!choice || frames_.empty() || table_.frames[row] == choice->frame ||
            (choice->accumulate && table_.frames[row] < choice->frame)) {
            lines.push_back({row, table_.line(row), table_.text(row)});
        }
    }
    std::reverse(lines.begin(), lines.end());
    return lines;
}

std::vector<std::string> PlacedTable::warnings(std::size_t most) const {
    std::vector<std::string> warnings;
    const auto add = [&](Coord line, const std::string& text) {
        warnings.push_back(error_at_line(line, text).at(table_.name).message());
    };
    for (const Guess& guess : table_.guesses) {
        add(guess.line, guess.reason);
    }
    for (const LineNote& doubt : table_.doubts) {
        add(doubt.line, doubt.reason);
    }
    const auto list = [&](const LineNotes& notes, std::string_view label, std::string_view noun) {
        const std::size_t shown = std::min(most, notes.first.size());
        for (const LineNote& note : std::span(notes.first).first(shown)) {
            add(note.line, fmt::format("{}: {}", label, note.reason));
        }
        if (const Coord rest = notes.count - static_cast<Coord>(shown); rest > 0) {
            add(0, "and " + count_of(rest, noun));
        }
    };
    list(skipped_, "skipped", "more skipped line");
    list(duplicates_, "duplicate cell", "more duplicate cell");
    return warnings;
}

std::vector<ConventionFit> rank_conventions(const Table& table, const Stacking& stacking) {
    std::vector<ConventionFit> fits;
    // The tables that come with HexJSON have its numbers under q and r.
    const bool may_be_hexjson = table.axes == std::vector<std::string>{"q", "r"} ||
                                (table.convention != nullptr && table.convention->engine == Engine::hexjson);
    for (const Convention& convention : may_be_hexjson ? conventions() : game_conventions()) {
        // One number of two is no reading of a cell.
        const bool is_too_short =
            convention.axes.size() == 1 && table.axes.size() > 1 && &convention != table.convention;
        if (table.suits(convention) && !is_too_short && (stacking.is_fcc() || !convention.needs_fcc)) {
            fits.push_back(measure_fit(table, convention, stacking));
        }
    }
    bool is_flat = table.axes.size() == 3 && table.axes[2] == "z";
    for (std::size_t row = 0; is_flat && row < std::min(table.size(), most_ranked_rows); ++row) {
        is_flat = table.numbers[3 * row + 2] == 0;
    }
    const auto score = [](const ConventionFit& fit) { return std::pair(-fit.connected, fit.refused); };
    const auto place = [&](const ConventionFit& fit) {
        // Unity prints a flat map's cells with a third number, which is 0.
        const bool is_engines = table.things.engine == Engine::unity && fit.convention->allows_zero_z;
        // Labels are listed column by column, so their steps say nothing of the stagger.
        const bool is_tabletop =
            table.labels != LabelStyle::none && fit.convention == &offset_convention(Stagger::even_q);
        return std::tuple(!is_tabletop, score(fit), fit.convention != table.convention, !is_engines,
                          is_flat && fit.convention->has_layer(),
                          fit.convention->axes.size() != table.axes.size());
    };
    std::stable_sort(fits.begin(), fits.end(),
                     [&](const ConventionFit& a, const ConventionFit& b) { return place(a) < place(b); });
    for (std::size_t i = 1; i < fits.size(); ++i) {
        fits[i].rank = score(fits[i]) == score(fits[i - 1]) ? fits[i - 1].rank : static_cast<Coord>(i) + 1;
    }
    return fits;
}

} // namespace hexscope::io
