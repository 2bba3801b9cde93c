#include "json_shape.hpp"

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
/// An object becomes an element named after its key, a scalar an attribute, and a list of scalars an
/// attribute with commas. The members of a property's class become properties, which keeps their types.
class ElementBuilder : public nlohmann::json_sax<Json> {
public:
    ElementBuilder(const std::string& text, const TextBuffer& buffer) : lines_(text), buffer_(&buffer) {}

    Result<Element> result() && { return failure_ ? Result<Element>(*failure_) : std::move(root_); }

    bool null() override { return !in_tiles() || scalar("null", ""); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false", "bool"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value), "int"); }
    bool number_unsigned(number_unsigned_t value) override {
        if (in_tiles() && value <= std::numeric_limits<Value>::max()) {
            open_.back().element.tiles.push_back(static_cast<Value>(value));
            return true;
        }
        return scalar(std::to_string(value), "int");
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return scalar(text, "float");
    }
    bool string(string_t& value) override { return scalar(std::move(value), "string"); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool start_object(std::size_t /*size*/) override {
        const bool holds_members = !open_.empty() && open_.back().next_holds_members();
        open_.push_back({{open_.empty() ? "" : open_.back().key, line()}, holds_members});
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
        } else if (open_.back().holds_members) {
            Element member{"property", done.line, {{"name", done.name}, {"type", "class"}}};
            member.own_child("properties").children = std::move(done.children);
            open_.back().element.children.push_back(std::move(member));
        } else {
            open_.back().element.children.push_back(std::move(done));
        }
        --depth_;
        return true;
    }
    bool start_array(std::size_t /*size*/) override {
        OpenObject& object = open_.back();
        if (object.arrays++ == 0) {
            object.in_tiles = object.at_tile_data();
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
        bool holds_members = false;
        std::string key{};
        int arrays = 0;
        bool in_tiles = false;

        [[nodiscard]] bool at_tile_data() const {
            return key == "data" && !holds_members && (element.name == "layers" || element.name == "chunks");
        }

        /// Before Tiled 1.2, properties were the members of one object too.
        [[nodiscard]] bool next_holds_members() const {
            return holds_members || element.name == "tileproperties" ||
                   (arrays == 0 && (key == "value" || key == "properties"));
        }
    };

    [[nodiscard]] bool in_tiles() const { return open_.back().in_tiles; }

    /// The parser has often read one character past the token, which may be a line break.
    Coord line() { return lines_.line_at(buffer_->position() - 1); }

    bool fail(Error error) {
        failure_ = std::move(error);
        return false;
    }

    bool descend() { return ++depth_ <= 2 * max_nesting || fail(nesting_error(line())); }

    bool scalar(std::string text, const char* type) {
        OpenObject& object = open_.back();
        if (object.in_tiles) {
            const Result<Value> tile = parse_tile(text);
            if (!tile) {
                return fail(error_at_line(line(), tile.error().cause));
            }
            object.element.tiles.push_back(*tile);
        } else if (object.holds_members) {
            object.element.children.push_back(
                {"property", line(), {{"name", object.key}, {"type", type}, {"value", std::move(text)}}});
        } else if (object.arrays == 0) {
            (object.at_tile_data() ? object.element.text : object.element.attributes[object.key]) =
                std::move(text);
        } else {
            std::string& list = object.element.attributes[object.key];
            list.append(list.empty() ? "" : ",").append(text);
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

} // namespace

Result<Element> parse_json(const std::string& text) {
    TextBuffer buffer(text);
    std::istream stream(&buffer);
    ElementBuilder builder(text, buffer);
    Json::sax_parse(stream, &builder, Json::input_format_t::json, true, true);
    HEXSCOPE_TRY(root, std::move(builder).result());
    HEXSCOPE_CHECK(reshape_as_tmx(root));
    return std::move(root);
}

} // namespace hexscope::io::tiled
