#include <hexscope/map/terrain.hpp>

#include "link_effects.hpp"

#include <hexscope/detail/pages.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <cmath>
#include <unordered_map>
#include <utility>

namespace hexscope {
namespace {

using CostCode = detail::CodedCosts::Code;

static_assert(detail::page_side == chunk_side, "a page index finds chunks");

/// What one value means to a search.
struct Meaning {
    std::optional<double> cost = 1;
    bool blocks_sight = false;
    bool is_cost_known = true;
    bool is_sight_known = true;
};

std::optional<double> number_in_text(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, fault] = real_from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool names_wall(std::string_view word) {
    return is_one_of(word, {"wall", "x", "#", "blocked", "impassable", "solid"});
}

Meaning meaning_of_text(std::string_view text, bool yes_is_wall) {
    const std::string word = fold_name(text);
    if (const std::optional<double> number = number_in_text(word)) {
        return {number, (*number != 0) == yes_is_wall, true, !std::isnan(*number)};
    }
    const bool is_missing = is_one_of(word, {"", "-", "none", "null", "nil", "na", "n/a"});
    const bool is_yes = is_one_of(word, {"true", "t", "yes", "y", "on"}) || (word == "x" && !yes_is_wall);
    const bool is_no = is_one_of(word, {"false", "f", "no", "n", "off"});
    const bool is_clear =
        (yes_is_wall ? is_no : is_yes) || is_one_of(word, {".", "open", "clear", "empty", "floor"});
    const bool is_opaque = is_yes || is_no || names_wall(word) || is_one_of(word, {"closed", "opaque"});
    return {std::nullopt, !is_missing && !is_clear, is_missing || names_wall(word),
            is_missing || is_clear || is_opaque};
}

bool is_terrain_or_tiles(const Channel& channel) {
    return channel.kind == ChannelKind::category || channel.kind == ChannelKind::tile;
}

/// A table's column of words becomes terrain. Its swatches then say nothing, and its names say everything.
bool is_really_text(const Channel& channel) {
    if (channel.kind != ChannelKind::category || !channel.palette || channel.palette->empty()) {
        return false;
    }
    bool names_speak = false;
    bool are_plain = true;
    for (const auto& [key, swatch] : *channel.palette) {
        if (swatch.cost != 1 || swatch.blocks_sight) {
            return false;
        }
        const std::string word = fold_name(swatch.name);
        names_speak =
            names_speak || number_in_text(word) || names_wall(word) || is_one_of(word, {"true", "yes"});
        are_plain = are_plain && swatch.is_plain();
    }
    return names_speak || are_plain;
}

/// Terrain that is named for walls, and whose palette says nothing of sight, as a scene's layer may be.
bool is_layer_of_walls(const Channel& channel) {
    return channel.kind == ChannelKind::category && channel.palette && !is_really_text(channel) &&
           wall_hint_of(channel.name) == WallHint::wall &&
           std::ranges::none_of(*channel.palette,
                                [](const auto& entry) { return entry.second.blocks_sight; });
}

/// One channel, with its chunks and its palette indexed for O(1) reading.
class TerrainChannel {
public:
    TerrainChannel(Channel channel, bool is_chosen)
        : channel_(std::move(channel)), reads_numbers_(is_chosen && channel_.kind == ChannelKind::number),
          yes_is_wall_(wall_hint_of(channel_.name) != WallHint::open) {
        for (const auto& [key, chunk] : channel_.values.chunks()) {
            index_.add(key.site());
            chunks_.push_back(chunk.get());
        }
        const bool is_text = !is_terrain_or_tiles(channel_) || (is_chosen && is_really_text(channel_));
        const bool is_solid =
            is_chosen && (channel_.kind == ChannelKind::tile || is_layer_of_walls(channel_));
        unnamed_ = is_chosen && is_text ? Meaning{std::nullopt, true, false, false} : Meaning{1, is_solid};
        first_few_.fill(unnamed_);
        if (reads_numbers_) {
            first_key_ = *NumberTable::short_value(0);
            for (Value i = 0; i < first_few_.size(); ++i) {
                first_few_[i] = look_up(first_key_ + i);
            }
        } else if (channel_.palette && (is_chosen || !is_text)) {
            for (const auto& [key, swatch] : *channel_.palette) {
                (key < first_few_.size() ? first_few_[key] : others_[key]) =
                    is_text ? meaning_of_text(swatch.name, yes_is_wall_)
                            : Meaning{swatch.cost, swatch.blocks_sight || (is_solid && swatch.name != "0")};
            }
        }
    }

    [[nodiscard]] const Channel& channel() const { return channel_; }

    [[nodiscard]] Value value(Site site) const {
        const std::uint32_t page = index_.find(site);
        return page != detail::PageIndex::absent ? chunks_[page]->values[detail::page_slot(site)] : no_value;
    }

