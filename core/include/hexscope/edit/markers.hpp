#pragma once

#include <hexscope/map/document.hpp>

#include <span>

namespace hexscope {

/// Puts a start with the lowest free number on each site, or takes them away if the first has one. Sites out
/// of range are skipped. O(sites × markers²).
void toggle_starts(Document& document, std::span<const Site> sites);

/// Replaces the site's note; empty text removes it. Requires a site in range. O(markers).
void set_note(Document& document, Site site, std::string_view text);

/// Replaces the site's name of a place, or with `area_name` that of an area; empty text removes it. Requires
/// a site in range, and a kind of name. O(markers).
void set_name(Document& document, Site site, Marker::Kind kind, std::string_view text);

/// The name that `set_name` would replace, or null. O(markers).
const Marker* find_name(const Document& document, Site site, Marker::Kind kind);

/// The site's marker of that kind, or null. Any site; O(markers).
const Marker* find_marker(const Document& document, Marker::Kind kind, Site site);

} // namespace hexscope
