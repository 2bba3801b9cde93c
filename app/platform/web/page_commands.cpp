#include "platform/web/page_commands.hpp"

#include "features/features.hpp"
#include "features/lessons/lesson_progress.hpp"
#include "features/lessons/links.hpp"
#include "platform/web/page_files.hpp"
#include "platform/web/system/page.hpp"

#include <fmt/format.h>

namespace hexscope::embedded {
std::string_view licences();
} // namespace hexscope::embedded

namespace hexscope::app {
namespace {

/// Every browser takes longer ones, but mail and chat programs cut them.
constexpr std::size_t longest_link = 16'000;

// clang-format off
struct CopyLink {};
struct SaveForStudents { std::filesystem::path path; };
struct SaveLicences {};
// clang-format on

const lessons::SharedLesson& lesson_on_show(const Workspace& state) {
    return lessons::lesson_progress(state).lesson();
}

Action ask_for_students_page(const Workspace& state) {
    const auto save = [](const std::filesystem::path& path) -> Action { return SaveForStudents{path}; };
    static const FilePurpose purpose{
        "Save a page that opens on this lesson", "Save", save, {".html"}, ".html"};
    return Browse{&purpose, {}, lessons::file_name_for(*lesson_on_show(state))};
}

class Sharing : public Feature {
public:
    explicit Sharing(Workspace& owner) : Feature(owner) {
        routes().add<CopyLink, SaveForStudents, SaveLicences>(*this);
    }

    void apply(const CopyLink& /*action*/) {
        workspace().dispatch(lessons::MakeLink{[this](const Result<std::string>& text) {
            text && text->size() <= longest_link ? copy(*text) : offer_file();
        }});
    }

    void apply(const SaveForStudents& action) {
        const lessons::SharedLesson& lesson = lesson_on_show(workspace());
        const Result<std::string> text = lesson ? lessons::link_to(*lesson) : Error{"no lesson is open"};
        if (text) {
            std::ignore =
                workspace().saving().write_file(action.path, ask_page<std::string>("copyOpeningOn", *text));
        } else {
            workspace().saving().close_file_request();
            workspace().notices().report("Could not make the page; save the lesson as a file", text.error());
        }
    }

    void apply(const SaveLicences& /*action*/) {
        std::ignore = workspace().saving().write_file(
            ask_page<std::string>("ownFolder") + "/hexscope-licences.txt", embedded::licences());
    }

private:
    void copy(const std::string& text) {
        const auto address = ask_page<std::string>("address");
        ask_page("setClipboard", address + '#' + text);
        Notice notice{Notice::Kind::done,
                      lesson_on_show(workspace()) ? "Copied a link to this lesson"
                                                  : "Copied a link to this map and view",
                      {}};
        if (address.starts_with("file:")) {
            notice.details = {
                "This page was opened from your disk, so the link works only on this computer. For "
                "others, put the page on a web site or send them a file."};
        }
        workspace().notices().latest = notice;
    }

    void offer_file() {
        Workspace& state = workspace();
        const bool is_lesson = lesson_on_show(state) != nullptr;
        const Action save = is_lesson ? ask_for_students_page(state) : Browse{&files_to_save()};
        state.prompts().ask({fmt::format("This {} is too large for a link", is_lesson ? "lesson" : "map"),
                             "Send a file instead.",
                             {{is_lesson ? "Save for students…" : "Save as…", Reply::yes,
                               [&state, save] { state.dispatch(save); }},
                              {"Cancel", Reply::cancel}}});
    }
};

Catalog made_page_catalog() {
    Catalog catalog = whole_catalog();
    catalog.add_state<Sharing>();
    CommandList& list = catalog.commands;
    std::erase_if(list.all(), [](const Command& command) { return command.label == "Quit"; });
    for (Command& command : list.all()) {
        command.shortcut = command.shortcut == "Ctrl+N" ? "" : command.shortcut; // The browser keeps it.
    }
    list.start_group("File", 1);
    list.add("Open a folder…", "", Browse{&folders_to_open()});
    list.start_group("File", 30);
    list.add("Copy link", "", CopyLink{});
    list.add("Save for students…", "", ask_for_students_page).enabled = [](const Workspace& state) {
        return lesson_on_show(state) != nullptr;
    };
    list.start_group("Help", 10);
    list.add("Download the licences", "", SaveLicences{});
    return catalog;
}

} // namespace

const Catalog& page_catalog() {
    static const Catalog catalog = made_page_catalog();
    return catalog;
}

} // namespace hexscope::app
