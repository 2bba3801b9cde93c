#include "format.hpp"

#include "channel_json.hpp"
#include "rectangles.hpp"
#include "table/rows/column.hpp"
#include "table/rows/roles.hpp"
#include "writing.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/engine_settings.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hexscope::io {
namespace {

bool holds_numbers(const Channel& channel) {
    return channel.kind == ChannelKind::number || channel.kind == ChannelKind::tile;
}

/// The convention that was asked for, or sites if that cannot name every cell.
Result<const Convention*> record_convention(const Document& document, const Destination& destination,
                                            Notes& notes) {
    const Convention& convention = destination.coords(document);
    if (convention.needs_fcc && !document.stacking.is_fcc()) {
        return Error::of(ErrorCode::invalid_argument,
                         fmt::format("{} coordinates need the fcc stacking, and the map's is {}",
                                     convention.name, document.stacking.name()));
    }
    if (convention.has_layer() || is_in_layer_0(document)) {
        return &convention;
    }
    notes.push_back(
        fmt::format("The map has layers, and {} coordinates have none, so the cells are written as sites.",
                    convention.name));
    return &hexscope::convention("site");
}

/// Channels' names, with `_value` after those that `is_taken`.
std::vector<std::string> record_keys(const Document& document,
                                     const std::function<bool(const std::string&)>& is_taken,
                                     WrittenMap& written) {
    std::set<std::string> names;
    for (const Channel& channel : document.channels) {
        names.insert(fold_name(channel.name));
    }
    std::vector<std::string> keys;
    for (const Channel& channel : document.channels) {
        std::string& key = keys.emplace_back(channel.name);
        if (is_taken(key)) {
            while (!names.insert(fold_name(key)).second) {
                key += "_value";
            }
            written.renamed[channel.name] = key;
        }
    }
    return keys;
}

bool is_axis(const std::string& name, const Convention& convention) {
    return std::ranges::any_of(convention.axes,
                               [&](std::string_view axis) { return fold_name(axis) == fold_name(name); });
}

/// Visits each site that any channel has a value at, in reading order, with the values of all channels.
void for_each_record(const Document& document,
                     const std::function<void(Site, std::span<const Value>)>& visit) {
    ValueGrid filled = document.channels.empty() ? ValueGrid() : document.channels[0].values;
    std::vector<ValueGrid::Reader> readers;
    for (const Channel& channel : document.channels) {
        if (!readers.empty()) {
            ValueGrid::Writer writer(filled);
            channel.values.for_each([&](Site site, Value value) { writer.set(site, value); });
        }
        readers.emplace_back(channel.values);
    }
    std::vector<Value> values(readers.size());
    const Convention& order = offset_convention_for(*document.convention, Orientation::pointy);
    for_each_in_reading_order(filled, order, [&](Site site, Value) {
        std::transform(readers.begin(), readers.end(), values.begin(),
                       [&](auto& reader) { return reader.get(site); });
        visit(site, values);
    });
}

/// True if nothing in the column would show a reader that its texts, such as 1e5 or NA, are no numbers.
bool passes_for_numbers(const Channel& channel) {
    std::array<Value, 256> seen{};
    bool passes = !holds_numbers(channel);
    channel.values.for_each([&](Site, Value value) {
        if (passes && std::exchange(seen[value % seen.size()], value) != value) {
            passes = table::passes_for_number(channel.text(value));
        }
    });
    return passes;
}

void write_axes(json::Writer& out, const Convention& convention, Site site) {
    const Coordinates at = convention.write(site);
    for (std::size_t axis = 0; axis < at.size(); ++axis) {
        out.member(convention.axes[axis], at[axis]);
    }
}

void write_grid(json::Writer& out, const Document& document, const Convention& convention) {
    const Orientation top = convention.top.value_or(document.orientation());
    out.member("coords", convention.name);
    out.member("orientation", top_name(top));
    if (convention.has_layer() || document.stacking != Stacking::fcc()) {
        out.member("lattice", document.stacking.name());
    }
    for (const EngineSettings& settings : engine_settings(convention, top)) {
        out.key(settings.key).object([&] {
            for (const auto& [key, value] : settings.values) {
                out.member(key, value);
            }
        });
    }
    if (const std::optional<MapRectangle> rectangle = rectangle_in(document, convention)) {
        out.member("rectangle", std::array{rectangle->x, rectangle->y, rectangle->width, rectangle->height});
    }
}

void write_links(json::Writer& out, const Document& document, const Convention& convention) {
    if (document.links.empty()) {
        return;
    }
    out.key("link_kinds")
        .list(
            document.links,
            [&](const LinkSet& links) { out.object([&] { write_link_kind(out, links.kind); }); },
            json::Spacing::lines);
    const auto write_all = [&] {
        for (const LinkSet& links : document.links) {
            links.for_each([&](Link link) {
                out.object([&] {
                    out.member("kind", links.kind.name);
                    out.member("from", convention.write(link.sites()[0]));
                    out.member("to", convention.write(link.sites()[1]));
                });
            });
        }
    };
    out.key("links").array(write_all, json::Spacing::lines);
}

void write_json_value(json::Writer& out, const Channel& channel, Value value) {
    if (channel.kind == ChannelKind::number) {
        out.value(channel.numbers.number(value));
    } else {
        channel.kind == ChannelKind::tile ? out.value(value) : out.value(channel.text(value));
    }
}

} // namespace

