#pragma once

#include "workspace/jobs.hpp"
#include "workspace/open_map.hpp"
#include "workspace/prompts.hpp"

namespace hexscope::app {

/// Unsaved work that a window left behind when it died.
struct Orphan {
    std::filesystem::path map; ///< A .hexmap file.
    std::string title;
    std::filesystem::path original;           ///< Where Save would have written; may be empty.
    std::optional<std::size_t> fingerprint{}; ///< Of the original, as the window had read it.
};

/// Keeps a copy of unsaved work on disk, a few seconds behind at most, and removes it once it is not needed.
/// A lock that ends with the process tells a live window's copy from a dead one's.
class Recovery {
public:
    static constexpr double delay_seconds = 2;

    /// An empty folder turns it off.
    explicit Recovery(std::filesystem::path folder);

    /// Removes this window's copy, unless `leave_behind` was called: leaving on purpose is no crash.
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// The newest that no living window owns.
    [[nodiscard]] std::optional<Orphan> find_orphan() const;
    static void remove(const Orphan& orphan);

    /// Takes the orphan's file over as this window's copy, so that it outlasts another crash.
    void adopt(const Orphan& orphan, const OpenMap& map);

    /// Writes any unsaved work at once, for the next window to find.
    Status leave_behind(const OpenMap& map, Jobs& jobs);

    /// Call it after each action.
    void follow(const OpenMap& map, Jobs& jobs, NoticeBoard& notices);

private:
    [[nodiscard]] std::filesystem::path own(const char* extension) const;
    Status claim(const OpenMap& map);
    void write(const OpenMap& map, Jobs& jobs, NoticeBoard& notices);

    std::filesystem::path folder_;
    std::string name_;
    std::optional<FileLock> lock_;
    std::optional<std::uint64_t> copied_revision_;
    bool has_warned_ = false;
    bool is_left_behind_ = false;
};

} // namespace hexscope::app
