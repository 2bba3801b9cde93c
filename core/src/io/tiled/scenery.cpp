#include "scenery.hpp"

#include "markers.hpp"
#include "object_shapes.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/map/tile_flags.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

constexpr std::size_t max_templates = 1000;
constexpr std::size_t max_layer_sprites = 1'000'000;

/// The share of a tile object's width and height that lies before its position.
Point alignment_of(const Tileset& set) {
    const std::string name = set.element.attribute("objectalignment", "unspecified");
    if (name == "unspecified") {
        return {0, 1};
    }
    const auto share = [](bool is_start, bool is_end) { return is_start ? 0 : is_end ? 1 : 0.5; };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom"))};
}

/// Around the object's own position. Empty if the tile has no picture.
std::optional<TileSprite> tile_object(const Element& object, const Tilesets& tilesets, Value tile) {
    const auto* owner = tileset_of(tilesets, tile);
    const auto face = owner != nullptr ? owner->second.face(tile_id(tile) - owner->first) : std::nullopt;
    if (!face) {
        return std::nullopt;
    }
    const auto side = [&](std::string_view key, int own) {
        return length_of(object, key) > 0 ? length_of(object, key) : own;
    };
    const Point size{side("width", face->width), side("height", face->height)};
    const Point before = alignment_of(owner->second);
    const Point offset = owner->second.offset;
    return posed_sprite(*face,
                        {size.x * (0.5 - before.x + offset.x / face->width),
                         size.y * (0.5 - before.y + offset.y / face->height)},
                        size, tile);
}

} // namespace

void SceneryReader::add(const Element& layer, const SourceFile::LayerStyle& style,
                        const std::vector<std::uint32_t>& channels_under) {
    SourceFile::Scenery scenery;
    layer.name == "imagelayer" ? add_image(layer, style, scenery) : add_objects(layer, style, scenery);
    if (!scenery.sprites.empty() || !scenery.texts.empty()) {
        scenery.channels_under = channels_under;
        source_->scenery.push_back(std::move(scenery));
    }
}

void SceneryReader::add_image(const Element& layer, const SourceFile::LayerStyle& style,
                              SourceFile::Scenery& scenery) {
    const Element* element = layer.child("image");
    if (element == nullptr || (element->attribute("source").empty() && element->children.empty())) {
        return;
    }
    const Result<const Image*> image = read_image_element(*element, around_, source_->images);
    if (!image) {
        warnings_->push_back(layer.error("layer " + quote(layer.attribute("name")) + ": " +
                                         image.error().cause + "; it is kept, but not shown"));
        return;
    }
    // Before offsets, Tiled placed an image by x and y.
    const Point corner{style.offset.x + (layer.attributes.contains("offsetx") ? 0 : length_of(layer, "x")),
                       style.offset.y + (layer.attributes.contains("offsety") ? 0 : length_of(layer, "y"))};
    // In pieces, so that each fits the window's atlas at its full size.
    constexpr int piece = 500;
    const auto [width, height] = std::pair((*image)->width, (*image)->height);
    for (int y = 0; y < height; y += piece) {
        for (int x = 0; x < width; x += piece) {
            const TileFace face{*image, x, y, std::min(piece, width - x), std::min(piece, height - y)};
            const Point half{face.width / 2.0, face.height / 2.0};
            scenery.sprites.push_back(
                {face, {corner.x + x + half.x, corner.y + y + half.y}, {half.x, 0}, {0, half.y}, style.tint});
        }
    }
    scenery.repeat = {layer.is_on("repeatx", false) ? 1.0 * width : 0,
                      layer.is_on("repeaty", false) ? 1.0 * height : 0};
}

void SceneryReader::add_objects(const Element& layer, const SourceFile::LayerStyle& style,
                                SourceFile::Scenery& scenery) {
    std::vector<const Element*> objects;
    for (const Element& child : layer.children) {
        if (child.name == "object" && !is_marker(child, layer, source_->shape)) {
            objects.push_back(&child);
        }
    }
    if (layer.attribute("draworder") != "index") {
        std::ranges::stable_sort(objects, {}, [](const Element* object) { return length_of(*object, "y"); });
    }
    const Color color = parse_tiled_color(layer.attribute("color")).value_or(rgb(0xA0A0A4));
    for (const Element* written : objects) {
        if (scenery.sprites.size() > max_layer_sprites) {
            warnings_->push_back(
                written->error("too many objects: from here on they are kept, but not shown"));
            return;
        }
        const auto [object, tilesets] = with_template(*written);
        if (!object.is_on("visible", true)) {
            continue;
        }
        ObjectPainter painter(object, style, scenery, source_->images);
        const Value tile = parse_tile(object.attribute("gid")).value_or(no_value);
        if (tile == no_value) {
            painter.add_shape(color);
        } else if (const std::optional<TileSprite> sprite = tile_object(object, *tilesets, tile)) {
            painter.add_tile(*sprite);
        } else {
            painter.add_missing_tile(color);
        }
    }
}

SceneryReader::Object SceneryReader::with_template(const Element& object) {
    const std::string path = object.attribute("template");
    if (path.empty() || (templates_.size() == max_templates && !templates_.contains(path))) {
        return {object, &source_->tilesets};
    }
    auto known = templates_.find(path);
    if (known == templates_.end()) {
        known = templates_.emplace(path, read_template(path)).first;
        if (!known->second) {
            warnings_->push_back(object.error("template " + quote(relative_path(path, around_.folder)) +
                                              ": " + known->second.error().message()));
        }
    }
    Object whole{object, &source_->tilesets};
    if (const Result<Object>& base = known->second) {
        whole.tilesets = object.attributes.contains("gid") ? whole.tilesets : base->tilesets;
        whole.element.attributes.insert(base->element.attributes.begin(), base->element.attributes.end());
        std::ranges::copy(base->element.children, std::back_inserter(whole.element.children));
    }
    return whole;
}

Result<SceneryReader::Object> SceneryReader::read_template(const std::string& path) {
    HEXSCOPE_TRY(bytes, around_.read_file(to_path(path)));
    HEXSCOPE_TRY(text, to_utf8(bytes));
    std::vector<Error> still_in_its_file;
    HEXSCOPE_TRY(file, parse_element(text, still_in_its_file));
    if (file.child("object") == nullptr) {
        return Error::of(ErrorCode::unsupported, "is not a Tiled template");
    }
    make_paths_whole(file, to_path(path).parent_path());
    template_tilesets_.push_back(read_tilesets(file, around_, {}, source_->images, *warnings_));
    return Object{*file.child("object"), &template_tilesets_.back()};
}

} // namespace hexscope::io::tiled
