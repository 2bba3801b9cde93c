#pragma once

#include <hexscope/io/map_format.hpp>

// What several formats do when they write.
namespace hexscope::io {

/// Layer 0, or the lowest if that is empty, as a flat map.
Document one_layer(Document document, Notes& notes);

bool is_in_layer_0(const Document& document);

/// Reads the written bytes as `open_map` would, and compares. No loss can then go unnamed.
std::vector<Loss> losses_on_reading_back(const Document& document, const WrittenMap& written,
                                         const Destination& destination);

/// The same, given what came of reading them.
std::vector<Loss> losses_against(const Result<Document>& read_back, const Document& document,
                                 const WrittenMap& written, const Destination& destination);

/// For a picture or a model: its hidden channels and its markers, and unless it `has_art` its links and
/// names.
Notes notes_on_view(const Document& document, bool has_art = false);

} // namespace hexscope::io
