#pragma once

#include <hexscope/io/json_reader.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::json {

/// A part of a file whose shape is fixed. Asking for what it is not throws `ShapeError`, which the reader
/// turns into its error.
class Part {
public:
    struct ShapeError {
        Error error; ///< Its place is a path such as `channels[0].name`.
        std::size_t offset;
    };

    explicit Part(const Node& root) : Part(root, root) {}

    void require(bool holds, std::string_view cause, ErrorCode code = ErrorCode::syntax) const;

    template <typename T>
    T unwrap(Result<T> result) const { // NOLINT(modernize-use-nodiscard): it is also a check
        if (!result) {
            require(false, result.error().cause, result.error().code);
        }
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
    [[nodiscard]] std::size_t offset() const { return node_->offset(); }
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] Coord whole(Coord low, Coord high) const;

    /// The one of `options` that `name_of` calls by this text.
    template <typename Options, typename NameOf>
    [[nodiscard]] auto choice(const Options& options, const NameOf& name_of) const {
        const auto found = std::ranges::find(options, text(), name_of);
        require(found != options.end(), quote(text()) + " is unknown", ErrorCode::unknown_name);
        return *found;
    }

private:
    Part(const Node& root, const Node& node) : root_(&root), node_(&node) {}

    [[nodiscard]] const Node* member(std::string_view key) const;

    const Node* root_;
    const Node* node_;
};

} // namespace hexscope::io::json
