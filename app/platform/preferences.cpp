#include "platform/preferences.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <map>
#include <sstream>

namespace hexscope::platform {
namespace {

namespace fs = std::filesystem;

constexpr const char* preferences_name = "window.ini";

std::map<std::string, std::string> read_entries(const fs::path& file) {
    const Result<std::string> bytes = io::read_bytes(file);
    std::istringstream lines(bytes ? io::decoded_start(*bytes, bytes->size()) : "");
    std::map<std::string, std::string> entries;
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t equals = line.find('='); equals != std::string::npos) {
            entries[fold_name(line.substr(0, equals))] = fold_name(line.substr(equals + 1));
        }
    }
    return entries;
}

} // namespace

fs::path state_folder() {
#ifdef __APPLE__
    constexpr const char* within_home = "Library/Application Support";
#else
    constexpr const char* within_home = ".local/state";
#endif
    for (const auto& [variable, within] :
         {std::pair{"XDG_STATE_HOME", ""}, {"LOCALAPPDATA", ""}, {"HOME", within_home}}) {
        if (const char* value = std::getenv(variable); value != nullptr && fs::path(value).is_absolute()) {
            return fs::path(value) / within / "hexscope";
        }
    }
    return {};
}

Preferences read_preferences(const fs::path& folder) {
    Preferences preferences;
    if (folder.empty()) {
        return preferences;
    }
    std::map<std::string, std::string> entries = read_entries(folder / preferences_name);
    const auto number = [&](const char* key, double low, double high, double fallback) {
        const Result<double> value = parse_real(entries[key]);
        return value && *value >= low && *value <= high ? *value : fallback;
    };
    const auto width = static_cast<int>(number("width", 480, 8192, 0));
    const auto height = static_cast<int>(number("height", 320, 8192, 0));
    if (width > 0 && height > 0) {
        preferences.size = {width, height};
    }
    ui::Splitters& splitters = preferences.splitters;
    splitters = {number("sidebar", 180, 2000, splitters.sidebar_width),
                 number("panel", 330, 4000, splitters.panel_width),
                 number("plane-share", 0.15, 0.85, splitters.plane_share),
                 number("views-share", 0.15, 0.75, splitters.views_share)};
    preferences.light_theme = entries["theme"] == "light";
    const Result<const Convention*> form = find_convention(entries["coords"]);
    preferences.convention = form ? *form : nullptr;
    return preferences;
}

void write_preferences(const fs::path& folder, const Preferences& preferences) {
    std::error_code failure;
    if (folder.empty() || (fs::create_directories(folder, failure), failure)) {
        return;
    }
    const auto [width, height] = preferences.size.value_or(std::pair{0, 0});
    const ui::Splitters& splitters = preferences.splitters;
    std::ignore = io::write_bytes(
        folder / preferences_name,
        fmt::format("width={}\nheight={}\nsidebar={}\npanel={}\nplane-share={}\nviews-share={}\ntheme={}"
                    "\ncoords={}\n",
                    width, height, splitters.sidebar_width, splitters.panel_width, splitters.plane_share,
                    splitters.views_share, preferences.light_theme ? "light" : "dark",
                    preferences.convention != nullptr ? preferences.convention->name : ""));
}

} // namespace hexscope::platform
