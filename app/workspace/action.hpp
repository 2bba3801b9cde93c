#pragma once

#include "workspace/algorithm_setup.hpp"
#include "workspace/arcade.hpp"
#include "workspace/course.hpp"
#include "workspace/debug_actions.hpp"
#include "workspace/edit_actions.hpp"
#include "workspace/figure_setup.hpp"
#include "workspace/view_actions.hpp"

#include <hexscope/lattice/shape.hpp>

#include <filesystem>
#include <variant>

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
enum class Reply { yes, no, cancel };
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

using Action = std::variant<
    OpenFile, OpenSample, NewMap, MakeShape, SetStacking, Save, SaveAs, Export, Undo, Redo, Browse, Answer,
    CloseBrowser, Report, DismissNotice, ShowSheet, UseTool, CancelJobs, Escape, Quit, PointAt, PointAtSlot,
    PointAway, ClickAt, ClickSlot, GoTo, SelectSites, SelectRing, SelectShell, TurnSelection, SpinSelection,
    Advance,
    // Settings.
    Display, Slicing, Look, RotationSetup, StorageSetup,
    // Views.
    SetScale, ResizeView, Pan, Zoom, Orbit, Fit, LookAlong, ResetOrbit, Aim, PlaceCamera,
    // Editing.
    PaintSetup, Press, Drag, Release, SelectAll, Copy, Paste, EraseSelection, MirrorSelection, AddChannel,
    RenameChannel, MoveChannel, RemoveChannel, ShowChannel, SetRange, AddSwatch, EditSwatch, RemoveSwatch,
    SetNote, RemoveMarker, ResizeMap, CropToSelection, MakeNoise, FitSymmetry,
    // Algorithms.
    AlgorithmSetup, SeekSearch, PlaySearch, HoldCells,
    // Debugging.
    DataSetup, PasteText, CloseData, KeepData, OpenSampleLog, CheckAs, ShowMismatch, SetPairs, ShowMatch,
    // Teaching.
    StartLesson, CloseLesson, Present, AddScene, RemoveScene, NameLesson, SaveLesson, ExportFigure, NewGame,
    ReplayGame, ChooseRing, SpinRing, HurryDrop, PauseGame, ShowIndexes>;

} // namespace hexscope::workspace
