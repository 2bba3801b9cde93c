#include "widgets/code_listing.hpp"

namespace hexscope::app {

const codegen::Module& shown_module(const Workspace& state, const Convention& convention, Controls& ui) {
    const codegen::Target target{&codegen::language_or_usual(state.settings().language(), convention),
                                 &codegen::code_convention(convention), state.display().orientation};
    std::optional<codegen::Module>& module = ui.memory().module;
    return module && module->target() == target ? *module : module.emplace(target);
}

void language_choice(const codegen::Module& module, Controls& ui, float width) {
    const std::span<const codegen::Language> all = codegen::languages();
    Labels labels;
    std::ranges::transform(all, std::back_inserter(labels), &codegen::Language::label);
    const std::size_t current = index_in(all, module.target().language->key, &codegen::Language::key);
    if (const auto chosen = ui.segments("Language", labels, current, {}, width)) {
        ui.send(ChooseLanguage{std::string(all[*chosen].key)});
    }
}

void code_listing(const codegen::Module& module, std::string_view function, Controls& ui) {
    if (!module.has(function)) {
        ui.note("The code for FCC has conversions, neighbours, distance, turns and paths. For this function, "
                "choose a convention of the plane.");
    }
    for (const RichText& line : codegen::highlighted(module.excerpt(function), *module.target().language)) {
        ui.code_line(line);
    }
}

void copy_code_button(const codegen::Module& module, std::string_view function, Controls& ui, float width) {
    ImGui::BeginDisabled(!module.has(function));
    if (ui.button("Copy", width)) {
        ui.copy(module.runnable_excerpt(function));
    }
    ImGui::EndDisabled();
    ui.tooltip("This function, and those that it calls");
}

} // namespace hexscope::app
