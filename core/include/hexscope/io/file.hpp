#pragma once

#include <hexscope/result.hpp>

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace hexscope::io {

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30U;

/// Refuses folders, devices and files past `max_file_bytes`. The caller adds the path to any error.
Result<std::string> read_bytes(const std::filesystem::path& path);

/// To its end, with the same limit.
Result<std::string> read_stream(std::istream& stream);

/// Writes beside the target and renames, so that a failure leaves an existing file whole.
/// The error's place is the path.
Status write_bytes(const std::filesystem::path& path, std::string_view bytes);

/// Between paths and UTF-8. On Windows, `string()` and the constructor from `char` use the system's code
/// page.
std::string path_text(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

/// The ending in lower case, with its dot.
std::string ending(const std::filesystem::path& path);

} // namespace hexscope::io
