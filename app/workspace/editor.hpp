#pragma once

#include "workspace/draft.hpp"
#include "workspace/edit_actions.hpp"
#include "workspace/jobs.hpp"
#include "workspace/notice.hpp"
#include "workspace/views.hpp"

#include <hexscope/edit/brush.hpp>

namespace hexscope::workspace {

/// A drag that the editor has taken.
struct Gesture {
    enum class Kind { stroke, line, ring, box, lasso, move, cancelled };

    Kind kind;
    View view;
    bool shift = false;
    std::optional<Site> first{};
    std::optional<Site> last{};
    std::vector<glm::dvec2> trail{}; ///< A lasso's points, or a box's corners.
    Document base{};                 ///< With the value to paint in its palette.
    Value value = no_value;
    std::shared_ptr<const std::vector<Site>> carried{};
};

/// Copied cells. They share their chunks with the document that they came from.
struct Clip {
    Document source;
    std::shared_ptr<const std::vector<Site>> sites;
    Site anchor; ///< The one that follows the mouse.
    Isometry turn{};
};

/// The mirror that is a vertical line on screen.
constexpr Coord upright_axis(Orientation top) { return top == Orientation::pointy ? 3 : 2; }

/// When a drag with the left button is the editor's, and not the camera's.
enum class Grab { never, on_press, on_drag };

/// The design tools. Every change that they make is one step of the draft's history.
class Editor {
public:
    static constexpr Coord max_selected = 4'000'000;

    Editor(Draft& draft, const Views& views, Jobs& jobs, NoticeBoard& notices)
        : draft_(&draft), views_(&views), jobs_(&jobs), notices_(&notices) {}

    [[nodiscard]] const PaintSetup& setup() const { return setup_; }
    [[nodiscard]] const std::optional<Gesture>& gesture() const { return gesture_; }
    [[nodiscard]] bool has_clip() const { return clip_.has_value(); }
    [[nodiscard]] bool is_pasting() const { return pasting_; }

    /// Where the clip would land, or why it cannot.
    [[nodiscard]] const Result<std::vector<Site>>& landing() const { return landing_; }

    /// The one that tools paint into; null if the map has none.
    [[nodiscard]] const Channel* channel() const {
        return draft_->shown().channel_with_id(setup_.channel_id);
    }

    [[nodiscard]] Grab grab(View view, const Hover& hover) const;

    /// The sites that a press would paint or erase, with their images.
    [[nodiscard]] std::vector<Site> footprint(const Hover& hover) const;

    /// Keeps the set-up valid for the document. `is_new` starts afresh.
    void follow_document(bool is_new);

    /// Drops any unfinished drag or paste. False if there was none.
    bool abandon();

    /// Does the work at once for a few cells, and as a job for many. A job's result is refused if the map has
    /// been edited meanwhile.
    void work_on(std::size_t cells, const std::string& label, std::function<Finish()> work);

    // editor_gestures.cpp
    void press(const Press& action, const Hover& hover);
    void drag(glm::dvec2 pixel, const Hover& hover);
    void apply(const Release& action);

    /// False if the click is an ordinary pick.
    bool click(const ClickAt& action, const Hover& hover);

    // editor_selection.cpp
    void point_at(const Hover& hover);
    void apply(const SelectAll& action);
    void apply(const Copy& action);
    void apply(const Paste& action);
    void apply(const EraseSelection& action);
    void apply(const MirrorSelection& action);
    void turn_clip(const Isometry& turn);

    // editor_channels.cpp
    void apply(const AddChannel& action);
    void apply(const RenameChannel& action);
    void apply(const MoveChannel& action);
    void apply(const RemoveChannel& action);
    void apply(const ShowChannel& action);
    void apply(const SetRange& action);
    void apply(const AddSwatch& action);
    void apply(const EditSwatch& action);
    void apply(const RemoveSwatch& action);

    // editor.cpp
    void apply(const PaintSetup& setup);
    void apply(const SetNote& action);
    void apply(const RemoveMarker& action);
    void apply(const ResizeMap& action);
    void apply(const CropToSelection& action);
    void apply(const MakeNoise& action);
    void apply(const FitSymmetry& action);
    void apply(const EraseLoneCells& action);

private:
    /// Commits the change, or reports its error under `failure`.
    void edit(const std::string& failure, const std::function<Status(Document&)>& change);

    /// As `edit`, if the channel exists.
    void edit_channel(std::size_t index, const std::string& failure,
                      const std::function<Status(Document&, Channel&)>& change);

    /// As `edit`, on another thread.
    void edit_in_background(const std::string& label, std::function<Status(Document&, Progress&)> change);

    /// As `work_on`, for what follows the mouse. A job waits until that rests, and `abandon` cancels it.
    void preview_work_on(std::size_t cells, std::function<Finish()> work);

    /// Past the end if there is none.
    [[nodiscard]] std::size_t channel_index() const;

    /// The active channel if it shows a value there, or else the topmost that does; or null.
    [[nodiscard]] const Channel* channel_at(Site site) const;

    /// The value to paint, added to `document`'s palette if need be.
    [[nodiscard]] Result<Value> paint_value(Document& document) const;

    /// In 3D, tools that add build on the face under the mouse, unless shift is held.
    [[nodiscard]] std::optional<Site> target(const Hover& hover, bool shift) const;
    [[nodiscard]] Brush brush(View view) const;

    void begin_painting(Gesture gesture);
    void paint_to(Site site);
    void carry_to(Site site);
    void drop_carried(const Gesture& gesture);
    void select_inside(const Gesture& gesture);
    void select_by_value(Site site, View view, bool adds);
    void select(std::vector<Site> sites, bool adds);
    void fill(Site site, View view);
    void pick_up(Site site);

    void preview_paste();
    void put_clip_down(bool goes_on);

    Draft* draft_;
    const Views* views_;
    Jobs* jobs_;
    NoticeBoard* notices_;

    PaintSetup setup_;
    std::optional<Gesture> gesture_;
    std::optional<Clip> clip_;
    bool pasting_ = false;
    std::optional<Site> paste_target_;
    Result<std::vector<Site>> landing_ = std::vector<Site>();
};

} // namespace hexscope::workspace
