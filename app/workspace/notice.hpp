#pragma once

#include <hexscope/result.hpp>

#include <optional>
#include <string>
#include <vector>

namespace hexscope::workspace {

struct Notice {
    enum class Kind { done, warning, error };

    Kind kind;
    std::string heading;
    std::vector<std::string> details;
};

/// Holds the latest notice, until it is dismissed or outdated.
struct NoticeBoard {
    std::optional<Notice> latest;

    void report(std::string heading, const Error& error) {
        latest = Notice{Notice::Kind::error, std::move(heading), {error.message()}};
    }
};

} // namespace hexscope::workspace
