#include "figure/map_legend.hpp"

#include "drawing/art/line_pieces.hpp"
#include "drawing/art/symbols.hpp"
#include "drawing/overlay_widgets.hpp"
#include "drawing/typeface.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <set>

namespace hexscope::app::figure {
namespace {

constexpr double sample_size = 26;
constexpr double legend_line = 33;
constexpr double legend_gap = 12;
constexpr double legend_text = 15;
constexpr double bar_line = 44; ///< For the ramp and the scale.
constexpr std::size_t most_legend_values = 40;

double text_width(const RichText& text) {
    return typeface(false).width(printable(text.plain())) * legend_text / typeface(false).line_height();
}

double column_width(const std::vector<MapLegend::Entry>& entries) {
    double widest = 0;
    for (const MapLegend::Entry& entry : entries) {
        widest = std::max(widest, text_width(entry.text));
    }
    return widest + sample_size + 26;
}

void add_swatches(const Channel& channel, const std::set<Value>& values, Orientation top,
                  std::vector<MapLegend::Entry>& entries) {
    const auto has_own_cost = [&](Value value) {
        return channel.swatch(value) != nullptr && channel.swatch(value)->cost != 1;
    };
    const bool shows_costs =
        channel.kind == ChannelKind::category && std::ranges::any_of(values, has_own_cost);
    for (const Value value : values) {
        const Swatch swatch = channel.swatch(value) != nullptr
                                  ? *channel.swatch(value)
                                  : Swatch{channel.text(value), channel.color(value)};
        const std::string cost = !shows_costs ? "" : "  " + (swatch.cost ? format_cost(*swatch.cost) : "×");
        entries.push_back({swatch_sample(swatch, channel.kind, top, {0, 0}, sample_size),
                           RichText(shortened(swatch.name, 28)) << muted(cost)});
    }
}

void add_link_kinds(const Document& document, std::span<const Site> sites,
                    std::vector<MapLegend::Entry>& entries) {
    for (const LinkSet& links : document.links) {
        ValueGrid::Reader reader(links.grid);
        if (std::ranges::any_of(sites, [&](Site site) { return linked_sides(reader, site) != 0; })) {
            const LinkKind& kind = links.kind;
            const std::string cost = kind.blocks     ? "×"
                                     : kind.cost     ? format_cost(*kind.cost)
                                     : kind.adds > 0 ? '+' + format_cost(kind.adds)
                                                     : "";
            entries.push_back({link_sample(kind, {0, 0}, sample_size),
                               RichText(shortened(kind.name, 28)) << muted(cost.empty() ? "" : "  " + cost)});
        }
    }
}

/// "6 miles" times 5 is "30 miles". Empty if it does not begin with a number.
std::string multiplied(const std::string& measure, double times) {
    const std::size_t end = std::min(measure.find_first_not_of("0123456789."), measure.size());
    const Result<double> number = parse_real(measure.substr(0, end));
    return number && !measure.substr(end).starts_with(',')
               ? format_cost(*number * times) + measure.substr(end)
               : "";
}

void add_scale_bar(Drawing& drawing, const std::string& measure, double cell, glm::dvec2 right_end,
                   double room) {
    Coord cells = 1;
    for (int step = 0; static_cast<double>(cells) * cell < room / 2.5; ++step) {
        cells = step % 3 == 1 ? cells / 2 * 5 : cells * 2;
    }
    const double length = static_cast<double>(cells) * cell;
    const glm::dvec2 low = right_end - glm::dvec2(length, 0);
    const Coord parts = cells % 5 == 0 ? 5 : cells;
    for (Coord part = 0; part < parts; ++part) {
        const double from = low.x + length * static_cast<double>(part) / static_cast<double>(parts);
        const double to = from + length / static_cast<double>(parts);
        drawing.emplace_back(Polygon{{{from, low.y}, {to, low.y}, {to, low.y + 6}, {from, low.y + 6}},
                                     is_even(part) ? printed_edge : white,
                                     printed_edge,
                                     0.8});
    }
    const std::string hexes = std::to_string(cells) + (cells == 1 ? " hex" : " hexes");
    const std::string whole = multiplied(measure, static_cast<double>(cells));
    const RichText text = measure.empty() ? RichText(hexes)
                                          : RichText(muted("1 hex = " + measure + "      "))
                                                << (whole.empty() ? hexes : whole);
    drawing.emplace_back(Label{right_end - glm::dvec2(0, 11), text, legend_text, 1});
}

void add_ramp_key(Drawing& drawing, const MapLegend::Ramp& ramp, glm::dvec2 at) {
    constexpr double length = 220;
    for (auto& shape : ramp_bar({length, 9}, ramp.stops)) {
        const Box& box = std::get<Box>(shape);
        drawing.emplace_back(Box{box.low + at, box.high + at + glm::dvec2(0.3, 0), box.fill});
    }
    drawing.emplace_back(Label{at - glm::dvec2(0, 11), format_cost(ramp.range.low), legend_text, 0});
    drawing.emplace_back(Label{at + glm::dvec2(length, -11), format_cost(ramp.range.high), legend_text, 1});
    drawing.emplace_back(Label{at + glm::dvec2(length + 10, 4), shortened(ramp.name, 24), legend_text, 0});
}

} // namespace

void MapLegend::describe(const SiteColors& colors, std::span<const Site> sites, Orientation top,
                         bool has_tile_images) {
    const Document& document = colors.document();
    const Coloring::By by = colors.coloring().by;
    for (const Channel& channel : document.channels) {
        const bool is_chosen =
            by == Coloring::By::channel && &channel == &document.channels[colors.coloring().index];
        const bool lies_over = channel.visible && !row_of(channel.kind).colors_cells;
        const bool may_show = channel.visible && by == Coloring::By::top_channel && !has_tile_images;
        std::set<Value> values;
        ValueGrid::Reader reader(channel.values);
        for (const Site site : is_chosen || lies_over || may_show ? sites : sites.first(0)) {
            const Value value = reader.get(site);
            if (value != no_value && values.size() <= most_legend_values && !values.contains(value) &&
                (is_chosen || lies_over || document.top_channel(site) == &channel)) {
                values.insert(value);
            }
        }
        if (channel.kind == ChannelKind::number && !values.empty() && !channel.is_backdrop) {
            ramp = {channel.name, channel.range, channel.ramp};
        } else if (!row_of(channel.kind).entry.empty() && values.size() <= most_legend_values) {
            add_swatches(channel, values, top, entries);
        }
    }
    add_link_kinds(document, sites, entries);
    // One colour all over needs no key.
    entries.resize(entries.size() == 1 && entries[0].sample.size() == 1 ? 0 : entries.size());
}

void MapLegend::fit(double width) {
    columns = std::max<std::size_t>(static_cast<std::size_t>(width / (scale * column_width(entries))), 1);
}

double MapLegend::least_width() const {
    return scale * std::max(entries.empty() ? 0 : column_width(entries),
                            (ramp ? 400.0 : 0) + (cell_measure ? 300 : 0));
}

double MapLegend::height() const {
    const std::size_t rows = (entries.size() + columns - 1) / columns;
    const double lines = legend_line * static_cast<double>(rows) + (ramp || cell_measure ? bar_line : 0);
    return lines > 0 ? scale * (lines + legend_gap) : 0;
}

void MapLegend::add_to(Picture& picture, glm::dvec2 corner, double width) const {
    if (height() == 0) {
        return;
    }
    const glm::dvec2 size = glm::dvec2(width, height()) / scale;
    Pane pane{{}, {{0, 0}, size}, corner, scale};
    Drawing drawing;
    const std::size_t rows = (entries.size() + columns - 1) / columns;
    const double pitch = std::min(size.x / static_cast<double>(columns), 1.4 * column_width(entries));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::size_t column = i / rows;
        const glm::dvec2 at(pitch * static_cast<double>(column) + sample_size / 2 + 4,
                            legend_gap + legend_line * (static_cast<double>(i % rows) + 0.5));
        for (const Stamp& stamp : entries[i].sample) {
            pane.elements.emplace_back(Stamp{stamp.glyph, at, stamp.scale});
        }
        drawing.emplace_back(Label{at + glm::dvec2(sample_size / 2 + 8, 0), entries[i].text, legend_text, 0});
    }
    if (ramp) {
        add_ramp_key(drawing, *ramp, {4, size.y - 14});
    }
    if (cell_measure) {
        add_scale_bar(drawing, *cell_measure, cell_size / scale, size - glm::dvec2(4, 12),
                      std::min(0.35 * size.x, 400.0));
    }
    const auto is_cost = [](const Entry& entry) { return !entry.text.spans().back().text.empty(); };
    if (cell_measure && !ramp && size.x > 620 && std::ranges::any_of(entries, is_cost)) {
        drawing.emplace_back(
            Label{{4, size.y - 16}, muted("Numbers are costs to move; × is impassable."), legend_text, 0});
    }
    add_drawing(pane.elements, drawing);
    picture.panes.push_back(std::move(pane));
}

} // namespace hexscope::app::figure
