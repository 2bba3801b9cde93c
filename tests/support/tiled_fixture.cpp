#include "support/tiled_fixture.hpp"

#include <fmt/ranges.h>

#include "support/specimens.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

namespace hexscope::test {
namespace {

std::string deflated(std::string bytes, bool gzip) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + (gzip ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

bool is_base64(const MapRecipe& recipe) { return recipe.encoding != "csv" && recipe.encoding != "elements"; }

std::string block_data(const MapRecipe& recipe, const TileBlock& block) {
    if (is_base64(recipe)) {
        const char* around = recipe.json ? "\"" : "\n   ";
        return around + to_base64(pack_tiles(block.tiles, recipe.encoding)) + around;
    }
    if (recipe.encoding == "csv") {
        return fmt::format(fmt::runtime(recipe.json ? "[{}]" : "\n{}\n"), fmt::join(block.tiles, ","));
    }
    std::string elements;
    for (const Value tile : block.tiles) {
        elements += tile == 0 ? "<tile/>" : fmt::format("<tile gid=\"{}\"/>\n", tile);
    }
    return elements;
}

std::string layer_data(const MapRecipe& recipe) {
    if (!recipe.infinite) {
        return (recipe.json ? R"("data":)" : "") + block_data(recipe, recipe.blocks[0]);
    }
    std::vector<std::string> chunks;
    for (const TileBlock& block : recipe.blocks) {
        const char* pattern = recipe.json ? R"({{"x":{},"y":{},"width":{},"height":{},"data":{}}})"
                                          : R"(<chunk x="{}" y="{}" width="{}" height="{}">{}</chunk>)";
        chunks.push_back(fmt::format(fmt::runtime(pattern), block.x, block.y, block.width,
                                     std::ssize(block.tiles) / block.width, block_data(recipe, block)));
    }
    return recipe.json ? fmt::format(R"("chunks":[{}])", fmt::join(chunks, ","))
                       : fmt::format("{}", fmt::join(chunks, "\n"));
}

TileBlock random_block(Dice& dice, Coord x, Coord y, Coord width, Coord height) {
    TileBlock block{x, y, width, std::vector<Value>(width * height)};
    for (Value& tile : block.tiles) {
        tile = static_cast<Value>(dice.between(0, 4));
        tile |= tile == 0 ? 0 : static_cast<Value>(dice.between(0, 15)) << 28U;
    }
    return block;
}

} // namespace

std::string to_base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const std::string_view group = bytes.substr(i, 3);
        unsigned bits = 0;
        for (std::size_t k = 0; k < group.size(); ++k) {
            bits |= unsigned{static_cast<unsigned char>(group[k])} << (16 - 8 * k);
        }
        for (std::size_t k = 0; k < 4; ++k) {
            text += k <= group.size() ? digits[bits >> (18 - 6 * k) & 63U] : '=';
        }
    }
    return text;
}

std::string pack_tiles(const std::vector<Value>& tiles, const std::string& encoding) {
    std::string bytes;
    for (const Value tile : tiles) {
        for (const unsigned shift : {0, 8, 16, 24}) {
            bytes += static_cast<char>(tile >> shift);
        }
    }
    if (encoding == "zstd") {
        std::string packed(ZSTD_compressBound(bytes.size()), '\0');
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
        return packed;
    }
    return encoding == "raw" ? bytes : deflated(bytes, encoding == "gzip");
}

std::string MapRecipe::text() const {
    constexpr const char* tmx = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="hexagonal" width="{0}" height="{1}" tilewidth="14" tileheight="12"
     hexsidelength="6" infinite="{2:d}" staggeraxis="{3}" staggerindex="{4}">
 <tileset firstgid="1" name="set" tilewidth="14" tileheight="12" tilecount="4" columns="0">
  <tile id="0"/><tile id="1"/><tile id="2"/><tile id="3"/>
 </tileset>
 <layer id="1" name="ground" width="{0}" height="{1}"><data{5}{6}>{7}</data></layer>
</map>)";
    constexpr const char* tmj = R"({{"type":"map","orientation":"hexagonal","width":{0},"height":{1},
"tilewidth":14,"tileheight":12,"hexsidelength":6,"infinite":{2},"staggeraxis":"{3}","staggerindex":"{4}",
"tilesets":[{{"firstgid":1,"name":"set","tilewidth":14,"tileheight":12,"tilecount":4,"columns":0,
             "tiles":[{{"id":0}},{{"id":1}},{{"id":2}},{{"id":3}}]}}],
