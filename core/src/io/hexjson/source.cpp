#include "source.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

namespace hexscope::io::hexjson {

std::vector<Loss> HexJsonSource::extras() const {
    std::vector<Loss> losses;
    if (!other_members.empty()) {
        losses.push_back({Loss::Of::extras,
                          "HexJSON's other members are left out: " + join(other_members, ", ", quote) + '.'});
    }
    if (!unplaced.empty()) {
        losses.push_back({Loss::Of::extras,
                          "The hexes that are on no cell are left out: " + with_commas(std::ssize(unplaced)) +
                              ", such as " + quote(unplaced.front()) + '.'});
    }
    return losses;
}

void HexJsonSource::write(json::Writer& out, const Document& /*document*/,
                          const std::filesystem::path& /*folder*/) const {
    out.object([&] {
        out.member("coords", convention->name);
        out.member("text", *text);
    });
}

const json::Node* member_of(const json::Node& object, std::string_view key) {
    const json::Node* found = nullptr;
    for (const json::Node& member : object) {
        found = object.is(json::Kind::object) && member.key() == key ? &member : found;
    }
    return found;
}

Result<Site> site_of(const json::Node& record, const Convention& convention) {
    Coordinates numbers;
    for (const std::string axis : {"q", "r"}) {
        const json::Node* member = member_of(record, axis);
        if (member == nullptr || member->is_nested()) {
            return Error::of(ErrorCode::syntax, "it has no " + axis);
        }
        HEXSCOPE_TRY(number, member->whole() ? *member->whole() : parse_whole(member->text()));
        numbers.push_back(number);
    }
    return convention.read(numbers);
}

bool is_blank(const json::Node& node) {
    return node.is(json::Kind::null) || (node.is(json::Kind::string) && node.text().empty());
}

void copy_value(const json::Node& node, json::Writer& out) {
    if (node.is(json::Kind::array)) {
        out.list(node, [&](const json::Node& item) { copy_value(item, out); });
    } else if (node.is(json::Kind::object)) {
        out.object([&] {
            for (const json::Node& member : node) {
                copy_value(member, out.key(member.key()));
            }
        });
    } else if (node.is(json::Kind::string)) {
        out.value(node.text());
    } else {
        out.verbatim(node.text());
    }
}

std::string text_of(const json::Node& node) {
    if (!node.is_nested()) {
        return std::string(node.text());
    }
    json::Writer out;
    copy_value(node, out);
    return std::string(trim(out.finish()));
}

} // namespace hexscope::io::hexjson
