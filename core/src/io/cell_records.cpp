#include "formats.hpp"
#include "tiled/stagger.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/engine_settings.hpp>
#include <hexscope/io/text_forms.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <set>

namespace hexscope::io {
namespace {

/// Channels' names, but for those that an axis has too.
std::vector<std::string> record_keys(const Document& document, const Convention& form, Notes& notes) {
    std::set<std::string> taken;
    for (const Channel& channel : document.channels) {
        taken.insert(fold_name(channel.name));
    }
    std::vector<std::string> keys;
    for (const Channel& channel : document.channels) {
        std::string& key = keys.emplace_back(channel.name);
        const auto is_axis = [&](std::string_view axis) { return fold_name(axis) == fold_name(key); };
        if (std::any_of(form.axes.begin(), form.axes.end(), is_axis)) {
            while (!taken.insert(fold_name(key)).second) {
                key += "_value";
            }
            notes.push_back(fmt::format("Channel {} is written as {}, since a coordinate has its name.",
                                        quote(channel.name), quote(key)));
        }
    }
    return keys;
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
    const Convention& order = tiled::stagger_for(*document.convention, Orientation::pointy);
    for_each_in_reading_order(filled, order, [&](Site site, Value) {
        std::transform(readers.begin(), readers.end(), values.begin(),
                       [&](auto& reader) { return reader.get(site); });
        visit(site, values);
    });
}

bool holds_numbers(const Channel& channel) {
    return channel.kind == ChannelKind::number || channel.kind == ChannelKind::tile;
}

std::string channel_summary(const Channel& channel, const std::string& key) {
    return json_object({{"name", json_string(key)},
                        {"kind", json_string(name(channel.kind))},
                        {"group", json_string(channel.group)},
                        {"visible", fmt::to_string(channel.visible)},
                        {"palette", palette_json(channel)}});
}

void add_axes(JsonMembers& members, const Convention& form, Site site) {
    const Coordinates at = form.write(site);
    for (std::size_t axis = 0; axis < at.size(); ++axis) {
        members.emplace_back(form.axes[axis], fmt::to_string(at[axis]));
    }
}

} // namespace

std::string csv_value(const Channel& channel, Value value) {
    return holds_numbers(channel) ? channel.text(value) : csv_field(channel.text(value));
}

std::string to_csv(const Document& document, const Convention& form, Notes& notes) {
    std::string text = join(form.axes, ",", std::identity{});
    for (const std::string& key : record_keys(document, form, notes)) {
        text.append(",").append(csv_field(key));
    }
    text += '\n';
    for_each_record(document, [&](Site site, std::span<const Value> values) {
        for (const Coord number : form.write(site)) {
            text.append(fmt::format_int(number).c_str()) += ',';
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            text.append(values[i] == no_value ? "" : csv_value(document.channels[i], values[i])) += ',';
        }
        text.back() = '\n';
    });
    return text;
}

std::string to_json_records(const Document& document, const Convention& form, Notes& notes) {
    const Orientation top = form.top.value_or(document.orientation());
    JsonMembers head{{"coords", json_string(form.name)}, {"orientation", json_string(top_name(top))}};
    if (form.has_layer()) {
        head.emplace_back("lattice", json_string(document.stacking.name()));
    }
    for (EngineSettings& settings : engine_settings(form, top)) {
        for (auto& [key, value] : settings.values) {
            value = json_string(value);
        }
        head.emplace_back(settings.key, json_object(settings.values));
    }
    std::vector<std::string> keys = record_keys(document, form, notes);
    std::vector<std::string> channels;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        channels.push_back(channel_summary(document.channels[i], keys[i]));
        keys[i] = json_string(keys[i]);
    }
    std::vector<std::string> markers;
    for (const Marker& marker : document.markers) {
        JsonMembers members{{"kind", json_string(marker_name(marker.kind))},
                            {"text", json_string(marker.text)}};
        add_axes(members, form, marker.site);
        markers.push_back(json_object(members));
    }
    head.insert(head.end(),
                {{"channels", json_array(channels)}, {"markers", json_array(markers)}, {"cells", "["}});

    std::string text = json_object(head, "\n");
    text.pop_back();
    for_each_record(document, [&](Site site, std::span<const Value> values) {
        text += text.back() == '[' ? "\n{" : ",\n{";
        const Coordinates at = form.write(site);
        for (std::size_t axis = 0; axis < at.size(); ++axis) {
            fmt::format_to(std::back_inserter(text), R"({}"{}": {})", axis > 0 ? ", " : "", form.axes[axis],
                           at[axis]);
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (const Channel& channel = document.channels[i]; values[i] != no_value) {
                const std::string value = channel.text(values[i]);
                text.append(", ").append(keys[i]).append(": ").append(
                    holds_numbers(channel) ? value : json_string(value));
            }
        }
        text += '}';
    });
    text += "\n]}\n";
    return text;
}

} // namespace hexscope::io
