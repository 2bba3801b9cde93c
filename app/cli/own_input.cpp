#include "cli/own_input.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <unordered_set>

namespace hexscope::cli {
namespace {

/// Trimmed, and with the empty ones, so that they can be counted.
std::vector<std::string_view> trimmed_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size(); ++start) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(trim(text.substr(start, end - start)));
        start = end;
    }
    return lines;
}

/// A table has more than its map keeps: comments, skipped rows, frames and the spelling of its numbers. So
/// each of its lines must be written again, though in any order.
std::vector<std::string> lost_of_table(const MapSource& source, const io::OpenedMap& map,
                                       const io::FileContent& file) {
    const Result<std::string> bytes = io::read_bytes(file.path);
    io::TextDecoder decoder(source.reading.encoding);
    const Result<std::string> old = bytes ? io::to_utf8(*bytes, decoder) : bytes;
    if (!old) {
        return {old.error().message()};
    }
    if (!decoder.guess().empty()) {
        return {fmt::format("Its letters were taken for {}, and would become UTF-8.", decoder.guess())};
    }
    const std::vector<std::string_view> written = trimmed_lines(file.bytes);
    std::unordered_multiset<std::string_view> unmatched(written.begin(), written.end());
    Coord number = 0;
    for (const std::string_view line : trimmed_lines(*old)) {
        ++number;
        if (!line.empty() && !unmatched.extract(line)) {
            return {fmt::format("It would be written in another way, which does not keep line {}: {}", number,
                                quote(line))};
        }
    }
    return map.left_out;
}

} // namespace

Status check_input_survives(const MapSource& source, const io::OpenedMap& map, const io::PreparedSave& save) {
    const std::filesystem::path& target = save.file.path;
    std::error_code ignored;
    if (!source.file ||
        !std::filesystem::equivalent(*source.file == "-" ? "/dev/stdin" : *source.file, target, ignored)) {
        return Success{};
    }
    std::vector<std::string> lost = map.format.empty() ? lost_of_table(source, map, save.file)
                                                       : io::lost_by_rewriting(map, io::extension(target));
    if (!map.format.empty()) {
        for (const io::Loss& loss : save.losses) {
            lost.push_back(loss.text);
        }
    }
    if (lost.empty()) {
        return Success{};
    }
    return Error{"it is the input, and writing over it would lose something; choose another name, or give "
                 "--force\n  " +
                     join(lost, "\n  ", std::identity{}),
                 io::path_text(target)};
}

} // namespace hexscope::cli
