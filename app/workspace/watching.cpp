#include "workspace/watching.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/io/watch.hpp>

#include <fstream>

namespace hexscope::workspace {
namespace {

namespace fs = std::filesystem;

using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;

/// The default for anything but a plain file.
Stamp stamp_of(const fs::path& path) {
    std::error_code failure;
    if (path == "-" || !fs::is_regular_file(path, failure)) {
        return {};
    }
    return Stamp{fs::last_write_time(path, failure), fs::file_size(path, failure)};
}

bool is_read_whole(const fs::path& path) {
    std::string start(std::size_t{1} << 16U, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    return io::is_map_file(path) || diagnose::looks_like_log(start);
}

} // namespace

void watch_input(const fs::path& path, Progress& progress,
                 const std::function<void(Result<Input>)>& changed) {
    constexpr double poll_seconds = 0.1;
    const auto keep_going = [&](double) { return progress.report(-1); };
    io::TableWatch tables(path);
    Stamp seen;
    bool whole = false;
    do {
        if (const Stamp stamp = stamp_of(path); stamp != seen) {
            seen = stamp;
            whole = stamp != Stamp{} && is_read_whole(path);
            if (whole) {
                changed(read_input(path, keep_going));
            }
        }
        if (auto update = whole ? std::nullopt : tables.poll(keep_going)) {
            changed(update->table ? Result<Input>(std::move(*update->table)) : update->table.error());
        }
    } while (!tables.has_ended() && progress.sleep(poll_seconds));
}

} // namespace hexscope::workspace
