#include "ui/panels.hpp"

#include "ui/commands.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::ui {
namespace {

using workspace::Comparing;
using workspace::DataSetup;
using workspace::DataView;
using workspace::Workspace;

constexpr double data_caption = 70;

void data_invitation(const Workspace& state, Controls& ui) {
    ui.heading("See your game's data", false);
    ui.note(
        "Open, drop or paste a table (CSV, TSV, JSON or JSON Lines), or a log with cells among other text:");
    ui.text(explain::Span{"[12:03] step Vector2i(3, -1)", explain::Ink::accent});
    ui.note("Columns become channels, and cells in order become a path.");
    command_buttons(state,
                    {{"Open…", "Open…"},
                     {"Over this map…", "Lay data over the map…"},
                     {"Paste", "Paste a table or a log"}},
                    3, ui);
    ui.note("To follow a file as your game writes it: hexscope --watch FILE");
}

/// A control for each thing that was guessed, or that the user has settled.
void reading_choices(const Workspace& state, Controls& ui) {
    const std::vector<io::Guess>& guesses = state.inspector().table()->guesses;
    const auto is_guessed = [&](io::Guess::Of what) {
        return std::ranges::count(guesses, what, &io::Guess::what) > 0;
    };
    io::ReadOptions options = state.reading();
    if (is_guessed(io::Guess::Of::decimal_mark) || options.decimal != 0) {
        constexpr std::string_view marks = ".,";
        ui.caption("Decimals", data_caption);
        if (const auto chosen =
                ui.segments("Decimal mark", {"Point: 1.5", "Comma: 1,5"}, marks.find(options.decimal))) {
            options.decimal = marks[*chosen];
        }
    }
    if (is_guessed(io::Guess::Of::grid) || options.grid || options.read_as != nullptr) {
        ui.caption("A row is", data_caption);
        if (const auto chosen = ui.segments("A row is", {"A row of the map", "One cell"},
                                            options.read_as != nullptr && !options.grid ? 1 : 0)) {
            options.grid = *chosen == 0;
            options.read_as = options.grid ? nullptr : state.inspector().setup().convention;
        }
    }
    if (is_guessed(io::Guess::Of::encoding) || !options.encoding.empty()) {
        const std::vector<std::string> names{"windows-1252", "windows-1250", "windows-1251", "windows-1253",
                                             "windows-1254", "windows-1255", "windows-1256", "windows-1257",
                                             "macintosh",    "Shift_JIS",    "GB18030",      "Big5",
                                             "EUC-KR",       "UTF-16LE"};
        const std::string& current =
            options.encoding.empty() ? state.inspector().table()->guessed_encoding : options.encoding;
        ui.caption("Letters", data_caption);
        if (const auto chosen =
                ui.choice("Encoding", names, std::ranges::find(names, current) - names.begin())) {
            options.encoding = names[*chosen];
        }
    }
    if (options != state.reading()) {
        ui.send(workspace::ReadAgain{options});
    }
}

void guess_section(const Workspace& state, Controls& ui) {
    const std::vector<std::string> guesses = state.inspector().guesses();
    if (!guesses.empty()) {
        ui.heading("This reading is a guess");
        for (const std::string& guess : guesses) {
            ui.note(guess, ui.theme().warning);
        }
        ui.action_button("Confirm this reading", workspace::ConfirmReading{}, line_width());
    }
    reading_choices(state, ui);
}

void convention_section(const Workspace& state, DataSetup& setup, Controls& ui) {
    const DataView& view = state.inspector().view();
    std::vector<std::string> names;
    std::size_t current = view.fits.size();
    for (const io::ConventionFit& fit : view.fits) {
        current = fit.convention == setup.convention ? names.size() : current;
        names.emplace_back(fit.convention->name);
    }
    ui.caption("Read as", data_caption);
    if (const auto chosen = ui.choice("Read as", names, current)) {
        setup.convention = view.fits[*chosen].convention;
    }
    if (view.fits.empty() || view.fits.front().steps == 0 ||
        (state.inspector().table()->convention != nullptr && !setup.shows_path)) {
        return;
    }
    // Engine conventions mostly repeat the plain ones, so they are shown only where they do better.
    std::size_t shown = 0;
    for (const io::ConventionFit& fit : view.fits) {
        const bool is_plain = fit.convention->group != ConventionGroup::engine;
        if (fit.convention != setup.convention && (shown >= 4 || (!is_plain && shown > 0))) {
            continue;
        }
        ++shown;
        const std::string score =
            fmt::format("{} of {} steps connect", with_commas(fit.connected), with_commas(fit.steps));
        if (ui.row("Fit: " + std::string(fit.convention->name), fit.convention->name, explain::muted(score),
                   fit.convention == setup.convention)) {
            setup.convention = fit.convention;
        }
    }
    std::vector<std::string_view> best;
    for (const io::ConventionFit& fit : view.fits) {
        if (fit.rank == 1) {
            best.push_back(fit.convention->name);
        }
    }
    if (best.size() > 1) {
        ui.note(best.size() > 5 ? fmt::format("{} conventions tie for first place.", best.size())
                                : "Tied for first place: " + join(best, ", ", std::identity{}) + '.');
    }
}

/// Goes to the next such step after the picked cell.
template <typename Test>
void step_finder(const Workspace& state, const char* noun, Coord count, float width, Test test,
                 Controls& ui) {
    ImGui::BeginDisabled(count == 0);
    if (ui.button(count_of(count, noun), width)) {
        const std::vector<TrailStep>& steps = state.inspector().view().trail.steps;
        const auto is_picked = [&](const TrailStep& step) {
            return test(step) && step.site == state.selection().picked();
        };
        const auto next =
            std::find_if(std::find_if(steps.rbegin(), steps.rend(), is_picked).base(), steps.end(), test);
        ui.send(workspace::GoTo{
            (next != steps.end() ? next : std::find_if(steps.begin(), steps.end(), test))->site});
    }
    ImGui::EndDisabled();
    ui.tooltip("Go to the next one");
}

void path_section(const Workspace& state, DataSetup& setup, Controls& ui) {
    const Trail& trail = state.inspector().view().trail;
    ui.checkbox("Join the rows into a numbered path", setup.shows_path);
    if (trail.steps.empty()) {
        return;
    }
    step_finder(state, "jump", trail.jumps, shared_width(3), std::mem_fn(&TrailStep::is_jump), ui);
    ImGui::SameLine();
    step_finder(state, "repeat", trail.repeats, shared_width(2), std::mem_fn(&TrailStep::is_repeat), ui);
    ImGui::SameLine();
    step_finder(state, "blocked step", trail.blocked, line_width(), std::mem_fn(&TrailStep::is_blocked), ui);
    if (trail.steps.size() > scene::most_trail_steps) {
        ui.note("The last " + count_of(scene::most_trail_steps, "step") + " are drawn.");
    }
}

bool frame_stepper(const char* name, const std::vector<Coord>& frames, std::size_t& index, Controls& ui) {
    auto place = static_cast<Coord>(std::min(index, frames.size() - 1));
    const bool changed =
        ui.stepper(name, place, 0, std::ssize(frames) - 1, fmt::format("frame {}", frames[place]));
    index = static_cast<std::size_t>(std::clamp<Coord>(place, 0, std::ssize(frames) - 1));
    return changed;
}

void timeline_section(const std::vector<Coord>& frames, DataSetup& setup, Controls& ui) {
    ui.heading("Timeline of " + count_of(std::ssize(frames), "frame"));
    if (ui.button(setup.is_playing ? "Pause" : "Play", ui.px(data_caption - 6))) {
        setup.is_playing = !setup.is_playing;
    }
    ImGui::SameLine();
    if (std::size_t index = setup.frame.value_or(frames.size()); frame_stepper("Frame", frames, index, ui)) {
        setup.frame = index;
        setup.is_playing = false;
    }
    ui.checkbox("Keep the earlier frames on show", setup.accumulates);
}

void compare_section(const Workspace& state, DataSetup& setup, Controls& ui) {
    const DataView& view = state.inspector().view();
    std::vector<std::string> names;
    for (const Channel& channel : state.document().channels) {
        names.push_back(channel.name);
    }
    if (names.size() < 2 && view.placed->frames().size() < 2) {
        return;
    }
    ImGui::Spacing();
    ui.caption("Compare", data_caption);
    ui.segments_of("Compare", {"Nothing", "Channels", "Frames"}, setup.comparing);
    if (setup.comparing == Comparing::channels) {
        ImGui::SetNextItemWidth(shared_width(2));
        setup.first = ui.choice("Channel A", names, setup.first).value_or(setup.first);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(line_width());
        setup.second = ui.choice("Channel B", names, setup.second).value_or(setup.second);
    } else if (setup.comparing == Comparing::frames && view.placed->frames().empty()) {
        ui.note("The records have no frame numbers.");
    } else if (setup.comparing == Comparing::frames) {
        ui.caption("With", data_caption);
        frame_stepper("Other frame", view.placed->frames(), setup.other_frame, ui);
    }
    if (view.comparison) {
        for (const auto& [value, swatch] : *view.comparison->channel.palette) {
            ui.row("Outcome " + std::to_string(value), swatch.name,
                   with_commas(view.comparison->counts[value]), false, swatch.color);
        }
    }
}

void legend_section(const Workspace& state, Controls& ui) {
    const std::vector<Channel>& channels = state.document().channels;
    workspace::Look look = state.look();
    std::vector<std::string> names;
    std::size_t shown = 0;
    for (const Channel& channel : channels) {
        shown = channel.visible ? names.size() : shown;
        names.push_back(channel.name);
    }
    if (channels.empty()) {
        return;
    }
    shown = look.coloring.by == Coloring::By::channel ? look.coloring.index : shown;
    ImGui::Spacing();
    ui.caption("Colours", data_caption);
    if (const auto chosen = ui.choice("Legend", names, shown)) {
        look.coloring = {Coloring::By::channel, *chosen};
        ui.send(look);
    }
    const Channel& channel = channels[shown];
    if (channel.kind == ChannelKind::number) {
        range_editor(state, channel, ui);
    } else if (channel.kind == ChannelKind::category && channel.palette && channel.palette->size() > 1) {
        const auto entries = [&] {
            for (const auto& [value, swatch] : *channel.palette) {
                ui.row("Category " + std::to_string(value), swatch.name, {}, false, swatch.color);
            }
        };
        if (channel.palette->size() <= 6 ||
            ui.fold("Categories", count_of(std::ssize(*channel.palette), "name"))) {
            entries();
        }
    }
}

void note_list(const char* noun, const std::vector<io::LineNote>& notes, Coord count, Controls& ui) {
    if (count == 0 || !ui.fold(noun, count_of(count, noun))) {
        return;
    }
    for (const io::LineNote& note : notes) {
        ui.note(fmt::format("Line {}: {}", note.line, note.reason));
    }
    if (count > std::ssize(notes)) {
        ui.note("And " + with_commas(count - std::ssize(notes)) + " more.");
    }
}

void source_section(const Workspace& state, Controls& ui) {
    const DataView& view = state.inspector().view();
    const std::optional<Site> site = state.hover().site ? state.hover().site : state.selection().picked();
    const std::vector<io::SourceLine> lines =
        site ? view.placed->sources(*site, view.frame, 6) : std::vector<io::SourceLine>();
    ui.heading("Source");
    if (lines.empty()) {
        ui.note("Point at a cell to see the lines that it came from.");
        return;
    }
    for (const io::SourceLine& line : lines) {
        ui.value(fmt::format("Source {}", line.row),
                 explain::RichText(explain::muted(fmt::format("Line {}  ", line.line)))
                     << scene::shortened(line.text, 200),
                 std::string(line.text), {}, scene::small_text);
    }
    ui.facts(scene::values_at(state, *site));
}

} // namespace

