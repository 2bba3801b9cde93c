#include "part.hpp"

#include <fmt/format.h>

namespace hexscope::io::json {

void Part::require(bool holds, std::string_view cause, ErrorCode code) const {
    if (holds) {
        return;
    }
    std::string way;
    for (const Node* around = root_; around != node_;) {
        std::size_t index = 0;
        Node::Iterator child = around->begin();
        for (; (*child).end().node <= node_; ++child) {
            ++index;
        }
        way += around->is(Kind::array) ? fmt::format("[{}]", index)
                                       : fmt::format("{}{}", way.empty() ? "" : ".", (*child).key());
        around = child.node;
    }
    throw ShapeError{Error::of(code, std::string(cause), way), node_->offset()};
}

const Node* Part::member(std::string_view key) const {
    for (const Node& child : *node_) {
        if (child.key() == key) {
            return &child;
        }
    }
    return nullptr;
}

Part Part::operator[](std::string_view key) const {
    const Node* found = member(key);
    require(found != nullptr, found != nullptr ? "" : quote(key) + " is missing");
    return {*root_, *found};
}

std::size_t Part::size() const {
    require(node_->is(Kind::array), "must be a list");
    return node_->size();
}

Part Part::item(std::size_t index) const {
    require(index < size(), "the list is too short");
    return {*root_, node_->at(index)};
}

std::string_view Part::text() const {
    require(node_->is(Kind::string), "must be text");
    return node_->text();
}

bool Part::flag() const {
    require(node_->is(Kind::boolean), "must be true or false");
    return node_->text() == "true";
}

double Part::number() const {
    const std::optional<double> read = node_->number();
    require(read.has_value(), "must be a number");
    return *read;
}

Coord Part::whole(Coord low, Coord high) const {
    const std::optional<Coord> read = node_->whole();
    if (!read || *read < low || *read > high) {
        require(false,
                fmt::format("must be a whole number from {} to {}", with_commas(low), with_commas(high)),
                read ? ErrorCode::out_of_range : ErrorCode::syntax);
    }
    return *read;
}

} // namespace hexscope::io::json
