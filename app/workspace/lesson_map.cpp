#include "workspace/lesson_scene.hpp"

#include <hexscope/edit/reshape.hpp>
#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/map/samples.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::workspace {
namespace {

Document plain_board(Coord radius) {
    Document board = *new_map({.shape = MapShape::hexagon, .width = radius});
    auto palette = std::make_shared<Palette>(*board.channels[0].palette);
    palette->at(board.channels[0].values.get({})) = {"open", rgb(0xCBD8BE)};
    board.channels[0].palette = std::move(palette);
    return board;
}

std::pair<std::string, std::string> first_two_words(const std::string& text) {
    std::pair<std::string, std::string> words;
    std::istringstream(text) >> words.first >> words.second;
    return words;
}

Result<Document> named_map(const std::string& text, const Stacking& stacking) {
    const auto [kind, argument] = first_two_words(text);
    if (kind == "island") {
        return sample_island();
    }
    if (kind == "hexmap") {
        HEXSCOPE_TRY(bytes, io::decode_base64(argument));
        return io::from_hexmap(bytes);
    }
    const Result<Coord> size = parse_whole(argument);
    const Result<ShapeKind> shape = find_shape(kind);
    if (!size || *size < 1 || *size > 200 || (kind != "board" && !shape)) {
        return Error{"expected island, or board or a shape and a size from 1 to 200"};
    }
    return kind == "board" ? plain_board(*size) : shape_document({*shape, *size}, stacking);
}

/// "forest 1,0 2,-1 water 0,3": each name holds for the cells after it.
Status paint_cells(const std::string& text, Document& map) {
    std::istringstream words(text);
    Value value = no_value;
    for (std::string word; words >> word && !map.channels.empty();) {
        if (word.find(',') == std::string::npos) {
            value = word == "nothing" ? no_value : map.channels[0].value_named(word);
        } else {
            HEXSCOPE_TRY(site, parse_scene_site(word));
            map.channels[0].values.set(site, value);
        }
    }
    return Success{};
}

} // namespace

Result<Site> parse_scene_site(std::string_view text) {
    return parse_cell(text, convention(std::count(text.begin(), text.end(), ',') == 2 ? "site" : "axial"));
}

std::optional<Shape> scene_shape(const SceneScript& script) {
    const auto [kind, argument] = first_two_words(script.contains("map") ? script.at("map") : "");
    const Result<ShapeKind> shape = find_shape(kind);
    const Result<Coord> size = parse_whole(argument);
    return shape && size ? std::optional(Shape{*shape, *size}) : std::nullopt;
}

Result<Document> scene_map(const SceneScript& script) {
    const auto setting = [&](const char* key, const char* fallback) {
        return script.contains(key) ? script.at(key) : fallback;
    };
    HEXSCOPE_TRY(stacking, Stacking::parse(setting("stacking", "fcc")));
    Result<Document> map = named_map(setting("map", "board 3"), stacking);
    if (!map) {
        return map.error().at("map");
    }
    map->stacking = script.contains("stacking") ? stacking : map->stacking;
    const Status painted = paint_cells(setting("paint", ""), *map);
    return painted ? map : painted.error().at("paint");
}

} // namespace hexscope::workspace
