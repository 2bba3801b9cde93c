// Chooses how each part of a trace is shown, so that all can be seen at once.

#include "features/trace/data_view.hpp"

#include <hexscope/map/named_colors.hpp>
#include <hexscope/map/terrain.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app::trace {
namespace {

// Purple and orange stay apart under colour blindness, and neither is a colour of water or grass.
constexpr std::array signed_ramp{rgb(0x4B1F8F), rgb(0x9B82CF), rgb(0xF4F1EC), rgb(0xF9A64A), rgb(0xC84A00)};
constexpr std::array heat_ramp{rgb(0xFFF6D6), rgb(0xFDC65B), rgb(0xF0752E), rgb(0xB8153A)};
constexpr std::array second_heat_ramp{rgb(0xEDF4FF), rgb(0x9DB8F5), rgb(0x6A5BD8), rgb(0x47127F)};

constexpr std::array token_colors{rgb(0x2B7BF3), rgb(0xF2D02E), rgb(0xD8332F), rgb(0xC552C9), rgb(0x22C3D6),
                                  rgb(0xF5862B), rgb(0xF4F4F4), rgb(0x14906B), rgb(0xFF9EC4), rgb(0x6B4BD8)};
constexpr std::array outline_colors{rgb(0x4DF0FF), rgb(0xFF7BE5), rgb(0xFFF06A), rgb(0xFFFFFF),
                                    rgb(0xFFAE5C), rgb(0xB6A8FF), rgb(0xB4FF6E)};

const io::EntityField* first_field(const io::Entity& entity, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        for (const io::EntityField& field : entity.fields) {
            if (field.name.substr(field.name.find_last_of('.') + 1) == name) {
                return &field;
            }
        }
    }
    return nullptr;
}

std::optional<Color> color_word(std::string_view name) {
    constexpr std::array<std::string_view, token_colors.size()> words{
        "blue", "yellow", "red", "magenta", "cyan", "orange", "white", "green", "pink", "purple"};
    const auto found = std::ranges::find(words, fold_name(name));
    return found != words.end() ? std::optional(token_colors[found - words.begin()]) : std::nullopt;
}

Color outline_color(TraceView& trace, std::string_view name) {
    if (const std::optional<Color> said = color_word(name.substr(name.find_last_of(' ') + 1))) {
        return mix(*said, rgb(0xFFFFFF), 0.3);
    }
    trace.outlines.try_emplace(std::string(name), trace.outlines.size());
    return trace.color_of(name);
}

bool is_about_walls(const Channel& channel) {
    return channel.kind == ChannelKind::number && wall_hint_of(channel.name) != WallHint::none;
}

/// The channel that colours whole cells. Over a map, only the trace's own ground may.
std::optional<std::size_t> choose_fill(const TraceView& trace, bool has_map) {
    const std::vector<Channel>& channels = trace.moment.document.channels;
    std::optional<std::size_t> best;
    int best_rank = has_map ? 2 : 0;
    for (std::size_t at = 0; at < channels.size(); ++at) {
        const io::TraceChannel& about = trace.timeline.channels()[at];
        const bool is_category = channels[at].kind == ChannelKind::category;
        const bool can_fill = (is_category || channels[at].kind == ChannelKind::number) &&
                              about.lasting != io::Lasting::one_frame && !about.is_tag;
        const bool is_natural = is_category && is_mostly_ground(*channels[at].palette);
        // A few walls or bare cells leave the rest free to be coloured.
        const bool is_sparse = is_about_walls(channels[at]) || about.name == io::bare_cells_channel;
        int rank = is_sparse ? 1 : 2;
        rank += about.is_ground && !is_sparse ? 1 + (is_category ? 1 : 0) + (is_natural ? 1 : 0) : 0;
        const bool is_larger = best && channels[at].values.size() > channels[*best].values.size();
        if (can_fill && (rank > best_rank || (rank == best_rank && about.is_ground && is_larger))) {
            best = at;
            best_rank = rank;
        }
    }
    return best;
}

