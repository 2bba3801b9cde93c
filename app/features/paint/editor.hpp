#pragma once

#include "features/paint/edit_actions.hpp"
#include "workspace/cameras/drag_plane.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/edit/brush.hpp>
#include <hexscope/edit/links.hpp>
#include <hexscope/edit/terrain_brush.hpp>
#include <hexscope/map/terrain.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app::paint {

/// A drag that the editor has taken.
struct Gesture {
    DragKind kind; ///< `none` once it is cancelled.
    View view;
    bool shift = false;
    std::optional<Site> first{};
    std::optional<Site> last{};
    std::vector<glm::dvec2> trail{}; ///< A lasso's points, or a box's corners.
    Document base{};                 ///< With the value to paint in its palette.
    Value value = no_value;
    std::shared_ptr<const std::vector<Site>> carried{};
    std::optional<LinkStroke> link_stroke{};
    std::optional<Terrain> costs{}; ///< For a route.
    std::vector<Link> links{};
    std::optional<Link> pressed_link{};
    std::optional<DragPlane> plane{}; ///< For a stroke that builds or digs in 3D.
};

/// Copied cells. They share their chunks with the document that they came from.
struct Clip {
    Document source;
    std::shared_ptr<const std::vector<Site>> sites;
    Site anchor; ///< The one that follows the mouse.
    Isometry turn{};
};

inline bool has_swatches(const Channel& channel) {
    return !hexscope::row_of(channel.kind).entry.empty() || channel.kind == ChannelKind::tile;
}

/// A picture for a symbol.
const FilePurpose& symbol_files();

/// The mirror that is a vertical line on screen.
constexpr Coord upright_axis(Orientation top) { return top == Orientation::pointy ? 3 : 2; }

/// The design tools. Every change that they make is one step of the map's history.
class Editor : public Feature {
public:
    static constexpr Coord max_selected = 4'000'000;

    explicit Editor(Workspace& owner);

    [[nodiscard]] const PaintSetup& setup() const { return setup_; }
    [[nodiscard]] bool has_clip() const { return clip_.has_value(); }
    [[nodiscard]] bool is_pasting() const { return pasting_; }

    /// Where the clip would land, or why it cannot.
    [[nodiscard]] const Result<std::vector<Site>>& landing() const { return landing_; }

    /// The one that tools paint into; null if the map has none.
    [[nodiscard]] const Channel* channel() const { return map().shown().channel_with_id(setup_.channel_id); }

    /// Its place; past the end if there is none.
    [[nodiscard]] std::size_t channel_index() const;

    /// The value to paint, added to `document`'s palette if need be.
    [[nodiscard]] Result<Value> paint_value(Document& document) const;

    /// The terrain sets of that channel's tiles.
    [[nodiscard]] const std::vector<TileRules>& tile_rules() const { return tile_rules_; }

    /// The kind that the link tools draw. The map may not have it yet.
    [[nodiscard]] LinkKind link_kind() const;

    /// Empty until it has been worked out, and then may lag behind an edit.
    [[nodiscard]] const std::optional<SymmetryCheck>& symmetry_check() const { return symmetry_check_; }

    /// The sites that a press would paint or erase, with their images.
    [[nodiscard]] std::vector<Site> footprint(const Hover& hover) const;

    // marks.cpp
    void add_marks(Marks& marks) const override;
    [[nodiscard]] std::string mouse_hint(View view, const std::string& camera) const override;

    // editor_gestures.cpp
    [[nodiscard]] Grab grab(View view, const Hover& hover) const override;
    bool click(const ClickAt& action, const Hover& hover) override;
    void apply(const Press& action);
    void apply(const Drag& action) { drag(action.pixel, workspace().hover()); }
    void apply(const Release& action);

    // editor_selection.cpp
    void apply(const PointAt& /*action*/) { point_at(workspace().hover()); }
    void apply(const SelectAll& action);
    void apply(const Copy& action);
    void apply(const Paste& action);
    void apply(const EraseSelection& action);
    void apply(const MirrorSelection& action);
    void apply(const FlipSelection& action);
    void apply(const TurnCells& action);
    void apply(const SpinCells& action) { workspace().moves().spin(action.steps, {true, true}); }

