#pragma once

#include <hexscope/io/file.hpp>
#include <hexscope/io/tile_art.hpp>

#include <map>

namespace hexscope::io {

/// Owns the images of one map, and holds them to a limit.
class ImageStore {
public:
    static constexpr Coord max_pixels = 2 * Image::max_pixels;
    static constexpr Coord max_face_pixels = 2 * max_pixels;

    /// Reads each file once. Pixels of the colour `clear` become transparent.
    Result<const Image*> read(const FileReader& read_file, const std::filesystem::path& path,
                              std::optional<Color> clear = {});

    [[nodiscard]] bool is_full() const { return pixels_ >= max_pixels; }

    /// Requires a store that is not full.
    const Image* keep(Image image);

    /// Counts the face's pixels, and is false once tiles that overlap in an image have had too many.
    bool may_look_at(const TileFace& face) {
        face_pixels_ += Coord{face.width} * face.height;
        return face_pixels_ <= max_face_pixels;
    }

private:
    std::map<std::pair<std::filesystem::path, std::string>, Result<const Image*>> files_;
    std::vector<std::unique_ptr<const Image>> images_;
    Coord pixels_ = 0;
    Coord face_pixels_ = 0;
};

/// Weighted by opacity. Empty if the face shows nothing. It looks at no more than 512 × 512 pixels.
std::optional<Color> average_color(const TileFace& face);

} // namespace hexscope::io
