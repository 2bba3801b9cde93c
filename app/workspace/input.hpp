#pragma once

#include "workspace/lesson.hpp"

#include <hexscope/io/open_map.hpp>
#include <hexscope/io/table.hpp>

#include <variant>

namespace hexscope::workspace {

/// A log of a game's answers, for the Check panel.
struct AnswerLog {
    std::string bytes;
};

/// Rows of cells and pixels, for the Identify panel.
struct PairText {
    std::string text;
};

/// Anything that the window can open. What it is goes by its content.
using Input = std::variant<io::OpenedMap, io::Table, AnswerLog, PairText, Lesson>;

/// Reads one source, as often as it is asked to.
using Reader = std::function<Result<Input>(const io::TableProgress&, const io::ReadOptions&)>;

Result<Input> read_input(const std::filesystem::path& path, const io::TableProgress& progress = {},
                         const io::ReadOptions& options = {.may_guess = true});
Result<Input> read_pasted(const std::string& text, const std::string& name,
                          const io::TableProgress& progress = {},
                          const io::ReadOptions& options = {.may_guess = true});

} // namespace hexscope::workspace
