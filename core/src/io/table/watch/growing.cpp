#include "growing.hpp"

#include <hexscope/io/file.hpp>

#include <cerrno>
#include <condition_variable>
#include <fstream>
#include <mutex>
#include <system_error>
#include <thread>

namespace hexscope::io::table {

bool GrowingFile::is_intact(std::istream& file, bool checks_all, const KeepGoing& progress) {
    std::string buffer(feed_bytes, '\0');
    const auto holds = [&](const HashedBlock& part) {
        file.seekg(static_cast<std::streamoff>(part.start));
        file.read(buffer.data(), static_cast<std::streamsize>(part.size));
        return (!progress || progress(0)) &&
               std::hash<std::string_view>{}(std::string_view(buffer).substr(0, file.gcount())) == part.hash;
    };
    // Reading all of a long file ten times a second would take a core, so each look checks the next part.
    constexpr std::size_t most_bytes = 16 * feed_bytes;
    std::size_t bytes = 0;
    for (std::size_t left = parts_.size(); left > 0 && (checks_all || bytes < most_bytes); --left) {
        next_checked_ = (next_checked_ + 1) % parts_.size();
        bytes += parts_[next_checked_].size;
        if (!holds(parts_[next_checked_])) {
            return false;
        }
    }
    return parts_.empty() || (holds(parts_.front()) && holds(parts_.back()));
}

Status GrowingFile::read_on(TableReader& reader, std::uintmax_t size, bool suspicious, Growth& growth,
                            const KeepGoing& progress) {
    std::ifstream file(path_, std::ios::binary);
    if (!file) {
        const std::error_code failure(errno, std::generic_category());
        return Error::of(file_error_code(failure), "cannot be read: " + failure.message(), path_text(path_));
    }
    if (needs_restart_ || !is_intact(file, suspicious, progress)) {
        reader = reader.restarted();
        parts_.clear();
        needs_restart_ = false;
        growth.has_restarted = true;
    }
    std::uintmax_t done = parts_.empty() ? 0 : parts_.back().start + parts_.back().size;
    file.clear();
    file.seekg(static_cast<std::streamoff>(done));
    std::string buffer(feed_bytes, '\0');
    const auto next = [&](std::uintmax_t count) {
        file.read(buffer.data(), static_cast<std::streamsize>(std::min<std::uintmax_t>(count, feed_bytes)));
        done += file.gcount();
        return std::string_view(buffer).substr(0, file.gcount());
    };
    const auto go_on = [&](double) {
        return !progress || progress(static_cast<double>(done) / static_cast<double>(size + 1));
    };
    while (done < size && file) {
        const std::string_view bytes = next(size - done);
        if (!go_on(0)) {
            return cancelled_error();
        }
        parts_.push_back({done - bytes.size(), bytes.size(), std::hash<std::string_view>{}(bytes)});
        growth.has_grown = true;
        HEXSCOPE_CHECK(reader.feed(bytes, go_on));
    }
    return Success{};
}

Growth GrowingFile::look(TableReader& reader, bool suspicious, const KeepGoing& progress) {
    std::error_code failure;
    std::error_code ignored;
    const Stamp stamp{std::filesystem::file_size(path_, failure),
                      std::filesystem::last_write_time(path_, ignored)};
    suspicious = suspicious || (!failure && stamp == stamp_ && may_change_unstamped(stamp.second));
    if (stamp == stamp_ && (!suspicious || needs_restart_)) {
        return {};
    }
    // A file that has passed a limit only grows further past it, until it is begun again.
    if (is_too_large_ && !failure && stamp_ && stamp.first > stamp_->first) {
        stamp_ = stamp;
        return {};
    }
    stamp_ = stamp;
    Growth growth;
    Status status = Success{};
    if (failure || stamp.first > max_file_bytes) {
        // `read_bytes` has the messages for these. If it succeeds, the file has only just appeared.
        const Result<std::string> bytes = read_bytes(path_);
        status =
            (bytes ? Error::of(ErrorCode::io_failure, "cannot be read") : bytes.error()).at(path_text(path_));
    } else {
        status = read_on(reader, stamp.first, suspicious, growth, progress);
    }
    is_too_large_ = !status && status.error().code == ErrorCode::too_large;
    if (!status) {
        needs_restart_ = true;
        // The file's start may have misled the reader, as about its encoding, so the whole file decides.
        if (growth.has_grown && !growth.has_restarted && !is_too_large_) {
            stamp_.reset();
        }
        return {.has_restarted = true, .error = status.error()};
    }
    return growth;
}

struct GrowingStream::SharedBuffer {
    std::mutex mutex;
    std::condition_variable emptied;
    std::string bytes;
    bool has_ended = false;
    bool is_abandoned = false;

    /// Waits while the buffer is full. False if nobody will read it.
    bool post(std::string_view more) {
        constexpr std::size_t most_waiting = 16 * feed_bytes;
        std::unique_lock lock(mutex);
        emptied.wait(lock, [&] { return is_abandoned || bytes.size() < most_waiting; });
        bytes += more;
        has_ended = more.empty();
        return !is_abandoned && !has_ended;
    }
};

GrowingStream::GrowingStream(std::shared_ptr<std::istream> stream)
    : buffer_(std::make_shared<SharedBuffer>()) {
    // A waiting read cannot be interrupted, so the thread owns all that it uses and is never joined.
    std::thread([shared = buffer_, stream = std::move(stream)] {
        // A stream of its own, since `std::cin` would flush `std::cout` from this thread.
        std::istream input(stream->rdbuf());
        std::string buffer(feed_bytes, '\0');
        std::streamsize count = 0;
        do {
            count = input.get(buffer[0]) ? 1 + input.readsome(&buffer[1], feed_bytes - 1) : 0;
        } while (shared->post(std::string_view(buffer).substr(0, count)));
    }).detach();
}

GrowingStream::~GrowingStream() {
    const std::scoped_lock lock(buffer_->mutex);
    buffer_->is_abandoned = true;
    buffer_->emptied.notify_one();
}

Growth GrowingStream::look(TableReader& reader) {
    std::unique_lock lock(buffer_->mutex);
    const std::string bytes = std::exchange(buffer_->bytes, {});
    Growth growth{.has_grown = !bytes.empty(), .has_ended = buffer_->has_ended};
    buffer_->emptied.notify_one();
    lock.unlock();
    const Status status = reader.feed(bytes);
    return status ? growth : Growth{.has_ended = true, .error = status.error()};
}

} // namespace hexscope::io::table
