#include "reading.hpp"

#include "channel_json.hpp"

#include <hexscope/io/line_errors.hpp>

namespace hexscope::io::table {
namespace {

Marker read_exported_marker(const json::Part& part, const Convention& convention) {
    Coordinates numbers;
    for (const std::string_view axis : convention.axes) {
        constexpr Coord far = std::numeric_limits<Coord>::max();
        numbers.push_back(part[axis].whole(-far, far));
    }
    return {read_marker_kind(part["kind"]), part.unwrap(convention.read(numbers)),
            std::string(part["text"].text())};
}

bool is_list_with(const json::Node* list, std::string_view key, std::string_view other_key) {
    return list != nullptr && list->is(json::Kind::array) &&
           (list->size() == 0 ||
            (list->at(0).find(key) != nullptr && list->at(0).find(other_key) != nullptr));
}

Coordinates read_link_end(const json::Part& list) {
    constexpr Coord far = std::numeric_limits<Coord>::max();
    list.require(list.size() <= 4, "a cell has at most 4 numbers");
    Coordinates numbers;
    list.for_each([&](const json::Part& number) { numbers.push_back(number.whole(-far, far)); });
    return numbers;
}

void read_exported_links(const json::Node& object, TableBuilder& builder,
                         const std::function<Coord(std::size_t)>& line_at) {
    const json::Part root(object);
    const std::vector<LinkSet>& kinds = builder.declared().links;
    if (root.has("link_kinds")) {
        root["link_kinds"].for_each(
            [&](const json::Part& part) { read_link_kind(part, builder.declared()); });
    }
    if (!root.has("links")) {
        return;
    }
    root["links"].for_each([&](const json::Part& part) {
        const LinkSet* own = builder.declared().find_links(part["kind"].text());
        if (own == nullptr) {
            const std::string known =
                join(kinds, ", ", [](const LinkSet& links) { return quote(links.kind.name); });
            part.require(false,
                         "the kind of link " + quote(part["kind"].text()) + " is unknown; link_kinds has " +
                             (known.empty() ? "none" : known),
                         ErrorCode::unknown_name);
        }
        builder.add_link({static_cast<std::size_t>(own - kinds.data()), read_link_end(part["from"]),
                          read_link_end(part["to"]), line_at(part.offset())});
    });
}

void read_exported_channels(const json::Node& object, std::vector<const json::Node*>& unread,
                            TableBuilder& builder) {
    const json::Part root(object);
    std::erase(unread, object.find("channels"));
    root["channels"].for_each([&](const json::Part& part) {
        builder.declare_channel(read_channel_settings(part, false), part.has("range"));
    });
    const Result<const Convention*> convention =
        root.has("coords") ? find_convention(root["coords"].text()) : Error{};
    if (convention && root.has("markers") && is_list_with(object.find("markers"), "kind", "text")) {
        root["markers"].for_each([&](const json::Part& part) {
            builder.declared().markers.push_back(read_exported_marker(part, **convention));
        });
        std::erase(unread, object.find("markers"));
    }
    if (convention && root.has("rectangle")) {
        builder.declared().rectangle = read_rectangle(root["rectangle"]);
        std::erase(unread, object.find("rectangle"));
    }
    // These follow from the convention.
    std::erase(unread, object.find("godot"));
    std::erase(unread, object.find("unity"));
}

} // namespace

void read_export_header(const json::Node& object, std::vector<const json::Node*>& unread,
                        TableBuilder& builder, const std::function<Coord(std::size_t)>& line_at) {
    const json::Node* channels = object.find("channels");
    const bool has_channels = is_list_with(channels, "name", "kind") && channels->key() == "channels";
    try {
        if (has_channels) {
            read_exported_channels(object, unread, builder);
        }
        // In any other file, records with `from` and `to` are a trace's arrows.
        if (json::Part(object).has("link_kinds") ||
            (has_channels && is_list_with(object.find("links"), "from", "to"))) {
            read_exported_links(object, builder, line_at);
            std::erase_if(unread, [](const json::Node* member) {
                return member->key() == "link_kinds" || member->key() == "links";
            });
        }
    } catch (const json::Part::ShapeError& shape_error) {
        builder.give_up(
            error_at_line(line_at(shape_error.offset), shape_error.error.message(), shape_error.error.code));
    }
}

} // namespace hexscope::io::table
