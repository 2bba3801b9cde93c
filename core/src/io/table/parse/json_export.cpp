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

} // namespace

void read_export_header(const json::Node& object, std::vector<const json::Node*>& unread,
                        TableBuilder& builder, const std::function<Coord(std::size_t)>& line_at) {
    const json::Node* channels = object.find("channels");
    if (!is_list_with(channels, "name", "kind") || channels->key() != "channels") {
        return;
    }
    const json::Part root(object);
    std::erase(unread, channels);
    try {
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
    } catch (const json::Part::ShapeError& shape_error) {
        builder.give_up(
            error_at_line(line_at(shape_error.offset), shape_error.error.message(), shape_error.error.code));
    }
}

} // namespace hexscope::io::table
