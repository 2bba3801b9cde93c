// A lesson, or a map and its view, as text that can follow the # of a web address.

#pragma once

#include "features/lessons/lesson.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::lessons {

/// What a link's parts may each unpack to.
inline constexpr std::size_t most_linked_bytes = std::size_t{32} << 20U;

/// Of the lesson on show, or else of the map. It has only letters, digits and `-_=&`.
struct MakeLink {
    std::function<void(const Result<std::string>&)> use;
};

/// Asks about unsaved edits, as opening a file does.
struct OpenLink {
    std::string text;
};

Result<std::string> link_to(const Lesson& lesson);

class Links : public Feature {
public:
    explicit Links(Workspace& owner);

    void apply(const MakeLink& action);
    void apply(const OpenLink& action);
};

} // namespace hexscope::app::lessons
