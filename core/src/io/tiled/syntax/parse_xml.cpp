#include "element.hpp"

#include <pugixml.hpp>

namespace hexscope::io::tiled {
namespace {

Result<Element> convert_node(pugi::xml_node node, LineCounter& lines, int depth) {
    Element element{node.name(), lines.line_at(node.offset_debug())};
    if (depth > max_nesting) {
        return nesting_error(element.line);
    }
    for (const pugi::xml_attribute attribute : node.attributes()) {
        element.attributes.emplace(attribute.name(), attribute.value());
    }
    const bool holds_tiles = element.name == "data" || element.name == "chunk";
    for (const pugi::xml_node child : node.children()) {
        if (child.type() == pugi::node_comment) {
            continue;
        }
        if (child.type() != pugi::node_element) {
            element.text += child.value();
        } else if (holds_tiles && std::string_view(child.name()) == "tile") {
            const Result<Value> tile = parse_tile(child.attribute("gid").as_string("0"));
            if (!tile) {
                return error_at_line(lines.line_at(child.offset_debug()), tile.error());
            }
            element.tiles.push_back(*tile);
        } else {
            HEXSCOPE_TRY(converted, convert_node(child, lines, depth + 1));
            element.children.push_back(std::move(converted));
        }
    }
    return element;
}

} // namespace

Result<Element> parse_xml(const std::string& text, std::vector<Error>& left_out) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_comments,
        pugi::encoding_utf8);
    LineCounter lines(text);
    if (!parsed) {
        const bool at_end = text.find_first_of("<>", parsed.offset + 1) == std::string::npos;
        return error_at_line(lines.line_at(parsed.offset), std::string("broken XML: ") +
                                                               parsed.description() +
                                                               (at_end ? "; is the file cut short?" : ""));
    }
    const auto note = [&](pugi::xml_node node, std::string cause) {
        if (!node.empty()) {
            left_out.push_back(
                error_at_line(LineCounter(text).line_at(node.offset_debug()), std::move(cause)));
        }
    };
    note(document.find_node([](pugi::xml_node node) { return node.type() == pugi::node_comment; }),
         "comments are left out");
    note(document.find_child([&](pugi::xml_node node) {
        return node.type() == pugi::node_element && node != document.document_element();
    }),
         "what follows the first element is left out");
    return convert_node(document.document_element(), lines, 0);
}

} // namespace hexscope::io::tiled
