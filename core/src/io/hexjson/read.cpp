#include "format.hpp"

#include "boundaries.hpp"
#include "chunk_filler.hpp"
#include "grid_choice.hpp"
#include "id_channels.hpp"
#include "outline.hpp"
#include "palette_colors.hpp"
#include "source.hpp"
#include "table/rows/names.hpp"
#include "json/part.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <deque>

namespace hexscope::io::hexjson {
namespace {

constexpr Coord most_warnings = 20;

Result<const Convention*> convention_of_layout(std::string_view layout) {
    return find_convention(std::string(layout_prefix).append(layout));
}

/// One property of the hexes that have one rank. It is read as names, and may turn out to be numbers.
struct Column {
    std::string key;
    int rank = 1;
    table::NameIndex names{};
    ChunkFiller values{};
    bool are_numbers = true;

    Channel channel() && {
        Channel made{.name = ranked_name(channel_name_of(key), rank),
                     .palette = names.palette(),
                     .values = std::move(values).grid()};
        if (are_numbers) {
            return with_numbers(made);
        }
        // Names that no two hexes share are written on them; kinds only colour them.
        const bool are_kinds =
            names.size() <= max_categories && 2 * std::ssize(*made.palette) <= made.values.size();
        made.kind = are_kinds ? ChannelKind::category : ChannelKind::text;
        take_css_colors(made);
        return made;
    }

    static Channel with_numbers(const Channel& texts) {
        Channel made{texts.name, ChannelKind::number};
        std::vector<Value> numbers{no_value};
        for (const auto& [value, swatch] : *texts.palette) {
            numbers.push_back(made.numbers.add(parse_real(swatch.name).value_or(0)));
        }
        ValueGrid::Writer writer(made.values);
        texts.values.for_each([&](Site site, Value value) { writer.set(site, numbers[value]); });
        made.range = made.number_extent();
        return made;
    }
};

/// The first hex of each cell, or the second, and so on.
struct RankedHexes {
    Palette ids;
    ChunkFiller values;
    std::map<std::string, Column*, std::less<>> columns_by_key;
    std::deque<Column> columns;
};

class HexReader {
public:
    HexReader(const MapText& file, ReadMap& map, HexJsonSource& source)
        : text_(file.text), map_(&map), source_(&source) {}

    Status read(const Outline& outline) {
        json::Tree record;
        for (const Outline::Part& hex : outline.hexes) {
            checkpoint(10);
            const std::optional<json::SyntaxError> fault = record.parse(text_.substr(hex.offset)).fault;
            if (const Status added =
                    fault ? Error::of(fault->code, fault->cause) : add_hex(hex, record.root());
                !added) {
                return error_at_line(lines_.line_at(hex.offset), added.error());
            }
        }
        if (warnings_ > most_warnings) {
            map_->warnings.push_back(
                {fmt::format("and {} more like these", with_commas(warnings_ - most_warnings))});
        }
        for (; !ranks_.empty(); ranks_.pop_back()) {
            RankedHexes& hexes = ranks_.back();
            map_->document.add_channel({.name = ranked_name(id_channel, std::ssize(ranks_)),
                                        .kind = ChannelKind::text,
                                        .palette = std::make_shared<Palette>(std::move(hexes.ids)),
                                        .values = std::move(hexes.values).grid()});
            for (Column& column : hexes.columns) {
                map_->document.add_channel(std::move(column).channel());
            }
        }
        return Success{};
    }

private:
    void warn(const Outline::Part& hex, const std::string& cause) {
        if (++warnings_ <= most_warnings) {
            map_->warnings.push_back(error_at_line(lines_.line_at(hex.offset), cause));
        }
    }

    Value id_at(int rank, Site site) {
        return rank > std::ssize(ranks_) ? no_value : counted_slot(ranks_[rank - 1].values, site);
    }

    Value& counted_slot(ChunkFiller& values, Site site) {
        chunks_ -= values.chunk_count();
        Value& slot = values.at(site);
        chunks_ += values.chunk_count();
        return slot;
    }

