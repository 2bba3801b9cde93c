#include "format.hpp"

#include "source_file.hpp"
#include "writing.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/table_map.hpp>

#include <fmt/format.h>

namespace hexscope::io::records {
namespace {

Result<PlacedTable> place_as(Table table, const Convention& convention) {
    const Stacking stacking = table.stacking.value_or(Stacking::fcc());
    return PlacedTable::place(std::move(table), convention, stacking);
}

} // namespace

bool recognises(const ContentSample& sample) {
    return sample.has("coords") &&
           (sample.has("link_kinds") ||
            (sample.has("orientation") && sample.has("channels") && sample.has("markers")));
}

Result<ReadMap> read(const MapText& file) {
    ReadOptions options = file.options;
    options.encoding = "UTF-8";
    options.may_guess = false;
    HEXSCOPE_TRY(table, read_table(file.text, "", {}, options));
    const Convention* convention = table.convention;
    if (convention == nullptr) {
        return Error::of(ErrorCode::ambiguous, table.ambiguity());
    }
    HEXSCOPE_TRY(placed, place_as(std::move(table), *convention));
    ReadMap map{placed.document()};
    for (const std::string& warning : placed.warnings()) {
        map.left_out.push_back({warning});
    }
    return map;
}

std::vector<Loss> losses(const Document& document, const WrittenMap& written,
                         const Destination& destination) {
    std::vector<Loss> found = extras_of(document);
    const auto read_back = [&]() -> Result<Document> {
        const Convention& written_in = with_labels(destination.coords(document), LabelStyle::none);
        Result<Table> read = read_table(written.bytes, "", {}, {.encoding = "UTF-8"});
        const bool is_in_doubt = !read && read.error().code == ErrorCode::ambiguous;
        if (is_in_doubt) {
            read = read_table(written.bytes, "", {}, {.encoding = "UTF-8", .read_as = &written_in});
        }
        HEXSCOPE_TRY(table, std::move(read));
        const Convention& convention = table.convention != nullptr ? *table.convention : written_in;
        if (table.convention == nullptr || is_in_doubt) {
            found.push_back(
                {Loss::Of::coordinates, fmt::format("CSV does not name its convention; read it with --{} {}.",
                                                    is_in_doubt ? "read-as" : "coords", convention.name)});
        }
        HEXSCOPE_TRY(placed, place_as(std::move(table), convention));
        return placed.document();
    }();
    std::ranges::move(losses_against(read_back, document, written, destination), std::back_inserter(found));
    return found;
}

} // namespace hexscope::io::records
