#include "writing.hpp"
#include "rectangles.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hexscope::io {
namespace {

/// How many values, linked cells and markers each layer has.
std::map<Coord, Coord> layer_counts(const Document& document) {
    std::map<Coord, Coord> counts;
    const auto count = [&](const ValueGrid& grid) {
        for (const auto& [key, chunk] : grid.chunks()) {
            counts[key.layer] += chunk->filled;
        }
    };
    std::ranges::for_each(document.channels, count, &Channel::values);
    std::ranges::for_each(document.links, count, &LinkSet::grid);
    for (const Marker& marker : document.markers) {
        ++counts[marker.site.layer];
    }
    return counts;
}

} // namespace

bool is_in_layer_0(const Document& document) {
    const std::map<Coord, Coord> counts = layer_counts(document);
    return counts.size() == counts.count(0);
}

Document one_layer(Document document, Notes& notes) {
    if (is_in_layer_0(document)) {
        return document;
    }
    const std::map<Coord, Coord> counts = layer_counts(document);
    const Coord kept = counts.contains(0) ? 0 : counts.begin()->first;
    Coord lost = 0;
    for (const auto& [layer, count] : counts) {
        lost += layer != kept ? count : 0;
    }
    notes.push_back(fmt::format(
        "This format is flat: only layer {} is written, which leaves out the stacking and {} in {}.", kept,
        count_of(lost, "value"), count_of(std::ssize(counts) - 1, "other layer")));
    const auto flatten = [&](ValueGrid& grid) {
        const ValueGrid all = std::exchange(grid, {});
        for (const auto& [key, chunk] : all.chunks()) {
            if (key.layer == kept) {
                grid.replace_chunk({0, key.r, key.q}, chunk);
            }
        }
    };
    std::ranges::for_each(document.channels, flatten, &Channel::values);
    std::ranges::for_each(document.links, flatten, &LinkSet::grid);
    std::erase_if(document.markers, [&](const Marker& marker) { return marker.site.layer != kept; });
    for (Marker& marker : document.markers) {
        marker.site.layer = 0;
    }
    return document;
}

std::vector<Loss> losses_on_reading_back(const Document& document, const WrittenMap& written,
                                         const Destination& destination) {
    const auto read_file = [&](const std::filesystem::path& path) {
        Result<std::string> bytes = destination.read_file(path);
        const auto planned = std::ranges::find(written.companions, path, &FileContent::path);
        return bytes || planned == written.companions.end() ? bytes : planned->bytes;
    };
    const Result<OpenedMap> map = read_map(written.bytes, destination.path, read_file, {.encoding = "UTF-8"});
    return losses_against(map ? Result(map->document) : map.error(), document, written, destination);
}

std::vector<Loss> losses_against(const Result<Document>& read_back, const Document& document,
                                 const WrittenMap& written, const Destination& destination) {
    if (!read_back) {
        return {{Loss::Of::whole_map,
                 "Hexscope could not open the file again: " + read_back.error().cause + '.'}};
    }
    std::vector<Loss> losses = losses_between(document, *read_back, written.renamed);
    // Other numbers are no loss if they were asked for.
    if (destination.options.coords != nullptr && read_back->orientation() == document.orientation() &&
        same_numbers(*destination.options.coords, *read_back->convention)) {
        std::erase_if(losses, [](const Loss& loss) { return loss.what == Loss::Of::coordinates; });
    }
    return losses;
}

Notes notes_on_view(const Document& document, bool has_art) {
    Notes notes;
    for (const Channel& channel : document.channels) {
        if (!channel.visible) {
            notes.push_back(fmt::format("Channel {} is hidden, and is left out.", quote(channel.name)));
        }
    }
    const Coord markers = std::ranges::count_if(
        document.markers, [&](const Marker& marker) { return !has_art || !marker.is_name(); });
    if (markers > 0) {
        notes.push_back(fmt::format("Start positions{} are left out: {}.",
                                    has_art ? " and notes" : ", notes and names",
                                    count_of(markers, "marker")));
    }
    if (!has_art && !std::ranges::all_of(document.links, &LinkSet::empty)) {
        notes.emplace_back("Links, such as rivers and roads, are left out.");
    }
    return notes;
}

} // namespace hexscope::io