    Status add_hex(const Outline::Part& hex, const json::Node& record) {
        const Result<Site> site = site_of(record, *source_->convention);
        int rank = 1;
        while (site && id_at(rank, *site) != no_value) {
            ++rank;
        }
        if (!site || rank > max_ids_on_cell) {
            source_->unplaced.push_back(hex.text);
            warn(hex, fmt::format("hex {} is kept for saving, but is not shown: {}", quote(hex.text),
                                  site ? fmt::format("its cell has {} already", max_ids_on_cell)
                                       : site.error().cause));
            return Success{};
        }
        if (rank > 1) {
            warn(hex,
                 fmt::format("{} and {} are both at {}; the later is in channel {}",
                             quote(ranks_[0].ids.at(id_at(1, *site)).name), quote(hex.text),
                             format_cell(*site, *source_->convention), quote(ranked_name(id_channel, rank))));
        }
        RankedHexes& hexes = rank > std::ssize(ranks_) ? ranks_.emplace_back() : ranks_[rank - 1];
        const Value id = counted_slot(hexes.values, *site) = static_cast<Value>(hexes.ids.size() + 1);
        hexes.ids.emplace_hint(hexes.ids.end(), id, Swatch{hex.text, category_color(id - 1)});
        for (const json::Node& member : record) {
            if (member.key() != "q" && member.key() != "r" && !member.key().empty() && !is_blank(member)) {
                HEXSCOPE_TRY(column, column_for(member.key(), rank));
                column->are_numbers = column->are_numbers && member.number();
                counted_slot(column->values, *site) = column->names.add(text_of(member)).first;
            }
        }
        return check_chunk_count(chunks_);
    }

    Result<Column*> column_for(std::string_view key, int rank) {
        RankedHexes& hexes = ranks_[rank - 1];
        if (const auto known = hexes.columns_by_key.find(key); known != hexes.columns_by_key.end()) {
            return known->second;
        }
        if (++columns_ + max_ids_on_cell > max_map_channels) {
            return Error::of(ErrorCode::too_large, "too many different properties: the limit is " +
                                                       count_of(max_map_channels, "channel"));
        }
        hexes.columns.push_back({std::string(key), rank});
        return hexes.columns_by_key[std::string(key)] = &hexes.columns.back();
    }

    std::string_view text_;
    LineCounter lines_{text_};
    ReadMap* map_;
    HexJsonSource* source_;
    std::deque<RankedHexes> ranks_;
    Coord columns_ = 0;
    Coord warnings_ = 0;
    Coord chunks_ = 0;
};

Result<const Convention*> find_layout(const Outline& outline, const MapText& file, ReadMap& map) {
    if (!outline.layout) {
        return assume_convention(conventions_of(Engine::hexjson), file.options, "it names no layout", map);
    }
    const Result<const Convention*> own = convention_of_layout(outline.layout->text);
    if (!own) {
        return error_at_line(LineCounter(file.text).line_at(outline.layout->offset),
                             "unknown layout " + quote(outline.layout->text) +
                                 "; it must be odd-r, even-r, odd-q or even-q",
                             ErrorCode::unknown_name);
    }
    if (file.options.read_as != nullptr && file.options.read_as->axes.size() != 2) {
        return Error::of(ErrorCode::invalid_argument, "a hex has two numbers, q and r", "--read-as");
    }
    return file.options.read_as != nullptr ? file.options.read_as : *own;
}

void take_boundaries(std::string_view text, HexJsonSource& source, ReadMap& map) {
    json::Tree tree;
    if (tree.parse(text).fault || !tree.root().is(json::Kind::object)) {
        return;
    }
    std::vector<std::string> unread;
    map.document.links = source.links = read_boundaries(tree.root(), *source.convention, unread);
    if (unread.empty()) {
        std::erase(source.other_members, "boundaries");
    } else {
        map.warnings.push_back({fmt::format("the boundary {} is kept for saving, but is not shown: it needs "
                                            "a name of its own, and edges with q, r and an e from 1 to 6",
                                            quote(unread.front()))});
    }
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
    HEXSCOPE_TRY(outline, outline_of(file.text));
    ReadMap map;
    HEXSCOPE_TRY(convention, find_layout(outline, file, map));
    map.document = {.convention = convention, .top = convention->orientation()};
    const auto source = std::make_shared<HexJsonSource>();
    source->text = file.owner;
    source->convention = convention;
    source->other_members = outline.other_members;
    HEXSCOPE_CHECK(HexReader(file, map, *source).read(outline));
    if (outline.boundaries) {
        take_boundaries(std::string_view(file.text).substr(*outline.boundaries), *source, map);
    }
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
    const Document as_read =
        kept["text"].unwrap(read({*text, file.path, file.read_file, options, {}, text})).document;
    map.document.source = as_read.source;
    map.document.links = as_read.links;
    return Success{};
}

} // namespace hexscope::io::hexjson
