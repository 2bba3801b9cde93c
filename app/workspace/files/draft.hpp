#pragma once

#include "platform/platform.hpp"

#include <hexscope/result.hpp>

namespace hexscope::app {

/// A feature's unsaved text, kept with the stored state until it is discarded. Each window locks a file of
/// its own, so none overwrites another's. With no stored state, nothing is kept.
class Draft {
public:
    Draft(StoredState stored, std::string name) : stored_(std::move(stored)), name_(std::move(name)) {}

    /// Takes over one that no living window owns. Empty if there is none.
    std::string recover();

    Status write(std::string_view text);
    void discard();

private:
    /// Locks the first free file that has text, or that has none.
    bool claim(bool with_text);

    StoredState stored_;
    std::string name_;
    std::string file_;
    std::optional<FileLock> lock_;
};

} // namespace hexscope::app
