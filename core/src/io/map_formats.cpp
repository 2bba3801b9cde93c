#include <hexscope/io/map_format.hpp>

#include "godot/format.hpp"
#include "hexjson/format.hpp"
#include "hexmap/format.hpp"
#include "picture/format.hpp"
#include "records/format.hpp"
#include "solid/format.hpp"
#include "textmapper/format.hpp"
#include "tiled/format.hpp"
#include "unity/format.hpp"
#include "wesnoth/format.hpp"

#include <hexscope/io/file.hpp>

#include <algorithm>
#include <array>

namespace hexscope::io {
namespace {

// clang-format off
constexpr auto all_formats = std::to_array<MapFormat>({
    {".hexmap", "Hexscope's own; it loses nothing", {".hexmap"}, hexmap::recognises, hexmap::read, hexmap::write, hexmap::losses},
    {".tmx", "Tiled, as XML", {".tmx"}, tiled::recognises_xml, tiled::read, tiled::write_xml, tiled::losses, tiled::read_source},
    {".tmj", "Tiled, as JSON", {".tmj", ".tsj"}, tiled::recognises_json, tiled::read, tiled::write_json, tiled::losses, nullptr, {}, false, tiled::is_tile_set},
    {".tscn", "A Godot 4 scene", {".tscn", ".scn", ".tres"}, godot::recognises, godot::read, godot::write, godot::losses, godot::read_source, godot::if_binary, true, godot::is_resource},
    {".unity", "A Unity scene or prefab", {".unity", ".prefab"}, unity::recognises, unity::read, nullptr, nullptr, unity::read_source, unity::if_binary, true},
    {".hexjson", "HexJSON, for cartograms", {".hexjson"}, hexjson::recognises, hexjson::read, hexjson::write, hexjson::losses, hexjson::read_source, {}, true},
    {".txt", "A Text Mapper map", {}, textmapper::recognises, textmapper::read, nullptr, nullptr, nullptr, {}, true},
    {".map", "Battle for Wesnoth", {".map", ".mask"}, wesnoth::recognises, wesnoth::read, wesnoth::write, wesnoth::losses},
    {".csv", "A row per cell", {}, nullptr, nullptr, records::write_csv, records::losses},
    {".json", "A record per cell, with engine settings", {}, records::recognises, records::read, records::write_json, records::losses},
    {".png", "A picture", {}, nullptr, nullptr, picture::write, picture::losses},
    {".glb", "A 3D model", {}, nullptr, nullptr, solid::write_glb, solid::losses},
    {".stl", "A watertight model, for 3D printing", {}, nullptr, nullptr, solid::write_stl, solid::losses},
    {".xyz", "A line per site, for ASE and OVITO", {}, nullptr, nullptr, solid::write_xyz, solid::losses},
});
// clang-format on

} // namespace

std::span<const MapFormat> map_formats() { return all_formats; }

const MapFormat* format_for(const std::filesystem::path& path) {
    const auto found = std::ranges::find(all_formats, extension(path), &MapFormat::extension);
    return found != all_formats.end() && found->write != nullptr ? &*found : nullptr;
}

const std::vector<SaveFormat> save_formats = [] {
    std::vector<SaveFormat> list;
    for (const MapFormat& format : all_formats) {
        if (format.write != nullptr) {
            list.push_back({format.extension, format.summary, format.read != nullptr});
        }
    }
    return list;
}();

const std::vector<std::string_view> save_extensions = [] {
    std::vector<std::string_view> list(save_formats.size());
    std::ranges::transform(save_formats, list.begin(), &SaveFormat::extension);
    return list;
}();

const std::vector<std::string_view> map_extensions = [] {
    std::vector<std::string_view> list;
    for (const MapFormat& format : all_formats) {
        if (format.read != nullptr) {
            list.push_back(format.extension);
            std::ranges::remove_copy(format.claimed_extensions, std::back_inserter(list), format.extension);
        }
    }
    return list;
}();

} // namespace hexscope::io
