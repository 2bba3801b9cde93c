#pragma once

#include "workspace/input.hpp"
#include "workspace/jobs.hpp"

namespace hexscope::workspace {

/// Calls `changed` with each new reading of a file, or of standard input if the path is "-", until the job is
/// cancelled or the stream ends. Tables are read as they grow; maps and logs of answers are read again whole.
void watch_input(const std::filesystem::path& path, Progress& progress,
                 const std::function<void(Result<Input>)>& changed);

} // namespace hexscope::workspace
