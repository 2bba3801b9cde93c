#include "project.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <limits>

namespace hexscope::io::unity {
namespace {

constexpr int max_prefab_depth = 16;

/// Unity's id for an object of a prefab within one instance of it.
Coord id_within(Coord instance, Coord id) {
    return id == 0 ? 0 : (instance ^ id) & std::numeric_limits<Coord>::max();
}

bool is_needed(const YamlDocument& document) {
    constexpr std::array needed{Class::game_object, Class::transform, Class::rect_transform,
                                Class::grid,        Class::tilemap,   Class::tilemap_renderer};
    // A tile that a script made is saved within the scene.
    return std::ranges::count(needed, Class{document.class_id}) > 0 ||
           (Class{document.class_id} == Class::behaviour &&
            document.body.find("m_ColliderType") != std::string_view::npos);
}

std::filesystem::path assets_folder(const std::filesystem::path& scene) {
    for (std::filesystem::path folder = real_folder_of(scene); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (folder.filename() == "Assets") {
            return folder;
        }
    }
    return real_folder_of(scene);
}

struct Override {
    Coord target = 0;
    std::string path{};
    std::string value{};
    Reference object{};

    Status apply(Object& changed) const {
        std::vector<Step> steps = parse_property_path(path);
        if (!path.ends_with(".m_Data")) {
            return value.empty() ? Success{} : changed.set(steps, value, true);
        }
        steps.push_back({"guid"});
        HEXSCOPE_CHECK(changed.set(steps, object.guid, true));
        steps.back().key = "fileID";
        return changed.set(steps, std::to_string(object.file_id), true);
    }
};

} // namespace

struct Project::Instance {
    Coord id = 0;
    Coord line = 0;
    Reference prefab{};
    Reference father{};
    std::vector<Override> overrides{};
    std::vector<Reference> removed{};

    Status set(std::span<const Step> path, std::string_view value) {
        const std::string_view key = path.back().key;
        if (path[0].key == "m_SourcePrefab" || path[0].key == "m_ParentPrefab") {
            prefab.set(key, value);
        } else if (path.size() == 3 && path[1].key == "m_TransformParent") {
            father.set(key, value);
        } else if (path.size() == 4 && path[1].key.starts_with("m_Removed") && key == "fileID") {
            removed.emplace_back().set(key, value);
        } else if (path.size() > 3 && path[1].key == "m_Modifications" && path[2].index >= 0) {
            if (path[2].index >= max_cells) {
                return too_many_cells();
            }
            overrides.resize(path[2].index + 1);
            set_override(overrides.back(), path[3].key, key, value);
        }
        return Success{};
    }

    static void set_override(Override& change, std::string_view part, std::string_view key,
                             std::string_view value) {
        if (part == "target" && key == "fileID") {
            Reference target;
            target.set(key, value);
            change.target = target.file_id;
        } else if (part == "objectReference") {
            change.object.set(key, value);
        } else if (part == "propertyPath" || part == "value") {
            (part == "value" ? change.value : change.path) = value;
        }
    }

    /// Sizes come first, since an override past the end of its list is a stale one.
    Status apply_to(Objects& objects, const std::function<Status(Coord)>& count_items) const {
        for (const bool takes_sizes : {true, false}) {
            for (const Override& change : overrides) {
                const auto target = objects.find(change.target);
                if (target != objects.end() && change.path.ends_with(".Array.size") == takes_sizes) {
                    const Coord before = target->second.list_items();
                    HEXSCOPE_CHECK(change.apply(target->second));
                    HEXSCOPE_CHECK(count_items(std::max<Coord>(target->second.list_items() - before, 0)));
                }
            }
        }
        for (const Reference& gone : removed) {
            if (const auto target = objects.find(gone.file_id); target != objects.end()) {
                target->second.is_removed = true;
            }
        }
        return Success{};
    }
};

/// One file, before its instances are filled in.
struct Project::Contents {
    Objects objects;
    std::vector<Instance> instances;

    /// An object that stands for one in an instance has an id of its own.
    std::map<Coord, Coord> stand_ins;

