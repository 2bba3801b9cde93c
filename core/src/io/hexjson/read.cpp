#include "format.hpp"

#include "chunk_filler.hpp"
#include "grid_choice.hpp"
#include "id_channels.hpp"
#include "source.hpp"
#include "table/rows/names.hpp"
#include "json/part.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <unordered_map>

namespace hexscope::io::hexjson {
namespace {

constexpr Coord most_warnings = 20;

Result<const Convention*> convention_of_layout(std::string_view layout) {
    return find_convention(std::string(layout_prefix).append(layout));
}

/// One property of the hexes that have one rank.
struct Column {
    std::string key;
    int rank = 1;
    std::vector<std::pair<Site, const json::Node*>> values{};
};

class HexReader {
public:
    HexReader(const MapText& file, ReadMap& map, HexJsonSource& source)
        : lines_(file.text), map_(&map), source_(&source) {}

    Status read(const json::Node& hexes) {
        for (const json::Node& record : hexes) {
            checkpoint(10);
            HEXSCOPE_CHECK(add_hex(record));
        }
        if (warnings_ > most_warnings) {
            map_->warnings.push_back(
                {fmt::format("and {} more like these", with_commas(warnings_ - most_warnings))});
        }
        std::ranges::stable_sort(columns_, std::greater{}, &Column::rank);
        for (const Column& column : columns_) {
            HEXSCOPE_CHECK(add_channel(column));
        }
        return Success{};
    }

private:
    void warn(const json::Node& record, const std::string& cause) {
        if (++warnings_ <= most_warnings) {
            map_->warnings.push_back(error_at_line(lines_.line_at(record.offset()), cause));
        }
    }

    Status add_hex(const json::Node& record) {
        const Result<Site> site = site_of(record, *source_->convention);
        int rank = 1;
        for (; site && rank <= max_ids_on_cell && ids_[rank - 1].get(*site) != no_value; ++rank) {
        }
        if (!site || rank > max_ids_on_cell) {
            source_->unplaced.emplace_back(record.key());
            warn(record, fmt::format("hex {} is kept for saving, but is not shown: {}", quote(record.key()),
                                     site ? fmt::format("its cell has {} already", max_ids_on_cell)
                                          : site.error().cause));
            return Success{};
        }
        if (rank > 1) {
            warn(record,
                 fmt::format("{} and {} are both at {}; the later is in channel {}",
                             quote(records_[ids_[0].get(*site) - 1]->key()), quote(record.key()),
                             format_cell(*site, *source_->convention), quote(ranked_name(id_channel, rank))));
        }
        records_.push_back(&record);
        ids_[rank - 1].set(*site, static_cast<Value>(records_.size()));
        column_for("", rank).values.emplace_back(*site, &record);
        for (const json::Node& member : record) {
            if (member.key() != "q" && member.key() != "r" && !member.key().empty() &&
                !member.is(json::Kind::null)) {
                column_for(member.key(), rank).values.emplace_back(*site, &member);
            }
            if (std::ssize(columns_) > max_map_channels) {
                return error_at_line(lines_.line_at(member.offset()),
                                     "too many different properties: the limit is " +
                                         with_commas(max_map_channels),
                                     ErrorCode::too_large);
            }
        }
        const Status fits = check_chunk_count(2 * std::ssize(ids_[0].chunks()));
        return fits ? fits : error_at_line(lines_.line_at(record.offset()), fits.error());
    }

    /// The ids are under the empty key.
    Column& column_for(std::string_view key, int rank) {
        const auto [entry, is_new] = places_[rank - 1].try_emplace(key, columns_.size());
        return is_new ? columns_.emplace_back(Column{std::string(key), rank}) : columns_[entry->second];
    }

