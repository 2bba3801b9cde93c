#pragma once

#include "workspace/cameras/views.hpp"
#include "workspace/catalog.hpp"
#include "workspace/edits.hpp"
#include "workspace/files/figure_preview.hpp"
#include "workspace/files/opening.hpp"
#include "workspace/files/recovery.hpp"
#include "workspace/files/saving.hpp"
#include "workspace/files/watching.hpp"
#include "workspace/picking.hpp"
#include "workspace/selection_moves.hpp"
#include "workspace/view_settings.hpp"

namespace hexscope::app {

/// What all features share, and the features' own state. Panels get it const and send actions; only
/// the handlers of those change it.
class Workspace {
public:
    explicit Workspace(const Catalog& catalog, Platform platform = {});
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    /// Handles the action, takes in the results of jobs, and brings all that is derived up to date.
    void apply(const Action& action);

    /// Only handles it. For one handler to pass work on to another.
    void dispatch(const Action& action) { routes_.dispatch(action); }
    void refresh_derived();

    /// Blocks until the background work that is on show is done.
    void finish_jobs();

    /// Requires a feature with that state.
    template <typename State>
    [[nodiscard]] const State& feature() const {
        return static_cast<const State&>(find_feature(typeid(State)));
    }
    [[nodiscard]] const std::vector<std::unique_ptr<Feature>>& features() const { return features_; }

    /// True as soon as one feature says so.
    bool ask_last_first(const std::function<bool(Feature&)>& ask);
    [[nodiscard]] Grab grab(View view, glm::dvec2 pixel) const;
    [[nodiscard]] std::string mouse_hint(View view) const;
    [[nodiscard]] Guidance guidance() const;
    void data_changed() { ++data_revision_; }
    void tints_changed() { ++tint_revision_; }

    [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
    [[nodiscard]] const StoredState& stored() const { return stored_; }
    [[nodiscard]] ActionRoutes& routes() { return routes_; }
    [[nodiscard]] Edits& edits() { return edits_; }
    [[nodiscard]] Recovery& recovery() { return recovery_; }
    [[nodiscard]] Prompts& prompts() { return prompts_; }
    [[nodiscard]] NoticeBoard& notices() { return notices_; }
    [[nodiscard]] OpenMap& map() { return map_; }
    [[nodiscard]] const OpenMap& map() const { return map_; }
    [[nodiscard]] Jobs& jobs() { return jobs_; }
    [[nodiscard]] const Jobs& jobs() const { return jobs_; }
    [[nodiscard]] Views& views() { return views_; }
    [[nodiscard]] const Views& views() const { return views_; }
    [[nodiscard]] ViewSettings& settings() { return settings_; }
    [[nodiscard]] const ViewSettings& settings() const { return settings_; }
    [[nodiscard]] Picking& picking() { return picking_; }
    [[nodiscard]] const Picking& picking() const { return picking_; }
    [[nodiscard]] SelectionMoves& moves() { return moves_; }
    [[nodiscard]] const SelectionMoves& moves() const { return moves_; }
    [[nodiscard]] Opening& opening() { return opening_; }
    [[nodiscard]] const Opening& opening() const { return opening_; }
    [[nodiscard]] Watching& watching() { return watching_; }
    [[nodiscard]] const Watching& watching() const { return watching_; }
    [[nodiscard]] Saving& saving() { return saving_; }
    [[nodiscard]] const Saving& saving() const { return saving_; }
    [[nodiscard]] FigurePreview& figure_preview() { return figure_preview_; }
    [[nodiscard]] const FigurePreview& figure_preview() const { return figure_preview_; }

    /// What is on show: the map, an edit under the mouse, and any data over them.
    [[nodiscard]] const Document& document() const { return document_; }

    /// The same without the unfinished edit, and a number that changes with it.
    [[nodiscard]] const Document& settled_document() const { return settled_; }
    [[nodiscard]] std::uint64_t settled_revision() const {
        return map_.revisions().committed + data_revision_;
    }

    [[nodiscard]] const std::string& title() const { return map_.title(); }
    [[nodiscard]] const Stacking& stacking() const { return document_.stacking; }
    [[nodiscard]] const SiteColors& colors() const { return colors_; }
    [[nodiscard]] const std::vector<Marker>& region_names() const { return region_names_; }
    [[nodiscard]] const Slicing& slicing() const { return views_.slicing(); }
    [[nodiscard]] const Display& display() const { return settings_.display(); }
    [[nodiscard]] const Look& look() const { return settings_.look(); }
    [[nodiscard]] const Mode* mode() const { return display().panel->mode; }
    [[nodiscard]] bool shows(const Panel& panel) const { return display().panel == &panel; }
    [[nodiscard]] const Theme& theme() const { return app::theme(display().light_theme); }
    [[nodiscard]] const Selection& selection() const { return map_.selection(); }
    [[nodiscard]] const Hover& hover() const { return picking_.hover(); }
    [[nodiscard]] const std::optional<Notice>& notice() const { return notices_.latest; }
    [[nodiscard]] const std::optional<Prompt>& prompt() const { return prompts_.current(); }

    /// True while something moves by itself.
    [[nodiscard]] bool is_animating() const;

    /// The chosen convention, unless it cannot tell the cells of a slanted layer apart.
    [[nodiscard]] const Convention& label_convention() const;

    /// The chosen body, but cells where sites are so small that the gaps between them would shimmer.
    [[nodiscard]] Body drawn_body() const;

    /// The layer meant by a cell that names none.
    [[nodiscard]] Coord implied_layer() const;

    /// The site under a pixel of a view. An unfinished edit is not in the way.
    [[nodiscard]] Hover probe(View view, glm::dvec2 pixel) const;

    /// Makes `document` show the map as it is now.
    void refresh_document();

private:
    [[nodiscard]] const Feature& find_feature(const std::type_info& type) const;
    void refresh_colors();

    /// What the colours were last made from.
    using ColorSources = std::tuple<std::array<std::uint64_t, 4>, Coloring, const Panel*, bool>;

    const Catalog* catalog_;
    StoredState stored_;
    ActionRoutes routes_;
    OpenMap map_;
    NoticeBoard notices_;
    Recovery recovery_; // Before the jobs, so that it cleans up after they have ended.
    Jobs jobs_;
    Views views_;
    ViewSettings settings_{*this};
    Prompts prompts_{*this};
    Edits edits_{*this};
    Picking picking_{*this};
    SelectionMoves moves_{*this};
    Opening opening_{*this};
    Watching watching_{*this};
    Saving saving_{*this};
    FigurePreview figure_preview_{*this};
    std::vector<std::unique_ptr<Feature>> features_;

    Document document_;
    Document settled_;
    SiteColors colors_;
    std::vector<Marker> region_names_;
    std::uint64_t data_revision_ = 0;
    std::uint64_t tint_revision_ = 0;
    std::pair<std::uint64_t, std::uint64_t> document_sources_{};
    std::optional<ColorSources> color_sources_;
};

} // namespace hexscope::app
