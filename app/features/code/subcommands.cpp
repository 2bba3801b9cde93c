#include "cli/cell_io.hpp"
#include "codegen/game_code.hpp"

#include <fmt/format.h>

namespace hexscope::app::code {
namespace {

std::string language_keys() { return join(codegen::languages(), ", ", std::mem_fn(&codegen::Language::key)); }

Status print_function(const codegen::Module& module, const std::string& key, Console console) {
    std::vector<std::string_view> keys;
    for (const codegen::Function& function : codegen::functions) {
        keys.insert(keys.end(), module.has(function.key) ? 1 : 0, function.key);
    }
    HEXSCOPE_TRY(index, (Arguments{{{"--function", key}}, {}}.choice("--function", keys)));
    console.out << module.runnable_excerpt(keys[index]);
    return Success{};
}

Status run_code(const Arguments& arguments, Console console) {
    if (!arguments.has("--lang")) {
        return Error{"name a language: " + language_keys(), "--lang"};
    }
    HEXSCOPE_TRY(language, located(codegen::find_language(arguments.text("--lang")), "--lang"));
    HEXSCOPE_TRY(convention,
                 located(codegen::find_code_convention(arguments.text("--coords", "axial")), "--coords"));
    HEXSCOPE_TRY(top, read_orientation(arguments));
    if (top && convention->top && top != convention->top) {
        return Error{fmt::format("{} cells have {} tops", convention->name, top_name(*convention->top)),
                     "--orientation"};
    }
    const codegen::Target target{language, convention, top.value_or(Orientation::pointy)};
    if (arguments.has("--function")) {
        return arguments.has("--probe")
                   ? Error{"a probe asks about every function; leave one of the two out", "--function"}
                   : print_function(codegen::Module(target), arguments.text("--function"), console);
    }
    console.out << (arguments.has("--probe") ? codegen::probe_program(target)
                                             : codegen::Module(target).text());
    return Success{};
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const std::vector<Option> options{
        {"--lang", "NAME", language_keys()},
        coords_option(),
        {"--orientation", "TOP", "pointy or flat, for axial and cube (default: pointy)"},
        {"--function", "NAME",
         "Only this one, and those that it calls: " +
             join(codegen::functions, ", ", std::mem_fn(&codegen::Function::key))},
        {"--probe", "", "Print instead a program that logs a module's answers, for check"}};
    command_line.add({{"code", "Print hex functions for your game, in its language and its convention", "",
                       options, "--lang gdscript --coords godot-h-stacked", run_code}});
}

} // namespace hexscope::app::code
