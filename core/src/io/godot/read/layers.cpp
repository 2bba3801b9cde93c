#include "layers.hpp"

#include "godot/syntax/cell_data.hpp"
#include "godot/syntax/values.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hexscope::io::godot {
namespace {

constexpr int max_instance_depth = 16;

/// A node's own section, and then those that it overrides.
struct InheritedNode {
    std::vector<Written> sections;

    [[nodiscard]] Setting get(std::string_view key) const {
        for (const auto& [file, section] : sections) {
            if (const std::string_view value = section->property(key); !value.empty()) {
                return {file, value};
            }
        }
        return {};
    }

    [[nodiscard]] std::string type() const { return text_of(sections.back().section->attribute("type")); }

    /// The N of each `layer_N/…`.
    [[nodiscard]] std::set<Coord> layer_numbers() const {
        constexpr std::string_view prefix = "layer_";
        std::set<Coord> numbers;
        for (const Written& written : sections) {
            for (const auto& [key, value] : written.section->properties) {
                if (const std::size_t slash = key.find('/'); key.starts_with(prefix) && slash != key.npos) {
                    numbers.insert(parse_whole(key.substr(prefix.size(), slash - prefix.size())).value_or(0));
                }
            }
        }
        return numbers;
    }
};

std::string parent_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "." : path.substr(0, slash);
}

std::string path_within(const std::string& ancestor, const std::string& path) {
    return path == ancestor ? "." : ancestor == "." ? path : path.substr(ancestor.size() + 1);
}

/// Adds the node's section, and follows the nearest instance at or above it.
void inherit(const TextFile& file, const std::string& path, Project& project, int depth,
             InheritedNode& node) {
    std::string above = path;
    for (int level = 0; level <= max_nesting; ++level, above = parent_of(above)) {
        const auto found = file.node_paths.find(above);
        const Section* section = found != file.node_paths.end() ? &file.sections[found->second] : nullptr;
        if (section != nullptr && level == 0) {
            node.sections.push_back({&file, section});
        }
        if (section != nullptr && !section->attribute("instance").empty()) {
            if (const Result<Written> base = project.resource({&file, section->attribute("instance")});
                base && depth < max_instance_depth) {
                inherit(*base->file, path_within(above, path), project, depth + 1, node);
            }
            return;
        }
        if (above == "." || (section != nullptr && !section->attribute("type").empty())) {
            return;
        }
    }
}

/// What a node hands down to its children and its layers.
SceneLayer placed_under(SceneLayer parent, const InheritedNode& node) {
    const Point position = point_of(node.get("position").value, {});
    parent.is_visible = parent.is_visible && flag_of(node.get("visible").value, true);
    parent.z_index = (flag_of(node.get("z_as_relative").value, true) ? parent.z_index : 0) +
                     std::clamp(number_of(node.get("z_index").value, 0), -4096.0, 4096.0);
    parent.style = {{parent.style.offset.x + position.x, parent.style.offset.y + position.y},
                    tinted(parent.style.tint, color_of(node.get("modulate").value, rgb(0xFFFFFF)))};
    return parent;
}

void add_tile_map_layers(const SceneLayer& whole, const InheritedNode& node,
                         std::vector<SceneLayer>& layers) {
    std::set<Coord> numbers = node.layer_numbers();
    numbers.insert(0);
    for (auto number = numbers.begin(); number != numbers.end() && std::ssize(layers) <= max_map_channels;
         ++number) {
        const auto get = [&](std::string_view key) {
            return node.get(fmt::format("layer_{}/{}", *number, key));
        };
        SceneLayer& layer = layers.emplace_back(whole);
        const std::string name = text_of(get("name").value);
        if (!name.empty() || numbers.size() > 1) {
            layer.name = name.empty() ? fmt::format("{} {}", whole.name, *number) : name;
            layer.group = whole.path;
        }
        layer.data_key = fmt::format("layer_{}/tile_data", *number);
        layer.data = get("tile_data");
        layer.is_visible = layer.is_visible && flag_of(get("enabled").value, true);
        layer.z_index += std::clamp(number_of(get("z_index").value, 0), -4096.0, 4096.0);
        layer.style.tint = tinted(layer.style.tint, color_of(get("modulate").value, rgb(0xFFFFFF)));
    }
}

