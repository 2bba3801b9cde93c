#include "features/lessons/links.hpp"

#include "features/lessons/lesson_progress.hpp"
#include "features/lessons/lesson_scene.hpp"

#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/packed_text.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app::lessons {
namespace {

constexpr JobKind making_link{};

Error too_large_for_link() { return Error::of(ErrorCode::too_large, "a link may hold 32 MiB at most"); }

Result<std::string> packed_for_link(std::string_view bytes) {
    if (bytes.size() > most_linked_bytes) {
        return too_large_for_link();
    }
    // Chat programs end a link at a closing `=`.
    return replaced(replaced(replaced(io::pack(bytes, "zlib"), "+", "-"), "/", "_"), "=", "");
}

Result<std::string> unpacked_from_link(const std::string& text) {
    std::string base64 = replaced(replaced(text, "-", "+"), "_", "/");
    base64.append((4 - base64.size() % 4) % 4, '=');
    std::string bytes;
    const Status read = io::unpack(base64, "zlib", [&](std::string_view piece) -> Status {
        bytes += piece;
        return bytes.size() > most_linked_bytes ? Status(too_large_for_link()) : Success{};
    });
    if (!read && read.error().code != ErrorCode::too_large) {
        return Error{"it is cut short or damaged; ask for the whole link, or for a file"};
    }
    return read ? Result(std::move(bytes)) : read.error();
}

/// With a map, the lesson is one step that holds its view.
struct Linked {
    SharedLesson lesson;
    std::optional<Document> map{};
};

Result<Linked> read_link(const Catalog& catalog, const std::string& text) {
    std::map<std::string, std::string> parts;
    for (const std::string& part : split_at(text, '&')) {
        const std::size_t equals = std::min(part.find('='), part.size() - 1);
        parts[part.substr(0, equals)] = part.substr(equals + 1);
    }
    const bool is_map = parts.contains("map") && parts.contains("view");
    if (!is_map && !parts.contains("lesson")) {
        return Error{"it names no lesson and no map; it may be cut short"};
    }
    if (const Result<const Lesson*> built_in = find_lesson(parts["lesson"]); built_in && !is_map) {
        return Linked{shared(**built_in)};
    }
    HEXSCOPE_TRY(words, unpacked_from_link(parts[is_map ? "view" : "lesson"]));
    HEXSCOPE_TRY(lesson, parse_lesson(words, is_map ? nullptr : &catalog));
    Linked linked{std::make_shared<const Lesson>(std::move(lesson))};
    if (is_map) {
        HEXSCOPE_TRY(bytes, unpacked_from_link(parts["map"]));
        HEXSCOPE_TRY(map, io::from_hexmap(bytes));
        linked.map = std::move(map);
    }
    return linked;
}

void show_linked(Workspace& state, const Linked& linked) {
    state.dispatch(ShowModal{});
    if (!linked.map) {
        StartLesson start = lesson_progress(state).resumed(linked.lesson);
        start.has_asked = true;
        state.dispatch(start);
        return;
    }
    state.opening().replace_map({*linked.map, linked.lesson->title});
    if (const Status staged = stage_scene(linked.lesson->steps.front().scene, state); !staged) {
        state.notices().report("The link's view cannot be shown as it was meant", staged.error());
    }
}

} // namespace

Result<std::string> link_to(const Lesson& lesson) {
    HEXSCOPE_TRY(value, lesson.name.empty() ? packed_for_link(format_lesson(lesson)) : lesson.name);
    return "lesson=" + value;
}

Links::Links(Workspace& owner) : Feature(owner) { routes().add<MakeLink, OpenLink>(*this); }

void Links::apply(const MakeLink& action) {
    Workspace& state = workspace();
    if (const SharedLesson& lesson = lesson_progress(state).lesson()) {
        action.use(link_to(*lesson));
        return;
    }
    if (state.selection().is_large()) {
        action.use(Error::of(ErrorCode::too_large,
                             "a link may hold " + count_of(Selection::most_outlined, "selected cell")));
        return;
    }
    SceneScript scene = capture_settings(state);
    std::erase_if(scene, [](const auto& entry) { return entry.second.empty(); });
    const auto make =
        [map = state.settled_document(),
         view = format_lesson({"", state.title(), {{.scene = scene}}})](Progress&) -> Result<std::string> {
        HEXSCOPE_TRY(text, io::to_hexmap(map));
        HEXSCOPE_TRY(packed_map, packed_for_link(text));
        HEXSCOPE_TRY(packed_view, packed_for_link(view));
        return "view=" + packed_view + "&map=" + packed_map;
    };
    state.jobs().start(making_link, "Making the link", make, action.use);
}

void Links::apply(const OpenLink& action) {
    Workspace& state = workspace();
    const auto read = [&catalog = state.catalog(), text = action.text](Progress&) {
        return read_link(catalog, text);
    };
    state.jobs().start(
        Opening::reading_file, "Opening the link", read, [&state](const Result<Linked>& linked) {
            linked ? state.prompts().after_saving_edits([&state, linked] { show_linked(state, *linked); })
                   : state.notices().report("Could not open the link", linked.error());
        });
}

} // namespace hexscope::app::lessons
