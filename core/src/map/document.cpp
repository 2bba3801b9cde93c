#include <hexscope/map/document.hpp>

#include <hexscope/text.hpp>

#include <unordered_set>
#include <utility>

namespace hexscope {
namespace {

constexpr std::array<std::string_view, 6> marker_kind_names{"start", "note",       "small-name",
                                                            "name",  "large-name", "area-name"};

} // namespace

std::string_view name(Marker::Kind kind) { return marker_kind_names[static_cast<std::size_t>(kind)]; }

std::optional<Marker::Kind> find_marker_kind(std::string_view name) {
    const auto found = std::ranges::find(marker_kind_names, name);
    return found != marker_kind_names.end()
               ? std::optional(static_cast<Marker::Kind>(found - marker_kind_names.begin()))
               : std::nullopt;
}

const LinkSet* Document::find_links(std::string_view kind) const {
    const auto found = std::ranges::find_if(links, [&](const LinkSet& set) { return set.kind.name == kind; });
    return found != links.end() ? &*found : nullptr;
}

LinkSet* Document::find_links(std::string_view kind) {
    return const_cast<LinkSet*>(std::as_const(*this).find_links(kind));
}

Status Document::add_link_kind(LinkKind kind) {
    HEXSCOPE_CHECK(kind.check());
    if (find_links(kind.name) != nullptr) {
        return Error::of(ErrorCode::invalid_argument, "another kind of link is named " + quote(kind.name));
    }
    if (links.size() == max_link_kinds) {
        return Error::of(ErrorCode::too_large,
                         "the limit is " + with_commas(max_link_kinds) + " kinds of link");
    }
    links.push_back({std::move(kind)});
    return Success{};
}

Channel& Document::add_channel(Channel channel) {
    std::unordered_set<std::string_view> names;
    for (const Channel& other : channels) {
        names.insert(other.name);
    }
    const auto taken = [&](const std::string& name) { return names.contains(name); };
    const std::string wanted = channel.name.empty() ? "unnamed" : channel.name;
    channel.name = taken(wanted) && !channel.group.empty() ? channel.group + '/' + wanted : wanted;
    const std::string stem = channel.name;
    for (int copy = 2; taken(channel.name); ++copy) {
        channel.name = stem + " (" + std::to_string(copy) + ')';
    }
    channel.id = ++last_channel_id;
    return channels.emplace_back(std::move(channel));
}

Result<const Channel*> Document::find_channel(std::string_view name) const {
    for (const Channel& channel : channels) {
        if (channel.name == name) {
            return &channel;
        }
    }
    for (const Channel& channel : channels) {
        if (channel.group + '/' + channel.name == name || fold_name(channel.name) == fold_name(name)) {
            return &channel;
        }
    }
    const std::string names = join(channels, ", ", [](const Channel& c) { return quote(c.name); });
    return Error::of(ErrorCode::unknown_name, "no channel is named " + quote(name) + "; the map has " +
                                                  (names.empty() ? "none" : names));
}

const Channel* Document::channel_with_id(std::uint32_t id) const {
    const auto found =
        std::find_if(channels.begin(), channels.end(), [&](const Channel& c) { return c.id == id; });
    return found == channels.end() ? nullptr : &*found;
}

const Channel* Document::top_channel(Site site) const {
    const Channel* found = nullptr;
    for (std::size_t at = channels.size(); at-- > 0;) {
        const Channel& channel = channels[at];
        if (channel.visible && (found == nullptr || channel.precedence() > found->precedence()) &&
            channel.values.get(site) != no_value) {
            found = &channel;
        }
    }
    return found;
}

std::vector<ChunkKey> Document::visible_chunks() const {
    std::vector<ChunkKey> keys;
    for (const Channel& channel : channels) {
        for (const auto& [key, chunk] : channel.values.chunks()) {
            if (channel.visible) {
                keys.push_back(key);
            }
        }
    }
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

bool same_settings(const Document& a, const Document& b) {
    const auto settings = [](const Document& d) {
        return std::tie(d.stacking, d.convention, d.markers, d.top, d.rectangle, d.source);
    };
    return settings(a) == settings(b) &&
           std::ranges::equal(a.links, b.links, {}, &LinkSet::kind, &LinkSet::kind) &&
           std::equal(a.channels.begin(), a.channels.end(), b.channels.begin(), b.channels.end(),
                      [](const Channel& one, const Channel& other) { return same_settings(one, other); });
}

} // namespace hexscope
