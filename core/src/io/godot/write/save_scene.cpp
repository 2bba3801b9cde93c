#include "godot/format.hpp"

#include "godot/links.hpp"
#include "godot/scene.hpp"
#include "godot/syntax/values.hpp"
#include "link_settings.hpp"
#include "new_scene.hpp"
#include "writing.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace hexscope::io::godot {
namespace {

/// A layer's cells in the order of its file, so that an edit changes little of the text.
class CellList {
public:
    void set(const TileCell& cell) {
        const auto [known, is_new] = places_.try_emplace(code_of(cell), cells.size());
        (is_new ? cells.emplace_back() : cells[known->second]) = cell;
    }

    std::vector<TileCell> cells;

private:
    static std::int64_t code_of(const TileCell& cell) { return std::int64_t{cell.y} * 0x10000 + cell.x; }

    std::unordered_map<std::int64_t, std::size_t> places_;
};

/// Empty if the channel has the cells that the layer had. A cell whose value is no tile stays as it was.
Result<std::optional<std::vector<TileCell>>> edited_cells(const Scene& scene, const Scene::Layer& layer,
                                                          std::string_view data, const Channel& channel) {
    CellList list;
    HEXSCOPE_CHECK(read_cells(data, [&](std::span<const TileCell> cells) {
        std::ranges::for_each(cells, std::bind_front(&CellList::set, &list));
        return Success{};
    }));
    std::vector<TileCell> before = list.cells;
    std::erase_if(before, [](const TileCell& cell) { return cell.tile.erases(); });
    for (TileCell& cell : list.cells) {
        const bool is_erased =
            channel.values.get(scene.convention->read_unchecked({cell.x, cell.y})) == no_value;
        cell.tile.source = is_erased ? TileKey::none : cell.tile.source;
    }
    Status in_range = Success{};
    for_each_in_reading_order(channel.values, *scene.convention, [&](Site site, Value value) {
        if (const std::optional<TileKey> key = layer.legend->key_of(channel, value); key && in_range) {
            const Result<TileCell> cell = TileCell::at(site, *scene.convention, *key);
            cell ? list.set(*cell) : void(in_range = cell.error());
        }
    });
    HEXSCOPE_CHECK(in_range);
    std::erase_if(list.cells, [](const TileCell& cell) { return cell.tile.erases(); });
    return list.cells != before ? std::optional(std::move(list.cells)) : std::nullopt;
}

struct Replacement {
    std::size_t start;
    std::size_t end;
    std::string text;
};

Replacement new_data(const Scene& scene, const Scene::Layer& layer, const std::vector<TileCell>& cells) {
    const std::string& text = *scene.file.text;
    const std::string_view old = layer.node->property(layer.data_key);
    // Base64 came with format 4, and an older Godot could not read it.
    const Spelling usual = layer.data_key != "tile_map_data" ? Spelling::integers
                           : number_of(scene.file.sections.front().attribute("format"), 3) >= 4
                               ? Spelling::base64
                               : Spelling::decimal_bytes;
    const std::string data = write_cells(cells, arguments_of(old).empty() ? usual : spelling_of(old));
    if (!old.empty()) {
        const std::size_t start = old.data() - text.data();
        return {start, start + old.size(), data};
    }
    const std::size_t line_end = std::min(text.find_first_of("\r\n", layer.node->end), text.size());
    const bool has_returns = text.find("\r\n") != std::string::npos;
    return {line_end, line_end, fmt::format("{}{} = {}", has_returns ? "\r\n" : "\n", layer.data_key, data)};
}

/// None if the links are as the scene has them. Otherwise their nodes are made afresh, under its first layer.
std::vector<Replacement> new_link_nodes(const Scene& scene, const Document& document,
                                        std::vector<Loss>& losses) {
    const auto are_same = [](const LinkSet& a, const LinkSet& b) {
        return a.kind == b.kind && have_same_edges(a, &b);
    };
    if (scene.layers.empty() ||
        std::ranges::equal(document.links, read_links(scene).value_or({}), are_same)) {
        return {};
    }
    const std::string& text = *scene.file.text;
    const auto end_of = [&](const Section& section) {
        return std::min(text.find_first_of("\r\n", section.end), text.size());
    };
    const std::vector<const Section*> old = find_link_nodes(scene);
    std::vector<Replacement> replacements;
    for (const Section* node : old) {
        replacements.push_back({end_of(node[-1]), end_of(*node), ""});
        if (!is_link_node(*node)) {
            losses.push_back({Loss::Of::extras, "The links' nodes are made afresh, without the changes to " +
                                                    quote(node_path(*node)) + '.'});
        }
    }
    const std::string parent =
        old.empty() ? scene.layers.front().path : text_of(old.front()->attribute("parent"));
    std::string holder = old.empty() ? "Links" : text_of(old.front()->attribute("name"));
    while (old.empty() &&
           scene.file.node_paths.contains(parent == "." ? holder : fmt::format("{}/{}", parent, holder))) {
        holder += '_';
    }
    const std::size_t place = end_of(
        *std::ranges::find(scene.file.sections.rbegin(), scene.file.sections.rend(), "node", &Section::tag));
    if (!document.links.empty()) {
        std::string added = '\n' + link_nodes(document.links, parent, holder, *scene.convention,
                                              scene.grid.value_or(grid_of(*scene.convention, {16, 16})));
        added.pop_back();
        replacements.push_back(
            {place, place,
             text.find("\r\n") != std::string::npos ? replace_all(added, "\n", "\r\n") : added});
    }
    return replacements;
}

Result<std::string> text_with_edits(const Scene& scene, const Document& document, std::vector<Loss>& losses) {
    std::vector<Replacement> replacements;
    const Channel deleted;
    for (const Scene::Layer& layer : scene.layers) {
        const Channel* channel = document.channel_with_id(layer.channel);
        const std::string_view own = layer.node->property(layer.data_key);
        HEXSCOPE_TRY(cells, edited_cells(scene, layer, own.empty() ? layer.data_of_instance : own,
                                         channel != nullptr ? *channel : deleted));
        if (cells) {
            replacements.push_back(new_data(scene, layer, *cells));
        }
    }
    std::ranges::move(new_link_nodes(scene, document, losses), std::back_inserter(replacements));
    std::ranges::stable_sort(replacements, {}, &Replacement::start);
    std::string text;
    std::size_t done = 0;
    for (const Replacement& replacement : replacements) {
        text.append(*scene.file.text, done, replacement.start - done).append(replacement.text);
        done = replacement.end;
    }
    return text.append(*scene.file.text, done);
}

/// A tile that is no longer in use has left the palette, but is still in the tile set.
bool is_only_unused_tile(const Loss& loss, const Scene& scene, const Document& document) {
    return loss.what == Loss::Of::palette &&
           std::ranges::any_of(scene.layers, [&](const Scene::Layer& layer) {
               const Channel* channel = document.channel_with_id(layer.channel);
               return channel != nullptr && channel->name == loss.channel && channel->palette &&
                      *channel->palette == layer.legend->palette();
           });
}

Result<WrittenMap> save_in_place(const Scene& scene, const Document& whole, const Destination& destination) {
    WrittenMap written;
    std::vector<Loss> lost_nodes;
    HEXSCOPE_TRY(text, text_with_edits(scene, one_layer(whole, written.notes), lost_nodes));
    written.bytes = (scene.has_byte_order_mark ? "\xEF\xBB\xBF" : "") + text;
    for (const Scene::Layer& layer : scene.layers) {
        if (const Channel* channel = whole.channel_with_id(layer.channel)) {
            written.renamed[channel->name] = layer.channel_name;
        }
    }
    // Where the scene came from, since its paths lead to its tile sets from there.
    const Result<ReadMap> back = scene.read_again(std::move(text), destination.read_file);
    written.lost_extras =
        losses_against(back ? Result(back->document) : back.error(), whole, written, destination);
    std::erase_if(written.lost_extras,
                  [&](const Loss& loss) { return is_only_unused_tile(loss, scene, whole); });
    std::ranges::move(lost_nodes, std::back_inserter(written.lost_extras));
    return written;
}

/// Those that lie beside a scene of our own, for its new place.
std::vector<FileContent> atlases_of(const Scene& scene, const Destination& destination) {
    std::vector<FileContent> atlases;
    for (const auto& [id, place] : scene.file.external_ids) {
        const std::filesystem::path name =
            to_path(text_of(scene.file.sections[place].attribute("path"))).filename();
        if (Result<std::string> bytes = destination.read_file(scene.file.path.parent_path() / name);
            bytes && extension(name) == ".png") {
            atlases.push_back({destination.path.parent_path() / name, std::move(*bytes)});
        }
    }
    return atlases;
}

/// A scene is more than a map, so to replace one that the map did not come from is to lose the rest.
std::optional<Loss> loss_of_replacing(const Scene* own, const WrittenMap& written,
                                      const Destination& destination) {
    const std::filesystem::path path = real_folder_of(destination.path) / destination.path.filename();
    const auto text = std::make_shared<const std::string>(
        own != nullptr && own->file.path == path ? "" : destination.read_file(path).value_or(""));
    const Result<TextFile> old = TextFile::parse(text, path);
    if (!old || is_as_written(*old)) {
        return std::nullopt;
    }
    const Result<TextFile> next = TextFile::parse(std::make_shared<const std::string>(written.bytes), path);
    std::vector<std::string> gone;
    for (const auto& [node, place] : old->node_paths) {
        if (node != "." && (!next || !next->node_paths.contains(node))) {
            gone.push_back(node);
        }
    }
    if (own != nullptr && gone.empty()) {
        return std::nullopt;
    }
    return Loss{Loss::Of::other_file, "The scene that has this name now is replaced whole, with its scripts" +
                                          (gone.empty() ? "" : " and nodes such as " + quote(gone.front())) +
                                          ". To change only its cells, open that scene and edit it."};
}

void add_notes_on_saving(const Scene& scene, const Document& document, const Destination& destination,
                         WrittenMap& written) {
    // Layers are hidden to get at others, and that is no work to be saved.
    if (std::erase_if(written.lost_extras, [](const Loss& loss) { return loss.what == Loss::Of::settings; }) >
        0) {
        written.notes.emplace_back("Each layer is shown or hidden as the scene had it.");
    }
    if (!same_numbers(destination.coords(document), *scene.convention)) {
        written.notes.push_back(
            fmt::format("The scene keeps its own coordinates, {}.", scene.convention->name));
    }
    const std::filesystem::path within = real_folder_of(destination.path).lexically_relative(scene.project);
    if (!scene.project.empty() && !scene.file.external_ids.empty() &&
        (within.empty() || *within.begin() == "..")) {
        written.notes.emplace_back(
            "The scene is written outside its Godot project, which has its tile sets and textures.");
    }
}

} // namespace

