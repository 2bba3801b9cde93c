#pragma once

#include <hexscope/detail/pages.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace hexscope::detail {

/// What links do to the cost of one step: it is the cell's times `keeps`, plus `adds`.
struct StepEffect {
    double keeps = 1;
    double adds = 0;
    bool blocks = false;

    friend bool operator==(const StepEffect&, const StepEffect&) = default;
};

/// The effects on the steps within a layer, as one byte for each way out of a cell. Only pages with a link
/// take memory.
class CodedSteps {
public:
    /// An index into the table of effects, or one of these.
    enum class Code : std::uint8_t {
        none = 0,
        blocked = 254,
        unlisted = 255, ///< The table was full: ask the cost callback.
    };

    using Page = std::array<std::array<Code, 6>, page_cells>;

    [[nodiscard]] bool empty() const { return pages_.page_count() == 0; }

    /// The codes of the page that holds `site`. O(1) on average.
    [[nodiscard]] const Page& page(Site site) const;

    /// Requires a code that is not `unlisted`.
    [[nodiscard]] const StepEffect& effect(Code code) const {
        return effects_[static_cast<std::size_t>(code)];
    }

    /// Gives the step from `site` in `directions[way]`, and the step back, that code. O(1) on average.
    void set(Site site, unsigned way, Code code);

    /// The code for an effect, which joins the table if there is room. O(effects in the table).
    Code code_for(const StepEffect& effect);

    /// No step costs more than its cell and this much. Infinite if `parts` cannot count it.
    [[nodiscard]] double most_added() const { return most_added_; }

    /// The least power of two, up to 16, that makes whatever is added whole.
    [[nodiscard]] double parts() const { return parts_; }

private:
    Pages<Page> pages_;
    std::array<StepEffect, 255> effects_{};
    std::size_t listed_ = 1;
    double most_added_ = 0;
    double parts_ = 1;
};

} // namespace hexscope::detail