Status add_layers(const TextFile& scene, SceneLayer layer, const InheritedNode& node,
                  std::vector<SceneLayer>& layers) {
    const std::string type = node.type();
    layer.tile_set = node.get("tile_set");
    layer.style.tint = tinted(layer.style.tint, color_of(node.get("self_modulate").value, rgb(0xFFFFFF)));
    // An instance whose scene is missing has no type, but its keys tell.
    if (type == "TileMapLayer" || !node.get("tile_map_data").value.empty()) {
        layer.data_key = "tile_map_data";
        layer.data = node.get(layer.data_key);
        layer.is_visible = layer.is_visible && flag_of(node.get("enabled").value, true);
        layers.push_back(std::move(layer));
    } else if (type == "TileMap" || (type.empty() && !node.layer_numbers().empty())) {
        if (number_of(node.get("format").value, 2) < 2 || !node.get("tile_data").value.empty()) {
            return scene.error(layer.node->tag,
                               "TileMap " + quote(layer.name) +
                                   " still has Godot 3's cells; open and save it in Godot 4",
                               ErrorCode::unsupported);
        }
        add_tile_map_layers(layer, node, layers);
    }
    if (std::ssize(layers) > max_map_channels) {
        return scene.error(layers.back().node->tag,
                           "too many tile layers: the limit is " + with_commas(max_map_channels),
                           ErrorCode::too_large);
    }
    return Success{};
}

/// Whether the scene has cells in a node that is not among `used`.
bool has_other_cells(const TextFile& file, const std::set<const Section*>& used) {
    return std::ranges::any_of(file.sections, [&](const Section& section) {
        return !used.contains(&section) && std::ranges::any_of(section.properties, [](const Property& p) {
            return (p.key == "tile_map_data" || p.key.ends_with("/tile_data")) && count_cells(p.value) > 0;
        });
    });
}

} // namespace

Result<SceneLayers> find_layers(const TextFile& scene, Project& project) {
    SceneLayers found;
    std::map<std::string, SceneLayer> placings;
    std::set<const Section*> used;
    std::map<std::string, const TextFile*> instanced;
    for (const Section& section : scene.sections) {
        if (section.tag != "node") {
            continue;
        }
        const std::string path = node_path(section);
        InheritedNode node;
        inherit(scene, path, project, 0, node);
        if (node.sections.front().section != &section) {
            return scene.error(section.tag, "another node has the path " + quote(path));
        }
        SceneLayer layer = placings[path] = placed_under(placings[parent_of(path)], node);
        layer.node = &section;
        layer.name = text_of(section.attribute("name"));
        layer.path = path == "." ? layer.name : path;
        layer.group = parent_of(path) == "." ? "" : parent_of(path);
        HEXSCOPE_CHECK(add_layers(scene, std::move(layer), node, found.layers));
        for (const Written& written : node.sections) {
            used.insert(written.section);
        }
        for (std::size_t i = 1; i < node.sections.size(); ++i) {
            if (const auto& [file, heir] = node.sections[i - 1]; !heir->attribute("instance").empty()) {
                instanced[Project::external_path({file, heir->attribute("instance")})] =
                    node.sections[i].file;
            }
        }
    }
    for (const auto& [path, file] : instanced) {
        if (has_other_cells(*file, used)) {
            found.scenes_with_cells.push_back(path);
        }
    }
    std::ranges::stable_sort(found.layers, {}, &SceneLayer::z_index);
    return found;
}

} // namespace hexscope::io::godot
