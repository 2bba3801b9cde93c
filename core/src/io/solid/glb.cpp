#include <hexscope/io/solid_export.hpp>

#include "surface.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/progress.hpp>

#include <bit>
#include <cmath>

namespace hexscope::io {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF and STL are little-endian");

using Triple = std::array<float, 3>;

struct MeshVertex {
    Triple position;
    Triple normal;
    Triple color;
};

/// The faces of one material. Without a swatch, they have vertex colours.
struct MeshPart {
    std::optional<Swatch> swatch;
    std::vector<MeshVertex> vertices{};
    std::vector<std::uint32_t> indexes{};

    [[nodiscard]] std::string_view vertex_bytes() const { return solid::bytes_of<MeshVertex>(vertices); }
    [[nodiscard]] std::string_view index_bytes() const { return solid::bytes_of<std::uint32_t>(indexes); }
};

/// glTF has y up and z toward the viewer, so the map reads from above as it does in 2D.
Triple to_gltf(Vector v) {
    return {static_cast<float>(v.x), static_cast<float>(v.z), static_cast<float>(v.y)};
}

Triple to_linear(Color color) {
    const auto decode = [](std::uint8_t part) {
        const double encoded = part / 255.0;
        return static_cast<float>(encoded <= 0.04045 ? encoded / 12.92
                                                     : std::pow((encoded + 0.055) / 1.055, 2.4));
    };
    return {decode(color.red), decode(color.green), decode(color.blue)};
}

/// The channel and the palette key of a site's terrain or tile; null if it has neither.
std::pair<const Channel*, Value> material_at(const Document& document, Site site) {
    const Channel* top = document.top_channel(site);
    if (top->kind != ChannelKind::category && top->kind != ChannelKind::tile) {
        return {};
    }
    return {top, top->palette_key(top->values.get(site))};
}

std::vector<MeshPart> mesh_parts(const solid::Surface& surface, const SiteColors& colors, Vector origin,
                                 const ModelOptions& options) {
    std::vector<MeshPart> parts;
    std::map<std::pair<const Channel*, Value>, std::size_t> places;
    for (const solid::ExposedFace& face : surface.faces()) {
        checkpoint(8);
        const auto material = options.has_materials ? material_at(colors.document(), face.site)
                                                    : std::pair<const Channel*, Value>();
        const auto [place, is_new] = places.try_emplace(material, parts.size());
        if (is_new) {
            parts.emplace_back();
        }
        MeshPart& part = parts[place->second];
        if (const auto [channel, value] = material; is_new && channel != nullptr) {
            part.swatch = Swatch{channel->describe(value), channel->color(value)};
        }
        const auto first = static_cast<std::uint32_t>(part.vertices.size());
        const Triple normal = to_gltf(surface.normal(face));
        const Triple color = to_linear(colors.color(face.site));
        for (const solid::MeshCorner corner : surface.corners(face)) {
            const Vector position = (surface.position(corner) - origin) * options.scale.value_or(1);
            part.vertices.push_back({to_gltf(position), normal, color});
        }
        // Swapping y and z mirrors, so the corners are taken backwards.
        for (std::uint32_t last = first + 2; last < part.vertices.size(); ++last) {
            part.indexes.insert(part.indexes.end(), {first, last, last - 1});
        }
    }
    return parts;
}

// Part i has the accessors from 4i, and the buffer views from 2i.

void describe_accessors(json::Writer& out, const MeshPart& part, std::size_t index) {
    constexpr int float_type = 5126;
    constexpr int unsigned_type = 5125;
    std::array low{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    std::array high{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (const MeshVertex& vertex : part.vertices) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min<double>(low[axis], vertex.position[axis]);
            high[axis] = std::max<double>(high[axis], vertex.position[axis]);
        }
    }
    for (std::size_t i = 0; i < 3; ++i) {
        out.object([&] {
            out.member("bufferView", 2 * index);
            out.member("byteOffset", i * sizeof(Triple));
            out.member("componentType", float_type);
            out.member("count", part.vertices.size());
            out.member("type", "VEC3");
            if (i == 0) {
                out.member("min", low);
                out.member("max", high);
            }
        });
    }
    out.object([&] {
        out.member("bufferView", 2 * index + 1);
        out.member("componentType", unsigned_type);
        out.member("count", part.indexes.size());
        out.member("type", "SCALAR");
    });
}

void describe_buffer_views(json::Writer& out, const MeshPart& part, std::size_t& offset) {
    constexpr int vertex_target = 34962;
    constexpr int index_target = 34963;
    for (const auto& [bytes, target] :
         {std::pair{part.vertex_bytes(), vertex_target}, std::pair{part.index_bytes(), index_target}}) {
        out.object([&, size = bytes.size(), use = target] {
            out.member("buffer", 0);
            out.member("byteOffset", std::exchange(offset, offset + size));
            out.member("byteLength", size);
            if (use == vertex_target) {
                out.member("byteStride", sizeof(MeshVertex));
            }
            out.member("target", use);
        });
    }
}

void describe_primitive(json::Writer& out, const MeshPart& part, std::size_t index) {
    out.object([&] {
        out.key("attributes").object([&] {
            out.member("POSITION", 4 * index);
            out.member("NORMAL", 4 * index + 1);
            if (!part.swatch) {
                out.member("COLOR_0", 4 * index + 2);
            }
        });
        out.member("indices", 4 * index + 3);
        out.member("material", index);
    });
}

void describe_material(json::Writer& out, const MeshPart& part, std::size_t /*index*/) {
    out.object([&] {
        if (part.swatch) {
            out.member("name", part.swatch->name);
        }
        out.key("pbrMetallicRoughness").object([&] {
            if (part.swatch) {
                const Triple color = to_linear(part.swatch->color);
                out.member("baseColorFactor", std::array<double, 4>{color[0], color[1], color[2], 1});
            }
            out.member("metallicFactor", 0);
            out.member("roughnessFactor", 0.8);
        });
    });
}

std::string describe_mesh(std::span<const MeshPart> parts, Vector translation) {
    json::Writer out;
    const auto list_of_one = [&](std::string_view key, const auto& write_members) {
        out.key(key).array([&] { out.object(write_members); });
    };
    const auto list_of_parts = [&](std::string_view key, const auto& describe) {
        out.key(key).list(parts, [&](const MeshPart& part) { describe(out, part, &part - parts.data()); });
    };
    out.object([&] {
        out.key("asset").object([&] {
            out.member("version", "2.0");
            out.member("generator", "Hexscope");
        });
        out.member("scene", 0);
        list_of_one("scenes", [&] { out.member("nodes", std::array{0}); });
        list_of_one("nodes", [&] {
            out.member("mesh", 0);
            out.member("translation", std::array{translation.x, translation.z, translation.y});
        });
        list_of_one("meshes", [&] { list_of_parts("primitives", describe_primitive); });
        list_of_parts("materials", describe_material);
        list_of_parts("accessors", describe_accessors);
        std::size_t size = 0;
        out.key("bufferViews").list(parts, [&](const MeshPart& part) {
            describe_buffer_views(out, part, size);
        });
        list_of_one("buffers", [&] { out.member("byteLength", size); });
    });
    std::string text = out.finish();
    text.pop_back();
    return text;
}

} // namespace

