#pragma once

#include <hexscope/notation/convention.hpp>

#include <string>
#include <vector>

namespace hexscope::io::table {

/// What a record's coordinates are called, and what that settles.
struct Axes {
    std::vector<std::string> names{};
    bool are_named = false;
    const Convention* convention = nullptr;

    [[nodiscard]] bool means_the_same(const Axes& other) const {
        return names.size() == other.names.size() && convention == other.convention;
    }
};

/// What each field of a record is for, by its position.
struct Roles {
    Axes axes{};
    ShortList<std::size_t, 4> coordinates{};
    std::size_t required = 0; ///< The coordinates after these are ordinary values unless all are whole.

    std::optional<std::size_t> cell{};   ///< One field for all coordinates, such as "(3, -1)".
    char label_mark = 0;                 ///< If that field has labels, what a spreadsheet has put in 03.04.
    std::optional<std::size_t> cube_s{}; ///< Beside q, r and layer, where it is only checked.
    std::optional<std::size_t> frame{};
    std::optional<std::pair<std::size_t, std::size_t>> step{};        ///< dq and dr.
    std::optional<std::pair<std::size_t, std::size_t>> named_value{}; ///< channel and value.
    std::vector<std::size_t> values{};
};

/// What reading has shown that the names could not.
struct RoleLimits {
    std::size_t most_axes = 4;
    bool has_frames = true;
};

/// The `column_key` of each.
std::vector<std::string> keys_of(std::vector<std::string> names);

/// x, y, z and w, as far as `count`.
Axes unnamed_axes(std::size_t count);

/// Gives a role to each field that is not part of the cell.
Roles with_values(Roles roles, const std::vector<std::string>& keys, RoleLimits limits);

/// From the fields' `column_key`s. Empty if none of them gives a cell.
std::optional<Roles> find_roles(const std::vector<std::string>& keys, RoleLimits limits = {});

/// For `count` fields without names, which begin with the coordinates.
Roles unnamed_roles(std::size_t count, RoleLimits limits);

bool is_frame_key(std::string_view key);

/// True for a name such as "tileSize", "camera" or "atlas_coords", whose numbers are no cell.
bool names_no_cell(std::string_view name);

/// True if the columns after the first `axes` would all be read as plain values, or as the frame.
bool are_values_after(const std::vector<std::string>& header, std::size_t axes);

/// True for "cell", "pos" and the like.
bool is_cell_key(std::string_view key);

/// True for "dir", "wind direction", "facing" and the like.
bool is_direction_key(std::string_view key);

inline constexpr std::size_t longest_cell = 200;

struct WrittenCell {
    Coordinates numbers;
    Axes axes;
};

/// A label, also as a spreadsheet leaves it that took it for a number: 304 is 0304, and 3.1 is 03.10.
std::optional<Coordinates> read_label(std::string_view field, char decimal_mark);

/// Reads `(3, -1)`, `Hex(q=3, r=-1)` and the other forms of `parse_cell`, in no particular convention.
std::optional<WrittenCell> read_written_cell(std::string_view text);

} // namespace hexscope::io::table
