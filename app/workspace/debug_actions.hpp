#pragma once

#include <hexscope/io/read_options.hpp>
#include <hexscope/notation/convention.hpp>

// What can be asked of the Data, Check and Identify panels.

namespace hexscope::workspace {

enum class Comparing { nothing, channels, frames };

struct DataSetup {
    const Convention* convention = &hexscope::convention("axial"); ///< How the rows' numbers are read.
    bool shows_path = false;
    std::optional<std::size_t> frame{}; ///< Counts the frames; empty stays on the latest.
    bool accumulates = true;
    bool is_playing = false;

    Comparing comparing = Comparing::nothing;
    std::size_t first = 0;       ///< A channel, of the map's and then the data's.
    std::size_t second = 1;      ///< Another, to compare with the first.
    std::size_t other_frame = 0; ///< Compared with `frame`.

    friend bool operator==(const DataSetup&, const DataSetup&) = default;
};

// clang-format off
struct PasteText { std::string text{}; };
struct CloseData {};
struct KeepData {}; ///< Makes its channels part of the map.
struct ReadAgain { io::ReadOptions options; };
struct ConfirmReading {}; ///< Accepts what was guessed.
struct OpenSampleLog {};
struct CheckAs { const Convention* convention; };
struct ShowMismatch { std::size_t index; };
struct ShowMatch { std::size_t index; };
// clang-format on

} // namespace hexscope::workspace
