#include "codegen/language.hpp"

#include <hexscope/text.hpp>

#include <cctype>
#include <functional>
#include <sstream>

namespace hexscope::embedded {
std::string_view hexgrid_gd();
std::string_view probe_gd();
std::string_view hexgrid_cs();
std::string_view probe_cs();
std::string_view hexgrid_ts();
std::string_view probe_ts();
std::string_view hexgrid_py();
std::string_view probe_py();
std::string_view hexgrid_lua();
std::string_view probe_lua();
} // namespace hexscope::embedded

namespace hexscope::app::codegen {
namespace {

// clang-format off
constexpr std::array language_table{
    // GDScript's >> refuses negative numbers.
    Language{"gdscript", "GDScript", {"hexgrid.gd", embedded::hexgrid_gd}, {"probe.gd", embedded::probe_gd},
             Fields::vector, "floori($ / 2.0)", "$ & 1", "-", "godot", "#",
             " class_name const for func if in match not return static var while "},
    Language{"csharp", "C#", {"HexGrid.cs", embedded::hexgrid_cs}, {"Probe.cs", embedded::probe_cs},
             Fields::capitals, "($ >> 1)", "$ & 1", "-", "godot unity", "//",
             " bool break case class default double float for foreach if in int long new out public readonly"
             " return static string struct switch throw using var while "},
    Language{"typescript", "TypeScript", {"hexgrid.ts", embedded::hexgrid_ts}, {"probe.ts", embedded::probe_ts},
             Fields::axes, "Math.floor($ / 2)", "$ & 1", "0 - ", "", "//",
             " as const export for function if let new of return type typeof while "},
    Language{"python", "Python", {"hexgrid.py", embedded::hexgrid_py}, {"probe.py", embedded::probe_py},
             Fields::unpacked, "$ // 2", "$ % 2", "-", "", "#",
             " and def else for from if import in is lambda not return while "},
    Language{"lua", "Lua", {"hexgrid.lua", embedded::hexgrid_lua}, {"probe.lua", embedded::probe_lua},
             Fields::axes, "math.floor($ / 2)", "$ % 2", "0 - ", "", "--",
             " and do end for function if in local or return then while "},
};
// clang-format on

bool is_in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

RichText highlighted_line(std::string_view line, const Language& language) {
    RichText text;
    while (!line.empty() && !line.starts_with(language.comment)) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(line, is_in_word) - line.begin());
        const std::string word(line.substr(0, std::max<std::size_t>(length, 1)));
        const bool is_keyword = length > 0 && language.keywords.find(' ' + word + ' ') != std::string::npos;
        const bool is_number = word[0] >= '0' && word[0] <= '9';
        text << Span{word == "\t" ? "    " : word, is_keyword  ? TextRole::accent
                                                   : is_number ? TextRole::layer_axis
                                                               : TextRole::plain};
        line.remove_prefix(word.size());
    }
    return text << muted(line);
}

} // namespace

std::span<const Language> languages() { return language_table; }

Result<const Language*> find_language(std::string_view name) {
    const std::string folded = fold_name(name);
    for (const Language& language : language_table) {
        if (folded == language.key || folded == fold_name(language.label) ||
            language.module.name.ends_with('.' + folded)) {
            return &language;
        }
    }
    return Error::of(ErrorCode::unknown_name, "unknown language " + quote(name) + "; choose from " +
                                                  join(language_table, ", ", std::mem_fn(&Language::key)));
}

const Language& language_or_usual(std::string_view chosen, const Convention& convention) {
    const std::string_view usual = convention.engine == Engine::godot   ? "gdscript"
                                   : convention.engine == Engine::unity ? "csharp"
                                                                        : "python";
    return *find_language(chosen).value_or(*find_language(usual));
}

std::vector<RichText> highlighted(std::string_view code, const Language& language) {
    std::vector<RichText> lines;
    std::istringstream stream{std::string(code)};
    bool is_in_block = false;
    for (std::string line; std::getline(stream, line);) {
        constexpr std::string_view quotes = R"(""")";
        const std::string_view text = trim(line);
        const bool was_in_block = is_in_block;
        const bool opens = !was_in_block && (text.starts_with(quotes) || text.starts_with("/*"));
        is_in_block = (was_in_block || opens) && !text.ends_with(quotes) && !text.ends_with("*/");
        lines.push_back(was_in_block || opens ? muted(line) : highlighted_line(line, language));
    }
    return lines;
}

} // namespace hexscope::app::codegen
