#pragma once

#include "workspace/browser.hpp"
#include "workspace/editor.hpp"
#include "workspace/examiner.hpp"
#include "workspace/explorer.hpp"
#include "workspace/fairness.hpp"
#include "workspace/inspector.hpp"
#include "workspace/map_file.hpp"
#include "workspace/pair_fitting.hpp"
#include "workspace/recent_files.hpp"
#include "workspace/recovery.hpp"

namespace hexscope::workspace {

/// Something that must be answered before anything else happens.
struct Question {
    enum class Kind {
        save_first,
        save_lesson_first,
        recover,
        lossy_save,      ///< Yes saves as .hexmap instead.
        changed_on_disk, ///< Yes saves a copy, and no reloads.
        confirm_reading,
    };

    Kind kind;
    std::string title; ///< Of the map or the file that it is about.
    std::vector<std::string> details{};
};

/// The window's whole state. Panels read it and send actions; nothing else changes it.
class Workspace {
public:
    /// `texture_side_limit` is the longest side of a 3D texture; OpenGL 3.3 promises 256. Recent files and
    /// autosaves go in `state_folder`, and with none are not kept.
    explicit Workspace(Coord texture_side_limit = 256, const std::filesystem::path& state_folder = {});
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    void apply(const Action& action);

    /// Replaces the map, and everything that was about the old one. `form` says how data is written.
    void open(Input input, const std::filesystem::path& path, const Convention* form = nullptr,
              const std::optional<Stacking>& stacking = {});
    /// For the next file that is opened or watched. Each that the user opens after that starts afresh.
    void set_reading(io::ReadOptions options);
    [[nodiscard]] const io::ReadOptions& reading() const { return reading_; }

    void open_sample(Document sample);
    void open_shape(Document solid, Shape shape);

    /// Follows a file as it changes, or standard input if the path is "-".
    void watch(const std::filesystem::path& path, const Convention* form,
               const std::optional<Stacking>& stacking);

    /// Shows a step's scene on its own, as for a figure.
    Status stage(const LessonStep& step, const std::string& title);

    /// For drawing a figure with other cameras, and putting them back. Requires a copy of `views()`.
    void set_views(Views views) { views_ = std::move(views); }

    /// The figure that was last asked for, once the jobs whose results it may show are done.
    std::optional<ExportFigure> take_figure();

    /// Makes a figure's file as a job, and reports on it. `encode` may add to the notes.
    using FigureEncoder = std::function<Result<std::string>(std::vector<std::string>& notes)>;
    void write_figure(const std::filesystem::path& path, FigureEncoder encode);

    /// Asks about work that a crashed window left, if there is any.
    void offer_recovery();

    /// For a window that must end now: finishes any save, and leaves unsaved work for `offer_recovery`.
    Status leave_for_recovery();

    /// Blocks until the background work that is on show is done.
    void finish_jobs();
    void set_waker(std::function<void()> wake) { jobs_.set_waker(std::move(wake)); }

    /// The cells clicked since the last call.
    std::vector<Site> take_clicks();

    [[nodiscard]] const std::string& title() const { return draft_.title(); }

