#include <hexscope/io/table_map.hpp>

#include "link_settings.hpp"
#include "palette_colors.hpp"
#include "table/rows/column.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io {
namespace {

/// Two lists that are each in the order of their lines, as one.
LineNotes merged(LineNotes notes, const LineNotes& others) {
    notes.first.insert(notes.first.end(), others.first.begin(), others.first.end());
    std::stable_sort(notes.first.begin(), notes.first.end(),
                     [](const LineNote& a, const LineNote& b) { return a.line < b.line; });
    notes.first.resize(std::min(notes.first.size(), LineNotes::most_kept));
    notes.count += others.count;
    return notes;
}

/// A tabletop key has names and notes after its terrain, and they must not hide it.
void raise_terrain(std::vector<TableColumn>& columns) {
    const auto terrain = std::ranges::find_if(columns, [](const TableColumn& column) {
        const std::string name = fold_name(column.channel.name);
        return column.channel.kind == ChannelKind::category && column.channel.palette &&
               (name == "terrain" || name == "biome" || is_mostly_ground(*column.channel.palette));
    });
    if (terrain != columns.end()) {
        terrain->channel.palette = with_ground_colors(*terrain->channel.palette);
        std::rotate(terrain, terrain + 1, columns.end());
    }
}

bool is_null(const TableColumn& column, std::uint32_t row) {
    const std::size_t low = column.nulls.partition_point([&](std::uint32_t null) { return null < row; });
    return low < column.nulls.size() && column.nulls[low] == row;
}

Result<std::vector<LinkSet>> place_links(const Table& table, const Convention& convention) {
    std::vector<LinkSet> sets = table.declared.links;
    for (std::size_t i = 0; i < table.links.size(); ++i) {
        const TableLink& written = table.links[i];
        const auto read = [&]() -> Result<Link> {
            HEXSCOPE_TRY(from, convention.read(convention.completed(written.from)));
            HEXSCOPE_TRY(to, convention.read(convention.completed(written.to)));
            return link_between(sets[written.kind].kind.name, from, to, convention);
        };
        const Result<Link> link = read();
        if (!link) {
            return error_at_line(written.line, link.error().at(fmt::format("links[{}]", i))).at(table.name);
        }
        sets[written.kind].set(*link);
    }
    return sets;
}

} // namespace

