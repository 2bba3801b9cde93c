#pragma once

#include "workspace/debug_actions.hpp"
#include "workspace/draft.hpp"
#include "workspace/jobs.hpp"

#include <hexscope/io/table_map.hpp>
#include <hexscope/map/compare.hpp>

namespace hexscope::workspace {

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

/// A user's table or log, shown over the map. It stays apart from the draft, so that reading it again, in
/// another convention or because its file grew, loses no edit.
class Inspector {
public:
    /// Ids from here up are those of data channels.
    static constexpr std::uint32_t first_id = 0x8000'0000U;

    explicit Inspector(Jobs& jobs) : jobs_(&jobs) {}

    /// Null if none is open.
    [[nodiscard]] const io::Table* table() const { return table_.get(); }
    [[nodiscard]] const DataSetup& setup() const { return setup_; }
    [[nodiscard]] const DataView& view() const { return view_; }

    /// Grows whenever `view` or the channels change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// What the file leaves open and the user has not confirmed, as a sentence each.
    [[nodiscard]] std::vector<std::string> guesses() const;
    void confirm() {
        is_convention_chosen_ = true;
        confirmed_guesses_ = table_ ? table_->guesses.size() : 0;
    }

    /// `form` says how to read a table that does not say itself; with none, the best-ranked convention does.
    /// It is only a guess unless `is_chosen`.
    void open(io::Table table, const Convention* form, bool is_chosen, const Stacking& stacking);
    [[nodiscard]] bool is_convention_chosen() const { return is_convention_chosen_; }

    /// A newer reading of the same source keeps the set-up, unless its columns are others.
    [[nodiscard]] bool can_update(const io::Table& table) const {
        return table_ && table_->size() > 0 && table_->axes == table.axes;
    }
    void update(io::Table table) { table_ = std::make_shared<const io::Table>(std::move(table)); }
    void close();

    /// The map with the data's channels on top.
    [[nodiscard]] Document laid_over(Document map) const;

    void apply(const DataSetup& setup);

    /// These count the data's own channels, and last through updates.
    void show_channel(std::size_t index, bool visible);
    void set_range(std::size_t index, NumberRange range);

    void advance(double seconds);

    /// Starts whatever work is now due.
    void follow(const Draft& draft);

private:
    struct Asked {
        std::shared_ptr<const io::Table> table;
        DataSetup setup;
        std::uint64_t map_revision;

        friend bool operator==(const Asked&, const Asked&) = default;
    };

    Jobs* jobs_;
    std::shared_ptr<const io::Table> table_;
    DataSetup setup_;
    std::optional<Asked> asked_;
    std::shared_ptr<const io::Table> placed_from_;
    DataView view_;
    std::map<std::string, bool> visibility_;
    std::map<std::string, NumberRange> ranges_;
    std::uint64_t revision_ = 0;
    double frames_due_ = 0;
    bool is_convention_chosen_ = false;
    std::size_t confirmed_guesses_ = 0; ///< A file that grows may bring more.
};

} // namespace hexscope::workspace