Showing choose_showing(const Channel& channel, const io::TraceChannel& about, const Convention& convention) {
    constexpr std::size_t most_outlined = 6;
    if (channel.kind == ChannelKind::direction) {
        return Showing::arrows;
    }
    if (channel.kind == ChannelKind::number) {
        return channel.range.low == channel.range.high ? Showing::outline : Showing::inset;
    }
    if (const std::string& first = channel.palette->begin()->second.name;
        first.find(',') != first.npos && parse_cell(first, convention)) {
        return Showing::pointers;
    }
    if (channel.kind == ChannelKind::text || about.lasting == io::Lasting::one_frame) {
        return Showing::callouts;
    }
    return channel.palette->size() <= most_outlined ? Showing::outline : Showing::inset;
}

void dress_numbers(TraceView& trace, Channel& channel, Showing showing) {
    auto& [low, high] = channel.range;
    if (showing == Showing::outline) {
        const std::size_t index =
            trace.outlines.try_emplace(channel.name, trace.outlines.size()).first->second;
        channel.ramp = std::span(outline_colors).subspan(index % outline_colors.size(), 1);
    } else if (low < 0 && high > 0) {
        high = std::max(high, -low);
        low = -high;
        channel.ramp = signed_ramp;
    } else if (showing == Showing::inset) {
        channel.ramp =
            std::ranges::count(trace.showings, Showing::inset) % 2 == 0 ? heat_ramp : second_heat_ramp;
    }
}

void dress_walls(Channel& channel, Showing showing) {
    static const std::array filled{*ground_color("floor"), *ground_color("wall")};
    static const std::array inset{Color{}, *ground_color("wall")};
    channel.ramp = showing == Showing::fill ? filled : inset;
    channel.range = wall_hint_of(channel.name) == WallHint::wall ? NumberRange{0, 1} : NumberRange{1, 0};
}

void dress_names(TraceView& trace, Channel& channel, Showing showing) {
    auto& [source, dressed] = trace.palettes[channel.name];
    if (std::exchange(source, channel.palette) != channel.palette) {
        auto palette = std::make_shared<Palette>(*channel.palette);
        for (auto& [value, swatch] : *palette) {
            swatch.color = showing == Showing::outline
                               ? outline_color(trace, channel.name + ": " + swatch.name)
                               : swatch.color;
        }
        dressed = showing == Showing::outline ? palette : with_ground_colors(*palette);
    }
    channel.palette = dressed;
}

std::vector<std::pair<Site, Site>> pointers_of(const Channel& channel, const Convention& convention) {
    constexpr std::size_t most_pointers = 5000;
    std::vector<std::pair<Site, Site>> pointers;
    channel.values.for_each([&](Site site, Value value) {
        if (const Result<Site> target =
                pointers.size() < most_pointers ? parse_cell(channel.text(value), convention) : Error{}) {
            pointers.emplace_back(site, *target);
        }
    });
    return pointers;
}

/// So that the views have cells to fit and to draw where there is no ground.
void add_backdrop(const TraceView& trace, Document& document) {
    static constexpr std::array grey{rgb(0x9A9FA8)};
    Channel backdrop{.name = "visited", .ramp = grey, .is_backdrop = true};
    if (!trace.timeline.has_board()) {
        backdrop.values = trace.timeline.touched();
    }
    for (const io::Alert& alert : trace.moment.alerts) {
        if (alert.kind == io::AlertKind::off_ground) {
            backdrop.name = "off the ground";
            backdrop.values.set(alert.site, 1);
        }
    }
    if (backdrop.values.size() > 0) {
        document.add_channel(std::move(backdrop));
    }
}

Channel set_channel(TraceView& trace, const io::CellList& set) {
    const std::optional<Color> ground = set.is_ground ? ground_color(set.name) : std::nullopt;
    const std::string name = std::string(set.name).append(set.owner.empty() ? "" : ": ").append(set.owner);
    const Color color = ground ? *ground : outline_color(trace, name);
    Channel channel{.name = std::string(set.name),
                    .palette = std::make_shared<const Palette>(Palette{{1, {std::string(set.owner), color}}}),
                    .is_overlay = !ground};
    ValueGrid::Writer writer(channel.values);
    std::ranges::for_each(set.sites, [&](Site site) { writer.set(site, 1); });
    return channel;
}

} // namespace

