#pragma once

#include <hexscope/result.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace hexscope::io {

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30U;

/// Refuses folders, devices and files past `max_file_bytes`. The caller adds the path to any error.
Result<std::string> read_bytes(const std::filesystem::path& path);

/// To its end, with the same limit.
Result<std::string> read_stream(std::istream& stream);

/// Tells whether a file has changed.
inline std::size_t fingerprint(std::string_view bytes) { return std::hash<std::string_view>{}(bytes); }

/// Stands in for `read_bytes` where there may be no file system.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

struct FileContent {
    std::filesystem::path path;
    std::string bytes;
};

/// Refuses a read-only file, even for root. The error's place is the path.
Status check_writable(const std::filesystem::path& path);

/// Writes beside the target and renames, so that a failure leaves an existing file whole. Its links, owner
/// and permissions stay. Refuses what `check_writable` does, and the error's place is the path.
Status write_bytes(const std::filesystem::path& path, std::string_view bytes);

/// Between paths and UTF-8. On Windows, `string()` and the constructor from `char` use the system's code
/// page.
std::string path_text(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

/// The whole path of the folder that a file is in, with links followed. Empty for an empty path.
std::filesystem::path real_folder_of(const std::filesystem::path& file);

/// The ending in lower case, with its dot.
std::string ending(const std::filesystem::path& path);

} // namespace hexscope::io
