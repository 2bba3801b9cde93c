#include "rapid.hpp"

#include <hexscope/text.hpp>

#include <cassert>
#include <charconv>
#include <cmath>

namespace hexscope::io::json {

class TreeBuilder {
public:
    TreeBuilder(Tree& tree, std::string_view text) : tree_(&tree), text_(text) {
        tree.nodes_.clear();
        tree.open_.clear();
        tree.unescaped_.clear();
    }

    bool scalar(Kind kind, std::string_view text, std::size_t offset) {
        return add(kind, kind == Kind::string ? lasting(text, offset) : text, offset);
    }

    bool key(std::string_view name, std::size_t offset) {
        key_ = lasting(name, offset);
        return true;
    }

    bool open(Kind kind, std::size_t offset) {
        const bool fits = add(kind, text_.substr(offset, 1), offset);
        tree_->open_.push_back(static_cast<std::uint32_t>(tree_->nodes_.size() - 1));
        return fits;
    }

    bool close(std::size_t end) {
        Node& node = tree_->nodes_[tree_->open_.back()];
        node.span_ = static_cast<std::uint32_t>(tree_->nodes_.size() - tree_->open_.back());
        node.text_size_ = static_cast<std::uint32_t>(end - node.offset_);
        tree_->open_.pop_back();
        return true;
    }

private:
    /// The string as it stands in the text, unless it has escapes there.
    std::string_view lasting(std::string_view string, std::size_t offset) {
        const std::string_view written = text_.substr(offset + 1, string.size());
        return written == string ? written : tree_->unescaped_.emplace_back(string);
    }

    bool add(Kind kind, std::string_view text, std::size_t offset) {
        Node& node = tree_->nodes_.emplace_back();
        node.kind_ = kind;
        node.key_ = key_.data();
        node.key_size_ = static_cast<std::uint32_t>(key_.size());
        node.text_ = text.data();
        node.text_size_ = static_cast<std::uint32_t>(text.size());
        node.offset_ = static_cast<std::uint32_t>(offset);
        key_ = {};
        if (!tree_->open_.empty()) {
            ++tree_->nodes_[tree_->open_.back()].size_;
        }
        return tree_->nodes_.size() <= max_values;
    }

    Tree* tree_;
    std::string_view text_;
    std::string_view key_;
};

namespace {

bool is_same_key(std::string_view key, std::string_view wanted) {
    std::size_t matched = 0;
    for (const char c : key) {
        if ((c == '_' || c == '-') && matched > 0) {
            continue;
        }
        if (matched == wanted.size() || wanted[matched] != (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c)) {
            return false;
        }
        ++matched;
    }
    return matched == wanted.size();
}

} // namespace

std::optional<double> Node::number() const {
    double number = 0;
    const bool is_read =
        is(Kind::number) && real_from_chars(text_, text_ + text_size_, number).ec == std::errc{};
    return is_read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<Coord> Node::whole() const {
    if (!is(Kind::number)) {
        return std::nullopt;
    }
    Coord plain = 0;
    const auto [end, failure] = std::from_chars(text_, text_ + text_size_, plain);
    if (failure == std::errc{} && end == text_ + text_size_) {
        return plain;
    }
    const double real = number().value_or(0.5);
    return real == std::floor(real) && std::abs(real) < 0x1p53 ? std::optional(static_cast<Coord>(real))
                                                               : std::nullopt;
}

const Node& Node::at(std::size_t index) const {
    assert(index < size());
    Iterator child = begin();
    for (; index > 0; --index) {
        ++child;
    }
    return *child;
}

const Node* Node::find(std::string_view wanted) const {
    for (const Node& child : *this) {
        if (is_same_key(child.key(), wanted)) {
            return &child;
        }
    }
    return nullptr;
}

Parsed Tree::parse(std::string_view text) {
    TreeBuilder builder(*this, text);
    Parsed parsed = Events(text, builder).run();
    if (nodes_.size() > max_values) {
        parsed.fault->cause = "too large: the limit is " + count_of(max_values, "JSON value");
    }
    return parsed;
}

Status Tree::parse_whole(std::string_view text) {
    const Parsed parsed = parse(text);
    return parsed.fault ? parsed.fault->in(text) : check_end(text, parsed);
}

} // namespace hexscope::io::json
