#include <hexscope/io/map_format.hpp>

#include "hexmap/format.hpp"
#include "picture/format.hpp"
#include "records/format.hpp"
#include "solid/format.hpp"
#include "tiled/format.hpp"
#include "wesnoth/format.hpp"

#include <hexscope/io/file.hpp>

#include <algorithm>

namespace hexscope::io {
namespace {

// clang-format off
constexpr std::array<MapFormat, 9> all_formats{{
    {".hexmap", "Hexscope's own; it loses nothing", {".hexmap"}, hexmap::recognises, hexmap::read, hexmap::write, hexmap::losses},
    {".tmx", "Tiled, as XML", {".tmx"}, tiled::recognises_xml, tiled::read, tiled::write_xml, tiled::losses},
    {".tmj", "Tiled, as JSON", {".tmj", ".tsj"}, tiled::recognises_json, tiled::read, tiled::write_json, tiled::losses},
    {".map", "Battle for Wesnoth", {".map", ".mask"}, wesnoth::recognises, wesnoth::read, wesnoth::write, wesnoth::losses},
    {".csv", "A row per cell", {}, nullptr, nullptr, records::write_csv, records::losses},
    {".json", "A record per cell, with engine settings", {}, records::recognises, records::read, records::write_json, records::losses},
    {".png", "A picture", {}, nullptr, nullptr, picture::write, picture::losses},
    {".glb", "A 3D model", {}, nullptr, nullptr, solid::write_glb, solid::losses},
    {".xyz", "A line per site, for ASE and OVITO", {}, nullptr, nullptr, solid::write_xyz, solid::losses},
}};
// clang-format on

} // namespace

std::span<const MapFormat> map_formats() { return all_formats; }

const MapFormat* format_for(const std::filesystem::path& path) {
    const auto found = std::ranges::find(all_formats, ending(path), &MapFormat::ending);
    return found != all_formats.end() ? &*found : nullptr;
}

const std::vector<SaveFormat> save_formats = [] {
    std::vector<SaveFormat> list(all_formats.size());
    std::ranges::transform(all_formats, list.begin(), [](const MapFormat& format) {
        return SaveFormat{format.ending, format.summary, format.read != nullptr};
    });
    return list;
}();

const std::vector<std::string_view> save_endings = [] {
    std::vector<std::string_view> list(all_formats.size());
    std::ranges::transform(all_formats, list.begin(), &MapFormat::ending);
    return list;
}();

const std::vector<std::string_view> map_endings = [] {
    std::vector<std::string_view> list;
    for (const MapFormat& format : all_formats) {
        if (format.read != nullptr) {
            list.push_back(format.ending);
            std::ranges::remove_copy(format.claimed_endings, std::back_inserter(list), format.ending);
        }
    }
    return list;
}();

} // namespace hexscope::io
