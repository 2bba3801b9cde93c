#include "new_scene.hpp"

#include "godot/links.hpp"
#include "godot/syntax/values.hpp"
#include "godot/tile_set.hpp"
#include "grid_choice.hpp"
#include "node_names.hpp"
#include "rectangles.hpp"
#include "source_file.hpp"
#include "tile_sheet.hpp"
#include "writing.hpp"

#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace hexscope::io::godot {
namespace {

constexpr std::string_view checksum_key = "metadata/hexscope_checksum";

constexpr std::string_view custom_data_layers = R"(custom_data_layer_0/name = "name"
custom_data_layer_0/type = 4
custom_data_layer_1/name = "cost"
custom_data_layer_1/type = 3
custom_data_layer_2/name = "blocks_sight"
custom_data_layer_2/type = 1
custom_data_layer_3/name = "color"
custom_data_layer_3/type = 20
custom_data_layer_4/name = "value"
custom_data_layer_4/type = 3
custom_data_layer_5/name = "symbol"
custom_data_layer_5/type = 4
custom_data_layer_6/name = "water"
custom_data_layer_6/type = 1
)";

std::string checksum_of(std::string_view before, std::string_view after) {
    uLong sum = 0;
    for (const std::string_view part : {before, after}) {
        sum = crc32_z(sum, reinterpret_cast<const Bytef*>(part.data()), part.size());
    }
    return std::to_string(sum);
}

/// The one with the same numbers; or else with the same axes or the same stagger, so that shapes stay.
const Convention& godot_convention_for(const Convention& own, Orientation top) {
    std::vector<const Convention*> rows = conventions_of(Engine::godot);
    std::erase_if(rows, [&](const Convention* row) { return row->top != top; });
    const bool has_axial_numbers = own.numbering == Numbering::cube || own.has_layer();
    return **std::ranges::max_element(rows, {}, [&](const Convention* row) {
        return std::pair(same_numbers(own, *row), has_axial_numbers
                                                      ? row->numbering == Numbering::axial
                                                      : own.stagger && row->stagger == own.stagger);
    });
}

/// Godot's rows are three quarters of a tile apart, whatever its pictures are like.
Point tile_size_for(const Document& document, Orientation top) {
    const TileGrid* own = grid_in_use(document);
    const TileGrid grid = own != nullptr ? *own : TileGrid{};
    const double along = std::max(std::round(grid.spacing()), 1.0);
    const double across = std::max(std::round((grid.columns ? grid.step.x : grid.step.y) / 0.75), 1.0);
    return top == Orientation::flat ? Point{across, along} : Point{along, across};
}

class SceneWriter {
public:
    SceneWriter(const Document& document, const Destination& destination, WrittenMap& written)
        : document_(document), destination_(destination), written_(written) {
        if (!same_numbers(destination.coords(document), convention_)) {
            written.notes.push_back(
                fmt::format("Godot has no {} coordinates, so the cells are written in {}.",
                            destination.coords(document).name, convention_.name));
        }
    }

    Status add_layer(const Channel& channel) {
        const auto source = static_cast<std::uint16_t>(&channel - document_.channels.data());
        const TilePlan plan(channel, true);
        int columns = 1;
        if (!plan.swatches.empty()) {
            HEXSCOPE_TRY(sheet, draw_sheet(document_, channel, plan, grid_,
                                           destination_.path.parent_path() / destination_.path.stem(),
                                           destination_.options.artist));
            columns = sheet.columns;
            add_atlas(channel, plan, source, sheet);
            if (std::ranges::count(written_.companions, sheet.file.path, &FileContent::path) == 0) {
                written_.companions.push_back(std::move(sheet.file));
            }
        }
        if (const std::string shortfall = plan.shortfall(); !shortfall.empty()) {
            written_.notes.push_back(
                fmt::format("Channel {} has too many values for tiles; {}", quote(channel.name), shortfall));
        }
        std::vector<TileCell> cells;
        Status in_range = Success{};
        for_each_in_reading_order(channel.values, convention_, [&](Site site, Value value) {
            if (const std::optional<std::size_t> place = plan.place_of(value); place && in_range) {
                const Result<TileCell> cell =
                    TileCell::at(site, convention_,
                                 {source, static_cast<std::uint16_t>(*place / columns),
                                  static_cast<std::uint16_t>(*place % columns), 0});
                cell ? cells.push_back(*cell) : void(in_range = cell.error());
            }
        });
        add_layer_node(channel, source, cells);
        return in_range;
    }

    void add_links() {
        nodes_ += document_.links.empty()
                      ? ""
                      : link_nodes(document_.links, ".", names_.take("Links"), convention_, grid_);
    }

