#include "platform/loop/preferences.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <map>
#include <sstream>

namespace hexscope::app {
namespace {

constexpr const char* preferences_name = "window.ini";

using Entries = std::map<std::string, std::string>;

Entries entries_of(const Preferences& preferences) {
    const auto [width, height] = preferences.size.value_or(std::pair{0, 0});
    const Splitters& splitters = preferences.splitters;
    return {{"width", fmt::to_string(width)},
            {"height", fmt::to_string(height)},
            {"sidebar", fmt::to_string(splitters.sidebar_width)},
            {"panel", fmt::to_string(splitters.panel_width)},
            {"plane-share", fmt::to_string(splitters.plane_share)},
            {"views-share", fmt::to_string(splitters.views_share)},
            {"theme", preferences.light_theme ? "light" : "dark"},
            {"coords", std::string(preferences.convention != nullptr ? preferences.convention->name : "")},
            {"language", preferences.language}};
}

Entries read_entries(const std::string& bytes) {
    std::istringstream lines(io::decoded_start(bytes, bytes.size()));
    Entries entries;
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t equals = line.find('='); equals != std::string::npos) {
            entries[fold_name(line.substr(0, equals))] = fold_name(line.substr(equals + 1));
        }
    }
    return entries;
}

} // namespace

Preferences read_preferences(const StoredState& stored) {
    Preferences preferences;
    Entries entries = read_entries(stored.read(preferences_name));
    const auto number = [&](const char* key, double low, double high, double fallback) {
        const Result<double> value = parse_real(entries[key]);
        return value && *value >= low && *value <= high ? *value : fallback;
    };
    const auto width = static_cast<int>(number("width", 480, 8192, 0));
    const auto height = static_cast<int>(number("height", 320, 8192, 0));
    if (width > 0 && height > 0) {
        preferences.size = {width, height};
    }
    Splitters& splitters = preferences.splitters;
    splitters = {number("sidebar", 180, 2000, splitters.sidebar_width),
                 number("panel", 330, 4000, splitters.panel_width),
                 number("plane-share", 0.15, 0.85, splitters.plane_share),
                 number("views-share", 0.15, 0.75, splitters.views_share)};
    preferences.light_theme = entries["theme"] == "light";
    const Result<const Convention*> convention = find_convention(entries["coords"]);
    preferences.convention = convention ? *convention : nullptr;
    preferences.language = entries["language"];
    return preferences;
}

void write_changed_preferences(const StoredState& stored, const Preferences& before, const Preferences& now) {
    const Entries old = entries_of(before);
    if (old == entries_of(now)) {
        return;
    }
    Entries entries = entries_of(read_preferences(stored));
    for (const auto& [key, value] : entries_of(now)) {
        entries[key] = value != old.at(key) ? value : entries[key];
    }
    stored.write(preferences_name, join(entries, "", [](const auto& entry) {
                     return entry.first + '=' + entry.second + '\n';
                 }));
}

} // namespace hexscope::app
