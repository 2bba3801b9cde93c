#pragma once

#include <hexscope/map/chunk.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hexscope {

/// Turns finite doubles into 32-bit values and back without loss. A decimal of up to eight digits and seven
/// places, which is nearly every number that people type or log, is its own value. Any other is kept in a
/// list that copies of the table share.
class NumberTable {
public:
    /// The value of a short decimal, which is the same in every table; empty for any other number. O(1).
    static std::optional<Value> short_value(double number);

    /// The value that stands for a number; never `no_value`. A long number gets a new value each time.
    /// Requires a finite number. Amortised O(1), plus copying the list if it is shared.
    Value add(double number);

    /// The number that a value stands for. Requires a value that `add` or `short_value` gave. O(1).
    [[nodiscard]] double number(Value value) const;

    friend bool operator==(const NumberTable&, const NumberTable&) = default;

private:
    std::shared_ptr<std::vector<double>> long_numbers_;
};

/// The shortest text that reads back as the same number: "3", "0.1", "1e+30". Requires a finite number. O(1).
std::string format_number(double number);

} // namespace hexscope
