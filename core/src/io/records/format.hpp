#pragma once

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::records {

/// Only JSON with all that `write_json` gives it. Any other is a table, and so is CSV.
bool recognises(const ContentSample& sample);
Result<ReadMap> read(const MapText& file);
Result<WrittenMap> write_csv(const Document& document, const Destination& destination);
Result<WrittenMap> write_json(const Document& document, const Destination& destination);
std::vector<Loss> losses(const Document& document, const WrittenMap& written, const Destination& destination);

} // namespace hexscope::io::records