Result<WrittenMap> write(const Document& document, const Destination& destination) {
    if (const auto* scene = source_as<Scene>(document)) {
        HEXSCOPE_TRY(saved, save_in_place(*scene, document, destination));
        if (!is_as_written(scene->file)) {
            add_notes_on_saving(*scene, document, destination, saved);
            return std::move(saved);
        }
        // A scene of our own is made afresh, so that its palettes, channels and markers can change too.
        if (saved.lost_extras.empty() && saved.bytes.ends_with(*scene->file.text) &&
            same_numbers(destination.coords(document), *scene->convention)) {
            saved.companions = atlases_of(*scene, destination);
            return std::move(saved);
        }
    }
    HEXSCOPE_TRY(written, write_new_scene(document, destination));
    written.lost_extras = losses_on_reading_back(document, written, destination);
    std::ranges::move(extras_of(document), std::back_inserter(written.lost_extras));
    return std::move(written);
}

std::vector<Loss> losses(const Document& document, const WrittenMap& written,
                         const Destination& destination) {
    std::vector<Loss> found = written.lost_extras;
    if (const std::optional<Loss> replaced =
            loss_of_replacing(source_as<Scene>(document), written, destination)) {
        found.push_back(*replaced);
    }
    return found;
}

} // namespace hexscope::io::godot
