#pragma once

#include "json/part.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/map/document.hpp>

// The settings of channels and links, as .hexmap and exported JSON both hold them.
namespace hexscope::io {

/// The members `name`, `kind`, `group`, `visible`, `range`, `palette` and, if there is one, `doubt`.
void write_channel_settings(json::Writer& out, const Channel& channel, std::string_view name);

/// Without values. Throws `json::Part::ShapeError`. Only the name and the kind are required, unless
/// `is_complete`.
Channel read_channel_settings(const json::Part& part, bool is_complete);

/// The member `name`, and those of `settings_of`.
void write_link_kind(json::Writer& out, const LinkKind& kind);

/// Adds it to the document. Throws too.
void read_link_kind(const json::Part& part, Document& document);

/// From its name. Throws too.
Marker::Kind read_marker_kind(const json::Part& part);

/// From x, y, width and height. Throws too.
MapRectangle read_rectangle(const json::Part& list);

} // namespace hexscope::io