std::shared_ptr<const Palette> with_ground_colors(const Palette& palette) {
    auto colored = std::make_shared<Palette>(palette);
    std::vector<Color> taken;
    for (auto& [value, swatch] : *colored) {
        const std::optional<Color> color = swatch.is_plain() ? ground_color(swatch.name) : std::nullopt;
        // Two names of one kind must still differ.
        if (color && std::ranges::count(taken, *color) == 0) {
            swatch.color = taken.emplace_back(*color);
        }
    }
    return colored;
}

std::string team_of(const io::Entity& entity) {
    const io::EntityField* field = first_field(entity, {"team", "faction", "side", "owner", "player"});
    return field != nullptr ? field->text() : "";
}

std::string side_of(const io::Entity& entity) {
    if (std::string team = team_of(entity); !team.empty()) {
        return team;
    }
    if (const io::EntityField* field = first_field(entity, {"species", "kind", "type"})) {
        return field->text();
    }
    const std::size_t stem = entity.id.find_last_not_of("0123456789_-# ") + 1;
    return std::string(stem == 0 ? entity.id : entity.id.substr(0, stem));
}

std::string shown_name(const io::Entity& entity) {
    const bool is_number = entity.id.find_first_of("0123456789") == 0;
    const io::EntityField* kind =
        is_number ? first_field(entity, {"name", "species", "kind", "type"}) : nullptr;
    return (kind != nullptr ? kind->text() + ' ' : "").append(entity.id);
}

Color TraceView::color_of(const io::Entity& entity) const {
    const std::string side = side_of(entity);
    const auto found = sides.find(side);
    return color_word(side).value_or(
        token_colors[(found != sides.end() ? found->second : 0) % token_colors.size()]);
}

Color TraceView::color_of(std::string_view name) const {
    const auto found = outlines.find(name);
    return outline_colors[(found != outlines.end() ? found->second : 0) % outline_colors.size()];
}

Document dress(TraceView& trace, bool has_map) {
    Document document = trace.moment.document;
    const std::optional<std::size_t> fill = choose_fill(trace, has_map);
    const bool has_ground = has_map || (fill && trace.timeline.channels()[*fill].is_ground);
    trace.showings.clear();
    trace.pointers.clear();
    for (Channel& channel : document.channels) {
        const io::TraceChannel& about = trace.timeline.channels()[trace.showings.size()];
        const bool is_walls = is_about_walls(channel);
        Showing showing = fill == trace.showings.size()
                              ? Showing::fill
                              : choose_showing(channel, about, *document.convention);
        if (is_walls) {
            showing = channel.range.low == channel.range.high || !has_ground ? Showing::fill : showing;
            dress_walls(channel, showing);
        } else if (channel.kind == ChannelKind::number) {
            dress_numbers(trace, channel, showing);
        } else if (showing == Showing::pointers) {
            trace.pointers[trace.showings.size()] = pointers_of(channel, *document.convention);
        } else if (channel.kind == ChannelKind::category && showing != Showing::callouts) {
            dress_names(trace, channel, showing);
        }
        channel.is_overlay = showing != Showing::fill;
        // The ground's own numbers, such as its costs, would crowd out what happens on it.
        const bool is_detail = about.is_ground && has_ground && showing == Showing::inset && !is_walls;
        channel.visible = channel.visible && !is_detail && !about.is_tag;
        trace.showings.push_back(showing);
    }
    add_backdrop(trace, document);
    for (const io::ThingKind kind : {io::ThingKind::set, io::ThingKind::path}) {
        constexpr std::size_t most_colored_ahead = 32;
        const std::span<const std::string_view> names = trace.timeline.list_names(kind);
        for (const std::string_view name : names.first(std::min(names.size(), most_colored_ahead))) {
            outline_color(trace, name);
        }
    }
    trace.sets.clear();
    for (const io::CellList& set : trace.moment.sets) {
        trace.sets.push_back(set_channel(trace, set));
    }
    for (const io::Entity& entity : trace.moment.entities) {
        trace.sides.try_emplace(side_of(entity), trace.sides.size());
    }
    return document;
}

} // namespace hexscope::app::trace
