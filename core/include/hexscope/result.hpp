#pragma once

#include <cassert>
#include <string>
#include <utility>
#include <variant>

namespace hexscope {

/// Why some input was refused. A caller's bug is an assertion instead.
struct Error {
    std::string cause;
    std::string place{};    ///< A file and line, or the text that was read. May be empty.
    bool is_answer = false; ///< The input was good and the answer is no: there is no path, or results differ.

    [[nodiscard]] std::string message() const { return place.empty() ? cause : place + ": " + cause; }

    /// The same error, seen from one level further out.
    [[nodiscard]] Error at(const std::string& outer) const {
        return {cause, place.empty() || outer.empty() ? outer + place : outer + ": " + place, is_answer};
    }
};

/// A value, or the error that stands in its place.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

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
