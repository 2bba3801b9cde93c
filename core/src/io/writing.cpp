#include "writing.hpp"
#include "rectangles.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hexscope::io {
namespace {

/// How many values and markers each layer has.
std::map<Coord, Coord> layer_counts(const Document& document) {
    std::map<Coord, Coord> counts;
    for (const Channel& channel : document.channels) {
        for (const auto& [key, chunk] : channel.values.chunks()) {
            counts[key.layer] += chunk->filled;
        }
    }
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
    for (Channel& channel : document.channels) {
        const ValueGrid all = std::exchange(channel.values, {});
        for (const auto& [key, chunk] : all.chunks()) {
            if (key.layer == kept) {
                channel.values.replace_chunk({0, key.r, key.q}, chunk);
            }
        }
    }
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

Notes notes_on_view(const Document& document) {
    Notes notes;
    for (const Channel& channel : document.channels) {
        if (!channel.visible) {
            notes.push_back(fmt::format("Channel {} is hidden, and is left out.", quote(channel.name)));
        }
    }
    if (!document.markers.empty()) {
        notes.push_back(fmt::format("Start positions and notes are left out: {}.",
                                    count_of(std::ssize(document.markers), "marker")));
    }
    return notes;
}

} // namespace hexscope::io
