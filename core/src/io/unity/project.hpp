#pragma once

#include "object.hpp"

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::unity {

/// The files around a scene, which it names by their guids.
class Project {
public:
    explicit Project(const MapText& scene) : scene_(&scene) {}

    /// The objects of the scene, with those of its prefab instances as they are after its overrides.
    Result<Objects> read_scene();

    /// The asset or prefab whose .meta has the guid, or null. The first call searches the Assets folder, or
    /// else the scene's own.
    const std::filesystem::path* file_of(const std::string& guid);

    std::vector<Error> warnings;

private:
    struct Instance;
    struct Contents;

    Result<Objects> read_objects(std::string_view text, int depth);
    Status add_instance(const Instance& instance, int depth, Objects& objects);
    Result<Objects> read_prefab(const std::string& guid, int depth);
    Status count(Coord objects, Coord list_items);

    const MapText* scene_;
    std::optional<std::map<std::string, std::filesystem::path>> files_;
    std::map<std::string, Result<Objects>> prefabs_;
    Coord objects_ = 0;
    Coord list_items_ = 0;
};

} // namespace hexscope::io::unity
