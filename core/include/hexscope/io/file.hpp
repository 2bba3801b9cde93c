#pragma once

#include <hexscope/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace hexscope::io {

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30U;

/// Refuses folders, devices and files past `max_file_bytes`. The caller adds the path to any error.
Result<std::string> read_bytes(const std::filesystem::path& path);

/// Writes beside the target and renames, so that a failure leaves an existing file whole.
/// The error's place is the path.
Status write_bytes(const std::filesystem::path& path, std::string_view bytes);

/// The ending in lower case, with its dot.
std::string ending(const std::filesystem::path& path);

} // namespace hexscope::io
