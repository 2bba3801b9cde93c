#pragma once

#include "cli/console.hpp"

#include <hexscope/hex/integer.hpp>
#include <hexscope/result.hpp>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hexscope::cli {

struct Option {
    std::string name;  ///< "--radius", or "-o,--output".
    std::string value; ///< What help calls the value; empty for a flag.
    std::string help;
    bool required = false;

    /// The last spelling, which is the one to ask `Arguments` for.
    [[nodiscard]] std::string key() const { return name.substr(name.rfind("--")); }
};

/// One list, and then the other.
std::vector<Option> joined(std::vector<Option> options, const std::vector<Option>& more);

/// What was typed, as text.
struct Arguments {
    std::map<std::string, std::string, std::less<>> options;
    std::vector<std::string> operands;

    [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
    [[nodiscard]] std::string text(std::string_view option, std::string_view fallback = "") const;

    /// A whole number in `[low, high]`.
    [[nodiscard]] Result<Coord> whole(std::string_view option, Coord low, Coord high,
                                      Coord fallback = 0) const;

    /// The position of the option's value in `names`; the first of them if it is absent.
    [[nodiscard]] Result<std::size_t> choice(std::string_view option,
                                             const std::vector<std::string_view>& names) const;

    /// As `choice`, for a type whose values are in the order of `names`. Empty if the option is absent.
    template <typename Choice>
    [[nodiscard]] Result<std::optional<Choice>> chosen(std::string_view option,
                                                       const std::vector<std::string_view>& names) const {
        HEXSCOPE_TRY(index, choice(option, names));
        return has(option) ? std::optional<Choice>(static_cast<Choice>(index)) : std::optional<Choice>();
    }

    /// Refuses any other number of operands. `wanted` says what they are.
    [[nodiscard]] Status expect_operands(std::size_t count, std::string_view wanted) const;
};

/// A subcommand, described as data so that only one file needs the argument parser.
struct Command {
    std::string name;
    std::string summary;
    std::string operands; ///< What help calls them; empty if there are none.
    std::vector<Option> options;
    std::string example; ///< The arguments after the name. The tests run it.
    std::function<Status(const Arguments&, Console)> run;
};

std::vector<Command> geometry_commands();
std::vector<Command> turn_commands();
std::vector<Command> pixel_commands();
std::vector<Command> storage_commands();
std::vector<Command> file_commands();
std::vector<Command> search_commands();
std::vector<Command> diagnose_commands();
std::vector<Command> lesson_commands();

/// In the order that help lists them.
std::vector<Command> all_commands();

} // namespace hexscope::cli
