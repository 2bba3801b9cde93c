#pragma once

#include <hexscope/map/document.hpp>

#include <map>
#include <string>
#include <vector>

namespace hexscope::io {

/// Something of a map that would not come back from a file.
struct Loss {
    enum class Of {
        whole_map,   ///< The file cannot be opened as a map.
        coordinates, ///< The cells' numbers, or their tops.
        stacking,
        rectangle,
        markers,
        channel_order,
        channel, ///< All of one.
        name,    ///< This and the next four are of a channel too.
        kind,
        values,
        palette,
        settings, ///< Its group, visibility, range or doubt.
        extras,   ///< What the map's file held beside the map, such as Tiled's object layers.
        links,
        other_file, ///< The scripts and nodes of the scene that it is written over.
    };

    Of what;
    std::string text; ///< A sentence.
    std::string channel{};
};

/// What `after` lacks of `before`, or has otherwise, apart from `extras`. What it gains is no loss, and
/// neither are automatic colours. `renamed` gives channels' names in `after`. O(values).
std::vector<Loss> losses_between(const Document& before, const Document& after,
                                 const std::map<std::string, std::string>& renamed = {});

} // namespace hexscope::io
