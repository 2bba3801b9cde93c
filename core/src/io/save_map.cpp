#include <hexscope/io/map_format.hpp>

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hexscope::io {

Result<PreparedSave> prepare_save(const Document& document, const std::filesystem::path& path,
                                  const SaveOptions& options) {
    const MapFormat* format =
        format_for(options.format.empty() ? path : to_path("map" + std::string(options.format)));
    if (format == nullptr) {
        return Error::of(
            ErrorCode::unsupported,
            fmt::format("cannot export to {}{}; end the name in {} or {}", quote(extension(path)),
                        std::ranges::count(map_extensions, extension(path)) > 0 ? ", which is only read" : "",
                        fmt::join(save_extensions.begin(), save_extensions.end() - 1, ", "),
                        save_extensions.back()),
            path_text(path));
    }
    try {
        const Destination destination{path, options, read_bytes};
        Result<WrittenMap> written = format->write(document, destination);
        if (!written) {
            return written.error().at(path_text(path));
        }
        if (!format->claimed_extensions.empty() && written->bytes.size() > max_file_bytes) {
            return Error::of(ErrorCode::too_large, "too large to open again: the limit is 1 GiB for a file",
                             path_text(path));
        }
        std::vector<Loss> losses = format->losses(document, *written, destination);
        return PreparedSave{{path, std::move(written->bytes)},
                            std::move(written->companions),
                            std::move(losses),
                            std::move(written->notes)};
    } catch (const std::bad_alloc&) {
        return Error::of(ErrorCode::too_large, "there is not enough memory to write it", path_text(path));
    }
}

Status PreparedSave::write() const {
    HEXSCOPE_CHECK(check_writable(file.path));
    for (const FileContent& companion : companions) {
        // Its name follows its content, so one that is there is the same, or has been retouched.
        if (std::error_code ignored; !std::filesystem::exists(companion.path, ignored)) {
            HEXSCOPE_CHECK(write_bytes(companion.path, companion.bytes));
        }
    }
    return write_bytes(file.path, file.bytes);
}

Notes PreparedSave::remarks() const {
    Notes all;
    for (const Loss& loss : losses) {
        all.push_back(loss.text);
    }
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

Result<Notes> save_map(const Document& document, const std::filesystem::path& path,
                       const SaveOptions& options) {
    HEXSCOPE_TRY(prepared, prepare_save(document, path, options));
    HEXSCOPE_CHECK(prepared.write());
    return prepared.remarks();
}

} // namespace hexscope::io
