#include "formats.hpp"
#include "tiled/paths.hpp"
#include "tiled/read_map.hpp"

#include <hexscope/io/encoding.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fstream>

namespace hexscope::io {
namespace {

enum class MapFormat { unknown, hexmap, tiled, wesnoth };

constexpr std::size_t sample_bytes = 1U << 16U;

/// Whether JSON text has that member with that word for its value.
bool has_member(std::string_view text, std::string_view key, std::string_view word) {
    for (std::size_t at = text.find(key); at != text.npos; at = text.find(key, at + 1)) {
        const std::string_view rest = trim(text.substr(at + key.size()));
        if (rest.starts_with(':') && trim(rest.substr(1)).starts_with(word)) {
            return true;
        }
    }
    return false;
}

/// Tiled sorts its keys, so those that tell may come before or after long layers.
MapFormat format_by_content(std::string_view head, std::string_view tail) {
    head = trim(head);
    if (head.starts_with('<')) {
        return MapFormat::tiled;
    }
    if (!head.starts_with('{')) {
        return looks_like_wesnoth(head) ? MapFormat::wesnoth : MapFormat::unknown;
    }
    if (has_member(head.substr(0, 256), R"("format")", R"("hexmap")")) {
        return MapFormat::hexmap;
    }
    const auto tells = [](std::string_view text) {
        return has_member(text, R"("orientation")", R"("hexagonal")") ||
               has_member(text, R"("tilewidth")", "") || has_member(text, R"("tilesets")", "[") ||
               has_member(text, R"("type")", R"("tilelayer")") || has_member(text, R"("hexsidelength")", "");
    };
    const bool is_table = has_member(head.substr(0, 256), R"("coords")", "\"");
    return !is_table && (tells(head) || tells(tail)) ? MapFormat::tiled : MapFormat::unknown;
}

MapFormat format_by_ending(const std::filesystem::path& path) {
    const std::string end = ending(path);
    if (end == ".hexmap") {
        return MapFormat::hexmap;
    }
    if (end == ".map" || end == ".mask") {
        return MapFormat::wesnoth;
    }
    return end == ".tmx" || end == ".tmj" || end == ".tsj" ? MapFormat::tiled : MapFormat::unknown;
}

Result<Document> read_any_map(const std::filesystem::path& path, std::vector<Error>& warnings) {
    HEXSCOPE_TRY(bytes, read_bytes(path));
    std::string text = to_utf8(std::move(bytes));
    if (trim(text).empty()) {
        return Error{"the file is empty"};
    }
    const std::string_view view = text;
    MapFormat format = format_by_content(view.substr(0, sample_bytes),
                                         view.substr(view.size() - std::min(view.size(), sample_bytes)));
    format = format == MapFormat::unknown ? format_by_ending(path) : format;
    const std::filesystem::path folder = tiled::folder_of(path);
    if (format == MapFormat::hexmap) {
        return read_hexmap(text, folder, warnings);
    }
    if (format == MapFormat::wesnoth) {
        return read_wesnoth(std::move(text));
    }
    if (format == MapFormat::unknown && !trim(view).starts_with('{')) {
        return Error{
            "not a map: it is not a .hexmap, Tiled's XML or JSON, or rows of Wesnoth's terrain codes"};
    }
    return tiled::read_map(text, folder, warnings);
}

} // namespace

Result<OpenedMap> open_map(const std::filesystem::path& path) {
    try {
        std::vector<Error> warnings;
        Result<Document> document = read_any_map(path, warnings);
        if (!document) {
            return document.error().at(path_text(path));
        }
        OpenedMap opened{std::move(*document), {}};
        for (const Error& warning : warnings) {
            opened.warnings.push_back(warning.at(path_text(path)).message());
        }
        return opened;
    } catch (const std::bad_alloc&) {
        return Error{"there is not enough memory to open it", path_text(path)};
    }
}

bool is_map_file(const std::filesystem::path& path) {
    if (format_by_ending(path) != MapFormat::unknown) {
        return true;
    }
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        return false;
    }
    std::ifstream file(path, std::ios::binary);
    const auto sample = [&](std::uintmax_t start) {
        std::string bytes(std::min<std::uintmax_t>(size, sample_bytes), '\0');
        file.seekg(static_cast<std::streamoff>(start)).read(bytes.data(), std::ssize(bytes));
        return to_utf8(std::move(bytes));
    };
    const std::string head = sample(0);
    return format_by_content(head, size > sample_bytes ? sample(size - sample_bytes) : "") !=
           MapFormat::unknown;
}

} // namespace hexscope::io
