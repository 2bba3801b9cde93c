#pragma once

#include "workspace/input.hpp"
#include "workspace/jobs.hpp"

namespace hexscope::workspace {

using FileStamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

/// Its time and size, or the default for anything but a plain file.
FileStamp stamp_of(const std::filesystem::path& path);

/// Calls `changed` with each new reading of a file, or of standard input if the path is "-", until the job is
/// cancelled or the stream ends. Tables are read as they grow; maps and logs of answers are read again whole.
void watch_input(const std::filesystem::path& path, const io::ReadOptions& options, Progress& progress,
                 const std::function<void(Result<Input>)>& changed);

} // namespace hexscope::workspace
