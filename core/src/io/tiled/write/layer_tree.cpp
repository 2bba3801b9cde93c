#include "layer_tree.hpp"

#include "tiled/source.hpp"

#include <deque>

namespace hexscope::io::tiled {
namespace {

/// The groups around a layer, from the outermost in. They hold no layers themselves.
using Groups = std::vector<Element*>;

struct Leaf {
    Element layer; ///< Or a group with no layers.
    Groups groups;
    const Channel* channel = nullptr;
};

class LayerTree {
public:
    LayerTree(Element& map, const Document& document) : document_(&document) { take_leaves(map, {}); }

    /// The channels take the places that tile layers had, in their own order. A new one follows the last.
    void match_channels() {
        std::map<const Channel*, Leaf> known;
        for (const Leaf& leaf : leaves_) {
            if (leaf.channel != nullptr) {
                known.emplace(leaf.channel, leaf);
            }
        }
        std::vector<Leaf> matched;
        auto next = document_->channels.begin();
        const auto add_new_channels = [&] {
            for (; next != document_->channels.end() && !known.contains(&*next); ++next) {
                matched.push_back(updated({{"layer"}, {}, &*next}));
            }
        };
        for (Leaf& leaf : leaves_) {
            if (leaf.channel == nullptr) {
                matched.push_back(leaf);
                continue;
            }
            add_new_channels();
            matched.push_back(updated(known.at(&*next++)));
            add_new_channels();
        }
        add_new_channels();
        leaves_ = std::move(matched);
    }

    /// A hidden group is shown if one of its channels is, and then hides its other layers one by one.
    void match_visibility() {
        const auto is_hidden = [](const Element* group) { return !group->is_on("visible", true); };
        std::set<Element*> shown;
        for (const Leaf& leaf : leaves_) {
            if (leaf.channel != nullptr && leaf.channel->visible) {
                std::copy_if(leaf.groups.begin(), leaf.groups.end(), std::inserter(shown, shown.end()),
                             is_hidden);
            }
        }
        for (Leaf& leaf : leaves_) {
            const auto stays_hidden = [&](Element* group) {
                return is_hidden(group) && !shown.contains(group);
            };
            const bool was_hidden = std::any_of(leaf.groups.begin(), leaf.groups.end(), is_hidden);
            if (leaf.channel != nullptr && leaf.channel->visible) {
                leaf.layer.attributes.erase("visible");
            } else if ((leaf.channel != nullptr || was_hidden) &&
                       std::none_of(leaf.groups.begin(), leaf.groups.end(), stays_hidden)) {
                leaf.layer.attributes["visible"] = '0';
            }
        }
        for (Element* group : shown) {
            group->attributes.erase("visible");
        }
    }

    void put_back(Element& map) {
        Groups open;
        for (Leaf& leaf : leaves_) {
            const auto shared =
                std::mismatch(open.begin(), open.end(), leaf.groups.begin(), leaf.groups.end()).first -
                open.begin();
            Element* parent = &map;
            for (Coord depth = 0; depth < std::ssize(leaf.groups); ++depth) {
                parent = depth < shared ? &parent->children.back()
                                        : &parent->children.emplace_back(*leaf.groups[depth]);
            }
            parent->children.push_back(std::move(leaf.layer));
            open = leaf.groups;
        }
    }

private:
    void take_leaves(Element& parent, const Groups& around) {
        for (Element& child : std::exchange(parent.children, {})) {
            const Channel* channel = document_->channel_with_id(linked_channel(child));
            if (!child.is_layer()) {
                parent.children.push_back(std::move(child));
            } else if (child.name == "group" && std::any_of(child.children.begin(), child.children.end(),
                                                            [&](const Element& e) { return survives(e); })) {
                Groups inner = around;
                inner.push_back(&groups_.emplace_back(std::move(child)));
                take_leaves(*inner.back(), inner);
            } else if (child.name != "layer") {
                std::erase_if(child.children, [](const Element& e) { return e.name == "layer"; });
                leaves_.push_back({std::move(child), around});
            } else if (channel != nullptr && taken_.insert(channel).second) {
                leaves_.push_back({std::move(child), around, channel});
            }
        }
    }

    [[nodiscard]] bool survives(const Element& e) const {
        return e.name == "layer" ? document_->channel_with_id(linked_channel(e)) != nullptr : e.is_layer();
    }

    static std::string path_of(const Groups& groups) {
        std::string path;
        for (const Element* group : groups) {
            path.append(path.empty() ? "" : "/").append(group->attribute("name"));
        }
        return path;
    }

    Groups groups_named(const std::string& path) {
        if (path.empty()) {
            return {};
        }
        for (const Leaf& leaf : leaves_) {
            if (path_of(leaf.groups) == path) {
                return leaf.groups;
            }
        }
        if (!new_groups_.contains(path)) {
            const std::size_t slash = path.rfind('/');
            const bool nests =
                slash != path.npos && std::count(path.begin(), path.end(), '/') < max_nesting / 2;
            Groups groups = groups_named(nests ? path.substr(0, slash) : "");
            groups.push_back(
                &groups_.emplace_back(Element{"group", 1, {{"name", path.substr(nests ? slash + 1 : 0)}}}));
            new_groups_[path] = groups;
        }
        return new_groups_[path];
    }

    Leaf updated(Leaf leaf) {
        const Channel& channel = *leaf.channel;
        if (leaf.layer.attribute(given_name_key) != channel.name) {
            leaf.layer.attributes["name"] = channel.name;
        }
        leaf.layer.attributes.erase(given_name_key);
        leaf.layer.attributes[channel_key] = std::to_string(channel.id);
        if (path_of(leaf.groups) != channel.group) {
            leaf.groups = groups_named(channel.group);
        }
        return leaf;
    }

    const Document* document_;
    std::deque<Element> groups_;
    std::map<std::string, Groups> new_groups_;
    std::set<const Channel*> taken_;
    std::vector<Leaf> leaves_;
};

void collect_numbered(Element& parent, std::vector<Element*>& layers, std::vector<Element*>& objects) {
    for (Element& child : parent.children) {
        if (child.is_layer()) {
            layers.push_back(&child);
            collect_numbered(child, layers, objects);
        } else if (child.name == "object") {
            objects.push_back(&child);
        }
    }
}

void give_ids(const std::vector<Element*>& elements, Element& map, const std::string& next_key) {
    const auto id_in = [](const Element& element, std::string_view key) {
        const Result<Coord> id = element.number(key, 1, max_coordinate);
        return id ? *id : 0;
    };
    Coord next = std::max<Coord>(id_in(map, next_key), 1);
    for (const Element* element : elements) {
        next = std::max(next, id_in(*element, "id") + 1);
    }
    std::set<Coord> taken{0};
    for (Element* element : elements) {
        if (!taken.insert(id_in(*element, "id")).second) {
            element->attributes["id"] = std::to_string(next++);
        }
    }
    map.attributes[next_key] = std::to_string(next);
}

} // namespace

void arrange_layers(Element& map, const Document& document) {
    LayerTree tree(map, document);
    tree.match_channels();
    tree.match_visibility();
    tree.put_back(map);
}

void number_layers_and_objects(Element& map) {
    std::vector<Element*> layers;
    std::vector<Element*> objects;
    collect_numbered(map, layers, objects);
    give_ids(layers, map, "nextlayerid");
    give_ids(objects, map, "nextobjectid");
}

} // namespace hexscope::io::tiled
