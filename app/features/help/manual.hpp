#pragma once

#include "drawing/rich_text.hpp"

#include <span>

namespace hexscope::app::help {

struct Block {
    enum class Kind { heading, paragraph, item, code, table };

    Kind kind;
    std::vector<std::vector<RichText>>
        rows; ///< Only a table has several texts in a row, and code several rows.

    /// Requires words in lower case.
    [[nodiscard]] bool mentions(std::string_view words) const;
};

struct ManualPage {
    std::string title;
    std::vector<Block> blocks{};
};

/// The pages of `docs` that are for users, without their pictures.
std::span<const ManualPage> manual_pages();

} // namespace hexscope::app::help
