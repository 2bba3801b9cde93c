#pragma once

#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>

// These read files, and so are for jobs.
namespace hexscope::app {

/// Of a file's bytes; empty if it cannot be read.
std::optional<std::size_t> fingerprint_on_disk(const std::filesystem::path& path);

/// A save, with all that the user must know before it is written.
struct SavePlan {
    io::PreparedSave prepared;
    bool is_export = false;

    /// Whether it writes over the file that the map or the data came from. The rest is only set if it does.
    bool replaces_origin = false;
    std::optional<std::size_t> on_disk{};
    std::vector<std::string> lost_of_file{}; ///< What that holds beside the map, such as comments.

    /// Of the map and of the file.
    [[nodiscard]] std::vector<std::string> losses() const;
};

Result<SavePlan> plan_save(const Document& document, const std::filesystem::path& path,
                           io::SaveOptions options, std::span<const std::filesystem::path> origins,
                           bool is_export);

} // namespace hexscope::app
