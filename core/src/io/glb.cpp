#include <hexscope/io/solid_export.hpp>

#include <hexscope/lattice/voronoi.hpp>
#include <hexscope/text.hpp>

#include <nlohmann/json.hpp>

#include <bit>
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
            return Error{"too spread out for GLB, whose 32-bit positions hold a cell's shape only within " +
                         count_of(max_glb_reach, "cell") + " of the middle; export to .xyz"};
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
            return Error{"too large: the limit for GLB is " + count_of(max_exported_faces, "exposed face")};
        }
    }
    return mesh;
}

template <typename T>
std::string_view bytes_of(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

nlohmann::json describe_mesh(const Mesh& mesh, Vector translation) {
    using Json = nlohmann::json;
    constexpr int float_type = 5126;
    constexpr int unsigned_type = 5125;
    constexpr int vertex_target = 34962;
    constexpr int index_target = 34963;
    constexpr float far = std::numeric_limits<float>::max();
    Triple low{far, far, far};
    Triple high{-far, -far, -far};
    for (const MeshVertex& vertex : mesh.vertices) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], vertex.position[axis]);
            high[axis] = std::max(high[axis], vertex.position[axis]);
        }
    }
    const std::size_t vertex_bytes = bytes_of(mesh.vertices).size();
    const std::size_t index_bytes = bytes_of(mesh.indexes).size();
    Json root{{"asset", {{"version", "2.0"}, {"generator", "Hexscope"}}}, {"scene", 0}};
    root["scenes"][0]["nodes"] = Json::array({0});
    root["nodes"][0] = {{"mesh", 0}, {"translation", {translation.x, translation.z, translation.y}}};
    root["meshes"][0]["primitives"][0] = {
        {"attributes", {{"POSITION", 0}, {"NORMAL", 1}, {"COLOR_0", 2}}}, {"indices", 3}, {"material", 0}};
    root["materials"][0]["pbrMetallicRoughness"] = {{"metallicFactor", 0}, {"roughnessFactor", 0.8}};
    for (std::size_t i = 0; i < 3; ++i) {
        root["accessors"][i] = {{"bufferView", 0},
                                {"byteOffset", i * sizeof(Triple)},
                                {"componentType", float_type},
                                {"count", mesh.vertices.size()},
                                {"type", "VEC3"}};
    }
    root["accessors"][0]["min"] = low;
    root["accessors"][0]["max"] = high;
    root["accessors"][3] = {{"bufferView", 1},
                            {"componentType", unsigned_type},
                            {"count", mesh.indexes.size()},
                            {"type", "SCALAR"}};
    root["bufferViews"][0] = {{"buffer", 0},
                              {"byteLength", vertex_bytes},
                              {"byteStride", sizeof(MeshVertex)},
                              {"target", vertex_target}};
    root["bufferViews"][1] = {
        {"buffer", 0}, {"byteOffset", vertex_bytes}, {"byteLength", index_bytes}, {"target", index_target}};
    root["buffers"][0]["byteLength"] = vertex_bytes + index_bytes;
    return root;
}

} // namespace

Result<std::string> to_glb(const SiteColors& colors) {
    HEXSCOPE_TRY(mesh, exposed_faces(colors));
    std::string json = describe_mesh(mesh, colors.document().stacking.position(mesh.origin)).dump();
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