    [[nodiscard]] Meaning meaning(Value value) const {
        const Value key = channel_.palette_key(value);
        return key - first_key_ < first_few_.size() ? first_few_[key - first_key_] : look_up(key);
    }

private:
    [[nodiscard]] HEXSCOPE_OUT_OF_LINE Meaning look_up(Value key) const {
        if (reads_numbers_) {
            const double number = channel_.numbers.number(key);
            return {number, (number != 0) == yes_is_wall_};
        }
        const auto found = others_.find(key);
        return found != others_.end() ? found->second : unnamed_;
    }

    Channel channel_;
    bool reads_numbers_;
    bool yes_is_wall_;
    detail::PageIndex index_;
    std::vector<const Chunk*> chunks_;
    Meaning unnamed_;
    Value first_key_ = 0;
    std::array<Meaning, 256> first_few_; ///< From `first_key_`: small palette keys, or small whole numbers.
    std::unordered_map<Value, Meaning> others_;
};

/// Null if the cost is good.
const char* cost_fault(const Meaning& meaning) {
    if (!meaning.is_cost_known) {
        return " is not a number; leave a wall's cost empty";
    }
    if (meaning.cost && !std::isfinite(*meaning.cost)) {
        return " is not finite; leave a wall's cost empty";
    }
    return meaning.cost.value_or(0) < 0 ? " is negative; costs must be 0 or more, and a wall's is left empty"
                                        : nullptr;
}

/// Writes a channel's costs over those of the channels that were coded before it.
void code_costs(const TerrainChannel& source, detail::CodedCosts& coded) {
    struct Recent {
        Value value = no_value;
        std::uint8_t code = 0;
        std::uint8_t kept_bits = 255; ///< Of the code underneath, which shows where there is no value.
    };
    const auto look_up = [&](Value value) {
        if (value == no_value) {
            return Recent{};
        }
        if (!coded.wants_costs()) {
            return Recent{value, static_cast<std::uint8_t>(CostCode::unlisted), 0};
        }
        const std::optional<double> cost = source.meaning(value).cost;
        return Recent{value, static_cast<std::uint8_t>(cost ? coded.code_for(*cost) : CostCode::wall), 0};
    };
    std::array<Recent, 1024> recent{}; // By a hash of the value: most maps have few.
    for (const auto& [key, chunk] : source.channel().values.chunks()) {
        detail::CodedCosts::Page& page = coded.own_page(key.site());
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            const Value value = chunk->values[slot];
            Recent& known = recent[value * 0x9E37'79B1U >> 22];
            if (known.value != value) {
                known = look_up(value);
            }
            page[slot] =
                static_cast<CostCode>((static_cast<std::uint8_t>(page[slot]) & known.kept_bits) | known.code);
        }
    }
}

} // namespace

WallHint wall_hint_of(std::string_view channel_name) {
    std::string letters = fold_name(channel_name);
    std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
    const auto has_any = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return letters.find(word) != letters.npos; });
    };
    for (const std::string word : {"passable", "walkable", "traversable", "navigable", "transparent"}) {
        if (has_any({word})) {
            return has_any({"im" + word, "un" + word, "non" + word, "not" + word}) ? WallHint::wall
                                                                                   : WallHint::open;
        }
    }
    return has_any({"wall", "block", "solid", "obstacle", "collision"}) ? WallHint::wall : WallHint::none;
}

struct Terrain::Snapshot {
    std::vector<TerrainChannel> channels; ///< Those that decide come first, in order of precedence.
    std::size_t deciding = 0;
    std::vector<LinkSet> links;
    std::optional<double> least_cost;
    std::optional<Error> cost_refusal;
    std::optional<Error> sight_refusal;
    std::optional<Site> refused_cost;
    std::optional<Site> refused_wall;
    bool is_flat = true;

    [[nodiscard]] Meaning meaning(Site site) const {
        for (std::size_t i = 0; i < deciding; ++i) {
            if (const Value value = channels[i].value(site); value != no_value) {
                return channels[i].meaning(value);
            }
        }
        return {std::nullopt};
    }

    void read_costs(const TerrainChannel& source, const Convention& written_in) {
        if (const std::string& doubt = source.channel().doubt; !doubt.empty()) {
            cost_refusal = sight_refusal = Error::of(ErrorCode::ambiguous, doubt);
        }
        std::array<Value, 256> seen{}; // Most maps have few values, and each needs reading only once.
        source.channel().values.for_each([&](Site site, Value value) {
            if (std::exchange(seen[value % seen.size()], value) == value) {
                return;
            }
            const auto refuse = [&](ErrorCode code, std::string_view before, std::string_view after) {
                const Convention& named =
                    site.layer == 0 || written_in.has_layer() ? written_in : convention("site");
                return Error::of(
                    code, std::string(before) + quote(source.channel().text(value)) + std::string(after),
                    "cell " + format_cell(site, named));
            };
            const Meaning here = source.meaning(value);
            if (const char* cause = cost_fault(here); cause != nullptr && !cost_refusal) {
                cost_refusal = refuse(here.is_cost_known ? ErrorCode::out_of_range : ErrorCode::syntax,
                                      "the cost ", cause);
                refused_cost = site;
            }
            if (!here.is_sight_known && !sight_refusal) {
                sight_refusal = refuse(ErrorCode::ambiguous, "",
                                       " could mean a wall or none; write 1 for a wall and 0 for none");
                refused_wall = site;
            }
            if (here.cost) {
                least_cost = std::min(least_cost.value_or(*here.cost), *here.cost > 0 ? *here.cost : 0);
            }
        });
    }
};

