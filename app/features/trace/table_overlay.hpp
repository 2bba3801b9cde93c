#pragma once

#include "features/modes.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/io/table_map.hpp>
#include <hexscope/map/compare.hpp>

namespace hexscope::app::trace {

inline constexpr Panel data_panel{"data", &debug_mode};

/// Of a longer path, only so many of the last steps are drawn.
inline constexpr std::size_t most_trail_steps = 3000;

enum class Comparing { nothing, channels, frames };

struct DataSetup {
    const Convention* convention = &hexscope::convention("axial"); ///< How the rows' numbers are read.
    bool shows_path = false;
    std::optional<std::size_t> frame{}; ///< Counts the frames; empty stays on the latest.
    bool accumulates = true;
    bool is_playing = false;

    Comparing comparing = Comparing::nothing;
    std::size_t first = 0;       ///< A channel, of the map's and then the data's.
    std::size_t second = 1;      ///< Another, to compare with the first.
    std::size_t other_frame = 0; ///< Compared with `frame`.

    friend bool operator==(const DataSetup&, const DataSetup&) = default;
};

/// A table as the cells of one convention and one frame.
struct DataView {
    std::shared_ptr<const io::PlacedTable> placed{};
    std::vector<io::ConventionFit> fits{};
    std::optional<io::FrameChoice> frame{};
    Document document{};
    ValueGrid covered{}; ///< Has a value wherever the data has one, if it lies over a map.
    Trail trail{};
    std::optional<Comparison> comparison{};
    std::string problem{};
};

/// `view` comes with the placed table and its ranking, if those still hold.
DataView place_table(DataView view, const io::Table& table, const DataSetup& setup, const Document& map,
                     Progress& progress);

bool looks_like_path(const io::Table& table, std::span<const io::ConventionFit> fits);

// clang-format off
struct CloseData {};
struct ReadAgain { io::ReadOptions options; };
struct ConfirmReading {}; ///< Accepts what was guessed.
// clang-format on

/// A user's table or log, shown over the map. It stays apart from that, so that reading it again, in
/// another convention or because its file grew, loses no edit.
class TableOverlay : public Feature {
public:
    explicit TableOverlay(Workspace& owner);

    /// Null if none is open.
    [[nodiscard]] const io::Table* table() const { return table_.get(); }
    [[nodiscard]] const DataSetup& setup() const { return setup_; }
    [[nodiscard]] const DataView& view() const { return view_; }

    /// What the file leaves open and the user has not confirmed, as a sentence each.
    [[nodiscard]] std::vector<std::string> guesses() const;

    void apply(const ShowTable& action);
    void apply(const DataSetup& setup);
    void apply(const ConfirmReading& action);
    void apply(const ReadAgain& action);
    void apply(const KeepData& action);
    void apply(const CloseData& action);
    void apply(const Advance& action);
    void apply(const Watch& /*action*/) { workspace().dispatch(ShowPanel{&data_panel}); }

    /// These last through updates.
    void apply(const ShowChannel& action);
    void apply(const SetRange& action);

    void map_opened() override { close(); }
    void update() override;
    [[nodiscard]] bool is_animating() const override { return setup_.is_playing; }
    void add_data(Document& map) const override;
    void add_marks(Marks& marks) const override;
    void add_tints(std::vector<Tint>& tints) const override;
    [[nodiscard]] std::optional<Prompt> prompt_before(Occasion occasion) override;

private:
    struct Asked {
        std::shared_ptr<const io::Table> table;
        DataSetup setup;
        std::uint64_t map_revision;

        friend bool operator==(const Asked&, const Asked&) = default;
    };

    void close();
    void fit_views();
    [[nodiscard]] bool is_alone() const { return workspace().map().committed().channels.empty(); }

    /// Null unless the channel, counted after the map's, is the data's.
    [[nodiscard]] const Channel* own_channel(std::size_t index) const;

    std::shared_ptr<const io::Table> table_;
    DataSetup setup_;
    std::optional<Asked> asked_;
    std::shared_ptr<const io::Table> placed_from_;
    DataView view_;
    std::map<std::string, bool> visibility_;
    std::map<std::string, NumberRange> ranges_;
    enum class Fitting { done, awaits_view, due };
    Fitting fitting_ = Fitting::done; ///< Data with no map under it is fitted to the views once it is placed.
    double frames_due_ = 0;
    bool is_convention_chosen_ = false;
    std::size_t confirmed_guesses_ = 0; ///< A file that grows may bring more.
};

inline const TableOverlay& table_overlay(const Workspace& state) { return state.feature<TableOverlay>(); }

} // namespace hexscope::app::trace
