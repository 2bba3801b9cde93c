#include "workspace/browser.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/text.hpp>

#include <cstdlib>

namespace hexscope::workspace {
namespace {

namespace fs = std::filesystem;

bool suits(BrowseFor purpose, const fs::path& file) {
    const auto is_among = [ending = io::extension(file)](const auto& endings) {
        return std::find(endings.begin(), endings.end(), ending) != endings.end();
    };
    if (purpose == BrowseFor::figure) {
        return is_among(figure_endings);
    }
    if (io::extension(file) == lesson_ending || purpose == BrowseFor::lesson) {
        return io::extension(file) == lesson_ending &&
               (purpose == BrowseFor::lesson || purpose == BrowseFor::opening);
    }
    if (purpose == BrowseFor::saving) {
        return is_among(io::map_extensions);
    }
    if (writes(purpose)) {
        return is_among(io::save_extensions);
    }
    return is_among(io::table_extensions) || (purpose == BrowseFor::opening && is_among(io::map_extensions));
}

std::string usual_ending(BrowseFor purpose) {
    constexpr std::array<std::string_view, 4> endings{".hexmap", ".png", ".pdf", lesson_ending};
    return std::string(
        endings[static_cast<std::size_t>(purpose) - static_cast<std::size_t>(BrowseFor::saving)]);
}

fs::path typed_path(const Browser& browser, const std::string& typed) {
    const char* home = std::getenv("HOME");
    const bool from_home = home != nullptr && (typed == "~" || typed.starts_with("~/"));
    fs::path path = browser.folder / (from_home ? home + typed.substr(1) : typed);
    if (std::error_code ignored;
        writes(browser.purpose) && !path.has_extension() && !fs::is_directory(path, ignored)) {
        path += usual_ending(browser.purpose);
    }
    return path;
}

} // namespace

Browser list_folder(BrowseFor purpose, const fs::path& folder) {
    std::error_code failure;
    // Links are not followed, so that a Tiled map's `..` leads back the way that the user came.
    Browser browser{purpose, (fs::absolute(folder, failure) / "").lexically_normal().parent_path()};
    for (fs::directory_iterator entry(browser.folder, failure); !failure && entry != fs::end(entry);
         entry.increment(failure)) {
        std::error_code ignored;
        const bool is_folder = entry->is_directory(ignored);
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') && (is_folder || suits(purpose, entry->path()))) {
            browser.entries.push_back({name, is_folder});
        }
    }
    if (failure) {
        browser.problem = "This folder cannot be listed: " + failure.message();
    }
    std::sort(
        browser.entries.begin(), browser.entries.end(), [](const Browser::Entry& a, const Browser::Entry& b) {
            return std::pair(!a.is_folder, fold_name(a.name)) < std::pair(!b.is_folder, fold_name(b.name));
        });
    return browser;
}

std::string suggested_name(BrowseFor purpose, const std::string& title) {
    return writes(purpose) ? fs::path(title).stem().string() + usual_ending(purpose) : "";
}

Action choose_path(const Browser& browser, const std::string& typed) {
    const fs::path path = typed_path(browser, typed);
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        return Browse{browser.purpose, path};
    }
    if (!writes(browser.purpose)) {
        return OpenFile{path, browser.purpose == BrowseFor::overlaying};
    }
    switch (browser.purpose) {
    case BrowseFor::saving: return SaveAs{path};
    case BrowseFor::figure: return ExportFigure{path, {}};
    case BrowseFor::lesson: return SaveLesson{path};
    default:
        return io::extension(path) == ".svg" || io::extension(path) == ".pdf" ? Action(ExportFigure{path, {}})
                                                                              : Export{path};
    }
}

bool saves_as_itself(const fs::path& path) {
    return std::any_of(io::save_formats.begin(), io::save_formats.end(), [&](const io::SaveFormat& format) {
        return format.reopens && format.extension == io::extension(path);
    });
}

bool would_replace(const Browser& browser, const std::string& typed) {
    std::error_code ignored;
    return writes(browser.purpose) && fs::is_regular_file(typed_path(browser, typed), ignored);
}

} // namespace hexscope::workspace
