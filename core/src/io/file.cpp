#include <hexscope/io/file.hpp>

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <cerrno>

#include <fstream>
#include <system_error>

namespace hexscope::io {

namespace fs = std::filesystem;

ErrorCode file_error_code(std::error_code failure) {
    using std::errc;
    if (failure == errc::no_such_file_or_directory || failure == errc::not_a_directory) {
        return ErrorCode::not_found;
    }
    const bool is_refused = failure == errc::permission_denied || failure == errc::operation_not_permitted ||
                            failure == errc::read_only_file_system;
    return is_refused ? ErrorCode::permission : ErrorCode::io_failure;
}

Result<std::string> read_bytes(const fs::path& path) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found) {
        return Error::of(ErrorCode::not_found, "no such file");
    }
    if (!failure && !fs::is_regular_file(status)) {
        return Error::of(ErrorCode::io_failure,
                         fs::is_directory(status) ? "is a folder, not a file" : "is not a regular file");
    }
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure) {
        return Error::of(file_error_code(failure), "cannot be read: " + failure.message());
    }
    if (size > max_file_bytes) {
        return Error::of(ErrorCode::too_large, "too large: the limit is 1 GiB for a file");
    }
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes))) {
        failure.assign(errno, std::generic_category());
        return Error::of(file_error_code(failure), "cannot be read: " + failure.message());
    }
    return bytes;
}

bool may_change_unstamped(fs::file_time_type written) {
    using std::chrono::seconds;
    return written == std::chrono::floor<seconds>(written) &&
           std::chrono::abs(fs::file_time_type::clock::now() - written) < seconds(3);
}

Result<std::string> read_stream(std::istream& stream) {
    std::string bytes;
    for (std::string block(1 << 16, '\0'); stream.read(block.data(), std::ssize(block)).gcount() > 0;) {
        if (bytes.size() + static_cast<std::size_t>(stream.gcount()) > max_file_bytes) {
            return Error::of(ErrorCode::too_large, "too large: the limit is 1 GiB");
        }
        bytes.append(block, 0, static_cast<std::size_t>(stream.gcount()));
    }
    return bytes;
}

std::vector<std::filesystem::path> find_files(const std::filesystem::path& folder,
                                              const std::vector<std::string_view>& endings) {
    namespace fs = std::filesystem;
    constexpr int most_entries = 200'000;
    std::vector<fs::path> found;
    std::error_code failure;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure);
    for (int seen = 0; !failure && entry != fs::end(entry) && seen < most_entries;
         ++seen, entry.increment(failure)) {
        checkpoint(50);
        const std::string name = path_text(entry->path().filename());
        if (name.starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::ranges::any_of(endings, [&](std::string_view end) { return name.ends_with(end); })) {
            found.push_back(entry->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

std::string path_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path to_path(std::string_view utf8) {
#ifdef _WIN32
    // Here a path throws on bad UTF-8, which XML can spell as &#xD800;. Elsewhere it takes any bytes.
    const std::string valid = valid_utf8(utf8);
    utf8 = valid;
#endif
    return std::u8string(utf8.begin(), utf8.end());
}

fs::path real_folder_of(const fs::path& file) {
    std::error_code failure;
    const fs::path folder = file.empty() ? file : fs::absolute(file, failure).parent_path();
    const fs::path resolved = fs::canonical(folder, failure);
    return failure ? folder : resolved;
}

std::string extension(const fs::path& path) { return fold_name(path_text(path.extension())); }

} // namespace hexscope::io