Terrain::Terrain(const Document& document, std::optional<std::size_t> channel) {
    assert(!channel || *channel < document.channels.size());
    const auto rank = [&](std::size_t index) {
        if (channel) {
            return index == *channel ? 0 : 2;
        }
        const int if_visible = is_terrain_or_tiles(document.channels[index]) ? 0 : 1;
        return document.channels[index].visible ? if_visible : 2;
    };
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->channels.reserve(document.channels.size());
    for (int wanted = 0; wanted <= 2; ++wanted) {
        snapshot->deciding = snapshot->channels.size();
        for (std::size_t index = document.channels.size(); index-- > 0;) {
            if (rank(index) == wanted) {
                snapshot->channels.emplace_back(document.channels[index], index == channel);
            }
        }
    }
    for (std::size_t i = 0; i < snapshot->deciding; ++i) {
        snapshot->read_costs(snapshot->channels[i], *document.convention);
    }
    std::optional<Coord> layer;
    for (const Channel& any : document.channels) {
        for (const auto& [key, chunk] : any.values.chunks()) {
            snapshot->is_flat = snapshot->is_flat && key.layer == layer.value_or(key.layer);
            layer = key.layer;
        }
    }
    auto coded = std::make_shared<detail::CodedCosts>();
    for (std::size_t i = snapshot->deciding; i-- > 0;) {
        code_costs(snapshot->channels[i], *coded);
    }
    snapshot->links = links_with_effect(document.links);
    coded_steps_ = std::make_shared<detail::CodedSteps>(code_steps(snapshot->links));
    snapshot_ = std::move(snapshot);
    coded_costs_ = std::move(coded);
}

Terrain Terrain::with_walls(const Terrain& walls) const {
    auto coded = std::make_shared<detail::CodedCosts>(*coded_costs_);
    for (std::size_t i = 0; i < walls.snapshot_->deciding; ++i) {
        const TerrainChannel& source = walls.snapshot_->channels[i];
        for (const auto& [key, chunk] : source.channel().values.chunks()) {
            detail::CodedCosts::Page& page = coded->own_page(key.site());
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                const Value value = chunk->values[slot];
                // The first channel decides wherever it has a value, which saves looking the site up.
                const bool blocks = value != no_value && (i == 0 ? source.meaning(value).blocks_sight
                                                                 : walls.blocks_sight(key.site(slot)));
                page[slot] = blocks ? CostCode::wall : page[slot];
            }
        }
    }
    Terrain walled = *this;
    walled.coded_costs_ = std::move(coded);
    return walled;
}

std::optional<double> Terrain::cost(Site site) const {
    const CostCode code = coded_costs_->page(site)[detail::page_slot(site)];
    if (code == CostCode::unlisted) {
        return snapshot_->meaning(site).cost;
    }
    return code != CostCode::wall ? std::optional(coded_costs_->cost(code)) : std::nullopt;
}

std::optional<double> Terrain::cost(Site from, Site to) const {
    const std::optional<double> entering = cost(to);
    const auto way = coded_steps_->empty() || from.layer != to.layer
                         ? directions.end()
                         : std::ranges::find(directions, to.cell() - from.cell());
    if (!entering || way == directions.end()) {
        return entering;
    }
    const auto code = coded_steps_->page(from)[detail::page_slot(from)][way - directions.begin()];
    const detail::StepEffect effect = code != detail::CodedSteps::Code::unlisted
                                          ? coded_steps_->effect(code)
                                          : effect_on(snapshot_->links, *Link::between(from, to));
    return effect.blocks ? std::nullopt : std::optional(*entering * effect.keeps + effect.adds);
}

double Terrain::least_cost() const {
    double least = snapshot_->least_cost.value_or(1);
    for (const LinkSet& links : snapshot_->links) {
        least = std::min(least, links.kind.cost.value_or(least));
    }
    return std::isfinite(least) ? least : 0;
}

Status Terrain::check_costs() const {
    return snapshot_->cost_refusal ? Status(*snapshot_->cost_refusal) : Success{};
}

std::optional<Site> Terrain::refused_cost() const { return snapshot_->refused_cost; }

Status Terrain::check_walls() const {
    return snapshot_->sight_refusal ? Status(*snapshot_->sight_refusal) : Success{};
}

std::optional<Site> Terrain::refused_wall() const { return snapshot_->refused_wall; }

bool Terrain::blocks_sight(Site site) const { return snapshot_->meaning(site).blocks_sight; }

bool Terrain::contains(Site site) const {
    return std::any_of(snapshot_->channels.begin(), snapshot_->channels.end(),
                       [&](const TerrainChannel& channel) { return channel.value(site) != no_value; });
}

bool Terrain::is_flat() const { return snapshot_->is_flat; }

} // namespace hexscope