Result<std::string> to_glb(const SiteColors& colors, const ModelOptions& options) {
    HEXSCOPE_CHECK(options.check());
    HEXSCOPE_TRY(surface, solid::Surface::of(colors.document(), "GLB", max_glb_reach));
    const std::vector<MeshPart> parts =
        mesh_parts(surface, colors, options.stands_on_origin ? surface.base() : Vector{}, options);
    const Vector in_map = colors.document().stacking.position(surface.origin()) * options.scale.value_or(1);
    std::string json = describe_mesh(parts, options.stands_on_origin ? Vector{} : in_map);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    std::size_t binary_size = 0;
    for (const MeshPart& part : parts) {
        binary_size += part.vertex_bytes().size() + part.index_bytes().size();
    }

    std::string file = "glTF";
    const auto append_word = [&](std::size_t number) {
        const auto word = static_cast<std::uint32_t>(number);
        file += solid::bytes_of<std::uint32_t>({&word, 1});
    };
    append_word(2);
    append_word(28 + json.size() + binary_size);
    append_word(json.size());
    file += "JSON" + json;
    append_word(binary_size);
    file.append("BIN\0", 4);
    for (const MeshPart& part : parts) {
        file.append(part.vertex_bytes()).append(part.index_bytes());
    }
    return file;
}

} // namespace hexscope::io
