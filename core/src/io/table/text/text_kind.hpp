#pragma once

#include <hexscope/io/table_text.hpp>

#include <optional>
#include <set>

namespace hexscope::io::table {

/// Tells a log from the files whose bracketed numbers are no cells: settings, YAML, scenes and source code.
class TextKind {
public:
    /// Takes each line that is not empty, as it is indented.
    void add(std::string_view line, Coord number, bool has_cell);

    /// What the text is instead of a log, such as "source code", and the first line that shows it. The file's
    /// name counts too.
    [[nodiscard]] std::optional<LineNote> other_than_log(std::string_view file_name) const;

private:
    struct Sign {
        Coord count = 0;
        Coord first_line = 0;

        void add(Coord line) { first_line = count++ == 0 ? line : first_line; }
    };

    Coord lines_ = 0;
    Sign code_;
    Sign sections_;
    Sign settings_;
    Sign nested_;         ///< Lines under a `key:`.
    Sign plain_settings_; ///< Those without a cell.
    bool is_after_key_ = false;
    bool repeats_key_ = false;
    std::set<std::string, std::less<>> keys_;
};

} // namespace hexscope::io::table
