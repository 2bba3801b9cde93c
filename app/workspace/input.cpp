#include "workspace/input.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/identify.hpp>
#include <hexscope/io/encoding.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

namespace hexscope::workspace {
namespace {

/// A few rows under a header that names pixels. A long table with such columns is more likely data.
bool looks_like_pairs(const std::string& bytes) {
    constexpr std::size_t longest = 16'000;
    if (bytes.size() > longest) {
        return false;
    }
    const std::string text = fold_name(io::to_utf8(bytes));
    return text.find("px") != std::string::npos && text.find("py") != std::string::npos &&
           diagnose::read_pairs(bytes);
}

} // namespace

Result<Input> read_pasted(std::string text, const std::string& name, const io::TableProgress& progress) {
    if (looks_like_lesson(text)) {
        Result<Lesson> lesson = parse_lesson(std::move(text));
        return lesson ? Result<Input>(std::move(*lesson)) : lesson.error().at(name);
    }
    if (diagnose::looks_like_log(text)) {
        return Input(AnswerLog{std::move(text)});
    }
    if (looks_like_pairs(text)) {
        return Input(PairText{io::to_utf8(std::move(text))});
    }
    HEXSCOPE_TRY(table, io::read_table(text, name, progress));
    return Input(std::move(table));
}

Result<Input> read_input(const std::filesystem::path& path, const io::TableProgress& progress) {
    if (io::ending(path) != lesson_ending && io::is_map_file(path)) {
        HEXSCOPE_TRY(map, io::open_map(path));
        return Input(std::move(map));
    }
    Result<std::string> bytes = io::read_bytes(path);
    return bytes ? read_pasted(std::move(*bytes), path.string(), progress) : bytes.error().at(path.string());
}

} // namespace hexscope::workspace
