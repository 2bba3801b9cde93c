#include <hexscope/io/file.hpp>

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace hexscope::io {
namespace {

namespace fs = std::filesystem;

Error write_failure(std::error_code cause = {errno, std::generic_category()}) {
#ifdef _WIN32
    if (const DWORD last = GetLastError(); last == ERROR_SHARING_VIOLATION || last == ERROR_LOCK_VIOLATION) {
        return Error::of(
            ErrorCode::permission,
            "cannot be written: another program has it open; close it there, or choose another name");
    }
#endif
    return Error::of(file_error_code(cause), "cannot be written: " + cause.message());
}

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// `mode` is as for `fopen`.
OpenFile open_file(const fs::path& path, const fs::path& mode) {
#ifdef _WIN32
    if (mode == "wbx") { // The system's C library knows no "x".
        const int fresh =
            _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
        return {fresh < 0 ? nullptr : _fdopen(fresh, "wb"), std::fclose};
    }
    return {_wfopen(path.c_str(), mode.c_str()), std::fclose};
#else
    return {std::fopen(path.c_str(), mode.c_str()), std::fclose};
#endif
}

/// Waits until it is on the disk. Some disks report only now that they are full.
bool flush_to_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
#endif
}

Status put(const OpenFile& file, std::string_view bytes) {
    const bool is_written = file &&
                            (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
                            flush_to_disk(file.get());
    return is_written ? Status(Success{}) : write_failure();
}

Status move_over(const fs::path& from, const fs::path& to) {
#ifdef _WIN32
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE) {
        return Success{};
    }
    // The file has been opened for writing, so only another's hold on it denies its replacement.
    std::error_code ignored;
    const DWORD cause = GetLastError();
    SetLastError(cause == ERROR_ACCESS_DENIED && fs::is_regular_file(to, ignored) ? ERROR_SHARING_VIOLATION
                                                                                  : cause);
    return write_failure({static_cast<int>(cause), std::system_category()});
#else
    std::error_code failure;
    fs::rename(from, to, failure);
    return failure ? Status(write_failure(failure)) : Success{};
#endif
}

/// A name beside the target, whose file is removed unless it has been renamed.
struct TemporaryFile {
    explicit TemporaryFile(fs::path target)
        : path(std::move(target) += ".part" + std::to_string(std::random_device{}())) {}
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::error_code ignored;
        fs::remove(path, ignored);
    }

    fs::path path;
};

/// Gives `copy` the owner and permissions of `original`. False if it still cannot replace it.
bool copy_ownership(const fs::path& copy, const fs::path& original) {
    std::error_code failure;

#ifdef _WIN32
    // There `hard_link_count` is always 1.
    const OpenFile file = open_file(original, "rb");
    BY_HANDLE_FILE_INFORMATION old{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps the handle as a number.
    HANDLE handle = file ? reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file.get()))) : nullptr;
    const bool is_alike = GetFileInformationByHandle(handle, &old) != FALSE && old.nNumberOfLinks == 1;
#else
    struct stat old {};
    bool is_alike = stat(original.c_str(), &old) == 0 && chown(copy.c_str(), old.st_uid, old.st_gid) == 0 &&
                    old.st_nlink == 1;
#endif
#ifdef __linux__
    is_alike = is_alike && getxattr(original.c_str(), "system.posix_acl_access", nullptr, 0) <= 0;
#endif
    fs::permissions(copy, fs::status(original, failure).permissions(), failure);
    return is_alike;
}

/// The part past the old end goes first, so that a full disk is found before anything is overwritten.
Status overwrite(const fs::path& path, std::string_view bytes) {
    std::error_code failure;
    const std::size_t shared = std::min<std::uintmax_t>(fs::file_size(path, failure), bytes.size());
    if (Status grown = put(open_file(path, "ab"), bytes.substr(shared)); !grown) {
        fs::resize_file(path, shared, failure);
        return grown;
    }
    HEXSCOPE_CHECK(put(open_file(path, "r+b"), bytes.substr(0, shared)));
    fs::resize_file(path, bytes.size(), failure);
    return failure ? write_failure(failure) : put(open_file(path, "ab"), {});
}

Status replace_file(const fs::path& target, std::string_view bytes) {
    std::error_code failure;
    const bool exists = fs::is_regular_file(target, failure);
    const TemporaryFile copy(target);
    OpenFile file = open_file(copy.path, "wbx");
    // Before its first byte, so that a private file is never readable by others.
    const bool can_stand_in = !file || !exists || copy_ownership(copy.path, target);
    HEXSCOPE_CHECK(put(file, bytes));
    file.reset();

    const TemporaryFile original(target);
    if (!can_stand_in) {
        fs::create_hard_link(target, original.path, failure);
    }
    HEXSCOPE_CHECK(move_over(copy.path, target));
    if (can_stand_in || failure) {
        return Success{};
    }
    // Only the old file has its other links or its owner. The whole copy holds its name while it is
    // rewritten.
    Status rewritten = overwrite(original.path, bytes);
    const bool is_untouched = !rewritten && fs::file_size(original.path, failure) < bytes.size();
    if (rewritten || is_untouched) {
        HEXSCOPE_CHECK(move_over(original.path, target));
    }
    return rewritten;
}

/// Also to a file that does not exist yet.
fs::path follow_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code failure;
    for (int followed = 0; followed < most_links && fs::is_symlink(path, failure); ++followed) {
        path = path.parent_path() / fs::read_symlink(path, failure);
    }
    return path;
}

} // namespace

Status check_writable(const fs::path& path) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::is_regular_file(status) && (status.permissions() & any_write) == fs::perms::none) {
        return Error::of(ErrorCode::permission, "is read-only; choose another name, or make it writable",
                         path_text(path));
    }
    // Renaming would get past the file's own permissions, and replace a loop of links.
    if (fs::is_regular_file(status) ? !open_file(path, "r+b") : status.type() == fs::file_type::none) {
        return (failure ? write_failure(failure) : write_failure()).at(path_text(path));
    }
    return Success{};
}

Status write_bytes(const fs::path& path, std::string_view bytes) {
    HEXSCOPE_CHECK(check_writable(path));
    std::error_code failure;
    if (fs::is_other(path, failure)) {
        const Status status = put(open_file(path, "wb"), bytes);
        return status ? status : status.error().at(path_text(path));
    }
    const fs::path target = follow_links(path);
    const Status status = replace_file(target, bytes);
    // Either file is whole, so it is no failure if the folder cannot be flushed.
    if (const OpenFile folder = open_file(fs::absolute(target, failure).parent_path(), "rb")) {
        flush_to_disk(folder.get());
    }
    return status ? status : status.error().at(path_text(path));
}

} // namespace hexscope::io
