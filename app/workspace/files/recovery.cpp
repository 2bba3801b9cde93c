#include "workspace/files/recovery.hpp"

#include <hexscope/io/save_map.hpp>

#include <fmt/format.h>

#include <charconv>
#include <random>

namespace hexscope::app {
namespace {

namespace fs = std::filesystem;

constexpr JobKind autosaving{};

fs::path with_extension(fs::path file, const char* extension) { return file.replace_extension(extension); }

bool is_abandoned(const fs::path& map) { return FileLock(with_extension(map, ".lock")).is_held(); }

/// Everything with that stem, half-written files included.
void remove_family(const fs::path& member) {
    std::error_code failure;
    std::vector<fs::path> family;
    for (fs::directory_iterator entry(member.parent_path(), failure); !failure && entry != fs::end(entry);
         entry.increment(failure)) {
        if (entry->path().filename().string().find(member.stem().string()) != std::string::npos) {
            family.push_back(entry->path());
        }
    }
    for (const fs::path& file : family) {
        fs::remove(file, failure);
    }
}

} // namespace

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)) {
    std::random_device dice;
    name_ = fmt::format("{:08x}{:08x}", dice(), dice());
}

Recovery::~Recovery() {
    if (lock_ && !is_left_behind_) {
        // The copy goes while it is still locked, and Windows removes the lock's file only afterwards.
        std::error_code ignored;
        fs::remove(own(".hexmap"), ignored);
        lock_.reset();
        remove_family(own(".hexmap"));
    }
}

fs::path Recovery::own(const char* extension) const { return with_extension(folder_ / name_, extension); }

std::optional<Orphan> Recovery::find_orphan() const {
    std::optional<std::pair<fs::file_time_type, fs::path>> newest;
    std::error_code failure;
    for (fs::directory_iterator entry(folder_, failure); !failure && entry != fs::end(entry);
         entry.increment(failure)) {
        std::error_code ignored;
        const std::pair found{entry->last_write_time(ignored), entry->path()};
        if (found.second.extension() == ".hexmap" && (!newest || found > *newest) &&
            is_abandoned(found.second)) {
            newest = found;
        }
    }
    if (!newest) {
        return std::nullopt;
    }
    const Result<std::string> about = io::read_bytes(with_extension(newest->second, ".about"));
    const std::size_t gap = about ? about->find('\0') : std::string::npos;
    if (gap == std::string::npos) {
        return Orphan{newest->second, "Untitled", {}};
    }
    const std::size_t end = std::min(about->find('\0', gap + 1), about->size());
    Orphan orphan{newest->second, about->substr(0, gap), about->substr(gap + 1, end - gap - 1)};
    if (std::size_t fingerprint = 0;
        end < about->size() &&
        std::from_chars(&(*about)[end + 1], about->data() + about->size(), fingerprint).ec == std::errc{}) {
        orphan.fingerprint = fingerprint;
    }
    return orphan;
}

void Recovery::remove(const Orphan& orphan) { remove_family(orphan.map); }

Status Recovery::claim(const OpenMap& map) {
    std::error_code failure;
    fs::create_directories(folder_, failure);
    if (!lock_ || !lock_->is_held()) {
        lock_.emplace(own(".lock"));
    }
    const fs::path original = map.path().empty() ? fs::path() : fs::absolute(map.path(), failure);
    return io::write_bytes(own(".about"), map.title() + '\0' + original.string() + '\0' +
                                              (map.fingerprint() ? std::to_string(*map.fingerprint()) : ""));
}

void Recovery::adopt(const Orphan& orphan, const OpenMap& map) {
    std::error_code failure;
    if (claim(map)) {
        fs::rename(orphan.map, own(".hexmap"), failure);
    }
    if (!fs::exists(orphan.map, failure)) {
        copied_revision_ = map.revisions().committed;
        remove(orphan);
    }
}

Status Recovery::leave_behind(const OpenMap& map, Jobs& jobs) {
    if (folder_.empty() || !map.is_modified()) {
        return Success{};
    }
    const bool is_copied =
        !jobs.is_running(autosaving) && copied_revision_ == map.revisions().committed && !has_warned_;
    // An older copy that is being written must not land on this one.
    jobs.stop(autosaving);
    is_left_behind_ = true;
    HEXSCOPE_CHECK(claim(map));
    if (!is_copied) {
        HEXSCOPE_CHECK(io::save_map(map.committed(), own(".hexmap")));
        copied_revision_ = map.revisions().committed;
    }
    return Success{};
}

void Recovery::follow(const OpenMap& map, Jobs& jobs, NoticeBoard& notices) {
    if (folder_.empty() || jobs.is_running(autosaving)) {
        return;
    }
    if (!map.is_modified() && copied_revision_) {
        std::error_code ignored;
        fs::remove(own(".hexmap"), ignored);
        copied_revision_.reset();
    } else if (map.is_modified() && copied_revision_ != map.revisions().committed) {
        jobs.start(autosaving, "", [&](Progress& progress) -> Finish {
            progress.sleep(delay_seconds);
            return [&] { write(map, jobs, notices); };
        });
    }
}

void Recovery::write(const OpenMap& map, Jobs& jobs, NoticeBoard& notices) {
    if (!map.is_modified()) {
        return;
    }
    copied_revision_ = map.revisions().committed;
    jobs.start(autosaving, "",
               [this, &notices, claimed = claim(map), snapshot = map.committed(),
                file = own(".hexmap")](Progress&) -> Finish {
                   const auto saved = claimed ? io::save_map(snapshot, file) : claimed.error();
                   return [this, &notices, saved] {
                       if (!saved && !std::exchange(has_warned_, true)) {
                           notices.latest = Notice{Notice::Kind::warning,
                                                   "Autosave is not working, so save often",
                                                   {saved.error().message()}};
                       }
                   };
               });
}

} // namespace hexscope::app
