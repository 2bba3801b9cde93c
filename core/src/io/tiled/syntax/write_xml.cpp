#include "element.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

void append_node(pugi::xml_node parent, const Element& element) {
    pugi::xml_node node = parent.append_child(element.name.c_str());
    // People look for these first; the rest follow by the alphabet.
    constexpr std::array<std::string_view, 11> leading{
        "version", "firstgid", "id", "name", "type", "orientation", "source", "x", "y", "width", "height"};
    for (const std::string_view key : leading) {
        if (const auto found = element.attributes.find(key); found != element.attributes.end()) {
            node.append_attribute(found->first.c_str()).set_value(found->second.c_str());
        }
    }
    for (const auto& [key, value] : element.attributes) {
        if (std::find(leading.begin(), leading.end(), key) == leading.end()) {
            node.append_attribute(key.c_str()).set_value(value.c_str());
        }
    }
    if (!element.text.empty()) {
        node.text().set(element.text.c_str());
    }
    for (const Element& child : element.children) {
        append_node(node, child);
    }
}

struct TextWriter : pugi::xml_writer {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    void write(const void* data, std::size_t size) override {
        text.append(static_cast<const char*>(data), size);
    }
};

} // namespace

std::string to_xml(const Element& root) {
    pugi::xml_document document;
    append_node(document, root);
    TextWriter writer;
    document.save(writer, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return std::move(writer.text);
}

} // namespace hexscope::io::tiled
