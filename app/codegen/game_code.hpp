#pragma once

#include "codegen/language.hpp"

namespace hexscope::app::codegen {

/// What code is to be written for.
struct Target {
    const Language* language;
    const Convention* convention;
    Orientation top = Orientation::pointy; ///< Counts only for a convention that suits both.

    friend bool operator==(const Target&, const Target&) = default;
};

/// True for the conventions of the plane that have axes, and for FCC's.
bool has_code(const Convention& convention);

/// As `find_convention`, among those that have code.
Result<const Convention*> find_code_convention(std::string_view name);

/// The convention itself if it has code, or else the nearest that has.
const Convention& code_convention(const Convention& convention);

struct Function {
    std::string_view key; ///< As `--function` and lessons spell it, and as a log names its op.
    const char* label;
};

inline constexpr auto functions = std::to_array<Function>({{"convert", "Convert"},
                                                           {"neighbors", "Neighbours"},
                                                           {"distance", "Distance"},
                                                           {"line", "Line"},
                                                           {"ring", "Ring"},
                                                           {"range", "Range"},
                                                           {"rotate", "Turn"},
                                                           {"center", "Centre"},
                                                           {"pick", "Pick"},
                                                           {"path", "Path"}});

/// A file of functions for a game. Requires a convention that `has_code`.
class Module {
public:
    explicit Module(const Target& target);

    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] std::string text() const;

    /// FCC's modules have only some of the `functions`.
    [[nodiscard]] bool has(std::string_view function) const;

    /// That function, and then whatever it calls. Empty if there is none.
    [[nodiscard]] std::string excerpt(std::string_view function) const;

    /// The same, in an order in which it runs.
    [[nodiscard]] std::string runnable_excerpt(std::string_view function) const;

private:
    struct Part {
        std::string key{};
        std::vector<std::string> names{};
        std::string text{};
    };

    [[nodiscard]] std::vector<const Part*> parts_for(std::string_view function) const;
    static std::string joined(const std::vector<const Part*>& parts);

    Target target_;
    std::vector<Part> parts_;
};

/// A program that logs what a module answers, for `check`. Requires a convention that `has_code`.
std::string probe_program(const Target& target);

} // namespace hexscope::app::codegen
