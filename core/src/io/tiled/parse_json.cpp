#include "element.hpp"

#include <hexscope/text.hpp>

#include <nlohmann/json.hpp>

#include <istream>
#include <limits>

namespace hexscope::io::tiled {
namespace {

using Json = nlohmann::json;

/// Lets the builder ask how far the parser has read.
class TextBuffer : public std::streambuf {
public:
    explicit TextBuffer(const std::string& text) {
        char* start = const_cast<char*>(text.data()); // Only read; streambuf has no const form.
        setg(start, start, start + text.size());
    }
    [[nodiscard]] std::size_t position() const { return gptr() - eback(); }
};

/// Builds elements as the parser reads, which gives each a line and packs tile arrays into four bytes a cell.
/// An object becomes an element named after its key, a scalar an attribute.
class ElementBuilder : public nlohmann::json_sax<Json> {
public:
    ElementBuilder(const std::string& text, const TextBuffer& buffer) : lines_(text), buffer_(&buffer) {}

    Result<Element> result() && { return failure_ ? Result<Element>(*failure_) : std::move(root_); }

    bool null() override { return !in_tiles() || scalar("null"); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override {
        if (in_tiles() && value <= std::numeric_limits<Value>::max()) {
            open_.back().element.tiles.push_back(static_cast<Value>(value));
            return true;
        }
        return scalar(std::to_string(value));
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return scalar(text); }
    bool string(string_t& value) override { return scalar(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool start_object(std::size_t /*size*/) override {
        open_.push_back({{open_.empty() ? "" : open_.back().key, line()}});
        return descend();
    }
    bool key(string_t& name) override {
        open_.back().key = std::move(name);
        return true;
    }
    bool end_object() override {
        Element done = std::move(open_.back().element);
        open_.pop_back();
        if (open_.empty()) {
            root_ = std::move(done);
        } else {
            open_.back().element.children.push_back(std::move(done));
        }
        --depth_;
        return true;
    }
    bool start_array(std::size_t /*size*/) override {
        OpenObject& object = open_.back();
        if (object.arrays++ == 0) {
            // Other objects may have data of their own, such as a custom property's members.
            object.in_tiles =
                object.key == "data" && (object.element.name == "layers" || object.element.name == "chunks");
        }
        return descend();
    }
    bool end_array() override {
        OpenObject& object = open_.back();
        object.in_tiles = --object.arrays > 0 && object.in_tiles;
        --depth_;
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        std::string_view reason = error.what();
        if (const std::size_t dash = reason.find(" - "); dash != reason.npos) {
            reason.remove_prefix(dash + 3);
        }
        reason = reason.substr(0, std::min(reason.find("; last read"), std::size_t{160}));
        return fail(error_at_line(line(), "broken JSON: " + std::string(reason)));
    }

private:
    struct OpenObject {
        Element element;
        std::string key{};
        int arrays = 0;
        bool in_tiles = false;
    };

    [[nodiscard]] bool in_tiles() const { return open_.back().in_tiles; }

    /// The parser has often read one character past the token, which may be a line break.
    Coord line() { return lines_.line_at(buffer_->position() - 1); }

    bool fail(Error error) {
        failure_ = std::move(error);
        return false;
    }

    bool descend() { return ++depth_ <= 2 * max_nesting || fail(nesting_error(line())); }

    bool scalar(std::string text) {
        OpenObject& object = open_.back();
        if (object.in_tiles) {
            const Result<Value> tile = parse_tile(text);
            if (!tile) {
                return fail(error_at_line(line(), tile.error().cause));
            }
            object.element.tiles.push_back(*tile);
        } else if (object.arrays == 0) {
            (object.key == "data" ? object.element.text : object.element.attributes[object.key]) =
                std::move(text);
        }
        return true;
    }

    LineCounter lines_;
    const TextBuffer* buffer_;
    std::vector<OpenObject> open_;
    Element root_;
    std::optional<Error> failure_;
    int depth_ = 0;
};

void add_image_child(Element& owner) {
    if (const std::string source = owner.attribute("image"); !source.empty()) {
        owner.children.push_back(
            {"image", owner.line, {{"source", source}, {"trans", owner.attribute("transparentcolor")}}});
    }
}

void reshape_tileset(Element& tileset) {
    tileset.name = "tileset";
    std::vector<Element> tiles;
    for (Element& entry : tileset.children) {
        if (entry.name != "tiles") {
            continue;
        }
        if (entry.attributes.contains("id")) {
            tiles.push_back(std::move(entry));
            continue;
        }
        // Before Tiled 1.2 the tiles were one object, keyed by id.
        for (Element& keyed : entry.children) {
            keyed.attributes["id"] = keyed.name;
            tiles.push_back(std::move(keyed));
        }
    }
    for (Element& tile : tiles) {
        tile.name = "tile";
        add_image_child(tile);
    }
    tileset.children = std::move(tiles);
    add_image_child(tileset);
}

void reshape_tile_layer(Element& layer) {
    Element data{"data", layer.line, {{"compression", layer.attribute("compression")}}};
    data.attributes["encoding"] = layer.attribute("encoding", "csv");
    data.text = std::move(layer.text);
    data.tiles = std::move(layer.tiles);
    for (Element& chunk : layer.children) {
        if (chunk.name == "chunks") {
            chunk.name = "chunk";
            data.children.push_back(std::move(chunk));
        }
    }
    layer.name = "layer";
    layer.children.clear();
    layer.children.push_back(std::move(data));
}

Status reshape_children(Element& parent) {
    for (Element& child : parent.children) {
        if (child.name == "tilesets") {
            reshape_tileset(child);
        }
        if (child.name != "layers") {
            continue;
        }
        const std::string type = child.attribute("type", "tilelayer");
        if (type == "tilelayer") {
            reshape_tile_layer(child);
        } else if (type == "group" || type == "objectgroup" || type == "imagelayer") {
            child.name = type;
            HEXSCOPE_CHECK(reshape_children(child));
        } else {
            return child.error("layer " + quote(child.attribute("name")) + ": unknown type " + quote(type) +
                               "; Tiled writes tilelayer, group, objectgroup or imagelayer");
        }
    }
    return Success{};
}

} // namespace

Result<Element> parse_json(const std::string& text) {
    TextBuffer buffer(text);
    std::istream stream(&buffer);
    ElementBuilder builder(text, buffer);
    Json::sax_parse(stream, &builder, Json::input_format_t::json, true, true);
    HEXSCOPE_TRY(root, std::move(builder).result());
    const bool has_orientation = root.attributes.contains("orientation");
    const bool has_tile_size = root.attributes.contains("tilewidth");
    if (root.attribute("type") == "tileset" ||
        (has_tile_size && !has_orientation && root.child("layers") == nullptr)) {
        reshape_tileset(root);
    } else {
        root.name = root.attribute("type", has_orientation || has_tile_size ? "map" : "object");
        HEXSCOPE_CHECK(root.name == "map" ? reshape_children(root) : Success{});
    }
    return std::move(root);
}

} // namespace hexscope::io::tiled
