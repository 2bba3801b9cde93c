#pragma once

#include "features/lessons/lesson.hpp"

namespace hexscope::app::lessons {

/// What a step asks for, and what is right.
struct Task {
    enum class Kind { click, click_all, typed_cell, typed_text };

    Kind kind = Kind::click;
    std::function<Objection(const Workspace&, const Hover&)> objection{}; ///< Null for a typed text.
    std::vector<Site> cells{};        ///< The right ones, if its rule lists them.
    std::vector<std::string> texts{}; ///< Any of them is right.

    [[nodiscard]] bool is_typed() const { return kind == Kind::typed_cell || kind == Kind::typed_text; }

    /// Those on the map that are right. Refused on a large map, unless the rule lists them.
    [[nodiscard]] Result<std::vector<Site>> right_cells(const Workspace& state) const;

    /// For a typed text. Numbers and cells may be written in any way, and words in any case.
    [[nodiscard]] Objection objection_to(std::string_view typed) const;
};

/// Reads an `answer` such as "steps 0,0 3" or "all corner 2". They are listed in docs/lessons.md.
Result<Task> parse_task(const Catalog& catalog, std::string_view answer);

} // namespace hexscope::app::lessons
