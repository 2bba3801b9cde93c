#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

namespace hexscope::app {

/// The number of items if none is `value`, so that no label is lit.
template <typename Items, typename Item, typename Projection = std::identity>
std::size_t index_in(const Items& items, const Item& value, Projection projection = {}) {
    return std::ranges::find(items, value, projection) - std::begin(items);
}

/// One value that a setting may have.
template <typename Value>
struct Choice {
    Value value;
    std::string_view label;
    std::string_view tip{};
    std::string_view word{}; ///< In options and scripts, if that is not the label.

    [[nodiscard]] std::string_view spelling() const { return word.empty() ? label : word; }
};

template <typename Value>
using Choices = std::vector<Choice<Value>>;

/// One member of each choice.
template <typename Text, typename Value>
std::vector<Text> listed(const Choices<Value>& choices, auto member) {
    std::vector<Text> texts;
    for (const Choice<Value>& choice : choices) {
        texts.emplace_back(std::invoke(member, choice));
    }
    return texts;
}

} // namespace hexscope::app