"layers":[{{{5}{6}{7},"type":"tilelayer","name":"ground","width":{0},"height":{1},"visible":true,"opacity":1}}]}})";
    const auto attribute = [&](bool present, const char* key, const std::string& value) {
        return present ? fmt::format(fmt::runtime(json ? R"("{}":"{}",)" : R"( {}="{}")"), key, value) : "";
    };
    return fmt::format(
        fmt::runtime(json ? tmj : tmx), blocks[0].width, std::ssize(blocks[0].tiles) / blocks[0].width,
        infinite, stagger.ends_with('r') ? 'y' : 'x', stagger.substr(0, stagger.size() - 2),
        attribute(encoding != "elements", "encoding", is_base64(*this) ? "base64" : "csv"),
        attribute(is_base64(*this) && encoding != "raw", "compression", encoding), layer_data(*this));
}

TilesByPlace MapRecipe::tiles() const {
    TilesByPlace places;
    for (const TileBlock& block : blocks) {
        for (Coord i = 0; i < std::ssize(block.tiles); ++i) {
            if (block.tiles[i] != 0) {
                places[{block.x + i % block.width, block.y + i / block.width}] = block.tiles[i];
            }
        }
    }
    return places;
}

std::vector<MapRecipe> assorted_recipes() {
    Dice dice;
    std::vector<MapRecipe> recipes;
    for (const char* stagger : {"odd-r", "even-r", "odd-q", "even-q"}) {
        for (const std::string encoding : {"elements", "csv", "raw", "gzip", "zlib", "zstd"}) {
            for (const bool json : {false, true}) {
                if (json && encoding == "elements") {
                    continue;
                }
                recipes.push_back({json, stagger, encoding, false, {random_block(dice, 0, 0, 7, 5)}});
                recipes.push_back({json,
                                   stagger,
                                   encoding,
                                   true,
                                   {random_block(dice, -16, -16, 16, 16), random_block(dice, -35, 3, 5, 3),
                                    random_block(dice, 1, -1, 2, 2)}});
            }
        }
    }
    return recipes;
}

std::string small_tmx(const std::string& body) {
    return R"(<map orientation="hexagonal" width="2" height="2">)" + ('\n' + body) + "\n</map>\n";
}

std::string small_tmj(const std::string& members) {
    return R"({"orientation": "hexagonal", "width": 2, "height": 2,)" + ('\n' + members) + "\n}\n";
}

std::string csv_layer(const std::string& attributes, const std::string& tiles) {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, tiles);
}

Result<io::OpenedMap> open_text(const std::string& text) {
    return io::open_map(ScratchFolder().write("map.tmx", text));
}

TilesByPlace tiles_of(const Document& document, std::size_t channel) {
    TilesByPlace places;
    document.channels.at(channel).values.for_each([&](Site site, Value value) {
        const Coordinates at = document.convention->write(site);
        places[{at[0], at[1]}] = value;
    });
    return places;
}

Finished run_tiled_program(std::vector<std::string> command) {
    const ScratchFolder folder;
    const std::string home = folder.path().string();
    command.insert(command.begin(),
                   {"env", "QT_QPA_PLATFORM=offscreen", "HOME=" + home, "XDG_RUNTIME_DIR=" + home});
    return run_program(command);
}

std::filesystem::path exported_by_tiled(const std::filesystem::path& map, const ScratchFolder& folder) {
    std::filesystem::path exported = folder.path() / "exported.tmj";
    std::filesystem::remove(exported);
    run_tiled_program({"tiled", "--export-map", "json", map.string(), exported.string()});
    return exported;
}

io::Image drawn_by_tiled(const std::filesystem::path& map) {
    const ScratchFolder folder;
    run_tiled_program(
        {"tmxrasterizer", "--no-smoothing", map.string(), (folder.path() / "drawn.png").string()});
    const Result<io::Image> image = io::read_image(folder.path() / "drawn.png");
    return image ? *image : io::Image{};
}

double share_unlike(const io::Image& a, const io::Image& b, int tolerance) {
    if (a.width != b.width || a.height != b.height) {
        return 1;
    }
    double filled = 0;
    double unlike = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Color one = a.pixels[i];
        const Color other = b.pixels[i];
        if (one.alpha != 0 || other.alpha != 0) {
            ++filled;
            unlike +=
                std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                          std::abs(one.blue - other.blue), std::abs(one.alpha - other.alpha)}) > tolerance
                    ? 1
                    : 0;
        }
    }
    return filled > 0 ? unlike / filled : 1;
}

} // namespace hexscope::test