    // editor_links.cpp
    void apply(const AddLinkKind& action);
    void apply(const EditLinkKind& action);
    void apply(const RemoveLinkKind& action);

    // editor_palette.cpp
    void apply(const AddSwatch& action);
    void apply(const EditSwatch& action);
    void apply(const RemoveSwatch& action);
    void apply(const PaintKind& action);
    void apply(const SetSymbol& action);
    void apply(const GiveSymbolsByName& action);

    // editor.cpp
    void map_opened() override;
    void update() override;
    bool abandon_edit() override;
    void apply(const AddChannel& action);
    void apply(const RenameChannel& action);
    void apply(const MoveChannel& action);
    void apply(const RemoveChannel& action);
    void apply(const ChooseChannel& action);
    void apply(const PaintSetup& setup);
    void apply(const SetNote& action);
    void apply(const SetName& action);
    void apply(const ResizeName& action);
    void apply(const UseTool& action);
    void apply(const NewMap& action);
    void apply(const ResizeMap& action);
    void apply(const CropToSelection& action);
    void apply(const MakeNoise& action);
    void apply(const FitSymmetry& action);
    void apply(const EraseLoneCells& action);

private:
    [[nodiscard]] OpenMap& map() { return workspace().map(); }
    [[nodiscard]] const OpenMap& map() const { return workspace().map(); }

    /// Keeps the set-up valid for the document.
    void follow_document();
    void update_ghost();

    /// As `Edits::edit`, if the channel exists.
    void edit_channel(std::size_t index, const std::string& failure,
                      const std::function<Status(Document&, Channel&)>& change);

    /// As `Edits::work_on`, for what follows the mouse. A job waits until that rests.
    void preview_work_on(std::size_t cells, std::function<Finish()> work);

    /// The active channel if it shows a value there, or else the topmost that does; or null.
    [[nodiscard]] const Channel* channel_at(Site site) const;

    /// In 3D, tools that add build on the face under the mouse, unless shift is held.
    [[nodiscard]] std::optional<Site> target(const Hover& hover, bool shift) const;
    [[nodiscard]] Brush brush(View view) const;

    /// Work that moves the gesture's cells to where they were last carried, if they can go there.
    [[nodiscard]] std::function<Finish()> carrying(const Gesture& gesture, bool commits);

    void press(const Press& action, const Hover& hover);
    void drag(glm::dvec2 pixel, const Hover& hover);
    void point_at(const Hover& hover);
    void turn_clip(const Isometry& turn);
    void begin_painting();
    void paint_to(Site site);
    void begin_linking(const Hover& hover);
    void link_to(const Hover& hover);
    void finish_linking(const Gesture& gesture);

    /// Makes the kind of a link under the mouse the chosen one. False if there is none.
    bool pick_up_link(const Hover& hover);
    void select_inside(const Gesture& gesture);
    void select_by_value(Site site, View view, bool adds);
    void select(std::vector<Site> sites, bool adds);
    void fill(Site site, View view);
    void pick_up(Site site);
    void preview_paste();
    void put_clip_down(bool goes_on);
    void commit_move(MovedCells& moved);

    static constexpr JobKind previewing{};
    static constexpr JobKind checking_symmetry{};

    PaintSetup setup_;
    std::vector<TileRules> tile_rules_;
    std::pair<std::shared_ptr<const SourceFile>, std::uint32_t> ruled_channel_;
    std::optional<Gesture> gesture_;
    std::optional<Clip> clip_;
    bool pasting_ = false;
    std::optional<Site> paste_target_;
    Result<std::vector<Site>> landing_ = std::vector<Site>();
    std::optional<std::pair<std::uint64_t, Symmetry>> checked_;
    std::optional<SymmetryCheck> symmetry_check_;
    std::optional<std::tuple<Hover, PaintSetup, std::uint64_t>> ghost_sources_;
    std::shared_ptr<const Ghost> ghost_; ///< Of a press in the 3D view.
};

/// How to move the camera while a tool has the left button, to follow the tool's own hint.
std::string camera_hint_for_tools(const Workspace& state, View view);

inline const Editor& editor_of(const Workspace& state) { return state.feature<Editor>(); }

} // namespace hexscope::app::paint
