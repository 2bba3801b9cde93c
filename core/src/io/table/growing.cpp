#include "growing.hpp"

#include <hexscope/io/file.hpp>

#include <cerrno>
#include <condition_variable>
#include <fstream>
#include <mutex>
#include <system_error>
#include <thread>

namespace hexscope::io::table {

Status GrowingFile::read_on(TableReader& reader, std::uintmax_t size, Growth& growth,
                            const TableProgress& progress) {
    std::ifstream file(path_, std::ios::binary);
    if (!file) {
        return Error{"cannot be read: " + std::generic_category().message(errno), path_text(path_)};
    }
    std::string buffer(feed_bytes, '\0');
    std::uintmax_t done = 0;
    const auto next = [&](std::uintmax_t count) {
        file.read(buffer.data(), static_cast<std::streamsize>(std::min<std::uintmax_t>(count, feed_bytes)));
        done += file.gcount();
        return std::string_view(buffer).substr(0, file.gcount());
    };
    const auto go_on = [&](double) {
        return !progress || progress(static_cast<double>(done) / static_cast<double>(size + 1));
    };
    const std::hash<std::string_view> hash;
    const auto is_intact = [&](const Part& part) { return go_on(0) && hash(next(part.size)) == part.hash; };
    if (is_spoiled_ || !std::all_of(parts_.begin(), parts_.end(), is_intact)) {
        reader = reader.restarted();
        parts_.clear();
        is_spoiled_ = false;
        growth.has_restarted = true;
        file.clear();
        file.seekg(0);
        done = 0;
    }
    while (done < size && file) {
        const std::string_view bytes = next(size - done);
        if (!go_on(0)) {
            return cancelled_error();
        }
        parts_.push_back({bytes.size(), hash(bytes)});
        growth.has_grown = true;
        HEXSCOPE_CHECK(reader.feed(bytes, go_on));
    }
    return Success{};
}

Growth GrowingFile::look(TableReader& reader, bool suspicious, const TableProgress& progress) {
    std::error_code failure;
    std::error_code ignored;
    const Stamp stamp{std::filesystem::file_size(path_, failure),
                      std::filesystem::last_write_time(path_, ignored)};
    if (stamp == stamp_ && (!suspicious || is_spoiled_)) {
        return {};
    }
    stamp_ = stamp;
    Growth growth;
    Status status = Success{};
    if (failure || stamp.first > max_file_bytes) {
        // `read_bytes` has the words for these. If it succeeds, the file has only just appeared.
        const Result<std::string> bytes = read_bytes(path_);
        status = (bytes ? Error{"cannot be read"} : bytes.error()).at(path_text(path_));
    } else {
        status = read_on(reader, stamp.first, growth, progress);
    }
    if (!status) {
        is_spoiled_ = true;
        return {.has_restarted = true, .error = status.error()};
    }
    return growth;
}

struct GrowingStream::Mailbox {
    std::mutex mutex;
    std::condition_variable emptied;
    std::string bytes;
    bool has_ended = false;
    bool is_abandoned = false;

    /// Waits while the box is full. False if nobody will collect.
    bool post(std::string_view more) {
        constexpr std::size_t most_waiting = 16 * feed_bytes;
        std::unique_lock lock(mutex);
        emptied.wait(lock, [&] { return is_abandoned || bytes.size() < most_waiting; });
        bytes += more;
        has_ended = more.empty();
        return !is_abandoned && !has_ended;
    }
};

GrowingStream::GrowingStream(std::shared_ptr<std::istream> stream) : mailbox_(std::make_shared<Mailbox>()) {
    // A waiting read cannot be interrupted, so the thread owns all that it uses and is never joined.
    std::thread([mailbox = mailbox_, stream = std::move(stream)] {
        // A stream of its own, since `std::cin` would flush `std::cout` from this thread.
        std::istream input(stream->rdbuf());
        std::string buffer(feed_bytes, '\0');
        std::streamsize count = 0;
        do {
            count = input.get(buffer[0]) ? 1 + input.readsome(&buffer[1], feed_bytes - 1) : 0;
        } while (mailbox->post(std::string_view(buffer).substr(0, count)));
    }).detach();
}

GrowingStream::~GrowingStream() {
    const std::scoped_lock lock(mailbox_->mutex);
    mailbox_->is_abandoned = true;
    mailbox_->emptied.notify_one();
}

Growth GrowingStream::look(TableReader& reader) {
    std::unique_lock lock(mailbox_->mutex);
    const std::string bytes = std::exchange(mailbox_->bytes, {});
    Growth growth{.has_grown = !bytes.empty(), .has_ended = mailbox_->has_ended};
    mailbox_->emptied.notify_one();
    lock.unlock();
    const Status status = reader.feed(bytes);
    return status ? growth : Growth{.has_ended = true, .error = status.error()};
}

} // namespace hexscope::io::table