    Status add_markers() {
        if (document_.markers.empty()) {
            return Success{};
        }
        const std::string parent = names_.take("Markers");
        nodes_ += fmt::format("\n[node name={} type=\"Node2D\" parent=\".\"]\n", string_literal(parent));
        NodeNames names;
        for (const Marker& marker : document_.markers) {
            HEXSCOPE_CHECK(TileCell::at(marker.site, convention_, {}));
            const Point at = grid_.center(marker.site.cell());
            const std::string node_name =
                names.take(marker.kind == Marker::Kind::start ? "Start" + marker.text
                           : marker.is_name()                 ? marker.text
                                                              : "Note");
            nodes_ += fmt::format("\n[node name={} type=\"Marker2D\" parent={}]\nposition = Vector2({}, {})\n"
                                  "metadata/hexscope_marker = \"{}\"\nmetadata/text = {}\n",
                                  string_literal(node_name), string_literal(parent), at.x, at.y,
                                  name(marker.kind), string_literal(marker.text));
            if (marker.is_name()) {
                add_label(marker, fmt::format("{}/{}", parent, node_name));
            }
        }
        return Success{};
    }

    [[nodiscard]] std::string text() const {
        const std::vector<const Convention*> rows = conventions_of(Engine::godot);
        const auto row = std::ranges::find(rows, &convention_) - rows.begin();
        std::string head =
            fmt::format("[gd_scene format=4]\n\n{}{}\n[sub_resource type=\"TileSet\" "
                        "id=\"TileSet_map\"]\ntile_shape = 3\n"
                        "tile_layout = {}\ntile_offset_axis = {}\ntile_size = Vector2i({}, {})\n{}{}\n[node "
                        "name={} type=\"Node2D\"]\n",
                        textures_, atlases_, row % 6, row / 6, grid_.box.x, grid_.box.y, custom_data_layers,
                        sources_, string_literal(NodeNames().take(path_text(destination_.path.stem()))));
        if (const std::optional<MapRectangle> size = rectangle_in(document_, convention_)) {
            head += fmt::format("metadata/hexscope_rectangle = Rect2i({}, {}, {}, {})\n", size->x, size->y,
                                size->width, size->height);
        }
        head.append(checksum_key).append(" = ");
        return head + checksum_of(head, nodes_) + nodes_;
    }

private:
    /// Below a place, or above it if a neighbour's is below; or in the middle of an area.
    void add_label(const Marker& marker, const std::string& parent) {
        const bool is_area = marker.kind == Marker::Kind::area_name;
        const double size = std::round(grid_.spacing() * (marker.kind == Marker::Kind::small_name ? 0.24
                                                          : marker.kind == Marker::Kind::name     ? 0.29
                                                                                                  : 0.36));
        const bool is_above = std::ranges::any_of(neighbors(marker.site.cell()),
                                                  [&](Hex cell) { return named_below_.contains(cell); });
        if (!is_area && !is_above) {
            named_below_.insert(marker.site.cell());
        }
        const double gap = std::round(0.3 * grid_.box.y);
        const double top = is_area ? -size : is_above ? -gap - std::round(1.5 * size) : gap;
        nodes_ +=
            fmt::format("\n[node name=\"Label\" type=\"Label\" parent={}]\noffset_top = {}\noffset_bottom = "
                        "{}\ngrow_horizontal = 2\n"
                        "theme_override_colors/font_color = Color(0.13, 0.11, 0.1, "
                        "1)\ntheme_override_colors/font_outline_color = Color(0.98, 0.96, 0.9, 1)\n"
                        "theme_override_constants/outline_size = {}\ntheme_override_font_sizes/font_size = "
                        "{}\ntext = {}\nhorizontal_alignment = 1\n",
                        string_literal(parent), float_literal(top), float_literal(top + 2 * size),
                        std::ceil(size / 3), std::max(size, 1.0), string_literal(marker.text));
    }

