#pragma once

#include "workspace/action.hpp"

#include <hexscope/io/open_map.hpp>
#include <hexscope/io/table.hpp>

#include <variant>

namespace hexscope::app {

struct Catalog;

/// Where data came from, and how to read it if it does not say.
struct DataSource {
    std::string name;
    const Convention* convention = nullptr;
    bool is_chosen = true;  ///< Otherwise the convention is only a guess.
    bool is_update = false; ///< A newer reading of a file that is being watched.
};

struct ShowTable {
    std::shared_ptr<io::Table> table;
    DataSource source;
};

/// A file that a feature has read.
struct FeatureInput {
    std::function<Action(const DataSource&)> action;
    bool is_data = true; ///< It can lie over a map. Otherwise the action brings its own.
};

/// Anything that the window can open. What it is goes by its content.
using Input = std::variant<io::OpenedMap, io::Table, FeatureInput>;

/// A feature's kind of file. It is read in a job, and so sees no workspace.
struct FileReader {
    bool (*recognises)(const std::string& bytes);
    std::function<Result<FeatureInput>(const std::string& bytes, const io::ReadOptions&)> read;
    std::string_view extension{}; ///< If it has one of its own.
    bool can_be_watched = false;
};

/// Reads one source, as often as it is asked to.
using Reader = std::function<Result<Input>(const KeepGoing&, const io::ReadOptions&)>;

bool is_map_input(const Catalog& catalog, const std::filesystem::path& path, const io::ReadOptions& options);
Result<Input> read_input(const Catalog& catalog, const std::filesystem::path& path,
                         const KeepGoing& progress = {},
                         const io::ReadOptions& options = {.may_guess = true});
Result<Input> read_pasted(const Catalog& catalog, const std::string& text, const std::string& name,
                          const KeepGoing& progress = {},
                          const io::ReadOptions& options = {.may_guess = true});

} // namespace hexscope::app
