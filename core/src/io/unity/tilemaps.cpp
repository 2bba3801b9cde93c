#include "tilemaps.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/open_map.hpp>

#include <algorithm>

namespace hexscope::io::unity {
namespace {

class Hierarchy {
public:
    explicit Hierarchy(const Objects& objects) : objects_(&objects) {
        for (const auto& [id, object] : objects) {
            if (object.game_object != 0 && !object.is_removed) {
                components_[{object.game_object,
                             object.kind == Class::rect_transform ? Class::transform : object.kind}] =
                    &object;
            }
        }
    }

    /// Empty if it, or an object above it, has been removed.
    [[nodiscard]] std::optional<Tilemap> place(const Object& component) const {
        Tilemap tilemap{&component};
        if (const Object* renderer = component_of(component.game_object, Class::tilemap_renderer)) {
            tilemap.is_visible = renderer->is_on;
            tilemap.sorting = {renderer->sorting_layer, renderer->sorting_order};
        }
        Coord id = component.game_object;
        for (int level = 0; level < max_nesting && find(id) != nullptr; ++level, id = parent_of(id)) {
            const Object& owner = *find(id);
            if (owner.is_removed) {
                return std::nullopt;
            }
            const auto put_before = [&](std::string& path) {
                path.insert(0, owner.name.substr(0, 200) + (path.empty() ? "" : "/"));
            };
            tilemap.grid = tilemap.grid != nullptr ? tilemap.grid : component_of(id, Class::grid);
            tilemap.is_visible = tilemap.is_visible && owner.is_on;
            put_before(tilemap.path);
            if (level == 0) {
                tilemap.name = owner.name;
            } else if (tilemap.grid == nullptr) {
                put_before(tilemap.group);
            }
        }
        return component.is_removed ? std::nullopt : std::optional(tilemap);
    }

private:
    [[nodiscard]] const Object* find(Coord id) const {
        const auto found = objects_->find(id);
        return id != 0 && found != objects_->end() ? &found->second : nullptr;
    }

    [[nodiscard]] const Object* component_of(Coord game_object, Class kind) const {
        const auto found = components_.find({game_object, kind});
        return found != components_.end() ? found->second : nullptr;
    }

    [[nodiscard]] Coord parent_of(Coord game_object) const {
        const Object* transform = component_of(game_object, Class::transform);
        const Object* father = transform != nullptr ? find(transform->father) : nullptr;
        return father != nullptr ? father->game_object : 0;
    }

    const Objects* objects_;
    std::map<std::pair<Coord, Class>, const Object*> components_;
};

} // namespace

std::vector<Tilemap> find_tilemaps(const Objects& objects) {
    const Hierarchy hierarchy(objects);
    std::vector<Tilemap> tilemaps;
    for (const auto& [id, object] : objects) {
        // One more than can be opened is enough to be refused.
        if (object.kind == Class::tilemap && std::ssize(tilemaps) <= max_map_channels) {
            if (std::optional<Tilemap> tilemap = hierarchy.place(object)) {
                tilemaps.push_back(std::move(*tilemap));
            }
        }
    }
    // Unity leaves the order of equals open. The one with most cells is most likely the ground.
    std::ranges::stable_sort(tilemaps, {}, [](const Tilemap& tilemap) {
        return std::pair(tilemap.sorting, -std::ssize(tilemap.component->cells));
    });
    return tilemaps;
}

} // namespace hexscope::io::unity
