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
    /// The value of a short decimal, which is the same in every table.
    static std::optional<Value> short_value(double number);

    /// Never `no_value`. A long number gets a new value each time. Requires a finite number.
    Value add(double number);

    /// Requires a value that `add` or `short_value` gave.
    [[nodiscard]] double number(Value value) const;

    friend bool operator==(const NumberTable&, const NumberTable&) = default;

private:
    std::shared_ptr<std::vector<double>> long_numbers_;
};

/// The shortest text that reads back as the same number: "3", "0.1", "1e+30".
std::string format_number(double number);

} // namespace hexscope
