#include "format.hpp"

#include "boundaries.hpp"
#include "grid_choice.hpp"
#include "id_channels.hpp"
#include "link_settings.hpp"
#include "source.hpp"
#include "writing.hpp"

#include <hexscope/map/visit.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace hexscope::io::hexjson {
namespace {

/// The one with the same numbers, or else the same lines shifted.
const Convention& layout_for(const Convention& own, Orientation top) {
    std::vector<const Convention*> rows = conventions_of(Engine::hexjson);
    std::erase_if(rows, [&](const Convention* row) { return row->top != top; });
    return **std::ranges::max_element(rows, {},
                                      [&](const Convention* row) { return row->stagger == own.stagger; });
}

/// The channels of the first hex on each cell, or of the second, and so on.
struct Rank {
    const Channel* ids = nullptr;
    std::vector<std::pair<std::string, const Channel*>> properties{}; ///< With their keys.
    ValueGrid cells{};
};

struct HexToWrite {
    std::string id;
    Site site;
    const Rank* rank;           ///< Null for a hex that has no place.
    const json::Node* original; ///< Null for a new one.
};

std::vector<Rank> ranks_of(const Document& document, WrittenMap& written) {
    const std::vector<const Channel*> ids = id_channels(document);
    std::vector<Rank> ranks(std::max<std::size_t>(ids.size(), 1));
    for (const Channel& channel : document.channels) {
        const auto [name, number] = split_ranked_name(channel.name, std::ssize(ids));
        Rank& rank = ranks[number - 1];
        if (name == id_channel) {
            rank.ids = &channel;
        } else {
            const std::string key = key_of_channel(name);
            rank.properties.emplace_back(key, &channel);
            written.renamed[channel.name] = ranked_name(channel_name_of(key), number);
        }
        ValueGrid::Writer cells(rank.cells);
        channel.values.for_each([&](Site site, Value) { cells.set(site, 1); });
    }
    return ranks;
}

class HexWriter {
public:
    HexWriter(const Document& document, const Convention& layout, WrittenMap& written)
        : links_(document.links), layout_(&layout), source_(source_as<HexJsonSource>(document)),
          ranks_(ranks_of(document, written)) {
        std::erase_if(links_, [](const LinkSet& links) { return links.kind.runs != LinkRun::along; });
        if (source_ != nullptr) {
            tree_.parse(*source_->text);
            for (const json::Node& record : *member_of(tree_.root(), "hexes")) {
                originals_.emplace(record.key(), &record);
            }
        }
    }

    std::string text() {
        const auto write_layout = [&] { out_.member("layout", layout_->name.substr(layout_prefix.size())); };
        const auto write_members = [&] {
            write_layout();
            const json::Node* boundaries =
                source_ != nullptr ? member_of(tree_.root(), "boundaries") : nullptr;
            source_ != nullptr ? write_original_members(boundaries) : write_hexes();
            if (!links_.empty() && boundaries == nullptr) {
                out_.key("boundaries").object([&] { write_new_boundaries({}); }, json::Spacing::lines);
            }
        };
        out_.object(write_members, json::Spacing::lines);
        return out_.finish();
    }

private:
    void write_original_members(const json::Node* boundaries) {
        for (const json::Node& member : tree_.root()) {
            if (&member == member_of(tree_.root(), "hexes")) {
                write_hexes();
            } else if (&member == boundaries && member.is(json::Kind::object)) {
                out_.key(member.key()).object([&] { write_boundaries(member); }, json::Spacing::lines);
            } else if (member.key() != "layout" && member.key() != "hexes") {
                copy_value(member, out_.key(member.key()));
            }
        }
    }

    /// One that has not been edited keeps its text.
    void write_boundaries(const json::Node& originals) {
        const auto named = [](const std::vector<LinkSet>& sets, std::string_view name) {
            const auto found =
                std::ranges::find_if(sets, [&](const LinkSet& links) { return links.kind.name == name; });
            return found != sets.end() ? &*found : nullptr;
        };
        std::set<std::string_view> done;
        for (const json::Node& original : originals) {
            const LinkSet* before = named(source_->links, original.key());
            const LinkSet* now = named(links_, original.key());
            done.insert(original.key());
            if (now == nullptr ? before == nullptr
                               : have_same_edges(*now, before) && source_->convention->top == layout_->top) {
                out_.key(original.key());
                copy_boundaries(original);
            } else if (now != nullptr) {
                write_boundary(*now, &original);
            }
        }
        write_new_boundaries(done);
    }

    void write_new_boundaries(const std::set<std::string_view>& done) {
        for (const LinkSet& links : links_) {
            if (!done.contains(links.kind.name)) {
                write_boundary(links, nullptr);
            }
        }
    }

    void write_boundary(const LinkSet& links, const json::Node* original) {
        out_.key(links.kind.name).object([&] {
            if (original != nullptr && original->is(json::Kind::object)) {
                for (const json::Node& member : *original) {
                    member.key() != "edges" ? copy_value(member, out_.key(member.key())) : void();
                }
            }
            write_edges(out_.key("edges"), links, *layout_);
        });
    }

