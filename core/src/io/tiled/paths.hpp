#pragma once

#include "tiled/syntax/element.hpp"

#include <hexscope/io/file.hpp>

// Tiled names files relative to the file that names them. In memory, paths are whole, so that a map can be
// saved in any folder.

namespace hexscope::io::tiled {

/// Where a map's tilesets and images come from.
struct FileContext {
    std::filesystem::path folder;
    FileReader read_file;
};

/// With forward slashes on every system.
std::string to_text(const std::filesystem::path& path);

/// The whole path of the folder that a file is in. As in Tiled, links are not followed, so `..` leads back
/// the way that the path came.
std::filesystem::path folder_of(const std::filesystem::path& file);

/// An empty folder leaves the path as it is.
std::string relative_path(const std::string& whole, const std::filesystem::path& folder);

/// For tilesets, images, templates, file properties and the export target, at any depth.
void make_paths_whole(Element& element, const std::filesystem::path& folder);
void make_paths_relative(Element& element, const std::filesystem::path& folder);

} // namespace hexscope::io::tiled
