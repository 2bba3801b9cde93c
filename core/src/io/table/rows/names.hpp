#pragma once

#include <hexscope/map/channel.hpp>

#include <vector>

namespace hexscope::io::table {

/// A palette that finds a name in O(1). An `unordered_map` beside it would hold each name twice, and be
/// most of the cost of a table whose every row has its own.
class NameIndex {
public:
    /// The name's value, and whether it is new. Requires a name that is not empty.
    std::pair<Value, bool> add(std::string_view name);

    /// Later names do not change it.
    [[nodiscard]] std::shared_ptr<const Palette> palette() const { return palette_; }
    [[nodiscard]] std::size_t size() const { return names_.size(); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        Value value = no_value;
    };

    Slot& find(std::uint32_t hash, std::string_view name);
    void grow();

    std::shared_ptr<Palette> palette_ = std::make_shared<Palette>();
    std::vector<const std::string*> names_;           ///< Into the palette, by value less one.
    std::vector<Slot> slots_ = std::vector<Slot>(16); ///< A power of two, and at most half full.
};

} // namespace hexscope::io::table
