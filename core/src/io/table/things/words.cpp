#include "words.hpp"

#include <hexscope/text.hpp>

namespace hexscope::io::table {
namespace {

/// A stem has no e at its end: "mov" is move, moves, moved and moving.
bool is_form_of(std::string_view word, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(stems, [&](std::string_view stem) {
        if (word.empty() || word[0] != stem[0] || !word.starts_with(stem)) {
            return false;
        }
        std::string_view ending = word.substr(stem.size());
        ending.remove_prefix(ending.size() > 2 && ending[0] == stem.back() ? 1 : 0);
        return is_among(ending, {"", "e", "s", "es", "ed", "ing"});
    });
}

} // namespace

std::string last_word(std::string_view event) {
    std::size_t start = event.size();
    const auto is_lower = [&](std::size_t at) { return event[at] >= 'a' && event[at] <= 'z'; };
    while (start > 0 && is_lower(start - 1)) {
        --start;
    }
    const std::string word =
        fold_name(start == event.size() ? event : event.substr(start - (start > 0 ? 1 : 0)));
    return word.substr(word.find_last_of("-.: ") + 1);
}

KeyRole role_of_key(std::string_view key) {
    using enum KeyRole;
    for (const std::string_view word : {"unit", "entity", "actor", "agent"}) {
        if (key.starts_with(word[0]) && key.starts_with(word)) {
            std::string_view rest = key.substr(word.size());
            rest.remove_prefix(rest.find_first_of("-. ") == 0 ? 1 : 0);
            if (is_among(rest, {"", "name", "id"})) {
                return rest.empty() ? entity : rest == "id" ? entity_id : entity_name;
            }
        }
    }
    static constexpr auto roles = std::to_array<std::pair<std::string_view, KeyRole>>(
        {{"name", name},          {"id", id},         {"uid", id},         {"gone", gone},
         {"from", from},          {"to", to},         {"note", message},   {"message", message},
         {"text", message},       {"msg", message},   {"event", event},    {"action", event},
         {"team", side},          {"player", side},   {"owner", side},     {"faction", side},
         {"target", target},      {"victim", target}, {"label", label},    {"type", label},
         {"kind", label},         {"frame", frame},   {"tick", frame},     {"turn", turn},
         {"step", step},          {"round", round},   {"coords", setting}, {"lattice", setting},
         {"orientation", setting}});
    const auto found =
        std::ranges::find_if(roles, [&](const auto& row) { return is_among(key, {row.first}); });
    return found != roles.end() ? found->second : none;
}

bool begins_thing(KeyRole role) {
    using enum KeyRole;
    return role == entity || role == entity_name || role == entity_id || role == from || role == message ||
           role == event;
}

std::optional<Clock> clock_of(KeyRole role) {
    switch (role) {
    case KeyRole::frame: return Clock::frames;
    case KeyRole::turn: return Clock::turns;
    case KeyRole::round: return Clock::rounds;
    default: return std::nullopt;
    }
}

bool lists_entities(std::string_view key) {
    return is_among(key,
                    {"units", "entities", "actors", "agents", "creatures", "enemies", "players", "mobs"});
}

bool names_path(std::string_view key) {
    key.remove_suffix(key.ends_with('s') ? 1 : 0);
    return key.ends_with("path") || key.ends_with("route") || key.ends_with("trail");
}

bool names_aim(std::string_view key) {
    const auto has = [&](std::string_view part) { return key.find(part) != key.npos; };
    return is_among(key.substr(0, key.find_first_of("-.")), {"from", "to", "old", "last", "end", "dir"}) ||
           std::ranges::any_of(std::array{"target", "goal", "dest", "next", "prev", "home"}, has);
}

bool is_cell_word(std::string_view word) {
    return is_among(word, {"cell", "hex", "tile", "site", "grid", "map", "coord", "coords", "axial", "cube"});
}

bool means_moving(std::string_view word) {
    return is_among(word, {"go", "goes", "went", "ran", "flies", "flew", "fled"}) ||
           is_form_of(word,
                      {"mov",    "walk",    "step", "run",   "teleport", "jump", "enter", "arriv", "reach",
                       "advanc", "retreat", "flee", "march", "dash",     "push", "knock", "warp",  "blink",
                       "sail",   "swim",    "driv", "crawl", "climb",    "leap", "travel"});
}

bool means_standing(std::string_view word) {
    return is_form_of(word, {"spawn", "respawn", "appear", "stand", "stay", "wait", "idl", "plac", "deploy"});
}

bool means_going(std::string_view word) {
    return is_among(word, {"dead", "death", "slain", "gone", "sunk", "sank"}) ||
           is_form_of(word,
                      {"di", "kill", "despawn", "destroy", "defeat", "remov", "eliminat", "perish", "drown"});
}

bool is_own_going(std::string_view word) {
    return means_going(word) && !is_among(word, {"kill", "kills", "destroy", "destroys"});
}

bool is_entity_event(std::string_view event) {
    const std::string word = last_word(event);
    return means_moving(word) || means_standing(word) || is_own_going(word);
}

} // namespace hexscope::io::table