    /// What is on show: the map, an edit under the mouse, and any data over them.
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Stacking& stacking() const { return document_.stacking; }
    [[nodiscard]] const SiteColors& colors() const { return colors_; }
    [[nodiscard]] const Views& views() const { return views_; }
    [[nodiscard]] const Slicing& slicing() const { return views_.slicing(); }
    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] Mode mode() const { return mode_of(display_.panel); }
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] const RotationSetup& rotation() const { return rotation_; }
    [[nodiscard]] const StorageSetup& storage() const { return storage_; }
    [[nodiscard]] const Selection& selection() const { return draft_.selection(); }
    [[nodiscard]] const Hover& hover() const { return hover_; }
    [[nodiscard]] const std::optional<Motion>& motion() const { return motion_; }
    [[nodiscard]] const std::optional<Notice>& notice() const { return notices_.latest; }
    [[nodiscard]] const std::optional<Browser>& browser() const { return browser_; }
    [[nodiscard]] const std::optional<Question>& question() const { return question_; }
    [[nodiscard]] const RecentFiles& recent_files() const { return recent_; }
    [[nodiscard]] bool wants_to_quit() const { return quit_; }

    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] const History& history() const { return draft_.history(); }
    [[nodiscard]] const Jobs& jobs() const { return jobs_; }
    [[nodiscard]] const Editor& editor() const { return editor_; }
    [[nodiscard]] const Explorer& explorer() const { return explorer_; }
    [[nodiscard]] const Fairness& fairness() const { return fairness_; }
    [[nodiscard]] const Inspector& inspector() const { return inspector_; }
    [[nodiscard]] const Examiner& examiner() const { return examiner_; }
    [[nodiscard]] const PairFitting& pair_fitting() const { return pair_fitting_; }

    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] const Arcade& arcade() const { return arcade_; }

    /// What is being followed and how it stands; empty if nothing is.
    [[nodiscard]] const std::string& watch_status() const { return watch_status_; }

    /// True while something moves by itself.
    [[nodiscard]] bool is_animating() const;

    /// The last site hovered, which stays readable when the mouse moves to a panel.
    [[nodiscard]] const std::optional<Site>& last_hovered() const { return last_hovered_; }

    /// The chosen convention, unless it cannot tell the cells of a slanted layer apart.
    [[nodiscard]] const Convention& label_convention() const;

    /// The chosen body, but cells where sites are so small that the gaps between them would shimmer.
    [[nodiscard]] Body drawn_body() const;

    /// The layer meant by a cell that names none.
    [[nodiscard]] Coord implied_layer() const;

    /// The site under a pixel of a view. An unfinished edit is not in the way.
    [[nodiscard]] Hover probe(View view, glm::dvec2 pixel) const;

