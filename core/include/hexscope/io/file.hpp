#pragma once

#include <hexscope/result.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace hexscope::io {

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30U;

/// `not_found`, `permission` or `io_failure`, for what the system said. O(1).
ErrorCode file_error_code(std::error_code failure);

/// Reads a whole file. Refuses folders, devices and files past `max_file_bytes`. The caller adds the path to
/// any error. O(bytes).
Result<std::string> read_bytes(const std::filesystem::path& path);

/// Reads a stream to its end, with the same limit. O(bytes).
Result<std::string> read_stream(std::istream& stream);

/// A hash that tells whether a file has changed, within one run of the program. O(bytes).
inline std::size_t fingerprint(std::string_view bytes) { return std::hash<std::string_view>{}(bytes); }

/// True if a file of that time could change again and keep it: FAT, some network disks and MinGW's library
/// count only whole seconds, or pairs of them. O(1).
bool may_change_unstamped(std::filesystem::file_time_type written);

/// Stands in for `read_bytes` where there may be no file system.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// The files at any depth under a folder whose names have one of the endings, in order. Hidden folders and
/// links to folders are passed over, and it looks at no more than 200,000 entries.
std::vector<std::filesystem::path> find_files(const std::filesystem::path& folder,
                                              const std::vector<std::string_view>& endings);

/// Stands in for `find_files`. May be empty.
using FileFinder = std::function<decltype(find_files)>;

struct FileContent {
    std::filesystem::path path;
    std::string bytes;
};

/// Refuses a read-only file, even for root. The error's place is the path. O(1).
Status check_writable(const std::filesystem::path& path);

/// Writes beside the target and renames, so that a failure leaves an existing file whole. Its links, owner
/// and permissions stay. Refuses what `check_writable` does, and the error's place is the path. O(bytes), and
/// it waits for the disk.
Status write_bytes(const std::filesystem::path& path, std::string_view bytes);

/// Convert between paths and UTF-8. On Windows, `string()` and the constructor from `char` use the system's
/// code page instead. O(length).
std::string path_text(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

/// The whole path of the folder that a file is in, with links followed. Empty for an empty path. Asks the
/// file system about each part.
std::filesystem::path real_folder_of(const std::filesystem::path& file);

/// The extension in lower case, with its dot; empty if there is none. O(length).
std::string extension(const std::filesystem::path& path);

} // namespace hexscope::io
