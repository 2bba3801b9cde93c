#include "workspace/watching.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/io/watch.hpp>

#include <fstream>

namespace hexscope::workspace {
namespace {

namespace fs = std::filesystem;

bool is_read_whole(const fs::path& path, const io::ReadOptions& options) {
    std::string start(std::size_t{1} << 16U, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    return io::is_map_file(path, options) || diagnose::looks_like_log(start);
}

} // namespace

FileStamp stamp_of(const fs::path& path) {
    std::error_code failure;
    if (path == "-" || !fs::is_regular_file(path, failure)) {
        return {};
    }
    return FileStamp{fs::last_write_time(path, failure), fs::file_size(path, failure)};
}

void watch_input(const fs::path& path, const io::ReadOptions& options, Progress& progress,
                 const std::function<void(Result<Input>)>& changed) {
    constexpr double poll_seconds = 0.1;
    const auto keep_going = [&](double) { return progress.report(-1); };
    io::TableWatch tables(path, options);
    FileStamp seen;
    bool whole = false;
    do {
        if (const FileStamp stamp = stamp_of(path); stamp != seen) {
            seen = stamp;
            whole = stamp != FileStamp{} && is_read_whole(path, options);
            if (whole) {
                changed(read_input(path, keep_going, options));
            }
        }
        if (auto update = whole ? std::nullopt : tables.poll(keep_going)) {
            changed(update->table ? Result<Input>(std::move(*update->table)) : update->table.error());
        }
    } while (!tables.has_ended() && progress.sleep(poll_seconds));
}

} // namespace hexscope::workspace
