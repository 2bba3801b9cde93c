#pragma once

#include "workspace/browser.hpp"
#include "workspace/edit_log.hpp"
#include "workspace/views.hpp"

#include <hexscope/io/open_map.hpp>

namespace hexscope::workspace {

struct Notice {
    enum class Kind { done, warning, error };

    Kind kind;
    std::string heading;
    std::vector<std::string> details;
};

/// The window's whole state. Panels read it and send actions; nothing else changes it.
class Workspace {
public:
    /// `texture_side_limit` is the longest side of a 3D texture; OpenGL 3.3 promises 256.
    explicit Workspace(Coord texture_side_limit = 256);

    void apply(const Action& action);

    /// Replaces the document, and everything that was about the old one.
    void open(io::OpenedMap map, std::string title);
    void open_sample(Document sample);
    void open_shape(Document solid, Shape shape);

    /// The cells clicked since the last call.
    std::vector<Site> take_clicks();

    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Stacking& stacking() const { return document_.stacking; }
    [[nodiscard]] const History& history() const { return edits_.history(); }
    [[nodiscard]] const SiteColors& colors() const { return colors_; }
    [[nodiscard]] const Views& views() const { return views_; }
    [[nodiscard]] const Slicing& slicing() const { return views_.slicing(); }
    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] const RotationSetup& rotation() const { return rotation_; }
    [[nodiscard]] const StorageSetup& storage() const { return storage_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const Hover& hover() const { return hover_; }
    [[nodiscard]] const std::optional<Motion>& motion() const { return motion_; }
    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    [[nodiscard]] const std::optional<Browser>& browser() const { return browser_; }
    [[nodiscard]] bool wants_to_quit() const { return quit_; }

    /// The last site hovered, which stays readable when the mouse moves to a panel.
    [[nodiscard]] const std::optional<Site>& last_hovered() const { return last_hovered_; }

    /// The chosen convention, unless it cannot tell the cells of a slanted layer apart.
    [[nodiscard]] const Convention& label_convention() const;

    /// The chosen body, but cells where sites are so small that the gaps between them would shimmer.
    [[nodiscard]] Body drawn_body() const;

    /// The layer meant by a cell that names none.
    [[nodiscard]] Coord implied_layer() const;

    /// The site under a pixel of a view.
    [[nodiscard]] Hover probe(View view, glm::dvec2 pixel) const;

private:
    // document_actions.cpp
    void handle(const OpenFile& action);
    void handle(const OpenSample& action);
    void handle(const MakeShape& action);
    void handle(const SetStacking& action);
    void handle(const ExportSolid& action);
    void handle(const ShowChannel& action);
    void handle(const Undo& action);
    void handle(const Redo& action);
    void handle(const Browse& action);
    void replace_document(Document document, std::string title, Family upright);
    void follow_edit();

    // selection_actions.cpp
    void handle(const PointAt& action);
    void handle(const PointAtSlot& action);
    void handle(const PointAway& action);
    void handle(const ClickAt& action);
    void handle(const ClickSlot& action);
    void handle(const GoTo& action);
    void handle(const ClearSelection& action);
    void handle(const SelectRing& action);
    void handle(const SelectShell& action);
    void handle(const TurnSelection& action);
    void handle(const SpinSelection& action);
    void handle(const Advance& action);
    void click(Site site, ClickMode mode);
    void follow_site(Site site);
    void select(std::vector<Site> sites);
    void move_selection(const Result<std::vector<SiteMove>>& plan, std::optional<Turn> turn);

    // workspace.cpp
    void handle(const CloseBrowser& action);
    void handle(const DismissNotice& action);
    void handle(const Quit& action);
    void handle(const Display& display);
    void handle(const Slicing& slicing);
    void handle(const Look& look);
    void handle(const RotationSetup& rotation);
    void handle(const StorageSetup& storage);
    void update_colors();
    void report(std::string heading, const Error& error);

    std::string title_;
    Document document_;
    std::optional<Shape> shape_; ///< What the document was made from, until it is edited.
    EditLog edits_;
    SiteColors colors_;
    Views views_;
    Display display_;
    Look look_;
    RotationSetup rotation_;
    StorageSetup storage_;
    Selection selection_;
    Hover hover_;
    std::optional<Site> last_hovered_;
    std::optional<Motion> motion_;
    std::optional<Notice> notice_;
    std::optional<Browser> browser_;
    std::filesystem::path folder_ = ".";
    std::vector<Site> clicks_;
    bool quit_ = false;
};

} // namespace hexscope::workspace
