#include "json_line.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>
#include <limits>

namespace hexscope::diagnose {
namespace {

/// Takes nlohmann's SAX events.
class NodeWriter {
public:
    explicit NodeWriter(std::vector<JsonNode>& nodes) : nodes_(nodes) {}

    bool null() {
        add(JsonNode::Kind::null);
        return true;
    }
    bool boolean(bool value) {
        add(JsonNode::Kind::boolean).number = value ? 1 : 0;
        return true;
    }
    bool number_integer(Coord value) { return number(static_cast<double>(value), value); }
    bool number_unsigned(std::uint64_t value) {
        const bool fits = value <= std::uint64_t{std::numeric_limits<Coord>::max()};
        return fits ? number_integer(static_cast<Coord>(value)) : number(static_cast<double>(value), {});
    }
    bool number_float(double value, const std::string& /*text*/) {
        const bool is_whole = value == std::floor(value) && std::abs(value) < 0x1p53;
        return number(value, is_whole ? std::optional(static_cast<Coord>(value)) : std::nullopt);
    }
    bool string(const std::string& value) {
        add(JsonNode::Kind::string).text = value;
        return true;
    }
    bool key(const std::string& value) {
        for (const char c : value) {
            // A key may be a cell, whose minus signs must stay.
            const bool joins_words = (c == '_' || c == '-') && !key_.empty() && key_.back() >= 'a';
            if (!joins_words) {
                key_ += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
            }
        }
        return true;
    }
    bool start_object(std::size_t /*count*/) { return open(JsonNode::Kind::object); }
    bool start_array(std::size_t /*count*/) { return open(JsonNode::Kind::array); }
    bool end_object() { return end_array(); }
    bool end_array() {
        const std::size_t start = open_[--depth_];
        nodes_[start].span = nodes_.size() - start;
        return true;
    }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                            const nlohmann::json::exception& /*error*/) {
        return false;
    }

private:
    JsonNode& add(JsonNode::Kind kind) {
        JsonNode& node = nodes_.emplace_back();
        node.kind = kind;
        if (!key_.empty()) {
            node.key.swap(key_);
        }
        if (depth_ > 0) {
            ++nodes_[open_[depth_ - 1]].count;
        }
        return node;
    }
    bool number(double value, std::optional<Coord> whole) {
        JsonNode& node = add(JsonNode::Kind::number);
        node.number = value;
        node.whole = whole;
        return true;
    }
    bool open(JsonNode::Kind kind) {
        if (depth_ == open_.size()) {
            return false;
        }
        add(kind);
        open_[depth_++] = nodes_.size() - 1;
        return true;
    }

    std::vector<JsonNode>& nodes_;
    std::string key_;
    std::array<std::size_t, 32> open_{};
    std::size_t depth_ = 0;
};

bool parse_strictly(std::string_view text, std::vector<JsonNode>& nodes) {
    nodes.clear();
    NodeWriter writer(nodes);
    return nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &writer,
                                     nlohmann::json::input_format_t::json, /*strict=*/false);
}

/// A loop that prints a list leaves a comma after the last item. Commas in strings stay.
std::string without_trailing_commas(std::string_view text) {
    std::string kept;
    bool is_in_string = false;
    bool is_escaped = false;
    for (const char c : text) {
        if (!is_in_string && (c == ']' || c == '}')) {
            const std::size_t last = kept.find_last_not_of(" \t");
            if (last != kept.npos && kept[last] == ',') {
                kept.resize(last);
            }
        }
        is_in_string = is_in_string != (c == '"' && !is_escaped);
        is_escaped = is_in_string && !is_escaped && c == '\\';
        kept += c;
    }
    return kept;
}

} // namespace

const JsonNode& JsonNode::at(std::size_t index) const {
    assert(index < count);
    Iterator child = begin();
    for (; index > 0; --index) {
        ++child;
    }
    return *child;
}

const JsonNode* JsonNode::find(std::string_view wanted) const {
    for (const JsonNode& child : *this) {
        if (child.key == wanted) {
            return &child;
        }
    }
    return nullptr;
}

bool parse_json(std::string_view text, std::vector<JsonNode>& nodes) {
    return parse_strictly(text, nodes) || parse_strictly(without_trailing_commas(text), nodes);
}

} // namespace hexscope::diagnose