std::string csv_value(const Channel& channel, Value value) {
    return holds_numbers(channel) ? channel.text(value) : csv_field(channel.text(value));
}

Result<WrittenMap> records::write_csv(const Document& document, const Destination& destination) {
    WrittenMap written;
    HEXSCOPE_TRY(convention, record_convention(document, destination, written.notes));
    const bool has_labels = convention->labels != LabelStyle::none;
    if (!has_labels && convention->engine != Engine::hexjson) {
        std::ranges::move(describe_engine_settings(*convention, document.orientation()),
                          std::back_inserter(written.notes));
    }

    std::vector<std::string> header(convention->axes.begin(), convention->axes.end());
    const auto is_taken = [&](const std::string& name) {
        header.push_back(name);
        const bool is_value = !is_axis(name, *convention) && !(has_labels && fold_name(name) == "hex") &&
                              table::are_values_after(header, convention->axes.size());
        header.resize(header.size() - (is_value ? 0 : 1));
        return !is_value;
    };
    std::string& text = written.bytes = csv_cell_heading(*convention);
    for (const std::string& key : record_keys(document, is_taken, written)) {
        text.append(",").append(csv_field(key));
    }
    text += '\n';

    std::vector<bool> needs_marks(document.channels.size());
    std::transform(document.channels.begin(), document.channels.end(), needs_marks.begin(),
                   passes_for_numbers);
    for_each_record(document, [&](Site site, std::span<const Value> values) {
        text.append(csv_cell(site, *convention)) += ',';
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (const Channel& channel = document.channels[i]; values[i] != no_value) {
                text +=
                    needs_marks[i] ? csv_text_field(channel.text(values[i])) : csv_value(channel, values[i]);
            }
            text += ',';
        }
        text.back() = '\n';
    });
    return written;
}

Result<WrittenMap> records::write_json(const Document& document, const Destination& destination) {
    WrittenMap written;
    HEXSCOPE_TRY(convention, record_convention(document, destination, written.notes));
    const std::vector<std::string> keys = record_keys(
        document, [&](const std::string& name) { return is_axis(name, *convention); }, written);
    json::Writer out(json::Spacing::spaces);
    const auto write_channel = [&](const Channel& channel) {
        out.object([&] { write_channel_settings(out, channel, keys[&channel - document.channels.data()]); });
    };
    const auto write_marker = [&](const Marker& marker) {
        out.object([&] {
            out.member("kind", name(marker.kind));
            out.member("text", marker.text);
            write_axes(out, *convention, marker.site);
        });
    };
    const auto write_cell = [&](Site site, std::span<const Value> values) {
        out.object([&] {
            write_axes(out, *convention, site);
            for (std::size_t i = 0; i < values.size(); ++i) {
                if (values[i] != no_value) {
                    write_json_value(out.key(keys[i]), document.channels[i], values[i]);
                }
            }
        });
    };
    out.object(
        [&] {
            write_grid(out, document, *convention);
            out.key("channels").list(document.channels, write_channel, json::Spacing::lines);
            out.key("markers").list(document.markers, write_marker, json::Spacing::lines);
            write_links(out, document, *convention);
            out.key("cells").array([&] { for_each_record(document, write_cell); }, json::Spacing::lines);
        },
        json::Spacing::lines);
    written.bytes = out.finish();
    return written;
}

} // namespace hexscope::io