    Status add_channel(const Column& column) {
        const bool is_id = column.key.empty();
        const bool are_numbers = !is_id && std::ranges::all_of(column.values, [](const auto& entry) {
            return entry.second->number().has_value();
        });
        Channel channel{ranked_name(is_id ? id_channel : channel_name_of(column.key), column.rank),
                        ChannelKind::number};
        table::NameIndex names;
        ChunkFiller values;
        for (const auto& [site, node] : column.values) {
            checkpoint();
            values.set(site, are_numbers
                                 ? channel.numbers.add(*node->number())
                                 : names.add(is_id ? std::string(node->key()) : text_of(*node)).first);
            HEXSCOPE_CHECK(check_chunk_count(chunks_ + values.chunk_count()));
        }
        chunks_ += values.chunk_count();
        channel.values = std::move(values).grid();
        if (are_numbers) {
            channel.range = channel.number_extent();
        } else {
            // Names that no two hexes share are written on them; kinds only colour them.
            const bool are_kinds =
                !is_id && names.size() <= max_categories && 2 * names.size() <= column.values.size();
            channel.kind = are_kinds ? ChannelKind::category : ChannelKind::text;
            channel.palette = names.palette();
            take_css_colors(channel);
        }
        map_->document.add_channel(std::move(channel));
        return Success{};
    }

    LineCounter lines_;
    ReadMap* map_;
    HexJsonSource* source_;
    std::vector<const json::Node*> records_;
    std::array<ValueGrid, max_ids_on_cell> ids_; ///< Places in `records_`, from 1.
    std::array<std::unordered_map<std::string_view, std::size_t>, max_ids_on_cell> places_;
    std::vector<Column> columns_;
    Coord warnings_ = 0;
    Coord chunks_ = 0;
};

Result<const Convention*> find_layout(const json::Node& root, const MapText& file, ReadMap& map) {
    const json::Node* layout = member_of(root, "layout");
    if (layout == nullptr) {
        return assume_convention(conventions_of(Engine::hexjson), file.options, "it names no layout", map);
    }
    const Result<const Convention*> own = convention_of_layout(layout->text());
    if (!own) {
        return error_at_line(LineCounter(file.text).line_at(layout->offset()),
                             "unknown layout " + quote(layout->text()) +
                                 "; it must be odd-r, even-r, odd-q or even-q",
                             ErrorCode::unknown_name);
    }
    if (file.options.read_as != nullptr && file.options.read_as->axes.size() != 2) {
        return Error::of(ErrorCode::invalid_argument, "a hex has two numbers, q and r", "--read-as");
    }
    return file.options.read_as != nullptr ? file.options.read_as : *own;
}

} // namespace

bool recognises(const ContentSample& sample) {
    return sample.has("hexes", "{") && sample.has("layout") &&
           convention_of_layout(sample.members.find("layout")->second);
}

Result<ReadMap> read(const MapText& file) {
    if (file.text.size() > max_bytes) {
        return Error::of(ErrorCode::too_large, "too large: the limit is 256 MiB for HexJSON");
    }
    json::Tree tree;
    HEXSCOPE_CHECK(tree.parse_whole(file.text));
    const json::Node* hexes = member_of(tree.root(), "hexes");
    if (hexes == nullptr || !hexes->is(json::Kind::object)) {
        return error_at_line(
            LineCounter(file.text).line_at((hexes != nullptr ? *hexes : tree.root()).offset()),
            "not HexJSON: it needs \"hexes\", an object with a member for each id", ErrorCode::unsupported);
    }
    ReadMap map;
    HEXSCOPE_TRY(convention, find_layout(tree.root(), file, map));
    map.document = {.convention = convention, .top = convention->orientation()};
    const auto source = std::make_shared<HexJsonSource>();
    source->text = file.owner;
    source->convention = convention;
    for (const json::Node& member : tree.root()) {
        if (member.key() != "layout" && member.key() != "hexes" &&
            std::ssize(source->other_members) < most_warnings) {
            source->other_members.emplace_back(member.key());
        }
    }
    HEXSCOPE_CHECK(HexReader(file, map, *source).read(*hexes));
    if (const std::optional<std::size_t> comment = json::first_comment(file.text)) {
        map.left_out.push_back(
            error_at_line(LineCounter(file.text).line_at(*comment), "comments are left out"));
    }
    raise_best_channel(map.document, 0);
    map.document.source = source;
    return map;
}

Status read_source(const json::Part& kept, const MapText& file, ReadMap& map) {
    const auto text = std::make_shared<const std::string>(kept["text"].text());
    const ReadOptions options{.read_as = kept["coords"].unwrap(find_convention(kept["coords"].text()))};
    map.document.source =
        kept["text"].unwrap(read({*text, file.path, file.read_file, options, {}, text})).document.source;
    return Success{};
}

} // namespace hexscope::io::hexjson
