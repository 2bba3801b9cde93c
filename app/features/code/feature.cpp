#include "features/code/code_choice.hpp"

namespace hexscope::app::code {
namespace {

using ToolCommand = std::pair<std::string_view, std::string_view>;

/// The command of the tool that draws each function in the views.
constexpr auto tool_commands = std::to_array<ToolCommand>({{"distance", "Line"},
                                                           {"line", "Line"},
                                                           {"ring", "Ring"},
                                                           {"range", "Range"},
                                                           {"center", "Rounding"},
                                                           {"pick", "Rounding"},
                                                           {"path", "Path"}});

/// Of the kinds of file that each language has.
const FilePurpose& purpose_for(const codegen::Language& language) {
    static const std::map<std::string_view, FilePurpose> purposes = [] {
        std::map<std::string_view, FilePurpose> all;
        const auto save = [](const std::filesystem::path& path) -> Action { return SaveCode{path}; };
        for (const codegen::Language& each : codegen::languages()) {
            const std::string_view extension = each.module.name.substr(each.module.name.rfind('.'));
            all.emplace(each.key, FilePurpose{"Save the code", "Save", save, {extension}, extension});
        }
        return all;
    }();
    return purposes.at(language.key);
}

} // namespace

CodeChoice::CodeChoice(Workspace& owner) : Feature(owner) {
    routes().add<ShowFunction, AskToSaveCode, SaveCode>(*this);
}

codegen::Target CodeChoice::target() const {
    const Display& display = workspace().display();
    return {&codegen::language_or_usual(workspace().settings().language(), *display.convention),
            &codegen::code_convention(*display.convention), display.orientation};
}

void CodeChoice::apply(const ShowFunction& action) {
    Workspace& state = workspace();
    function_ = action.key;
    for (const auto& [key, label] : tool_commands) {
        if (const Command* tool = state.catalog().commands.named(state, label);
            tool != nullptr && key == function_) {
            state.dispatch(tool->action(state));
        }
    }
    state.dispatch(ShowPanel{&code_panel});
}

void CodeChoice::apply(const AskToSaveCode& action) {
    saves_probe_ = action.is_probe;
    const codegen::Language& language = *target().language;
    workspace().dispatch(Browse{
        &purpose_for(language), {}, std::string((saves_probe_ ? language.probe : language.module).name)});
}

void CodeChoice::apply(const SaveCode& action) {
    std::ignore = workspace().saving().write_file(
        action.path, saves_probe_ ? codegen::probe_program(target()) : codegen::Module(target()).text());
}

void CodeChoice::update() {
    const Workspace& state = workspace();
    for (const auto function_of : state.catalog().tool_functions) {
        if (const std::string_view key = function_of(state); !key.empty()) {
            function_ = key;
        }
    }
}

void CodeChoice::guide(Guidance& guidance) const {
    if (workspace().shows(code_panel)) {
        guidance.hides_views = workspace().views().hull().empty() ||
                               std::ranges::count(tool_commands, function_, &ToolCommand::first) == 0;
    }
}

void add_feature(Catalog& catalog) {
    catalog.add_state<CodeChoice>();
    catalog.add_panel(code_panel);
    catalog.commands.start_group("File", 21);
    catalog.commands.add("Code for your game…", "Ctrl+G", [](const Workspace& state) {
        return ShowFunction{state.feature<CodeChoice>().function()};
    });
}

} // namespace hexscope::app::code
