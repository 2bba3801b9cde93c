#pragma once

#include <hexscope/io/image.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>

// The readers and writers behind `open_map` and `save_map`. Those add the file's name to any error.

namespace hexscope::io {

/// `folder` is the file's.
Result<Document> read_hexmap(const std::string& text, const std::filesystem::path& folder,
                             std::vector<Error>& warnings);

/// By the start of a file's text.
bool looks_like_wesnoth(std::string_view head);
Result<Document> read_wesnoth(std::string text);

/// Requires a document with nothing outside layer 0.
Result<std::string> to_wesnoth(const Document& document, Notes& notes);

std::string to_csv(const Document& document, const Convention& form, Notes& notes);
std::string to_json_records(const Document& document, const Convention& form, Notes& notes);

Result<Image> to_picture(const Document& document, const SaveOptions& options, Notes& notes);

/// "start" or "note".
std::string_view marker_name(Marker::Kind kind);

/// A JSON array of swatches, each with its value.
std::string palette_json(const Channel& channel);

} // namespace hexscope::io
