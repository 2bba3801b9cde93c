#pragma once

#include <hexscope/hex/integer.hpp>
#include <hexscope/result.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// JSON as programs print it: comments, a comma after the last item, NaN and Infinity are allowed.
namespace hexscope::io::json {

/// Enough for any .hexmap that fits in a file.
inline constexpr std::size_t max_values = 160'000'000;

enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

struct Fault {
    std::size_t offset = 0;
    std::string cause;

    /// With the line of `text` as its place.
    [[nodiscard]] Error in(std::string_view text) const;
};

/// How far a parser got.
struct Parsed {
    std::size_t length = 0; ///< Up to the end of the value. What follows it is not looked at.
    std::optional<Fault> fault{};
};

/// Is told each part of a value in turn, and returns false to stop. Offsets count from the text's start.
class Listener {
public:
    virtual ~Listener() = default;

    /// A string comes without its quotes and escapes, and anything else as it is written.
    virtual bool scalar(Kind kind, std::string_view text, std::size_t offset) = 0;
    virtual bool key(std::string_view name, std::size_t offset) = 0;
    virtual bool open(Kind kind, std::size_t offset) = 0;
    /// `end` is just past the bracket.
    virtual bool close(std::size_t end) = 0;
};

/// Parses the value at the start of the text, without keeping it.
Parsed parse(std::string_view text, Listener& listener);

/// Refuses anything but comments after the parsed value. The error's place is the line.
Status check_end(std::string_view text, const Parsed& parsed);

/// Without the white space and comments at its start.
std::string_view skip_filler(std::string_view text);

/// Where the value at the start of the text has its first comment.
std::optional<std::size_t> first_comment(std::string_view text);

/// A value in a `Tree`, where it is followed by all that it holds.
class Node {
public:
    struct Iterator {
        const Node* node;
        const Node& operator*() const { return *node; }
        void operator++() { node += node->span_; }
        friend bool operator==(Iterator, Iterator) = default;
    };

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
    [[nodiscard]] bool is_nested() const { return is(Kind::array) || is(Kind::object); }

    /// Empty unless it is a member of an object.
    [[nodiscard]] std::string_view key() const { return {key_, key_size_}; }
    /// A string without its quotes and escapes, and anything else as it is written.
    [[nodiscard]] std::string_view text() const { return {text_, text_size_}; }
    /// Where it starts in the parsed text.
    [[nodiscard]] std::size_t offset() const { return offset_; }

    /// Empty for anything but a finite number.
    [[nodiscard]] std::optional<double> number() const;
    /// Also for 3.0.
    [[nodiscard]] std::optional<Coord> whole() const;

    /// Of its items or members.
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Iterator begin() const { return {this + 1}; }
    [[nodiscard]] Iterator end() const { return {this + span_}; }
    /// Requires `index < size()`. O(index).
    [[nodiscard]] const Node& at(std::size_t index) const;

    /// Null if it is absent. Keys ignore case, `_` and `-`; `wanted` is in lower case and has neither.
    [[nodiscard]] const Node* find(std::string_view wanted) const;

private:
    friend class TreeBuilder;

    const char* key_ = nullptr;
    const char* text_ = nullptr;
    std::uint32_t key_size_ = 0;
    std::uint32_t text_size_ = 0;
    std::uint32_t offset_ = 0;
    std::uint32_t size_ = 0;
    std::uint32_t span_ = 1;
    Kind kind_ = Kind::null;
};

/// A parsed value that knows where each of its parts was written. It points into the text. One tree that is
/// used for every line spares a long log its allocations.
class Tree {
public:
    /// Of the value at the start of the text, which must be under 4 GiB.
    Parsed parse(std::string_view text);

    /// Also refuses anything but comments after the value. The error's place is the line.
    Status parse_whole(std::string_view text);

    /// Requires a parse without a fault.
    [[nodiscard]] const Node& root() const { return nodes_.front(); }

private:
    friend class TreeBuilder;

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> open_;
    std::deque<std::string> unescaped_;
};

} // namespace hexscope::io::json
