#include <hexscope/io/table.hpp>

#include "reader.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

namespace hexscope::io {
namespace {

/// Reads the parts that `next_part` gives, until an empty one.
Result<Table> read_in_parts(const std::string& name, std::uintmax_t size, const KeepGoing& progress,
                            const ReadOptions& options,
                            const std::function<Result<std::string_view>()>& next_part) {
    // JSON is parsed only once it has all arrived, and any file may need a second pass, so the end is kept
    // for those.
    constexpr double first_share = 0.8;
    double reached = 0;
    const auto reach = [&](double part) {
        reached = std::max(reached, part);
        return !progress || progress(reached);
    };
    try {
        table::TableReader reader(name, options);
        for (std::uintmax_t done = 0;;) {
            HEXSCOPE_TRY(part, next_part());
            if (part.empty()) {
                break;
            }
            if (!reach(first_share * static_cast<double>(done) /
                       static_cast<double>(std::max(size, done + 1)))) {
                return cancelled_error().at(name);
            }
            HEXSCOPE_CHECK(reader.feed(part, [&](double) { return reach(0); }));
            done += part.size();
        }
        return std::move(reader).finish(
            [&](double part) { return reach(first_share + (1 - first_share) * part); });
    } catch (const std::bad_alloc&) {
        return Error::of(ErrorCode::too_large, "there is not enough memory to open it", name);
    }
}

} // namespace

Error cancelled_error() { return Error::of(ErrorCode::cancelled, "cancelled"); }

std::string_view name(TableFormat format) {
    switch (format) {
    case TableFormat::delimited: return "table";
    case TableFormat::json: return "JSON";
    case TableFormat::json_lines: return "JSON Lines";
    case TableFormat::log: break;
    }
    return "log";
}

std::string_view Table::text(const RowSource& source) const {
    return std::string_view(*pieces[source.piece]).substr(source.start, source.length);
}

bool Table::suits(const Convention& wanted) const {
    if (labels != LabelStyle::none) {
        return wanted.numbering == Numbering::offset;
    }
    return axes.empty() || wanted.axes.size() <= axes.size() + (wanted.last_is_optional ? 1 : 0);
}

Status Table::check_suits(const Convention& wanted, const Stacking& lattice) const {
    if (!suits(wanted) && labels != LabelStyle::none) {
        return Error::of(
            ErrorCode::invalid_argument,
            fmt::format("its cells are labels, which need an offset convention such as even-q, not {}",
                        wanted.name),
            name);
    }
    if (!suits(wanted)) {
        return Error::of(ErrorCode::invalid_argument,
                         fmt::format("{} coordinates are {} whole numbers ({}), but its cells have {} ({})",
                                     wanted.name, wanted.axes.size(), fmt::join(wanted.axes, ","),
                                     axes.size(), fmt::join(axes, ",")),
                         name);
    }
    if (wanted.needs_fcc && !lattice.is_fcc()) {
        return Error::of(ErrorCode::invalid_argument,
                         fmt::format("{} coordinates exist only in the fcc stacking, not in {}", wanted.name,
                                     lattice.name()),
                         name);
    }
    return Success{};
}

Coordinates Table::coordinates(std::size_t row, const Convention& wanted) const {
    Coordinates taken;
    for (std::size_t i = 0; i < std::min(axes.size(), wanted.axes.size()); ++i) {
        taken.push_back(numbers[row * axes.size() + i]);
    }
    return wanted.completed(taken);
}

std::string Table::ambiguity() const {
    if (convention != nullptr) {
        return {};
    }
    if (labels != LabelStyle::none) {
        return "the convention is ambiguous: labels could be even-q, as on most tabletop maps, or any other "
               "offset one";
    }
    const std::string written = axes_are_named ? fmt::format("{}", fmt::join(axes, ","))
                                               : count_of(std::ssize(axes), "unnamed number");
    constexpr std::array<std::string_view, 5> examples{
        "any", "spiral or an array's", "axial, odd-r, even-q or a game engine's",
        "cube, site, fcc-cubic, Unity's, or a 2D one and a value", "fcc, or a shorter one and values"};
    return fmt::format("the convention is ambiguous: cells written as {} could be {}", written,
                       examples[axes.size()]);
}

Result<Table> read_table(std::string_view bytes, std::string name, const KeepGoing& progress,
                         const ReadOptions& options) {
    if (bytes.size() > max_file_bytes) {
        return Error::of(ErrorCode::too_large, "too large: the limit is 1 GiB", std::move(name));
    }
    return read_in_parts(name, bytes.size(), progress, options, [&] {
        const std::string_view part = bytes.substr(0, table::feed_bytes);
        bytes.remove_prefix(part.size());
        return part;
    });
}

Result<Table> open_table(const std::filesystem::path& path, const KeepGoing& progress,
                         const ReadOptions& options) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    std::ifstream file;
    if (!failure && size <= max_file_bytes) {
        file.open(path, std::ios::binary);
    }
    if (!file.is_open()) {
        // `read_bytes` has the message for each way in which this fails.
        const Result<std::string> bytes = read_bytes(path);
        return bytes ? read_table(*bytes, path_text(path), progress, options)
                     : bytes.error().at(path_text(path));
    }
    std::string part(table::feed_bytes, '\0');
    return read_in_parts(path_text(path), size, progress, options, [&]() -> Result<std::string_view> {
        if (file.read(part.data(), std::ssize(part)).bad()) {
            return Error::of(ErrorCode::io_failure, "cannot be read to its end", path_text(path));
        }
        return std::string_view(part).substr(0, file.gcount());
    });
}

} // namespace hexscope::io
