#include <hexscope/io/file.hpp>

#include <hexscope/io/encoding.hpp>
#include <hexscope/text.hpp>

#include <cerrno>

#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace hexscope::io {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() { return std::generic_category().message(errno); }

Status write_directly(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    if (!file) {
        return Error{"cannot be written: " + last_system_error()};
    }
    return Success{};
}

/// Waits until a file or a folder is on the disk. Some disks report only now that they are full.
Status flush_to_disk(const fs::path& path) {
#ifdef _WIN32
    std::FILE* file = nullptr;
    const bool flushed = _wfopen_s(&file, path.c_str(), L"r+b") == 0 && _commit(_fileno(file)) == 0;
    const std::string cause = last_system_error();
    if (file != nullptr) {
        std::fclose(file);
    }
#else
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const bool flushed = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP);
    const std::string cause = last_system_error();
    if (descriptor >= 0) {
        close(descriptor);
    }
#endif
    if (!flushed) {
        return Error{"cannot be written: " + cause};
    }
    return Success{};
}

Status write_and_rename(const fs::path& target, std::string_view bytes) {
    fs::path partial = target;
    partial += ".part" + std::to_string(std::random_device{}());
    Status status = write_directly(partial, bytes);
    status = status ? flush_to_disk(partial) : status;
    std::error_code failure;
    if (const fs::file_status old = fs::status(target, failure); fs::is_regular_file(old)) {
        fs::permissions(partial, old.permissions(), failure);
    }
    failure.clear();
    if (status) {
        fs::rename(partial, target, failure);
    }
    if (failure) {
        status = Error{"cannot be written: " + failure.message()};
    }
    fs::remove(partial, failure);
    // Either file is whole, so it is no failure if the folder cannot be flushed.
    (void)flush_to_disk(fs::absolute(target, failure).parent_path());
    return status;
}

} // namespace

Result<std::string> read_bytes(const fs::path& path) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found) {
        return Error{"no such file"};
    }
    if (!failure && !fs::is_regular_file(status)) {
        return Error{fs::is_directory(status) ? "is a folder, not a file" : "is not a regular file"};
    }
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure) {
        return Error{"cannot be read: " + failure.message()};
    }
    if (size > max_file_bytes) {
        return Error{"too large: the limit is 1 GiB for a file"};
    }
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes))) {
        return Error{"cannot be read: " + last_system_error()};
    }
    return bytes;
}

Result<std::string> read_stream(std::istream& stream) {
    std::string bytes;
    for (std::string block(1 << 16, '\0'); stream.read(block.data(), std::ssize(block)).gcount() > 0;) {
        if (bytes.size() + static_cast<std::size_t>(stream.gcount()) > max_file_bytes) {
            return Error{"too large: the limit is 1 GiB"};
        }
        bytes.append(block, 0, static_cast<std::size_t>(stream.gcount()));
    }
    return bytes;
}

Status write_bytes(const fs::path& path, std::string_view bytes) {
    // Renaming would replace a link or a device, so links are followed and devices written in place.
    std::error_code failure;
    const fs::path resolved = fs::canonical(path, failure);
    const bool special = fs::is_other(fs::status(path, failure));
    const Status status =
        special ? write_directly(path, bytes) : write_and_rename(resolved.empty() ? path : resolved, bytes);
    return status ? status : status.error().at(path_text(path));
}

std::string path_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path to_path(std::string_view utf8) {
#ifdef _WIN32
    // Here a path throws on bad UTF-8, which XML can spell as &#xD800;. Elsewhere it takes any bytes.
    const std::string valid = to_utf8(std::string(utf8));
    utf8 = valid;
#endif
    return std::u8string(utf8.begin(), utf8.end());
}

std::string ending(const fs::path& path) { return fold_name(path_text(path.extension())); }

} // namespace hexscope::io
