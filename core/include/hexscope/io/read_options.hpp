#pragma once

#include <hexscope/notation/convention.hpp>

#include <string>

namespace hexscope::io {

/// Settles what a file leaves open. Each is the command-line option of that name.
struct ReadOptions {
    std::string encoding{}; ///< As iconv names it; empty detects it.
    char decimal = 0;       ///< A point or a comma, for numbers such as 1,125 that their column leaves open.
    bool grid = false;      ///< The table is a picture of the map: row y, column x.

    /// The numbers are cells of this convention, whatever they are called.
    const Convention* read_as = nullptr;

    /// For a caller that can ask the user: a file that needs one of the above is not refused, and its table
    /// lists the `guesses`.
    bool may_guess = false;

    bool plain = false; ///< Every value is a channel's: there are no entities, paths or turns.

    /// For a caller that needs the whole trace: reading stops with an error at one of a trace's limits.
    bool needs_whole_trace = false;

    std::string tilemap{}; ///< In a scene with several grids, the name of a layer on the one to open.

    friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

} // namespace hexscope::io
