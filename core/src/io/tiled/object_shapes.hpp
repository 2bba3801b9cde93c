#pragma once

#include "source_file.hpp"
#include "tiled/syntax/element.hpp"

namespace hexscope::io::tiled {

/// An attribute in pixels, kept small enough that sums stay finite. 0 if it is absent.
double length_of(const Element& element, std::string_view key);

/// Turns one of Tiled's objects into sprites and text. It is given points around the object's own position,
/// before its rotation.
class ObjectPainter {
public:
    ObjectPainter(const Element& object, const SourceFile::LayerStyle& style, SourceFile::Scenery& scenery,
                  ImageStore& images);

    void add_tile(TileSprite sprite);
    void add_missing_tile(Color color);

    /// A rectangle, an ellipse, a polygon, a line, a point or a text.
    void add_shape(Color color);

private:
    using Outline = std::vector<Point>;

    [[nodiscard]] Point placed(Point own) const;
    void add(TileSprite sprite);
    void add_area(const Outline& outline, Color color);
    void add_start(const Outline& points, Color color);
    void add_fill(const Outline& outline, Color color);
    void add_line(const Outline& points, Color color);
    void add_text(const Element& text);

    const Element* object_;
    SourceFile::LayerStyle style_;
    SourceFile::Scenery* scenery_;
    ImageStore* images_;
    Point size_;
    double radians_;
};

} // namespace hexscope::io::tiled
