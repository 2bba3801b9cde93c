#pragma once

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/map/channel.hpp>
#include <hexscope/map/links.hpp>
#include <hexscope/notation/convention.hpp>

#include <vector>

namespace hexscope {

/// A start position, a note or a name, pinned to a site.
struct Marker {
    enum class Kind { start, note, small_name, name, large_name, area_name };

    Kind kind = Kind::start;
    Site site;
    std::string text; ///< A start's is its side: "1", "2" and so on.

    /// True if it is lettered on the map. O(1).
    [[nodiscard]] bool is_name() const { return kind != Kind::start && kind != Kind::note; }

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// "start", "note", "small-name", "name", "large-name" or "area-name". O(1).
std::string_view name(Marker::Kind kind);

/// The kind that `name` calls so. O(1).
std::optional<Marker::Kind> find_marker_kind(std::string_view name);

/// Columns and rows of an offset convention.
struct MapRectangle {
    Coord x = 0;
    Coord y = 0;
    Coord width = 0;
    Coord height = 0;

    friend bool operator==(const MapRectangle&, const MapRectangle&) = default;
};

/// What a map's file holds beside its values, such as a Tiled map's tilesets or a Godot scene's nodes.
/// `hexscope::io` defines it.
struct SourceFile;

/// A map in 2D or 3D. A copy is a cheap snapshot that later edits do not touch.
struct Document {
    Stacking stacking = Stacking::fcc();
    const Convention* convention = &hexscope::convention("axial"); ///< The one that its file uses.
    std::vector<Channel> channels{};                               ///< From the bottom up; names are unique.
    std::vector<Marker> markers{};
    Orientation top = Orientation::pointy; ///< For a convention that suits both.

    /// The size that a rectangular map was given, in `convention`. Values may lie outside it.
    std::optional<MapRectangle> rectangle{};

    std::shared_ptr<const SourceFile> source{};
    std::uint32_t last_channel_id = 0;

    static constexpr std::size_t max_link_kinds = 1024;
    std::vector<LinkSet> links{}; ///< Their kinds' names are unique.

    /// The links of the kind with that name, or null. O(kinds).
    [[nodiscard]] const LinkSet* find_links(std::string_view kind) const;
    [[nodiscard]] LinkSet* find_links(std::string_view kind);

    /// Refuses what `LinkKind::check` does, a name that is taken, and more than `max_link_kinds`. O(kinds).
    Status add_link_kind(LinkKind kind);

    /// The top that it is drawn with: its convention's, or else `top`. O(1).
    [[nodiscard]] Orientation orientation() const { return convention->top.value_or(top); }

    /// Adds a channel on top, with a new id. A name that is empty or taken is made unique. O(channels).
    Channel& add_channel(Channel channel);

    /// The channel with that name or `group/name`; the error lists the names that exist. O(channels).
    [[nodiscard]] Result<const Channel*> find_channel(std::string_view name) const;

    /// The channel with that id, or null. O(channels).
    [[nodiscard]] const Channel* channel_with_id(std::uint32_t id) const;

    /// The topmost visible channel with a value there, by `precedence` first; or null. Any site; O(channels ×
    /// log chunks).
    [[nodiscard]] const Channel* top_channel(Site site) const;

    /// The chunks in which a visible channel has values, in order. O(chunks × log chunks).
    [[nodiscard]] std::vector<ChunkKey> visible_chunks() const;
};

/// True if they differ in nothing but their channels' values and their links. O(channels + markers + kinds).
bool same_settings(const Document& a, const Document& b);

} // namespace hexscope
