#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

namespace hexscope::detail {

/// Real `bool`s, to which there can be references, unlike the bits of a `std::vector<bool>`.
class BoolArray {
public:
    explicit BoolArray(std::size_t size, bool value = false) : size_(size), values_(new bool[size]) {
        std::fill_n(data(), size_, value);
    }
    BoolArray(const BoolArray& other) : BoolArray(other.size_) { std::copy_n(other.data(), size_, data()); }
    BoolArray(BoolArray&& other) noexcept
        : size_(std::exchange(other.size_, 0)), values_(std::move(other.values_)) {}
    BoolArray& operator=(BoolArray other) noexcept {
        std::swap(size_, other.size_);
        std::swap(values_, other.values_);
        return *this;
    }
    ~BoolArray() = default;

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool* data() { return values_.get(); }
    [[nodiscard]] const bool* data() const { return values_.get(); }

private:
    std::size_t size_;
    std::unique_ptr<bool[]> values_; // NOLINT(modernize-avoid-c-arrays): its size is not a constant
};

} // namespace hexscope::detail
