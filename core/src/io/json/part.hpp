#pragma once

#include <hexscope/io/json_reader.hpp>
#include <hexscope/text.hpp>

namespace hexscope::io::json {

/// A part of a file whose shape is fixed. Asking for what it is not throws `Damage`, which the reader turns
/// into its error.
class Part {
public:
    struct Damage {
        Error error; ///< Its place is a way such as `channels[0].name`.
        std::size_t offset;
    };

    explicit Part(const Node& root) : Part(root, root) {}

    void require(bool holds, std::string_view cause) const;

    template <typename T>
    T unwrap(Result<T> result) const { // NOLINT(modernize-use-nodiscard): it is also a check
        require(static_cast<bool>(result), result ? "" : result.error().cause);
        return std::move(*result);
    }

    [[nodiscard]] bool has(std::string_view key) const { return member(key) != nullptr; }
    Part operator[](std::string_view key) const;

    /// Of a list.
    [[nodiscard]] std::size_t size() const;
    /// O(index).
    [[nodiscard]] Part item(std::size_t index) const;

    template <typename Visit>
    void for_each(const Visit& visit) const {
        require(node_->is(Kind::array), "must be a list");
        for (const Node& child : *node_) {
            visit(Part(*root_, child));
        }
    }

    [[nodiscard]] bool is_null() const { return node_->is(Kind::null); }
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] Coord whole(Coord low, Coord high) const;

    /// The one of the first `count` enumerators that `name_of` calls by this text.
    template <typename Enum>
    [[nodiscard]] Enum choice(int count, std::string_view (*name_of)(Enum)) const {
        int index = 0;
        while (index < count && name_of(static_cast<Enum>(index)) != text()) {
            ++index;
        }
        require(index < count, quote(text()) + " is unknown");
        return static_cast<Enum>(index);
    }

private:
    Part(const Node& root, const Node& node) : root_(&root), node_(&node) {}

    [[nodiscard]] const Node* member(std::string_view key) const;

    const Node* root_;
    const Node* node_;
};

} // namespace hexscope::io::json