std::size_t PlacedTable::KeyHash::operator()(const ChunkKey& key) const {
    const auto part = [](Coord number, std::uint64_t odd) {
        return static_cast<std::uint64_t>(number) * odd;
    };
    return part(key.q, 0x9E37'79B9'7F4A'7C15U) ^ part(key.r, 0xC2B2'AE3D'27D4'EB4FU) ^
           part(key.layer, 0x1656'67B1'9E37'79F9U);
}

Result<PlacedTable> PlacedTable::place(Table table, const Convention& convention, const Stacking& stacking,
                                       const KeepGoing& progress) {
    HEXSCOPE_CHECK(table.check_suits(convention, stacking));
    PlacedTable placed;
    placed.blank_ = {
        .stacking = stacking, .convention = &convention, .top = table.top.value_or(Orientation::pointy)};
    if (table.convention != nullptr && same_numbers(convention, *table.convention)) {
        placed.blank_.markers = table.declared.markers;
        placed.blank_.rectangle = table.declared.rectangle;
    }
    HEXSCOPE_TRY(links, place_links(table, convention));
    placed.blank_.links = std::move(links);
    placed.columns_ = table.columns;
    std::optional<std::size_t> frames_at;
    if (table.frame_column) {
        placed.columns_.erase(placed.columns_.begin() + static_cast<std::ptrdiff_t>(*table.frame_column));
        frames_at = table.columns.size() - 1 - *table.frame_column;
    }
    if (table.labels != LabelStyle::none && !frames_at) {
        raise_terrain(placed.columns_);
    }
    placed.table_ = std::move(table);
    try {
        placed.add_spare_axes();
        placed.add_bare_cells();
        if (const Status status = placed.find_places(progress); !status) {
            return status.error().at(placed.table_.name);
        }
        placed.order_by_frame();
        placed.link_rows();
    } catch (const std::bad_alloc&) {
        return Error::of(ErrorCode::too_large, "there is not enough memory to open it", placed.table_.name);
    }
    // Where no cell has two of them, a table's frames may as well be a sprite's.
    const bool is_listing =
        placed.table_.format == TableFormat::delimited || placed.table_.format == TableFormat::json;
    if (frames_at && is_listing && !placed.has_history_) {
        placed.frame_channel_ = placed.columns_.size() - *frames_at;
        placed.columns_.insert(placed.columns_.end() - static_cast<std::ptrdiff_t>(*frames_at),
                               placed.table_.columns[*placed.table_.frame_column]);
    }
    for (const TableColumn& column : placed.columns_) {
        placed.blank_.add_channel(column.channel);
    }
    return placed;
}

void PlacedTable::add_spare_axes() {
    const std::size_t width = table_.axes.size();
    for (std::size_t axis = width; axis-- > convention().axes.size();) {
        TableColumn column{{.name = table_.axes[axis], .kind = ChannelKind::number}};
        NumberRange& range = column.channel.range;
        for (std::size_t row = 0; row < table_.size(); ++row) {
            const auto number = static_cast<double>(table_.numbers[row * width + axis]);
            range = {row == 0 ? number : std::min(range.low, number),
                     row == 0 ? number : std::max(range.high, number)};
            column.values.push_back(column.channel.numbers.add(number));
        }
        // Engines write a flat map's cells as (x, y, 0).
        if (column.channel.name != "z" || range != NumberRange{0, 0}) {
            columns_.insert(columns_.begin(), std::move(column));
        }
    }
}

void PlacedTable::add_bare_cells() {
    TableColumn bare{{.name = std::string(bare_cells_channel)}};
    const Value present = bare.channel.value_named("cell");
    for (std::size_t row = 0; row < table_.size(); ++row) {
        if (std::all_of(columns_.begin(), columns_.end(),
                        [&](const TableColumn& c) { return c.at(row) == no_value; })) {
            while (bare.values.size() < row) {
                bare.values.push_back(no_value);
            }
            bare.values.push_back(present);
        }
    }
    const auto has_its_name = [&](const TableColumn& column) {
        return column.channel.name == bare.channel.name;
    };
    while (std::any_of(columns_.begin(), columns_.end(), has_its_name)) {
        bare.channel.name.insert(0, "other ");
    }
    has_bare_cells_ = !bare.values.empty();
    if (has_bare_cells_) {
        columns_.insert(columns_.begin(), std::move(bare));
    }
}

Status PlacedTable::find_places(const KeepGoing& progress) {
    constexpr std::size_t rows_between_reports = 65'536;
    const std::size_t most_chunks =
        max_table_map_bytes / (chunk_cells * sizeof(Value)) / (columns_.size() + 1);
    const Convention& convention = this->convention();
    LineNotes refused;
    places_.resize(table_.size());
    order_.reserve(table_.size());
    std::uint32_t chunk = 0;
    for (std::uint32_t row = 0; row < table_.size(); ++row) {
        checkpoint();
        if (row % rows_between_reports == 0 && progress &&
            !progress(row / static_cast<double>(table_.size()))) {
            return cancelled_error();
        }
        const Result<Site> site = convention.read(table_.coordinates(row, convention));
        if (!site) {
            refused.add(table_.line(row), [&] { return site.error().cause; });
            continue;
        }
        if (const ChunkKey key = chunk_of(*site); chunks_.empty() || key != chunks_[chunk]) {
            const auto [entry, is_new] =
                chunk_numbers_.try_emplace(key, static_cast<std::uint32_t>(chunks_.size()));
            chunk = entry->second;
            if (is_new) {
                chunks_.push_back(key);
            }
        }
        if (chunks_.size() > most_chunks) {
            return Error::of(
                ErrorCode::too_large,
                fmt::format("the cells are too widely scattered: with {} they may touch {} blocks of "
                            "32 × 32 cells, which is 1 GiB; are the coordinates pixels?",
                            count_of(std::ssize(columns_), "channel"),
                            with_commas(static_cast<Coord>(most_chunks))),
                fmt::format("line {}", table_.line(row)));
        }
        places_[row] = static_cast<std::uint32_t>(chunk * chunk_cells + slot_of(*site));
        order_.push_back(row);
    }
    if (order_.empty() && refused.count > 0) {
        return Error::of(convention.read(table_.coordinates(0, convention)).error().code,
                         "no line holds a cell; here, " + refused.first[0].reason,
                         fmt::format("line {}", refused.first[0].line));
    }
    skipped_ = merged(table_.skipped, refused);
    return Success{};
}

void PlacedTable::order_by_frame() {
    if (table_.frames.empty()) {
        return;
    }
    const auto earlier = [&](std::uint32_t a, std::uint32_t b) {
        return table_.frames[a] < table_.frames[b];
    };
    if (!std::is_sorted(order_.begin(), order_.end(), earlier)) {
        std::stable_sort(order_.begin(), order_.end(), earlier);
    }
    for (const std::uint32_t row : order_) {
        if (frames_.empty() || frames_.back() != table_.frames[row]) {
            frames_.push_back(table_.frames[row]);
        }
    }
}

void PlacedTable::link_rows() {
    last_row_.assign(chunks_.size() * chunk_cells, no_row);
    previous_.resize(table_.size());
    for (const std::uint32_t row : order_) {
        previous_[row] = std::exchange(last_row_[places_[row]], row);
        if (previous_[row] != no_row) {
            note_duplicate(row);
        }
    }
}

bool PlacedTable::lists_every_column(std::uint32_t row, std::uint32_t earlier) const {
    // Rows that share no column add to each other, and so do records and the lines of a log.
    const auto has = [&](std::uint32_t one, const TableColumn& column) {
        return column.at(one) != no_value && !is_bare_column(column);
    };
    const auto is_bare = [&](std::uint32_t one) {
        return std::ranges::none_of(columns_, [&](const TableColumn& c) { return has(one, c); });
    };
    return table_.format == TableFormat::delimited &&
           (is_bare(row) || is_bare(earlier) || std::ranges::any_of(columns_, [&](const TableColumn& c) {
                return has(row, c) && has(earlier, c);
            }));
}

bool PlacedTable::compare_rows(std::uint32_t row, std::uint32_t earlier) {
    const bool blanks_count = lists_every_column(row, earlier);
    bool repeats = false;
    for (TableColumn& column : columns_) {
        Channel& channel = column.channel;
        const Value now = column.at(row);
        const Value before = column.at(earlier);
        if ((now == no_value || before == no_value) &&
            (now == before || !(blanks_count || is_null(column, now == no_value ? row : earlier)))) {
            continue;
        }
        repeats = true;
        const auto text = [&](Value value) {
            return value == no_value ? "nothing" : quote(channel.text(value));
        };
        if (channel.doubt.empty() && !is_bare_column(column) && now != before &&
            (now == no_value || before == no_value || channel.text(now) != channel.text(before))) {
            channel.doubt = table::doubt_at(
                table_, {table_.line(row),
                         fmt::format("{} of cell {} is {} here, but {} on line {}; keep one of them",
                                     quote(channel.name), format_cell(site(row), convention()), text(now),
                                     text(before), table_.line(earlier))});
        }
    }
    return repeats;
}

void PlacedTable::note_duplicate(std::uint32_t row) {
    // A cell may have a row for each column. With more rows than that, one of them is noted anyway.
    std::uint32_t earlier = previous_[row];
    bool is_noted = false;
    for (std::size_t looked = 0; looked < columns_.size() && earlier != no_row;
         ++looked, earlier = previous_[earlier]) {
        if (!table_.frames.empty() && table_.frames[earlier] != table_.frames[row]) {
            has_history_ = true;
            return;
        }
        if (compare_rows(row, earlier) && !std::exchange(is_noted, true)) {
            duplicates_.add(table_.line(row), [&] {
                return fmt::format("{} is also on line {}; the later values count",
                                   format_cell(site(row), convention()), table_.line(earlier));
            });
        }
    }
}

} // namespace hexscope::io