void data_panel(const Workspace& state, Controls& ui) {
    const io::Table* table = state.inspector().table();
    if (!state.watch_status().empty()) {
        ui.note(state.watch_status(), ui.theme().accent);
    }
    if (table == nullptr) {
        data_invitation(state, ui);
        return;
    }
    const DataView& view = state.inspector().view();
    DataSetup setup = state.inspector().setup();
    ui.text(explain::RichText(scene::shortened(std::filesystem::path(table->name).filename().string(), 30))
            << explain::muted(fmt::format("  {}, {}", name(table->format),
                                          count_of(static_cast<Coord>(table->size()), "row"))));
    ui.action_button("Keep as channels", workspace::KeepData{}, shared_width(2), view.placed != nullptr);
    ui.tooltip("Make the data part of the map, to edit and save it");
    ImGui::SameLine();
    ui.action_button("Close the data", workspace::CloseData{}, line_width());
    guess_section(state, ui);
    convention_section(state, setup, ui);
    if (!view.problem.empty()) {
        ui.note(view.problem, ui.theme().error);
    }
    if (view.placed) {
        path_section(state, setup, ui);
        if (!view.placed->frames().empty()) {
            timeline_section(view.placed->frames(), setup, ui);
        }
        compare_section(state, setup, ui);
        if (!view.comparison) {
            legend_section(state, ui);
        }
        note_list("skipped line", view.placed->skipped().first, view.placed->skipped().count, ui);
        note_list("duplicate cell", view.placed->duplicates().first, view.placed->duplicates().count, ui);
        note_list("doubtful reading", table->doubts, std::ssize(table->doubts), ui);
        source_section(state, ui);
    }
    ui.send_change(state.inspector().setup(), setup);
}

} // namespace hexscope::ui
