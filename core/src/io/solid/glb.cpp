#include <hexscope/io/solid_export.hpp>

#include <hexscope/io/json_writer.hpp>
#include <hexscope/lattice/voronoi.hpp>
#include <hexscope/text.hpp>

#include <bit>
#include <cmath>
#include <limits>

namespace hexscope::io {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF buffers are little-endian");

using Triple = std::array<float, 3>;

struct MeshVertex {
    Triple position;
    Triple normal;
    Triple color;
};

struct Mesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indexes;
    Site origin; ///< Vertices are relative to it, since floats cannot hold far positions.
};

/// glTF has y up and z toward the viewer, so the map reads from above as it does in 2D.
Triple to_gltf(Vector v) {
    return {static_cast<float>(v.x), static_cast<float>(v.z), static_cast<float>(v.y)};
}

float to_linear(std::uint8_t part) {
    const double encoded = part / 255.0;
    return static_cast<float>(encoded <= 0.04045 ? encoded / 12.92
                                                 : std::pow((encoded + 0.055) / 1.055, 2.4));
}

void add_face(Mesh& mesh, const Face& face, Vector center, Vector normal, Color color) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Triple linear{to_linear(color.red), to_linear(color.green), to_linear(color.blue)};
    for (const Vector corner : face) {
        mesh.vertices.push_back({to_gltf(center + corner), to_gltf(normal), linear});
    }
    // Swapping y and z mirrors, so the corners are taken backwards.
    for (std::uint32_t i = 2; i < face.size(); ++i) {
        mesh.indexes.insert(mesh.indexes.end(), {first, first + i, first + i - 1});
    }
}

Result<Mesh> exposed_faces(const SiteColors& colors) {
    const Document& document = colors.document();
    const Stacking& stacking = document.stacking;
    const std::vector<ChunkKey> keys = document.visible_chunks();
    Mesh mesh{{}, {}, keys.empty() ? Site{} : keys[keys.size() / 2].site()};
    Coord face_count = 0;
    for (const ChunkKey key : keys) {
        if (length(stacking.offset(mesh.origin, key.site())) > max_glb_reach) {
            return Error::of(
                ErrorCode::too_large,
                "too spread out for GLB, whose 32-bit positions hold a cell's shape only within " +
                    count_of(max_glb_reach, "cell") + " of the middle; export to .xyz");
        }
        const std::vector<Face> faces = voronoi_faces(stacking, key.layer);
        const ChunkColors painted = colors.paint(key);
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            const Site site = key.site(slot);
            const Neighbors around = painted[slot].alpha == 0 ? Neighbors{} : stacking.neighbors(site);
            for (std::size_t i = 0; i < around.size(); ++i) {
                if (document.top_channel(around[i]) == nullptr) {
                    add_face(mesh, faces[i], stacking.offset(mesh.origin, site),
                             stacking.offset(site, around[i]), painted[slot]);
                    ++face_count;
                }
            }
        }
        if (face_count > max_exported_faces) {
            return Error::of(ErrorCode::too_large, "too large: the limit for GLB is " +
                                                       count_of(max_exported_faces, "exposed face"));
        }
    }
    return mesh;
}

template <typename T>
std::string_view bytes_of(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

void describe_accessors(json::Writer& out, const Mesh& mesh) {
    constexpr int float_type = 5126;
    constexpr int unsigned_type = 5125;
    std::array low{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    std::array high{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (const MeshVertex& vertex : mesh.vertices) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min<double>(low[axis], vertex.position[axis]);
            high[axis] = std::max<double>(high[axis], vertex.position[axis]);
        }
    }
    for (std::size_t i = 0; i < 3; ++i) {
        out.object([&] {
            out.member("bufferView", 0);
            out.member("byteOffset", i * sizeof(Triple));
            out.member("componentType", float_type);
            out.member("count", mesh.vertices.size());
            out.member("type", "VEC3");
            if (i == 0 && !mesh.vertices.empty()) {
                out.member("min", low);
                out.member("max", high);
            }
        });
    }
    out.object([&] {
        out.member("bufferView", 1);
        out.member("componentType", unsigned_type);
        out.member("count", mesh.indexes.size());
        out.member("type", "SCALAR");
    });
}

void describe_buffer_views(json::Writer& out, const Mesh& mesh) {
    constexpr int vertex_target = 34962;
    constexpr int index_target = 34963;
    out.object([&] {
        out.member("buffer", 0);
        out.member("byteLength", bytes_of(mesh.vertices).size());
        out.member("byteStride", sizeof(MeshVertex));
        out.member("target", vertex_target);
    });
    out.object([&] {
        out.member("buffer", 0);
        out.member("byteOffset", bytes_of(mesh.vertices).size());
        out.member("byteLength", bytes_of(mesh.indexes).size());
        out.member("target", index_target);
    });
}

std::string describe_mesh(const Mesh& mesh, Vector translation) {
    json::Writer out;
    const auto list_of_one = [&](std::string_view key, const auto& write_members) {
        out.key(key).array([&] { out.object(write_members); });
    };
    const auto write_primitive = [&] {
        out.key("attributes").object([&] {
            out.member("POSITION", 0);
            out.member("NORMAL", 1);
            out.member("COLOR_0", 2);
        });
        out.member("indices", 3);
        out.member("material", 0);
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
        list_of_one("meshes", [&] { list_of_one("primitives", write_primitive); });
        list_of_one("materials", [&] {
            out.key("pbrMetallicRoughness").object([&] {
                out.member("metallicFactor", 0);
                out.member("roughnessFactor", 0.8);
            });
        });
        out.key("accessors").array([&] { describe_accessors(out, mesh); });
        out.key("bufferViews").array([&] { describe_buffer_views(out, mesh); });
        list_of_one("buffers", [&] {
            out.member("byteLength", bytes_of(mesh.vertices).size() + bytes_of(mesh.indexes).size());
        });
    });
    std::string text = out.finish();
    text.pop_back();
    return text;
}

} // namespace

Result<std::string> to_glb(const SiteColors& colors) {
    HEXSCOPE_TRY(mesh, exposed_faces(colors));
    std::string json = describe_mesh(mesh, colors.document().stacking.position(mesh.origin));
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::size_t binary_size = bytes_of(mesh.vertices).size() + bytes_of(mesh.indexes).size();

    std::string file = "glTF";
    const auto append_word = [&](std::size_t word) {
        file += bytes_of(std::vector{static_cast<std::uint32_t>(word)});
    };
    append_word(2);
    append_word(28 + json.size() + binary_size);
    append_word(json.size());
    file += "JSON" + json;
    append_word(binary_size);
    file.append("BIN\0", 4).append(bytes_of(mesh.vertices)).append(bytes_of(mesh.indexes));
    return file;
}

} // namespace hexscope::io
