#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace hexscope {

/// The kind of an `Error`, for a program to act on. The words of a message may change; its code does not.
///
///     switch (parse_cell("1,2,3", convention("cube")).error().code) {
///     case ErrorCode::sum_rule: ...
enum class ErrorCode {
    other,            ///< The default, for errors of your own. The library does not give it.
    syntax,           ///< Text or a file is not in the form expected: malformed, incomplete or damaged.
    out_of_range,     ///< A number or a cell is well formed, but outside its bounds.
    sum_rule,         ///< Coordinates break their convention's rule, such as q + r + s = 0.
    unknown_name,     ///< No convention, layout, shape, axis, channel or encoding has that name.
    ambiguous,        ///< It can be read in more than one way.
    invalid_argument, ///< The arguments do not fit each other or the map, as a name that is taken.
    unsupported,      ///< A kind of file, or a feature of one, that cannot be read or written.
    empty,            ///< There is nothing to work on.
    too_large,        ///< It passes a limit on size, or memory ran out.
    not_found,        ///< There is no such file or folder.
    permission,       ///< The file may not be read or written.
    io_failure,       ///< Any other failure to read or write, such as a full disk.
    no_path,          ///< The search finished, and the goal cannot be reached.
    cancelled,        ///< The caller's progress function stopped the work.
};

/// The enumerator's name, such as "out_of_range". O(1).
constexpr std::string_view name(ErrorCode code) {
    switch (code) {
    case ErrorCode::other: return "other";
    case ErrorCode::syntax: return "syntax";
    case ErrorCode::out_of_range: return "out_of_range";
    case ErrorCode::sum_rule: return "sum_rule";
    case ErrorCode::unknown_name: return "unknown_name";
    case ErrorCode::ambiguous: return "ambiguous";
    case ErrorCode::invalid_argument: return "invalid_argument";
    case ErrorCode::unsupported: return "unsupported";
    case ErrorCode::empty: return "empty";
    case ErrorCode::too_large: return "too_large";
    case ErrorCode::not_found: return "not_found";
    case ErrorCode::permission: return "permission";
    case ErrorCode::io_failure: return "io_failure";
    case ErrorCode::no_path: return "no_path";
    case ErrorCode::cancelled: return "cancelled";
    }
    return {};
}

/// Prints `name(code)`. O(1).
template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, ErrorCode code) {
    return out << name(code);
}

/// Why some input was refused. A caller's bug is an assertion instead. Each function is O(text).
struct Error {
    std::string cause;
    std::string place{};    ///< A file and line, or the text that was read. May be empty.
    bool is_answer = false; ///< The input was good and the answer is no: there is no path, or results differ.
    ErrorCode code = ErrorCode::other;

    /// An error with a code: `Error::of(ErrorCode::syntax, "a number is missing", "line 3")`.
    static Error of(ErrorCode kind, std::string why, std::string where = {}) {
        return {std::move(why), std::move(where), kind == ErrorCode::no_path, kind};
    }

    /// "place: cause", or the cause alone.
    [[nodiscard]] std::string message() const { return place.empty() ? cause : place + ": " + cause; }

    /// The same error, with `outer`, such as a file's name, put before its place.
    [[nodiscard]] Error at(const std::string& outer) const {
        return {cause, place.empty() || outer.empty() ? outer + place : outer + ": " + place, is_answer,
                code};
    }
};

/// Prints `error.message()`. O(text).
template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const Error& error) {
    return out << error.message();
}

/// A value, or the error that stands in its place. Each function is O(1), apart from any copy of a `T`.
template <typename T>
class [[nodiscard]] Result {
public:
    /// Either converts silently, so a function can return one or the other.
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    /// True if it holds a value.
    explicit operator bool() const { return state_.index() == 0; }

    /// The value. Throws `std::bad_variant_access` if there is none.
    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    /// A copy of the value, or `fallback` after an error: `parse_whole(text).value_or(0)`.
    [[nodiscard]] T value_or(const T& fallback) const { return *this ? **this : fallback; }

    /// The error. Throws `std::bad_variant_access` if there is none.
    [[nodiscard]] const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

struct Success {};

/// The result of work that yields no value.
using Status = Result<Success>;

} // namespace hexscope

/// Returns from the calling function if `expression` holds an error.
#define HEXSCOPE_CHECK(expression)                                                                           \
    if (auto checked = (expression); !checked)                                                               \
    return checked.error()

/// Declares `name` as the value of `expression`, or returns its error from the calling function.
#define HEXSCOPE_TRY(name, expression)                                                                       \
    auto name##_result = (expression);                                                                       \
    if (!name##_result)                                                                                      \
        return name##_result.error();                                                                        \
    auto& name = *name##_result /* NOLINT(bugprone-macro-parentheses): a declaration */
