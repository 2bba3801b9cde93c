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

struct SyntaxError {
    std::size_t offset = 0;
    std::string cause;
    ErrorCode code = ErrorCode::syntax;

    /// The error, with its line in `text` as the place. O(offset).
    [[nodiscard]] Error in(std::string_view text) const;
};

/// How far a parser got.
struct Parsed {
    std::size_t length = 0; ///< Up to the end of the value. What follows it is not looked at.
    std::optional<SyntaxError> fault{};
};

/// Is told each part of a value in turn, and returns false to stop. Offsets count from the text's start.
class Listener {
public:
    virtual ~Listener() = default;

    /// A string comes without its quotes and escapes, and anything else as it is written.
    virtual bool scalar(Kind kind, std::string_view text, std::size_t offset) = 0;
    /// The name of the member whose value comes next.
    virtual bool key(std::string_view name, std::size_t offset) = 0;
    /// An array or an object begins.
    virtual bool open(Kind kind, std::size_t offset) = 0;
    /// The innermost one ends. `end` is just past the bracket.
    virtual bool close(std::size_t end) = 0;
};

/// Parses the value at the start of the text, without keeping it. Nesting past `max_nesting` is a syntax
/// error. O(length).
Parsed parse(std::string_view text, Listener& listener);

/// Refuses anything but comments after the parsed value. The error's place is the line. O(length).
Status check_end(std::string_view text, const Parsed& parsed);

/// The text without the white space and comments at its start. O(what is skipped).
std::string_view skip_filler(std::string_view text);

/// Where the value at the start of the text has its first comment. O(length).
std::optional<std::size_t> first_comment(std::string_view text);

/// A value in a `Tree`, where it is followed by all that it holds. Its functions are O(1) unless they say
/// otherwise.
class Node {
public:
    /// Steps through what an array or an object holds, in O(1) a step.
    struct Iterator {
        const Node* node;
        const Node& operator*() const { return *node; }
        void operator++() { node += node->span_; }
        friend bool operator==(Iterator, Iterator) = default;
    };

    /// What kind of value it is.
    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
    [[nodiscard]] bool is_nested() const { return is(Kind::array) || is(Kind::object); }

    /// Empty unless it is a member of an object.
    [[nodiscard]] std::string_view key() const { return {key_, key_size_}; }
    /// A string without its quotes and escapes, and anything else as it is written.
    [[nodiscard]] std::string_view text() const { return {text_, text_size_}; }
    /// Where it starts in the parsed text.
    [[nodiscard]] std::size_t offset() const { return offset_; }

    /// Its number; empty for anything but a finite one.
    [[nodiscard]] std::optional<double> number() const;

    /// Its number if that is whole, as 3 and 3.0 are.
    [[nodiscard]] std::optional<Coord> whole() const;

    /// Its items or members, and how many there are.
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Iterator begin() const { return {this + 1}; }
    [[nodiscard]] Iterator end() const { return {this + span_}; }

    /// The item or member at that place. Requires `index < size()`. O(index).
    [[nodiscard]] const Node& at(std::size_t index) const;

    /// The member with that key, or null. Keys ignore case, `_` and `-`; `wanted` is in lower case and has
    /// neither. O(members).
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
    /// Parses the value at the start of the text, which must be under 4 GiB. O(length).
    Parsed parse(std::string_view text);

    /// As `parse`, and also refuses anything but comments after the value. The error's place is the line.
    /// O(length).
    Status parse_whole(std::string_view text);

    /// The parsed value. Requires a parse without an error. O(1).
    [[nodiscard]] const Node& root() const { return nodes_.front(); }

private:
    friend class TreeBuilder;

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> open_;
    std::deque<std::string> unescaped_;
};

} // namespace hexscope::io::json
