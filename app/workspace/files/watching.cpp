#include "workspace/files/watching.hpp"

#include "workspace/workspace.hpp"

#include <hexscope/io/watch.hpp>

#include <fstream>

namespace hexscope::app {
namespace {

namespace fs = std::filesystem;

constexpr JobKind watching_source{};

using FileStamp = std::pair<fs::file_time_type, std::uintmax_t>;

/// Its time and size, or the default for anything but a plain file.
FileStamp stamp_of(const fs::path& path) {
    std::error_code failure;
    if (path == "-" || !fs::is_regular_file(path, failure)) {
        return {};
    }
    return FileStamp{fs::last_write_time(path, failure), fs::file_size(path, failure)};
}

/// Calls `changed` whenever the file has come to rest with other bytes than before.
void watch_map_file(const fs::path& path, std::size_t fingerprint, const io::ReadOptions& options,
                    Progress& progress, const std::function<void(Result<io::OpenedMap>)>& changed) {
    constexpr double poll_seconds = 0.25;
    FileStamp read;
    for (FileStamp seen = stamp_of(path); progress.sleep(poll_seconds);) {
        // Another program may be half way through writing it.
        const FileStamp before = std::exchange(seen, stamp_of(path));
        if (seen != before || (seen == read && !io::may_change_unstamped(seen.first))) {
            continue;
        }
        read = seen;
        Result<std::string> bytes = io::read_bytes(path);
        if (const std::size_t now = bytes ? io::fingerprint(*bytes) : fingerprint; now != fingerprint) {
            fingerprint = now;
            changed(io::read_map(std::move(*bytes), path, io::read_bytes, options));
        }
    }
}

bool is_read_whole(const Catalog& catalog, const fs::path& path, const io::ReadOptions& options) {
    std::string start(std::size_t{1} << 16U, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    return io::is_map_file(path, options) ||
           std::ranges::any_of(catalog.readers, [&](const FileReader& reader) {
               return reader.can_be_watched && reader.recognises(start);
           });
}

/// Tables are read as they grow; anything else is read again whole.
void watch_input(const Catalog& catalog, const fs::path& path, const io::ReadOptions& options,
                 Progress& progress, const std::function<void(Result<Input>)>& changed) {
    constexpr double poll_seconds = 0.1;
    const auto keep_going = [&](double) { return progress.report(-1); };
    io::TableWatch tables(path, options);
    FileStamp seen;
    bool whole = false;
    do {
        if (const FileStamp stamp = stamp_of(path); stamp != seen) {
            seen = stamp;
            whole = stamp != FileStamp{} && is_read_whole(catalog, path, options);
            if (whole) {
                changed(read_input(catalog, path, keep_going, options));
            }
        }
        if (auto update = whole ? std::nullopt : tables.poll(keep_going)) {
            changed(update->table ? Result<Input>(std::move(*update->table)) : update->table.error());
        }
    } while (!tables.has_ended() && progress.sleep(poll_seconds));
}

} // namespace

Watching::Watching(Workspace& owner) : WorkspacePart(owner) { routes().add<Watch>(*this); }

void Watching::apply(const Watch& action) {
    name_ = action.path == "-" ? "standard input" : action.path.filename().string();
    is_over_map_ = action.over_map;
    if (!is_over_map_) {
        workspace().opening().replace_map({{action.stacking.value_or(Stacking::fcc())}, name_});
    }
    status_ = "Waiting for " + name_;
    path_ = action.path;
    restart(action.convention);
}

void Watching::restart(const Convention* convention) {
    const auto work = [=, this, &catalog = workspace().catalog(), path = path_,
                       options = workspace().opening().reading()](Progress& progress) -> Finish {
        watch_input(catalog, path, options, progress, [&](Result<Input> input) {
            progress.post([=, this, shared = std::make_shared<Result<Input>>(std::move(input))] {
                show_watched(std::move(*shared), convention);
            });
        });
        return {};
    };
    workspace().jobs().start(watching_source, "", work);
}

void Watching::stop() {
    workspace().jobs().cancel(watching_source);
    status_.clear();
}

void Watching::show_watched(Result<Input> input, const Convention* convention) {
    if (!input) {
        // The last good reading stays on show, since the file may yet be mended.
        status_ = input.error().code == ErrorCode::too_large
                      ? "No longer following; what was read is kept. " + input.error().message()
                      : "Waiting: " + input.error().message();
        return;
    }
    OpenMap& open = workspace().map();
    status_ = "Following " + name_;
    auto* map = std::get_if<io::OpenedMap>(&*input);
    if (map == nullptr) {
        const bool is_guessed = is_over_map_ && convention == nullptr;
        workspace().opening().show_data(
            std::move(*input),
            {name_, is_guessed ? open.committed().convention : convention, !is_guessed, true});
    } else if (is_over_map_) {
        status_ = "Waiting: only tables and logs can lie over a map";
    } else if (open.is_modified()) {
        status_ = "Not reloading " + open.title() + ", because it has unsaved edits here";
    } else if (open.committed().channels.empty()) {
        workspace().opening().show_map(std::move(*map), path_);
    } else {
        workspace().edits().abandon();
        open.refresh(std::move(map->document));
        open.set_fingerprint(map->fingerprint);
    }
}

void Watching::follow_map_file() {
    const OpenMap& open = workspace().map();
    workspace().jobs().cancel(following_map_file);
    if (open.path().empty() || !open.fingerprint() || !status_.empty()) {
        return;
    }
    const auto work = [this, path = open.path(), fingerprint = *open.fingerprint(),
                       options = workspace().opening().map_reading()](Progress& progress) -> Finish {
        watch_map_file(path, fingerprint, options, progress, [&](Result<io::OpenedMap> map) {
            progress.post([this, shared = std::make_shared<Result<io::OpenedMap>>(std::move(map))] {
                show_changed_file(std::move(*shared));
            });
        });
        return {};
    };
    workspace().jobs().start(following_map_file, "", work);
}

void Watching::show_changed_file(Result<io::OpenedMap> map) {
    Workspace& state = workspace();
    if (state.map().is_modified() || state.picking().dragged_view() || state.prompt() ||
        state.jobs().is_running(Saving::preparing)) {
        state.notices().latest = Notice{Notice::Kind::warning,
                                        "Another program has changed " + state.title(),
                                        {"Your edits are kept. Save will ask which to keep."}};
    } else {
        reload(std::move(map));
    }
}

void Watching::reload_in_background(const std::filesystem::path& path) {
    const auto read = [path, options = workspace().opening().map_reading()](Progress&) {
        return io::open_map(path, options);
    };
    const auto use = [this](Result<io::OpenedMap> map) {
        reload(std::move(map));
        follow_map_file();
    };
    workspace().jobs().start(Opening::reading_file, "Opening " + workspace().title(), read, use);
}

void Watching::reload(Result<io::OpenedMap> map) {
    Workspace& state = workspace();
    if (!map) {
        state.notices().report("Could not reload " + state.title(), map.error());
        return;
    }
    state.edits().abandon();
    const Convention* own = map->document.convention;
    state.settings().label_as(own == state.map().committed().convention ? *state.display().convention : *own);
    state.map().refresh(std::move(map->document));
    state.map().set_fingerprint(map->fingerprint);
    state.notices().latest =
        Notice{map->warnings.empty() ? Notice::Kind::done : Notice::Kind::warning,
               "Reloaded " + state.title() + ", which another program has changed", std::move(map->warnings)};
}

} // namespace hexscope::app
