#include "workspace/files/save_plan.hpp"

namespace hexscope::app {

std::optional<std::size_t> fingerprint_on_disk(const std::filesystem::path& path) {
    const Result<std::string> bytes = io::read_bytes(path);
    return bytes ? std::optional(io::fingerprint(*bytes)) : std::nullopt;
}

std::vector<std::string> SavePlan::losses() const {
    std::vector<std::string> all = lost_of_file;
    for (const io::Loss& loss : prepared.losses) {
        all.push_back(loss.text);
    }
    return all;
}

Result<SavePlan> plan_save(const Document& document, const std::filesystem::path& path,
                           io::SaveOptions options, std::span<const std::filesystem::path> origins,
                           bool is_export) {
    HEXSCOPE_CHECK(io::check_writable(path));
    SavePlan plan{};
    plan.is_export = is_export;
    plan.replaces_origin = std::ranges::any_of(origins, [&](const std::filesystem::path& origin) {
        std::error_code ignored;
        return std::filesystem::equivalent(origin, path, ignored);
    });
    std::string format = io::extension(path);
    if (Result<std::string> bytes = plan.replaces_origin ? io::read_bytes(path) : Error{}) {
        plan.on_disk = io::fingerprint(*bytes);
        const Result<io::OpenedMap> map = io::read_map(std::move(*bytes), path, io::read_bytes);
        if (map && !is_export && io::can_save_in_place(*map, path)) {
            options.format = format = map->format;
        }
        plan.lost_of_file =
            map ? io::lost_by_rewriting(*map, format)
                : std::vector<std::string>{"Whatever the file holds beside its cells, such as comments, "
                                           "skipped lines and the order of its rows, is left out."};
    }
    HEXSCOPE_TRY(prepared, io::prepare_save(document, path, options));
    plan.prepared = std::move(prepared);
    return plan;
}

} // namespace hexscope::app
