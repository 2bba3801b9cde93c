#include "format.hpp"

#include "tiled/source.hpp"
#include "writing.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/table_map.hpp>

#include <fmt/format.h>

namespace hexscope::io::records {
namespace {

Result<PlacedTable> place_as(Table table, const Convention& form) {
    const Stacking stacking = table.stacking.value_or(Stacking::fcc());
    return PlacedTable::place(std::move(table), form, stacking);
}

} // namespace

bool recognises(const Glance& glance) {
    return glance.has("coords") && glance.has("orientation") && glance.has("channels") &&
           glance.has("markers");
}

Result<ReadMap> read(const MapText& file) {
    ReadOptions options = file.options;
    options.encoding = "UTF-8";
    options.may_guess = false;
    HEXSCOPE_TRY(table, read_table(file.text, "", {}, options));
    const Convention* form = table.convention;
    if (form == nullptr) {
        return Error{table.ambiguity()};
    }
    HEXSCOPE_TRY(placed, place_as(std::move(table), *form));
    ReadMap map{placed.document()};
    for (const std::string& warning : placed.warnings()) {
        map.left_out.push_back({warning});
    }
    return map;
}

std::vector<Loss> losses(const Document& document, const WrittenMap& written,
                         const Destination& destination) {
    std::vector<Loss> found = tiled::extras_of(document);
    const auto read_back = [&]() -> Result<Document> {
        HEXSCOPE_TRY(table, read_table(written.bytes, "", {}, {.encoding = "UTF-8"}));
        const Convention& form =
            table.convention != nullptr ? *table.convention : destination.coords(document);
        if (table.convention == nullptr) {
            found.push_back(
                {Loss::Of::coordinates,
                 fmt::format("CSV does not name its convention; read it with --coords {}.", form.name)});
        }
        HEXSCOPE_TRY(placed, place_as(std::move(table), form));
        return placed.document();
    }();
    std::ranges::move(losses_against(read_back, document, written, destination), std::back_inserter(found));
    return found;
}

} // namespace hexscope::io::records
