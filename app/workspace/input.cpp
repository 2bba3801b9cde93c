#include "workspace/input.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/identify.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

namespace hexscope::workspace {
namespace {

/// A few rows under a header that names pixels. A long table with such columns is more likely data.
bool looks_like_pairs(const std::string& bytes) {
    constexpr std::size_t longest = 16'000;
    if (bytes.size() > longest) {
        return false;
    }
    const std::string text = fold_name(io::decoded_start(bytes, longest));
    return text.find("px") != std::string::npos && text.find("py") != std::string::npos &&
           diagnose::read_pairs(bytes);
}

} // namespace

Result<Input> read_pasted(const std::string& text, const std::string& name, const io::TableProgress& progress,
                          const io::ReadOptions& options) {
    if (looks_like_lesson(text)) {
        Result<Lesson> lesson = parse_lesson(text);
        return lesson ? Result<Input>(std::move(*lesson)) : lesson.error().at(name);
    }
    if (diagnose::looks_like_log(text)) {
        Result<std::string> decoded = io::to_utf8(text, options.encoding);
        return decoded ? Result<Input>(AnswerLog{std::move(*decoded)}) : decoded.error().at(name);
    }
    if (looks_like_pairs(text)) {
        return Input(PairText{io::decoded_start(text, text.size())});
    }
    HEXSCOPE_TRY(table, io::read_table(text, name, progress, options));
    return Input(std::move(table));
}

Result<Input> read_input(const std::filesystem::path& path, const io::TableProgress& progress,
                         const io::ReadOptions& options) {
    if (io::extension(path) != lesson_ending && io::is_map_file(path, options)) {
        HEXSCOPE_TRY(map, io::open_map(path, options));
        return Input(std::move(map));
    }
    Result<std::string> bytes = io::read_bytes(path);
    return bytes ? read_pasted(*bytes, path.string(), progress, options) : bytes.error().at(path.string());
}

} // namespace hexscope::workspace
