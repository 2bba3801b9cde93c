#pragma once

#include "workspace/commands.hpp"
#include "workspace/feature.hpp"
#include "workspace/files/figure_setup.hpp"
#include "workspace/files/input.hpp"
#include "workspace/script_terms.hpp"

#include <hexscope/io/artist.hpp>

namespace hexscope::app {

/// The tables that features add their rows to. It is filled once, and serves every workspace.
struct Catalog {
    Catalog();

    template <typename State>
    void add_state() {
        states.push_back(
            [](Workspace& owner) -> std::unique_ptr<Feature> { return std::make_unique<State>(owner); });
    }

    /// With a command that opens it. Tabs and modes are in the order of these calls.
    void add_panel(const Panel& panel);

    /// The first panel of the first mode that suits.
    [[nodiscard]] const Panel* first_panel(const std::function<bool(const Mode&)>& suits) const;

    std::vector<std::unique_ptr<Feature> (*)(Workspace&)> states;
    std::vector<const Panel*> panels;
    CommandList commands;
    std::vector<FileReader> readers;
    std::vector<FigureSubject> figure_subjects;
    const io::Artist* artist = nullptr;
    ScriptTerms script_terms;

    /// Each gives the key of the function in a game's code that does what its open tool does, or nothing.
    std::vector<std::string_view (*)(const Workspace&)> tool_functions;
};

} // namespace hexscope::app