    /// In the order of the file, and then in reading order. A hex without an id is given its cell as one.
    [[nodiscard]] std::vector<HexToWrite> hexes() const {
        std::vector<HexToWrite> all;
        for (const Rank& rank : ranks_) {
            for_each_in_reading_order(rank.cells, *layout_, [&](Site site, Value) {
                const Value id = rank.ids != nullptr ? rank.ids->values.get(site) : no_value;
                all.push_back({id != no_value ? rank.ids->text(id) : format_cell(site, *layout_), site, &rank,
                               nullptr});
            });
        }
        for (const std::string& id : source_ != nullptr ? source_->unplaced : std::vector<std::string>()) {
            all.push_back({id, {}, nullptr, nullptr});
        }
        std::unordered_set<std::string> taken;
        std::unordered_map<std::string, int> copies;
        for (HexToWrite& hex : all) {
            const auto original = originals_.find(hex.id);
            hex.original = original != originals_.end() ? original->second : nullptr;
            for (const std::string wanted = hex.id; !taken.insert(hex.id).second;) {
                hex.id = ranked_name(wanted, ++copies[wanted] + 1);
            }
        }
        std::ranges::stable_sort(all, {}, [](const HexToWrite& hex) {
            return hex.original != nullptr ? hex.original->offset() : SIZE_MAX;
        });
        return all;
    }

    void write_hexes() {
        const auto write_all = [&] {
            for (const HexToWrite& hex : hexes()) {
                out_.key(hex.id);
                hex.rank != nullptr ? out_.object([&] { write_hex(hex); }) : copy_value(*hex.original, out_);
            }
        };
        out_.key("hexes").object(write_all, json::Spacing::lines);
    }

    void write_hex(const HexToWrite& hex) {
        std::set<std::string_view> done;
        const auto write_once = [&](std::string_view key, const json::Node* old) {
            if (done.insert(key).second) {
                write_member(hex, key, old);
            }
        };
        if (hex.original != nullptr && hex.original->is(json::Kind::object)) {
            for (const json::Node& member : *hex.original) {
                write_once(member.key(), &member);
            }
        }
        write_once("q", nullptr);
        write_once("r", nullptr);
        for (const auto& [key, channel] : hex.rank->properties) {
            write_once(key, nullptr);
        }
    }

    /// A value that is as it was read keeps its type and its spelling.
    void write_member(const HexToWrite& hex, std::string_view key, const json::Node* old) {
        if (key == "q" || key == "r") {
            out_.member(key, layout_->write(hex.site)[key == "q" ? 0 : 1]);
            return;
        }
        const auto found =
            std::ranges::find(hex.rank->properties, key, &std::pair<std::string, const Channel*>::first);
        const Channel* channel = found != hex.rank->properties.end() ? found->second : nullptr;
        const Value value = channel != nullptr ? channel->values.get(hex.site) : no_value;
        if (value == no_value) {
            if (old != nullptr && (is_blank(*old) || key.empty())) {
                copy_value(*old, out_.key(key));
            }
            return;
        }
        const bool is_number = channel->kind == ChannelKind::number;
        if (old != nullptr && (is_number ? old->number() == channel->numbers.number(value)
                                         : text_of(*old) == channel->text(value))) {
            copy_value(*old, out_.key(key));
        } else if (is_number || channel->kind == ChannelKind::tile) {
            out_.key(key).verbatim(channel->text(value));
        } else {
            out_.member(key, channel->text(value));
        }
    }

    /// Each edge gets its cell's numbers in the layout that is written.
    void copy_boundaries(const json::Node& node) {
        const Result<Site> site = site_of(node, *source_->convention);
        if (node.is(json::Kind::array)) {
            out_.list(node, [&](const json::Node& item) { copy_boundaries(item); });
        } else if (node.is(json::Kind::object)) {
            out_.object([&] {
                for (const json::Node& member : node) {
                    out_.key(member.key());
                    site && (member.key() == "q" || member.key() == "r")
                        ? out_.value(layout_->write(*site)[member.key() == "q" ? 0 : 1])
                        : copy_boundaries(member);
                }
            });
        } else {
            copy_value(node, out_);
        }
    }

    std::vector<LinkSet> links_;
    const Convention* layout_;
    const HexJsonSource* source_;
    std::vector<Rank> ranks_;
    json::Tree tree_;
    std::unordered_map<std::string_view, const json::Node*> originals_;
    json::Writer out_;
};

} // namespace

Result<WrittenMap> write(const Document& whole, const Destination& destination) {
    WrittenMap written;
    const Document document = one_layer(whole, written.notes);
    const Convention& own = destination.coords(document);
    const Convention& layout = layout_for(own, own.top.value_or(document.orientation()));
    if (!same_numbers(own, layout)) {
        written.notes.push_back(fmt::format("HexJSON has no {} coordinates, so the cells are written in {}.",
                                            own.name, layout.name));
    }
    const auto* source = source_as<HexJsonSource>(document);
    if (source == nullptr) {
        written.lost_extras = extras_of(document);
    } else if (source->convention->top != layout.top &&
               std::ranges::count(source->other_members, "boundaries") > 0) {
        written.lost_extras.push_back(
            {Loss::Of::extras, "The top changed, but the edges of the boundaries keep their numbers."});
    }
    written.bytes = HexWriter(document, layout, written).text();
    return written;
}

std::vector<Loss> losses(const Document& document, const WrittenMap& written,
                         const Destination& destination) {
    std::vector<Loss> found = losses_on_reading_back(document, written, destination);
    // Its own file never had an order: the reader chooses what lies on top.
    if (source_as<HexJsonSource>(document) != nullptr) {
        std::erase_if(found, [](const Loss& loss) { return loss.what == Loss::Of::channel_order; });
    }
    found.insert(found.end(), written.lost_extras.begin(), written.lost_extras.end());
    return found;
}

} // namespace hexscope::io::hexjson
