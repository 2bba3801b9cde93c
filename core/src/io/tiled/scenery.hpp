#pragma once

#include "source.hpp"

#include <deque>

// Object and image layers, as Tiled draws them.
namespace hexscope::io::tiled {

class SceneryReader {
public:
    /// The source must have its tilesets. What cannot be read adds a warning.
    SceneryReader(TiledSource& source, FileContext around, std::vector<Error>& warnings)
        : source_(&source), around_(std::move(around)), warnings_(&warnings) {}

    /// Adds the layer to the source's scenery, over those channels.
    void add(const Element& layer, const SourceFile::LayerStyle& style,
             const std::vector<std::uint32_t>& channels_under);

private:
    /// An object with what it takes from its template, and the tilesets that its tile is one of.
    struct Object {
        Element element;
        const Tilesets* tilesets;
    };

    void add_image(const Element& layer, const SourceFile::LayerStyle& style, SourceFile::Scenery& scenery);
    void add_objects(const Element& layer, const SourceFile::LayerStyle& style, SourceFile::Scenery& scenery);
    Object with_template(const Element& object);
    Result<Object> read_template(const std::string& path);

    TiledSource* source_;
    FileContext around_;
    std::vector<Error>* warnings_;
    std::map<std::string, Result<Object>> templates_;
    std::deque<Tilesets> template_tilesets_;
};

} // namespace hexscope::io::tiled
