#pragma once

#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>

#include <map>
#include <span>

// What a format provides. It touches no file itself, and the caller adds the file's name to any error.
namespace hexscope::io {

namespace json {
class Part;
}

/// The part of a file's content that a format recognises it by.
struct ContentSample {
    std::string_view start; ///< Of the text, without blanks before it.

    /// If it is a JSON object, its members so far. The text of a list is "[", and of an object "{".
    std::map<std::string, std::string, std::less<>> members{};

    /// Whether it has that member, and whether with that text. O(log members).
    [[nodiscard]] bool has(std::string_view key) const { return members.contains(key); }
    [[nodiscard]] bool has(std::string_view key, std::string_view text) const {
        return has(key) && members.find(key)->second == text;
    }
};

struct MapText {
    const std::string& text; ///< UTF-8.
    std::filesystem::path path;
    FileReader read_file;
    ReadOptions options{};
    FileFinder find_files{};

    /// Owns `text`, for a format that keeps it.
    std::shared_ptr<const std::string> owner{};
    bool had_byte_order_mark = false;
};

/// Warnings, and what is left out, name their line but not their file.
struct ReadMap {
    Document document;
    std::vector<Error> warnings{};
    std::vector<Error> left_out{}; ///< Parts of the file that the document does not keep.
    std::vector<GridChoice> grids{};
    LabelStyle labels = LabelStyle::none;
};

struct Destination {
    std::filesystem::path path;
    SaveOptions options;
    FileReader read_file;

    /// The convention to write in: the one that was asked for, or else the document's. O(1).
    [[nodiscard]] const Convention& coords(const Document& document) const {
        return options.coords != nullptr ? *options.coords : *document.convention;
    }
};

struct WrittenMap {
    std::string bytes;
    std::vector<FileContent> companions{};
    Notes notes{};
    std::map<std::string, std::string> renamed{}; ///< Channels that have another name in the file.
    std::vector<Loss> lost_extras{};              ///< Those that only the writer can see.
    bool moves_cells = false;
};

/// One format: a row of the table in `map_formats.cpp`.
struct MapFormat {
    std::string_view extension;
    std::string_view summary;

    /// Files with these extensions are its own even if they are too damaged to be recognised.
    ShortList<std::string_view, 3> claimed_extensions{};

    /// Null, as is `read`, for a format that is only written, or is read as a table.
    bool (*recognises)(const ContentSample&) = nullptr;
    Result<ReadMap> (*read)(const MapText&) = nullptr;

    /// Makes the bytes, in memory. Null, as is `losses`, for a format that is only read.
    Result<WrittenMap> (*write)(const Document&, const Destination&) = nullptr;

    /// What would not come back from those bytes.
    std::vector<Loss> (*losses)(const Document&, const WrittenMap&, const Destination&) = nullptr;

    /// Gives a .hexmap's document the `source` that was kept with it. Null if `read` gives none.
    Status (*read_source)(const json::Part&, const MapText&, ReadMap&) = nullptr;

    /// The refusal for a file with one of its extensions that is not text, if the program has such a form.
    std::string_view if_binary{};

    /// Its files leave the convention open, or have several, so `read` obeys `ReadOptions::read_as`.
    bool takes_read_as = false;

    /// Whether a file that it recognises is a tile set or the like, which only a map opens. May be null.
    bool (*is_part)(const ContentSample&) = nullptr;
};

/// Every format, in the order in which they are asked to recognise a file. O(1).
std::span<const MapFormat> map_formats();

/// The format that writes files with this extension, or null. O(formats).
const MapFormat* format_for(const std::filesystem::path& path);

} // namespace hexscope::io
