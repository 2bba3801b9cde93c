#include "names.hpp"

#include <cassert>
#include <functional>
#include <utility>

namespace hexscope::io::table {

NameIndex::Slot& NameIndex::find(std::uint32_t hash, std::string_view name) {
    for (std::size_t at = hash;; ++at) {
        Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.value == no_value || (slot.hash == hash && *names_[slot.value - 1] == name)) {
            return slot;
        }
    }
}

void NameIndex::grow() {
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.value != no_value) {
            find(slot.hash, {}) = slot;
        }
    }
}

std::pair<Value, bool> NameIndex::add(std::string_view name) {
    assert(!name.empty());
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
    Slot& slot = find(hash, name);
    if (slot.value != no_value) {
        return {slot.value, false};
    }
    if (palette_.use_count() != 1) {
        palette_ = std::make_shared<Palette>(*palette_);
        for (const auto& [value, swatch] : *palette_) {
            names_[value - 1] = &swatch.name;
        }
    }
    const auto value = static_cast<Value>(names_.size() + 1);
    const auto entry =
        palette_->emplace_hint(palette_->end(), value, Swatch{std::string(name), category_color(value - 1)});
    names_.push_back(&entry->second.name);
    slot = {hash, value};
    if (2 * names_.size() > slots_.size()) {
        grow();
    }
    return {value, true};
}

} // namespace hexscope::io::table