    void add_atlas(const Channel& channel, const TilePlan& plan, int source, const TileSheet& sheet) {
        // A path without res:// is relative to the scene, so the two can be moved into any project together.
        textures_ += fmt::format("[ext_resource type=\"Texture2D\" path={} id=\"{}_atlas\"]\n",
                                 string_literal(path_text(sheet.file.path.filename())), source + 1);
        sources_ += fmt::format("sources/{0} = SubResource(\"TileSetAtlasSource_{0}\")\n", source);
        atlases_ += fmt::format(
            "\n[sub_resource type=\"TileSetAtlasSource\" id=\"TileSetAtlasSource_{}\"]\nresource_name = {}\n"
            "texture = ExtResource(\"{}_atlas\")\ntexture_region_size = Vector2i({}, {})\n",
            source, string_literal(channel.name), source + 1, sheet.tile_width, sheet.tile_height);
        for (std::size_t i = 0; i < plan.swatches.size(); ++i) {
            const Swatch& swatch = plan.swatches[i];
            const std::string tile = fmt::format("{}:{}/0", i % sheet.columns, i / sheet.columns);
            atlases_ += fmt::format(
                "{0} = 0\n{0}/custom_data_0 = {1}\n{0}/custom_data_1 = {2}\n{0}/custom_data_2 = {3}\n"
                "{0}/custom_data_3 = {4}\n",
                tile, string_literal(swatch.name), float_literal(swatch.cost.value_or(-1)),
                swatch.blocks_sight, color_literal(swatch.color));
            atlases_ += swatch.symbol.empty()
                            ? ""
                            : fmt::format("{}/custom_data_5 = {}\n", tile, string_literal(swatch.symbol));
            atlases_ += swatch.is_water ? tile + "/custom_data_6 = true\n" : "";
            if (channel.kind == ChannelKind::number || channel.kind == ChannelKind::tile) {
                atlases_ += fmt::format(
                    "{}/custom_data_4 = {}\n", tile,
                    float_literal(channel.kind == ChannelKind::number ? plan.numbers[i] : plan.values[i]));
            }
        }
    }

    void add_layer_node(const Channel& channel, int source, const std::vector<TileCell>& cells) {
        const std::string node_name = names_.take(channel.name);
        nodes_ += fmt::format("\n[node name={} type=\"TileMapLayer\" parent=\".\"]\n{}tile_map_data = {}\n"
                              "tile_set = SubResource(\"TileSet_map\")\nmetadata/hexscope_source = {}\n",
                              string_literal(node_name), channel.visible ? "" : "visible = false\n",
                              write_cells(cells, Spelling::base64), source);
        const bool has_range = channel.kind == ChannelKind::number;
        for (const auto& [key, value] : std::initializer_list<std::pair<const char*, std::string>>{
                 {"kind", std::string(name(channel.kind))},
                 {"name", node_name != channel.name ? channel.name : ""},
                 {"group", channel.group},
                 {"range", has_range ? fmt::format("{}, {}", channel.range.low, channel.range.high) : ""},
                 {"doubt", channel.doubt}}) {
            nodes_ +=
                value.empty() ? "" : fmt::format("metadata/hexscope_{} = {}\n", key, string_literal(value));
        }
    }

    const Document& document_;
    const Destination& destination_;
    WrittenMap& written_;
    Orientation top_ = destination_.coords(document_).top.value_or(document_.orientation());
    const Convention& convention_ = godot_convention_for(destination_.coords(document_), top_);
    TileGrid grid_ = grid_of(convention_, tile_size_for(document_, top_));
    NodeNames names_;
    std::string textures_;
    std::string atlases_;
    std::string sources_;
    std::string nodes_ = "\n";
    std::set<Hex> named_below_;
};

} // namespace

Result<WrittenMap> write_new_scene(const Document& whole, const Destination& destination) {
    WrittenMap written;
    const Document document = one_layer(whole, written.notes);
    if (document.channels.empty() || std::ssize(document.channels) > max_map_channels) {
        return Error::of(ErrorCode::empty,
                         "a scene needs from 1 to " + count_of(max_map_channels, "channel"));
    }
    SceneWriter writer(document, destination, written);
    // The links lie under the features, so that a road runs into its town.
    const auto features = std::ranges::find(document.channels, ChannelKind::feature, &Channel::kind);
    for (const Channel& channel : std::span(document.channels.begin(), features)) {
        HEXSCOPE_CHECK(writer.add_layer(channel));
    }
    writer.add_links();
    for (const Channel& channel : std::span(features, document.channels.end())) {
        HEXSCOPE_CHECK(writer.add_layer(channel));
    }
    HEXSCOPE_CHECK(writer.add_markers());
    written.bytes = writer.text();
    if (!written.companions.empty()) {
        written.notes.push_back(
            "The scene needs Godot 4.3 or later, and beside it " +
            join(written.companions, ", ",
                 [](const FileContent& atlas) { return path_text(atlas.path.filename()); }) +
            '.');
    }
    return written;
}

bool is_as_written(const TextFile& file) {
    const auto root = file.node_paths.find(".");
    const std::string_view sum =
        root != file.node_paths.end() ? file.sections[root->second].property(checksum_key) : "";
    if (sum.empty()) {
        return false;
    }
    const std::string_view text = *file.text;
    const std::size_t at = sum.data() - text.data();
    return sum == checksum_of(text.substr(0, at), text.substr(at + sum.size()));
}

} // namespace hexscope::io::godot
