#pragma once

#include <hexscope/map/document.hpp>

#include <span>

namespace hexscope {

/// Puts a start with the lowest free number on each site, or takes them away if the first has one.
void toggle_starts(Document& document, std::span<const Site> sites);

/// Replaces the site's note; empty text removes it.
void set_note(Document& document, Site site, std::string_view text);

/// Null if there is none.
const Marker* find_marker(const Document& document, Marker::Kind kind, Site site);

} // namespace hexscope
