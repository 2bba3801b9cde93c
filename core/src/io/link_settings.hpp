#pragma once

#include <hexscope/map/document.hpp>

// A kind of link as keys and values, which each format writes in its own syntax.

namespace hexscope::io {

struct LinkSetting {
    std::string_view key;
    std::string_view type; ///< "string", "float" or "bool", as Tiled has them.
    std::string value;

    [[nodiscard]] bool is_text() const { return type == "string"; }
};

/// `runs`, whichever of `adds`, `blocks` and `cost` do something, and then `look` and `color` unless the
/// name implies them.
std::vector<LinkSetting> settings_of(const LinkKind& kind);

/// `setting(key, type)` is empty for one that is absent. Only `runs` is required.
Result<LinkKind>
link_kind_from(std::string kind_name,
               const std::function<std::string(std::string_view, std::string_view)>& setting);

/// Refuses cells that are not neighbours in one layer, and names them.
Result<Link> link_between(std::string_view kind, Site from, Site to, const Convention& convention);

/// Null stands for no links. O(chunks).
bool have_same_edges(const LinkSet& links, const LinkSet* other);

} // namespace hexscope::io
