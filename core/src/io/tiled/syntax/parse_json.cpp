#include "json_shape.hpp"

#include <hexscope/io/json_reader.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <set>

namespace hexscope::io::tiled {
namespace {

using json::Kind;

/// As Tiled names the types of properties.
std::string property_type(Kind kind, std::string_view text) {
    if (kind == Kind::number) {
        return text.find_first_not_of("-0123456789") == text.npos ? "int" : "float";
    }
    return kind == Kind::boolean ? "bool" : "string";
}

/// Builds elements as the parser reads, which gives each a line and packs tile arrays into four bytes a cell.
/// An object becomes an element named after its key, a scalar an attribute, and a list of scalars an
/// attribute with commas. The members of a property's class become properties, which keeps their types.
class ElementBuilder : public json::Listener {
public:
    ElementBuilder(std::string_view text, std::vector<Error>& left_out)
        : lines_(text), left_out_(&left_out) {}

    bool key(std::string_view name, std::size_t offset) override {
        offset_ = offset;
        OpenObject& object = open_.back();
        object.key = name;
        // Old tilesets have their tiles' ids as keys.
        if (!object.holds_members && object.key != xml_name(object.key) &&
            name.find_first_not_of("0123456789") != name.npos) {
            note_foreign_member();
        }
        return true;
    }

    bool scalar(Kind kind, std::string_view text, std::size_t offset) override {
        offset_ = offset;
        OpenObject& object = open_.back();
        if (object.in_tiles) {
            return add_tile(text);
        }
        if (kind == Kind::null) {
            note_foreign_member();
        } else if (object.holds_members || (object.arrays > 0 && object.key == "value")) {
            Element& property = object.element.children.emplace_back(Element{
                "value", line(), {{"type", property_type(kind, text)}, {"value", std::string(text)}}});
            if (object.holds_members) {
                property.name = "property";
                property.attributes["name"] = object.key;
            }
        } else {
            add_attribute(kind, text);
        }
        return true;
    }

    bool open(Kind kind, std::size_t offset) override {
        offset_ = offset;
        if (kind == Kind::object) {
            const bool holds_members = !open_.empty() && open_.back().next_holds_members();
            open_.push_back({{open_.empty() ? "" : open_.back().key, line()}, holds_members});
        } else if (OpenObject& object = open_.back(); object.holds_members) {
            open_.push_back({{"property", line(), {{"name", object.key}, {"type", "list"}}},
                             false,
                             "value",
                             1,
                             false,
                             true});
        } else if (object.arrays++ == 0) {
            object.in_tiles = object.at_tile_data();
        } else if (!object.in_tiles) {
            note_foreign_member();
        }
        return true;
    }

    bool close(std::size_t /*end*/) override {
        if (OpenObject& object = open_.back(); object.arrays > 0) {
            object.in_tiles = --object.arrays > 0 && object.in_tiles;
            if (object.arrays > 0 || !object.is_list_member) {
                return true;
            }
        }
        OpenObject done = std::move(open_.back());
        open_.pop_back();
        if (open_.empty()) {
            root = std::move(done.element);
            return true;
        }
        if (done.is_list_member) {
            reshape_property(done.element, "property");
        } else if (open_.back().holds_members) {
            Element member{"property", done.element.line, {{"name", done.element.name}, {"type", "class"}}};
            member.own_child("properties").children = std::move(done.element.children);
            done.element = std::move(member);
        }
        open_.back().element.children.push_back(std::move(done.element));
        return true;
    }

    Element root;
    std::optional<Error> failure;

private:
    struct OpenObject {
        Element element;
        bool holds_members = false;
        std::string key{};
        int arrays = 0;
        bool in_tiles = false;
        bool is_list_member = false; ///< It is no object, but stands for a class's member that is a list.

        [[nodiscard]] bool at_tile_data() const {
            return key == "data" && !holds_members && (element.name == "layers" || element.name == "chunks");
        }

        /// Before Tiled 1.2, properties were the members of one object too.
        [[nodiscard]] bool next_holds_members() const {
            return holds_members || element.name == "tileproperties" ||
                   (arrays == 0 && (key == "value" || key == "properties"));
        }
    };

    Coord line() { return lines_.line_at(offset_); }

    bool add_tile(std::string_view text) {
        const Result<Value> tile = parse_tile(text);
        if (tile) {
            open_.back().element.tiles.push_back(*tile);
        } else {
            failure = error_at_line(line(), tile.error());
        }
        return !failure;
    }

    void add_attribute(Kind kind, std::string_view text) {
        OpenObject& object = open_.back();
        const std::string& key = object.key;
        if (object.arrays > 0 ? key != "wangid" && key != "terrain"
                              : kind == Kind::boolean && key != "value" && !is_switch(key) &&
                                    !is_bare_shape(key) && !key.ends_with("flip")) {
            note_foreign_member();
        }
        if (object.arrays == 0) {
            (object.at_tile_data() ? object.element.text : object.element.attributes[key]) = text;
        } else {
            std::string& list = object.element.attributes[key];
            list.append(list.empty() ? "" : ",").append(text);
        }
    }

    /// Other tools add members in shapes that TMX has no place for.
    void note_foreign_member() {
        constexpr std::size_t most = 20;
        if (const std::string& key = open_.back().key;
            foreign_.size() < most && foreign_.insert(key).second) {
            left_out_->push_back(
                error_at_line(line(), quote(key) + " is not as Tiled writes it, and is not kept as it is"));
        }
    }

    LineCounter lines_;
    std::size_t offset_ = 0;
    std::vector<OpenObject> open_;
    std::vector<Error>* left_out_;
    std::set<std::string> foreign_;
};

} // namespace

Result<Element> parse_json(const std::string& text, std::vector<Error>& left_out) {
    ElementBuilder builder(text, left_out);
    const json::Parsed parsed = json::parse(text, builder);
    if (parsed.fault) {
        return builder.failure.value_or(parsed.fault->in(text));
    }
    HEXSCOPE_CHECK(json::check_end(text, parsed));
    if (const std::optional<std::size_t> comment = json::first_comment(text)) {
        left_out.push_back(error_at_line(LineCounter(text).line_at(*comment), "comments are left out"));
    }
    HEXSCOPE_CHECK(reshape_as_tmx(builder.root));
    return std::move(builder.root);
}

} // namespace hexscope::io::tiled
