#include "features/code/code_choice.hpp"
#include "widgets/code_listing.hpp"

#include <hexscope/io/engine_settings.hpp>

#include <fmt/format.h>

namespace hexscope::app::code {
namespace {

/// An engine's are named by its own settings, which is how its users know theirs.
std::string described(const Convention& convention) {
    const std::string top = convention.top ? fmt::format(", {} top", top_name(*convention.top)) : "";
    return convention.engine == Engine::godot
               ? fmt::format("{}, {}", convention.name,
                             convention.top == Orientation::flat ? "vertical" : "horizontal")
               : std::string(convention.name) + top;
}

void cells_choice(const Workspace& state, const codegen::Target& target, Controls& ui) {
    std::vector<const Convention*> offered;
    for (const Convention& convention : conventions()) {
        if (codegen::has_code(convention) && (!convention.needs_fcc || state.stacking().is_fcc())) {
            offered.push_back(&convention);
        }
    }
    // The language's own engines come first.
    std::stable_partition(offered.begin(), offered.end(), [&](const Convention* convention) {
        const std::string_view engine = convention->name.substr(0, convention->name.find('-'));
        return target.language->engines.find(engine) != std::string_view::npos;
    });
    Labels labels;
    std::ranges::transform(offered, std::back_inserter(labels),
                           [](const Convention* each) { return described(*each); });
    const auto chosen = ui.choice("Code convention", labels, index_in(offered, target.convention));
    if (Display display = state.display(); chosen) {
        display.convention = offered[*chosen];
        ui.send(display);
    }
    const std::vector<io::EngineSettings> engines = io::engine_settings(*target.convention, target.top);
    const auto own = std::ranges::find_if(engines, [&](const io::EngineSettings& settings) {
        return target.language->engines.find(settings.key) != std::string_view::npos;
    });
    ui.note(own == engines.end() ? std::string(target.convention->summary) + '.'
                                 : fmt::format("For a {} with:", own->object));
    for (std::size_t i = 0; own != engines.end() && i < own->values.size(); ++i) {
        ui.text(RichText(muted(own->values[i].first + " = ")) << own->values[i].second, small_text);
    }
}

void function_choice(const Workspace& state, const codegen::Module& module, Controls& ui) {
    std::vector<std::string_view> keys;
    Labels labels;
    for (const codegen::Function& function : codegen::functions) {
        if (module.has(function.key)) {
            keys.push_back(function.key);
            labels.emplace_back(function.label);
        }
    }
    if (const auto chosen =
            ui.chips("Function", labels, index_in(keys, state.feature<CodeChoice>().function()), 4)) {
        ui.send(ShowFunction{keys[*chosen]});
    }
}

void show_panel(const Workspace& state, Controls& ui) {
    const codegen::Module& module = shown_module(state, *state.display().convention, ui);
    const codegen::Language& language = *module.target().language;
    ui.heading("Code for your game", false);
    language_choice(module, ui);
    ui.caption("Cells", 44);
    cells_choice(state, module.target(), ui);
    ui.heading("One function");
    function_choice(state, module, ui);
    copy_code_button(module, state.feature<CodeChoice>().function(), ui, line_width());

    ui.heading("All of them");
    if (ui.button("Copy the module", shared_width(2))) {
        ui.copy(module.text());
    }
    ImGui::SameLine();
    if (ui.button(fmt::format("Save {}…", language.module.name), line_width(), true)) {
        ui.send(AskToSaveCode{false});
    }
    ui.note("It is free to use, with no credit.");

    ui.heading("Test it, or your own code");
    ui.note("The probe asks a module a few hundred questions. Its first lines say how to run it, and how to "
            "point "
            "it at your own functions. Open the log that it prints here, to see what is wrong and why.");
    ui.action_button(fmt::format("Save {}…", language.probe.name), AskToSaveCode{true}, line_width());
}

MouseHint show_code(const Workspace& state, Rect area, Controls& ui) {
    const std::string_view function = state.feature<CodeChoice>().function();
    // Each function scrolls by itself.
    ImGui::PushID(function.data(), function.data() + function.size());
    region("Code", area, {ui.px(12), ui.px(10)}, ui.theme().bar,
           [&] { code_listing(shown_module(state, *state.display().convention, ui), function, ui); });
    ImGui::PopID();
    return std::nullopt;
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&code_panel] = show_panel;
    widgets.canvases[&code_panel] = show_code;
}

} // namespace hexscope::app::code
