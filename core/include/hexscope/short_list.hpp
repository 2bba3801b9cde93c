#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>

namespace hexscope {

/// Up to `Capacity` values, without allocation. Making and comparing lists is O(Capacity), and the rest O(1).
template <typename T, std::size_t Capacity>
class ShortList {
public:
    using value_type = T;
    using const_iterator = const T*;

    /// An empty list.
    constexpr ShortList() = default;

    /// Requires at most `Capacity` values.
    constexpr ShortList(std::initializer_list<T> values) {
        for (const T& value : values) {
            push_back(value);
        }
    }

    /// Adds a value at the end. Requires `size() < Capacity`.
    constexpr void push_back(const T& value) {
        assert(size_ < Capacity);
        values_[size_++] = value;
    }

    /// The number of values.
    [[nodiscard]] constexpr std::size_t size() const { return size_; }

    /// True if there are none.
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

    /// The values, in the order in which they were added.
    [[nodiscard]] constexpr const T* begin() const { return values_.data(); }
    [[nodiscard]] constexpr const T* end() const { return values_.data() + size_; }

    /// Requires `index < size()`.
    constexpr T& operator[](std::size_t index) {
        assert(index < size_);
        return values_[index];
    }
    constexpr const T& operator[](std::size_t index) const {
        assert(index < size_);
        return values_[index];
    }

    friend constexpr bool operator==(const ShortList& a, const ShortList& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::array<T, Capacity> values_{};
    std::size_t size_ = 0;
};

} // namespace hexscope
