#pragma once

#include "workspace/algorithm_setup.hpp"
#include "workspace/arcade.hpp"
#include "workspace/course.hpp"
#include "workspace/debug_actions.hpp"
#include "workspace/edit_actions.hpp"
#include "workspace/figure_setup.hpp"
#include "workspace/view_actions.hpp"

#include <hexscope/lattice/shape.hpp>

#include <any>
#include <concepts>
#include <filesystem>

// Everything that can be asked of the workspace.

namespace hexscope::workspace {

// clang-format off
struct OpenFile { std::filesystem::path path; bool over_map = false; }; ///< Only data can lie over the map.
struct OpenSample {};
struct NewMap { MapPlan plan; };
struct MakeShape { Shape shape; };
struct SetStacking { std::string word; };
struct Save {};
struct SaveAs { std::filesystem::path path; };
struct Export { std::filesystem::path path; };
struct Undo {};
struct Redo {};

enum class BrowseFor { opening, overlaying, saving, exporting, figure, lesson };
struct Browse { BrowseFor purpose; std::filesystem::path folder{}; }; ///< No folder means the last one.
enum class Reply { yes, no, cancel, overwrite }; ///< Yes is always the safe one.
struct Answer { Reply reply; };
struct CloseBrowser {};
struct Report { std::string heading; Error error; };
struct DismissNotice {};
struct ShowSheet { Sheet sheet; };
struct UseTool { EditTool tool; }; ///< Goes to the Design mode too.
struct CancelJobs {};
struct Escape {}; ///< Backs out of whatever was begun last.
struct Quit {};

struct PointAt { View view; glm::dvec2 pixel; };
struct PointAtSlot { Coord index; };
struct PointAway {};
struct ClickSlot { Coord index; ClickMode mode; };
struct GoTo { Site site; };
struct SelectSites { std::vector<Site> sites; };
struct SelectRing {};
struct SelectShell {};

struct TurnSelection { Coord direction; }; ///< +1 is clockwise.
struct SpinSelection { Coord steps; };
struct SetPairs { std::string text; };

/// Moves animations on, and takes in the results of background work.
struct Advance { double seconds; };
// clang-format on

template <typename... Types>
struct TypeList {
    template <typename Type>
    static constexpr bool has = (std::same_as<Type, Types> || ...);
};

using Requests =
    TypeList<OpenFile, OpenSample, NewMap, MakeShape, SetStacking, Save, SaveAs, Export, Undo, Redo, Browse,
             Answer, CloseBrowser, Report, DismissNotice, ShowSheet, UseTool, CancelJobs, Escape, Quit,
             PointAt, PointAtSlot, PointAway, ClickAt, ClickSlot, GoTo, SelectSites, SelectRing, SelectShell,
             TurnSelection, SpinSelection, Advance,
             // Settings.
             Display, Slicing, Look, RotationSetup, StorageSetup,
             // Views.
             SetScale, ResizeView, Pan, Zoom, Orbit, Fit, LookAlong, ResetOrbit, Aim, PlaceCamera,
             // Editing.
             PaintSetup, Press, Drag, Release, SelectAll, Copy, Paste, EraseSelection, MirrorSelection,
             AddChannel, RenameChannel, MoveChannel, RemoveChannel, ShowChannel, SetRange, AddSwatch,
             EditSwatch, RemoveSwatch, SetNote, RemoveMarker, ResizeMap, CropToSelection, MakeNoise,
             FitSymmetry, EraseLoneCells,
             // Algorithms.
             AlgorithmSetup, SeekSearch, PlaySearch, HoldCells,
             // Debugging.
             DataSetup, PasteText, CloseData, KeepData, ReadAgain, ConfirmReading, OpenSampleLog, CheckAs,
             ShowMismatch, SetPairs, ShowMatch,
             // Teaching.
             StartLesson, CloseLesson, Present, AddScene, RemoveScene, NameLesson, SaveLesson, ExportFigure,
             NewGame, ReplayGame, ChooseRing, SpinRing, HurryDrop, PauseGame, ShowIndexes>;

/// Any one of the requests. A `std::variant` of so many would take longer to compile than the code that uses
/// it.
class Action {
public:
    template <typename Request>
    requires Requests::has<Request> Action(Request request) : request_(std::move(request)) {}

    template <typename... Kinds>
    [[nodiscard]] bool is_one_of() const {
        return ((request_.type() == typeid(Kinds)) || ...);
    }

    /// Null if it is of another kind.
    template <typename Request>
    [[nodiscard]] Request* get_if() {
        return std::any_cast<Request>(&request_);
    }

    template <typename Request>
    [[nodiscard]] const Request* get_if() const {
        return std::any_cast<Request>(&request_);
    }

    template <typename Visitor>
    void visit(Visitor visitor) const {
        visit_among(visitor, Requests{});
    }

private:
    template <typename Visitor, typename... Kinds>
    void visit_among(Visitor& visitor, TypeList<Kinds...> /*kinds*/) const {
        const auto visit_if = [&](const auto* request) {
            if (request != nullptr) {
                visitor(*request);
            }
        };
        (visit_if(std::any_cast<Kinds>(&request_)), ...);
    }

    std::any request_;
};

} // namespace hexscope::workspace