private:
    /// A save that may be waiting for an answer.
    struct PendingSave {
        std::shared_ptr<const SavePlan> plan;
        std::uint64_t position; ///< The history's, when it began.
        bool may_overwrite = false;
        bool may_lose = false;
    };

    // open_actions.cpp
    void handle(const OpenFile& action);
    void handle(const OpenSample& action);
    void handle(const OpenSampleLog& action);
    void handle(const NewMap& action);
    void handle(const MakeShape& action);
    void handle(const PasteText& action);
    void open_map(io::OpenedMap map, const std::filesystem::path& path);
    void open_data(Input input, const std::string& name, const Convention* form, bool is_chosen = true);
    void replace_document(Document document, std::string title, Family upright,
                          std::filesystem::path path = {});
    void read_in_background(const std::filesystem::path& path, bool over_map, const Reader& read);

    // save_actions.cpp
    void handle(const Save& action);
    void handle(const SaveAs& action);
    void handle(const Export& action);
    void handle(const ExportFigure& action);
    void handle(const Browse& action);
    void handle(const CloseBrowser& action);
    void prepare_in_background(const std::filesystem::path& path, bool is_export);
    void finish_writing(const std::filesystem::path& path, const Result<std::vector<std::string>>& notes);
    void go_on_saving();
    void write_in_background();
    void finish_saving(const PendingSave& save, std::size_t fingerprint);
    [[nodiscard]] bool is_own_file(const std::filesystem::path& path) const;
    void follow_map_file();
    void show_changed_file(Result<io::OpenedMap> map);
    void reload(io::OpenedMap map);

    // questions.cpp
    void handle(const Answer& action);
    void handle(const Quit& action);
    /// Empty if the action may go ahead.
    [[nodiscard]] std::optional<Question> question_before(const Action& action) const;
    void answer_about_saving(Question::Kind kind, Reply reply);
    void recover(Reply reply);
    void resume();

    // data_actions.cpp
    void handle(const CloseData& action);
    void handle(const KeepData& action);
    void handle(const ReadAgain& action);
    void handle(const ConfirmReading& /*action*/) { inspector_.confirm(); }
    void handle(const DataSetup& setup);
    void handle(const CheckAs& action);
    void handle(const ShowMismatch& action);
    void handle(const SetPairs& action);
    void handle(const ShowMatch& action);
    void show_watched(Result<Input> input, const std::filesystem::path& path, const Convention* form);
    void label_as(const Convention& form, std::optional<Orientation> top);
    void start_watching(const Convention* form);
    void stop_watching();
    void reveal_mismatch();

    // lesson_actions.cpp
    void handle(const StartLesson& action);
    void handle(const CloseLesson& action);
    void handle(const Present& action);
    void handle(const AddScene& action);
    void handle(const RemoveScene& action);
    void handle(const NameLesson& action);
    void handle(const SaveLesson& action);
    void handle(const ReplayGame& action);

    /// False unless a task is waiting for the click.
    bool judge(const Hover& click);

    // selection_actions.cpp
    void handle(const PointAt& action);
    void handle(const PointAtSlot& action);
    void handle(const PointAway& action);
    void handle(const ClickAt& action);
    void handle(const ClickSlot& action);
    void handle(const Press& action);
    void handle(const Drag& action);
    void handle(const GoTo& action);
    void handle(const Escape& action);
    void handle(const SelectSites& action);
    void handle(const SelectRing& action);
    void handle(const SelectShell& action);
    void handle(const TurnSelection& action);
    void handle(const SpinSelection& action);
    void click(Site site, ClickMode mode);
    void follow_site(Site site);
    void select(std::vector<Site> sites);
    using Planner = std::function<Result<Motion>(const Stacking&, std::span<const Site>, Site pivot)>;
    void move_selection(const Planner& planner, const std::string& verb);

    // workspace.cpp
    void dispatch(const Action& action);
    void handle(const SetStacking& action);
    void handle(const ShowChannel& action);
    void handle(const SetRange& action);
    void handle(const Undo& action);
    void handle(const Redo& action);
    void handle(const Advance& action);
    void handle(const CancelJobs& action);
    void handle(const Report& action);
    void handle(const DismissNotice& action);
    void handle(const ShowSheet& action);
    void handle(const UseTool& action);
    void handle(const AlgorithmSetup& setup);
    void handle(const Display& display);
    void handle(const Slicing& slicing);
    void handle(const Look& look);
    void handle(const RotationSetup& rotation);
    void handle(const StorageSetup& storage);
    void change_viewing(const std::function<void()>& change);

    // following.cpp
    void settle();
    void follow_changes();
    void follow_document();
    void follow_colors();
    [[nodiscard]] std::vector<Tint> washes() const;

    /// What the colours were last made from.
    struct ColorSources {
        std::array<std::uint64_t, 5> revisions;
        Coloring coloring;
        Panel panel;
        bool blank;

        friend bool operator==(const ColorSources&, const ColorSources&) = default;
    };

    Draft draft_;
    NoticeBoard notices_;
    Recovery recovery_; // Before the jobs, so that it cleans up after they have ended.
    Jobs jobs_;
    Views views_;
    Editor editor_;
    Explorer explorer_;
    Fairness fairness_;
    Inspector inspector_;
    Examiner examiner_;
    PairFitting pair_fitting_;
    RecentFiles recent_;
    Course course_;
    Arcade arcade_;

    Document document_;
    Document pickable_;
    SiteColors colors_;
    std::pair<std::uint64_t, std::uint64_t> followed_{}; ///< The draft's revision and the data's.
    std::optional<ColorSources> colored_from_;
    std::uint64_t revealed_mismatch_ = 0;
    std::uint64_t pivot_selection_ = 0; ///< The selection that the pivot was last centred on.
    std::optional<std::uint64_t>
        fits_next_data_; ///< The views fit the data once it is newer than this revision.

    Display display_;
    Look look_;
    RotationSetup rotation_;
    StorageSetup storage_;
    std::optional<Shape> shape_; ///< What the document was made from, until it is edited.
    Hover hover_;
    std::optional<Site> last_hovered_;
    std::optional<Motion> motion_;
    std::vector<Site> clicks_;

    std::optional<Browser> browser_;
    std::filesystem::path folder_ = ".";
    std::optional<Question> question_;
    std::function<void()> postponed_; ///< What waits on the question, and then on the save.
    std::optional<PendingSave> pending_save_;
    std::array<std::filesystem::path, 2> origins_; ///< The files that the map and the data were read from.
    io::ReadOptions reading_{.may_guess = true};
    Reader read_data_;
    std::optional<Orphan> orphan_;
    std::optional<ExportFigure> figure_;
    std::filesystem::path watched_;
    std::string watch_status_;
    bool quit_ = false;
};

} // namespace hexscope::workspace
