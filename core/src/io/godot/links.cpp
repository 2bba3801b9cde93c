#include "links.hpp"

#include "godot/syntax/values.hpp"
#include "godot/write/node_names.hpp"
#include "link_settings.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <fmt/format.h>

namespace hexscope::io::godot {
namespace {

constexpr std::string_view link_role_key = "metadata/hexscope_links";

/// Each bend is rounded off, from the middle of one step to the middle of the next.
std::vector<Point> rounded_line(const LinkChain& chain, const TileGrid& grid) {
    const auto at = [&](std::size_t i) { return grid.at_thirds(chain.thirds[i]); };
    std::vector<Point> points{at(0)};
    for (std::size_t i = 1; i + 1 < chain.thirds.size(); ++i) {
        for (const double t : {0.125, 0.375, 0.625, 0.875}) {
            points.push_back(at(i) + (at(i - 1) - at(i)) * ((1 - t) * (1 - t) / 2) +
                             (at(i + 1) - at(i)) * (t * t / 2));
        }
    }
    points.push_back(at(chain.thirds.size() - 1));
    return points;
}

std::string kind_metadata(const LinkSet& links, const Convention& convention) {
    std::string text =
        fmt::format("{} = \"kind\"\nmetadata/kind = {}\n", link_role_key, string_literal(links.kind.name));
    for (const LinkSetting& setting : settings_of(links.kind)) {
        const std::string value = setting.is_text()         ? string_literal(setting.value)
                                  : setting.type == "float" ? float_literal(*parse_real(setting.value))
                                                            : setting.value;
        text += fmt::format("metadata/{} = {}\n", setting.key, value);
    }
    std::string numbers;
    links.for_each([&](Link link) {
        for (const Site site : link.sites()) {
            const Coordinates at = convention.write(site);
            numbers += fmt::format("{}{}, {}", numbers.empty() ? "" : ", ", at[0], at[1]);
        }
    });
    return text + "metadata/links = PackedInt32Array(" + numbers + ")\n";
}

Status read_link_numbers(std::string_view list, const Convention& convention, LinkSet& links) {
    std::array<Coord, 4> numbers{};
    std::size_t count = 0;
    while (!trim(list).empty()) {
        const std::size_t comma = std::min(list.find(','), list.size());
        HEXSCOPE_TRY(number, parse_whole(trim(list.substr(0, comma))));
        list.remove_prefix(std::min(comma + 1, list.size()));
        numbers[count % numbers.size()] = number;
        if (++count % numbers.size() == 0) {
            HEXSCOPE_TRY(from, convention.read({numbers[0], numbers[1]}));
            HEXSCOPE_TRY(to, convention.read({numbers[2], numbers[3]}));
            HEXSCOPE_TRY(link, link_between(links.kind.name, from, to, convention));
            links.set(link);
        }
    }
    return count % numbers.size() == 0 ? Status(Success{})
                                       : Error::of(ErrorCode::syntax, "each link needs four numbers");
}

} // namespace

std::string link_nodes(const std::vector<LinkSet>& links, const std::string& parent,
                       const std::string& holder, const Convention& convention, const TileGrid& grid) {
    const auto heading = [](const std::string& name, std::string_view type, const std::string& above) {
        return fmt::format("\n[node name={} type=\"{}\" parent={}]\n", string_literal(name), type,
                           string_literal(above));
    };
    const std::string holder_path = parent == "." ? holder : parent + '/' + holder;
    std::string text = heading(holder, "Node2D", parent) + fmt::format("{} = \"all\"\n", link_role_key);
    NodeNames names;
    for (const LinkSet& set : links) {
        const std::string name = names.take(set.kind.name);
        text += heading(name, "Node2D", holder_path) + kind_metadata(set, convention);
        const double width = grid.spacing() * (set.kind.look == LinkLook::river ? 0.13 : 0.08);
        // With no rim, a pale line would be lost on the ground.
        const Color color = set.kind.color.red + set.kind.color.green > 400
                                ? mix(set.kind.color, rgb(0x3A2512), 0.45)
                                : set.kind.color;
        int number = 0;
        for (const LinkChain& chain : chains_of(set)) {
            const std::string points = join(rounded_line(chain, grid), ", ", [](Point at) {
                return fmt::format("{:.1f}, {:.1f}", at.x, at.y);
            });
            text +=
                heading(fmt::format("Line{}", ++number), "Line2D", fmt::format("{}/{}", holder_path, name));
            text += fmt::format("points = PackedVector2Array({})\nwidth = {:.1f}\ndefault_color = "
                                "{}\njoint_mode = 2\nbegin_cap_mode = 2\nend_cap_mode = 2\n{} = \"line\"\n",
                                points, width, color_literal(color), link_role_key);
        }
    }
    return text;
}

std::vector<const Section*> find_link_nodes(const Scene& scene) {
    std::vector<const Section*> nodes;
    std::string below;
    for (const Section& node : scene.file.sections) {
        const std::string parent = node.tag == "node" ? text_of(node.attribute("parent")) : "";
        if (nodes.empty() && text_of(node.property(link_role_key)) == "all" &&
            (parent == "." || std::ranges::count(scene.layers, parent, &Scene::Layer::path) > 0)) {
            nodes.push_back(&node);
            below = node_path(node) + '/';
        } else if (!nodes.empty() && (parent + '/').starts_with(below)) {
            nodes.push_back(&node);
        }
    }
    return nodes;
}

bool is_link_node(const Section& node) {
    return !node.property(link_role_key).empty() && node.property("script").empty();
}

Result<std::vector<LinkSet>> read_links(const Scene& scene) {
    Document holder;
    for (const Section* node : find_link_nodes(scene)) {
        const auto setting = [&](std::string_view key, std::string_view = {}) {
            return text_of(node->property("metadata/" + std::string(key)));
        };
        const auto read = [&]() -> Status {
            HEXSCOPE_TRY(kind, link_kind_from(setting("kind"), setting));
            HEXSCOPE_CHECK(holder.add_link_kind(kind));
            return read_link_numbers(arguments_of(node->property("metadata/links")), *scene.convention,
                                     holder.links.back());
        };
        if (const Status done = text_of(node->property(link_role_key)) == "kind" ? read() : Success{};
            !done) {
            return scene.file.error(node->tag, done.error().message(), done.error().code);
        }
    }
    return holder.links;
}

} // namespace hexscope::io::godot
