#pragma once

#include <hexscope/io/artist.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/losses.hpp>
#include <hexscope/io/solid_export.hpp>

#include <filesystem>

namespace hexscope::io {

struct SaveFormat {
    std::string_view extension;
    std::string_view summary;
    bool reopens; ///< `open_map` reads it.
};

/// One for each of the `map_formats` that can be written.
extern const std::vector<SaveFormat> save_formats;
extern const std::vector<std::string_view> save_extensions;

inline constexpr int max_picture_width = 32'768;

struct SaveOptions {
    const Convention* coords = nullptr; ///< For CSV, JSON and Tiled's stagger. Null means the document's.
    int width = 1600;                   ///< Of a PNG, from 1 to `max_picture_width`.
    Coloring coloring{};                ///< For PNG, GLB and XYZ.
    std::string_view format{};          ///< The extension of the format to write, if it is not the path's.
    const Artist* artist = nullptr;     ///< For PNG and tile sheets. Without one they have only colours.
    ModelOptions model{};
};

/// A sentence for each thing that a format could not hold, or holds in another form.
using Notes = std::vector<std::string>;

/// A map as the bytes of some format, before any of them is written.
struct PreparedSave {
    FileContent file;
    std::vector<FileContent> companions; ///< Such as tile sheets. One that exists already is left as it is.
    std::vector<Loss> losses;            ///< Empty if the file opens as the same map.
    Notes notes;                         ///< Worth telling, but no losses.

    /// Writes the companions, and then the file. A failure leaves an existing file whole, and its place is
    /// the path. O(bytes).
    [[nodiscard]] Status write() const;

    /// The losses and then the notes. O(their length).
    [[nodiscard]] Notes remarks() const;
};

/// Makes the bytes of the format that the extension names, and finds the losses, as a rule by reading the
/// bytes back. An error's place is the path. Safe on any thread, given a snapshot. O(cells), or O(pixels) for
/// a picture.
Result<PreparedSave> prepare_save(const Document& document, const std::filesystem::path& path,
                                  const SaveOptions& options = {});

/// `prepare_save`, and then `write` even if something is lost. Returns the remarks. It has the limits and the
/// cost of those two.
Result<Notes> save_map(const Document& document, const std::filesystem::path& path,
                       const SaveOptions& options = {});

/// A value as one CSV field: a number as it is, and any other text as `csv_field` guards it. Requires a value
/// of that channel. O(length).
std::string csv_value(const Channel& channel, Value value);

/// The text of a .hexmap file. The same map always gives the same bytes, however it was made. Tilesets and
/// images are named relative to `folder`, or by their whole paths if it is empty. O(chunks).
Result<std::string> to_hexmap(const Document& document, const std::filesystem::path& folder = {});

} // namespace hexscope::io
