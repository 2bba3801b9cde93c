#pragma once

#include "workspace/files/input.hpp"
#include "workspace/files/recent_files.hpp"
#include "workspace/jobs.hpp"

#include <hexscope/lattice/shape.hpp>
#include <hexscope/lattice/slicing.hpp>

namespace hexscope::app {

// clang-format off
struct OpenFile { std::filesystem::path path; bool over_map = false; }; ///< Only data can lie over the map.
struct OpenSample {};
struct ChooseGrid { io::GridChoice grid; }; ///< Opens the map's file again, on that one.
struct JoinTable { std::filesystem::path path; };
struct PasteText { std::string text{}; }; ///< The window fills in its clipboard.
// clang-format on

/// A file that a feature has asked for. `read` runs as a job, and its action is then sent.
struct ReadFile {
    std::filesystem::path path;
    std::function<Result<Action>(const std::string& bytes)> read;
};

/// What is to take the open map's place.
struct NextMap {
    Document document;
    std::string title;
    std::filesystem::path path{}; ///< Where Save writes.
    std::optional<Shape> shape{};
    std::optional<std::pair<Site, Site>> example_ends{};
};

/// Reads files and pasted text, and replaces the open map. Only its actions ask about unsaved edits.
class Opening : public WorkspacePart {
public:
    static constexpr JobKind reading_file{};

    explicit Opening(Workspace& owner);

    void apply(const OpenFile& action);
    void apply(const ReadFile& action);
    void apply(const OpenSample& action);
    void apply(const PasteText& action);
    void apply(const ChooseGrid& action);
    void apply(const JoinTable& action);

    /// Replaces the map, and everything that was about the old one. `convention` says how data is written.
    void open(Input input, const std::filesystem::path& path, const Convention* convention = nullptr,
              const std::optional<Stacking>& stacking = {});
    void open_sample(Document sample);
    void open_shape(Document solid, Shape shape);

    /// Larger shapes are made as a job.
    static constexpr Coord largest_shape_at_once = 24;

    /// Gives it to `use`, unless it is refused or cancelled, or the map is edited meanwhile.
    void make_shape(Shape shape, const Stacking& stacking, const std::function<void(Document)>& use);

    /// Shows what has been read, and goes on watching.
    void show_map(io::OpenedMap map, const std::filesystem::path& path);
    void show_data(Input input, const DataSource& source);
    void replace_map(NextMap next, bool keeps_watching = false);

    /// With no map under the data, shows the views that suit its convention.
    void choose_views_for_data();

    /// For the next file that is opened or watched. Each that the user opens after that starts afresh.
    void set_reading(io::ReadOptions options);
    [[nodiscard]] const io::ReadOptions& reading() const { return reading_; }

    /// How the open map was read, whatever has been laid over it since.
    [[nodiscard]] const io::ReadOptions& map_reading() const { return map_reading_; }
    void read_data_again(const io::ReadOptions& options, const DataSource& source);

    /// Asks about work that a crashed window left, if there is any.
    void offer_recovery();

    RecentFiles recent_files;
    std::filesystem::path folder = ".";           ///< Where the file picker starts.
    std::array<std::filesystem::path, 2> origins; ///< The files that the map and the data were read from.
    std::vector<io::GridChoice> grids;            ///< Those that the map's file has, if there is a choice.

private:
    /// For a file that could not be opened.
    void offer_to_join(const std::filesystem::path& path);
    void read_in_background(const std::filesystem::path& path, bool over_map, const Reader& read);

    io::ReadOptions reading_{.may_guess = true};
    io::ReadOptions map_reading_;
    Reader read_data_;
};

} // namespace hexscope::app