    Status add(const YamlDocument& document) {
        if (Class{document.class_id} == Class::prefab_instance) {
            instances.push_back({document.file_id, document.line});
            return for_each_scalar(document, std::bind_front(&Instance::set, &instances.back()));
        }
        if (!is_needed(document)) {
            return Success{};
        }
        Object object{Class{document.class_id}, document.line};
        Reference original;
        Reference instance;
        HEXSCOPE_CHECK(for_each_scalar(document, [&](std::span<const Step> path, std::string_view value) {
            if (path.size() == 2 &&
                (path[0].key == "m_CorrespondingSourceObject" || path[0].key == "m_PrefabParentObject")) {
                original.set(path[1].key, value);
            } else if (path.size() == 2 &&
                       (path[0].key == "m_PrefabInstance" || path[0].key == "m_PrefabInternal")) {
                instance.set(path[1].key, value);
            }
            return object.set(path, value, false);
        }));
        if (original.file_id != 0 && instance.file_id != 0 && object.game_object == 0 &&
            object.name.empty()) {
            stand_ins[document.file_id] = id_within(instance.file_id, original.file_id);
        } else {
            objects[document.file_id] = std::move(object);
        }
        return Success{};
    }
};

const std::filesystem::path* Project::file_of(const std::string& guid) {
    if (!files_) {
        constexpr std::string_view key = "guid: ";
        files_.emplace();
        for (std::filesystem::path& meta :
             scene_->find_files && !scene_->path.empty()
                 ? scene_->find_files(assets_folder(scene_->path), {".asset.meta", ".prefab.meta"})
                 : std::vector<std::filesystem::path>()) {
            const std::string text = scene_->read_file(meta).value_or("");
            if (const std::size_t at = text.find(key); at != std::string::npos) {
                files_->emplace(text.substr(at + key.size(), 32), meta.replace_extension());
            }
        }
    }
    const auto found = files_->find(guid);
    return found != files_->end() ? &found->second : nullptr;
}

Status Project::count(Coord objects, Coord list_items) {
    objects_ += objects;
    list_items_ += list_items;
    if (objects_ > max_objects) {
        return Error::of(ErrorCode::too_large,
                         "too large: the limit is " + count_of(max_objects, "object") + " in a scene");
    }
    return list_items_ > max_cells ? Status(too_many_cells()) : Success{};
}

Result<Objects> Project::read_scene() { return read_objects(scene_->text, 0); }

Result<Objects> Project::read_objects(std::string_view text, int depth) {
    Contents contents;
    const auto add = [&](const YamlDocument& document) -> Status {
        HEXSCOPE_CHECK(contents.add(document));
        const auto added = contents.objects.find(document.file_id);
        const Status counted = count(1, added != contents.objects.end() ? added->second.list_items() : 0);
        return counted ? counted : error_at_line(document.line, counted.error());
    };
    HEXSCOPE_CHECK(for_each_document(text, add));
    for (const Instance& instance : contents.instances) {
        if (const Status added = add_instance(instance, depth, contents.objects); !added) {
            return error_at_line(instance.line, added.error());
        }
    }
    for (auto& [id, object] : contents.objects) {
        for (Coord* link : {&object.game_object, &object.father}) {
            *link = contents.stand_ins.contains(*link) ? contents.stand_ins[*link] : *link;
        }
    }
    return std::move(contents.objects);
}

Result<Objects> Project::read_prefab(const std::string& guid, int depth) {
    const std::filesystem::path* path = file_of(guid);
    if (path == nullptr || depth > max_prefab_depth) {
        return Error::of(ErrorCode::not_found, path == nullptr
                                                   ? "no .prefab.meta has its guid, " + quote(guid)
                                                   : "prefabs lie too deep within each other");
    }
    Result<std::string> text = scene_->read_file(*path);
    text = text ? into_utf8(std::move(*text)) : text;
    const auto has = [&](std::string_view name) { return text->find(name) != std::string::npos; };
    if (text && !has("\nTilemap:") && !has("\nGrid:") && !has("\nPrefabInstance:")) {
        return Objects{};
    }
    Result<Objects> objects = text ? read_objects(*text, depth) : text.error();
    return objects ? std::move(objects) : objects.error().at(path_text(path->filename()));
}

Status Project::add_instance(const Instance& instance, int depth, Objects& objects) {
    const std::string& guid = instance.prefab.guid;
    if (guid.empty()) {
        return Success{};
    }
    if (!prefabs_.contains(guid)) {
        prefabs_.emplace(guid, Error{"it holds itself"});
        prefabs_.insert_or_assign(guid, read_prefab(guid, depth + 1));
    }
    const Result<Objects>& prefab = prefabs_.at(guid);
    if (!prefab) {
        const auto sets_tiles = [](const Override& change) { return change.path.starts_with("m_Tiles."); };
        if (prefab.error().code == ErrorCode::too_large) {
            return prefab.error();
        }
        if (warnings.size() < 20 &&
            (file_of(guid) != nullptr || std::ranges::any_of(instance.overrides, sets_tiles))) {
            const std::string cause =
                "a prefab is left out, with any cells in it: " + prefab.error().message();
            warnings.push_back(depth == 0 ? error_at_line(instance.line, cause) : Error{cause});
        }
        return Success{};
    }
    for (const auto& [id, object] : *prefab) {
        HEXSCOPE_CHECK(count(1, object.list_items()));
    }
    Objects own = *prefab;
    HEXSCOPE_CHECK(instance.apply_to(own, std::bind_front(&Project::count, this, 0)));
    for (auto& [id, object] : own) {
        const bool is_root =
            object.father == 0 && (object.kind == Class::transform || object.kind == Class::rect_transform);
        object.line = instance.line;
        object.game_object = id_within(instance.id, object.game_object);
        object.father = is_root ? instance.father.file_id : id_within(instance.id, object.father);
        objects[id_within(instance.id, id)] = std::move(object);
    }
    return Success{};
}

} // namespace hexscope::io::unity
