#include <hexscope/edit/markers.hpp>

#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope {
namespace {

void remove_marker(Document& document, Marker::Kind kind, Site site) {
    std::erase_if(document.markers,
                  [&](const Marker& marker) { return marker.kind == kind && marker.site == site; });
}

std::string first_free_side(const Document& document) {
    for (int side = 1;; ++side) {
        std::string name = std::to_string(side);
        if (std::none_of(document.markers.begin(), document.markers.end(), [&](const Marker& marker) {
                return marker.kind == Marker::Kind::start && marker.text == name;
            })) {
            return name;
        }
    }
}

} // namespace

void toggle_starts(Document& document, std::span<const Site> sites) {
    const bool removes =
        !sites.empty() && find_marker(document, Marker::Kind::start, sites.front()) != nullptr;
    for (const Site site : sites) {
        if (removes) {
            remove_marker(document, Marker::Kind::start, site);
        } else if (in_range(site) && find_marker(document, Marker::Kind::start, site) == nullptr) {
            document.markers.push_back({Marker::Kind::start, site, first_free_side(document)});
        }
    }
}

void set_note(Document& document, Site site, std::string_view text) {
    if (const Marker* note = find_marker(document, Marker::Kind::note, site);
        note != nullptr && note->text == text) {
        return;
    }
    remove_marker(document, Marker::Kind::note, site);
    if (!trim(text).empty()) {
        document.markers.push_back({Marker::Kind::note, site, std::string(text)});
    }
}

void set_name(Document& document, Site site, Marker::Kind kind, std::string_view text) {
    const Marker* old = find_name(document, site, kind);
    auto place = old != nullptr
                     ? document.markers.erase(document.markers.begin() + (old - document.markers.data()))
                     : document.markers.end();
    if (!trim(text).empty()) {
        document.markers.insert(place, {kind, site, std::string(trim(text))});
    }
}

const Marker* find_name(const Document& document, Site site, Marker::Kind kind) {
    const auto found = std::ranges::find_if(document.markers, [&](const Marker& marker) {
        return marker.is_name() && marker.site == site &&
               (marker.kind == Marker::Kind::area_name) == (kind == Marker::Kind::area_name);
    });
    return found != document.markers.end() ? &*found : nullptr;
}

const Marker* find_marker(const Document& document, Marker::Kind kind, Site site) {
    const auto found =
        std::find_if(document.markers.begin(), document.markers.end(),
                     [&](const Marker& marker) { return marker.kind == kind && marker.site == site; });
    return found == document.markers.end() ? nullptr : &*found;
}

} // namespace hexscope
