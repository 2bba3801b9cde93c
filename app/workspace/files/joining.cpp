// Adding a table to the open map by the ids of its cells.
#include "workspace/workspace.hpp"

#include <hexscope/io/join.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app {

void Opening::offer_to_join(const std::filesystem::path& path) {
    if (workspace().map().committed().find_channel("id") &&
        std::ranges::count(files_to_join().extensions, io::extension(path)) > 0) {
        workspace().prompts().ask(
            {"Join " + shortened(path.filename().string(), 36) + " to the map?",
             "It could not be opened by itself, but its rows may have the ids of the map's cells.",
             {{"Join by id", Reply::yes, [=, this] { apply(JoinTable{path}); }}, {"Cancel", Reply::cancel}}});
    }
}

void Opening::apply(const JoinTable& action) {
    Workspace& state = workspace();
    const std::string name = action.path.filename().string();
    const auto join = [name, &state, path = action.path](const Document& map) -> Finish {
        const Result<std::string> bytes = io::read_bytes(path);
        return [name, &state, joined = bytes ? io::join_table(map, *bytes, name) : bytes.error()] {
            if (!joined) {
                state.notices().report("Could not join " + name, joined.error());
                return;
            }
            state.map().commit(joined->document);
            state.settings().color_by({Coloring::By::channel, joined->document.channels.size() - 1});
            Notice& notice = state.notices().latest.emplace(
                Notice{joined->warnings.empty() ? Notice::Kind::done : Notice::Kind::warning,
                       "Joined " + name, joined->warnings});
            notice.details.insert(notice.details.begin(), joined->summary);
        };
    };
    const auto start = [=, &state] {
        // The map may itself be a table, which must first become one that can be edited.
        if (state.map().committed().channels.empty()) {
            state.dispatch(KeepData{});
        }
        state.edits().work_on(SIZE_MAX, "Joining " + name, std::bind_front(join, state.map().committed()));
    };
    state.saving().close_file_request();
    state.map().committed().channels.empty()
        ? state.prompts().after_asking_features(Occasion::writing_data, start)
        : start();
}

} // namespace hexscope::app
