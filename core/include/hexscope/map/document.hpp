#pragma once

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/map/channel.hpp>
#include <hexscope/notation/convention.hpp>

namespace hexscope {

/// A map in 2D or 3D. A copy is a cheap snapshot that later edits do not touch.
struct Document {
    Stacking stacking = Stacking::fcc();
    const Convention* convention = &hexscope::convention("axial"); ///< The one that its file uses.
    std::vector<Channel> channels{};                               ///< From the bottom up; names are unique.

    /// Adds a channel on top. A name that is empty or taken is made unique.
    Channel& add_channel(Channel channel);

    /// By name or by `group/name`; the error lists the names that exist.
    [[nodiscard]] Result<const Channel*> find_channel(std::string_view name) const;

    /// The topmost visible channel with a value there, or null.
    [[nodiscard]] const Channel* top_channel(Site site) const;

    /// The chunks in which a visible channel has values, in order.
    [[nodiscard]] std::vector<ChunkKey> visible_chunks() const;
};

} // namespace hexscope
