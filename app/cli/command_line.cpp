#include "cli/command_line.hpp"

#include <hexscope/text.hpp>

#include <CLI/CLI.hpp>

#include <new>
#include <ostream>

namespace hexscope::cli {
namespace {

constexpr int exit_answer_is_no = 1;
constexpr int exit_refused = 2;

// CLI11 takes "[3,-1]" for a list and "-.5,2" for an option. This mark hides both until they are parsed.
constexpr char shield = '\x1F';

std::string unshielded(std::string word) {
    std::erase(word, shield);
    return word;
}

std::string window_footer(const std::vector<Command>& commands) {
    std::string footer = "Commands, which need no display:\n";
    for (const Command& command : commands) {
        footer += "  " + command.name + std::string(12 - command.name.size(), ' ') + command.summary + '\n';
    }
    return footer + "\nEach has its own help, with an example: hexscope convert --help\n\n";
}

std::string command_footer(const Command& command) {
    return command.operands.ends_with("...")
               ? "With no " + command.operands.substr(0, command.operands.size() - 3) +
                     ", it reads one per line from standard input.\n\n"
               : "";
}

class HelpFormatter : public CLI::Formatter {
public:
    explicit HelpFormatter(std::string operands) : operands_(std::move(operands)) {}

    std::string make_usage(const CLI::App* /*app*/, std::string name) const override {
        return "\nUsage: " + name + " [OPTIONS] " + operands_ + '\n';
    }
    std::string make_positionals(const CLI::App* /*app*/) const override { return ""; }

private:
    std::string operands_;
};

/// Empty if help or the version was printed instead.
Result<std::optional<Arguments>> parse(const Command& command, const std::string& footer,
                                       std::vector<std::string> words, Console console) {
    const std::string name = command.name.empty() ? "hexscope" : "hexscope " + command.name;
    CLI::App parser(command.summary, name);
    parser.formatter(std::make_shared<HelpFormatter>(command.operands));
    if (command.name.empty()) {
        parser.set_version_flag("--version", "hexscope " HEXSCOPE_VERSION);
    }
    Arguments arguments;
    for (const Option& option : command.options) {
        const std::string key = option.key();
        if (option.value.empty()) {
            parser.add_flag_callback(
                option.name, [&arguments, key] { arguments.options[key] = ""; }, option.help);
        } else {
            const auto store = [&arguments, key](const std::string& value) {
                arguments.options[key] = unshielded(value);
            };
            parser.add_option_function<std::string>(option.name, store, option.help)
                ->type_name(option.value)
                ->required(option.required);
        }
    }
    if (!command.operands.empty()) {
        parser.add_option("operands", arguments.operands);
    }
    for (std::string& word : words) {
        if (word.starts_with('[') || word.starts_with("-.") || word == "++") {
            word.insert(0, 1, shield);
        }
    }
    std::reverse(words.begin(), words.end());
    try {
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        // Newer versions of CLI11 would reflow a footer of their own, and lose its columns.
        console.out << trim(parser.help()) << "\n\n"
                    << footer << "Example:\n  " << name << ' ' << command.example << '\n';
        return std::optional<Arguments>();
    } catch (const CLI::Success& request) {
        parser.exit(request, console.out, console.err);
        return std::optional<Arguments>();
    } catch (const CLI::ParseError& error) {
        return Error{unshielded(error.what()) + "; see " + name + " --help"};
    }
    std::transform(arguments.operands.begin(), arguments.operands.end(), arguments.operands.begin(),
                   unshielded);
    return std::optional(arguments);
}

/// A first word with no ending that names no file is more likely a mistyped command.
bool looks_like_command(const std::string& word) {
    std::error_code ignored;
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos &&
           !std::filesystem::exists(word, ignored);
}

Status check_no_late_command(const Arguments& arguments, const std::vector<Command>& commands) {
    for (const Command& command : commands) {
        if (!arguments.operands.empty() && arguments.operands[0] == command.name &&
            looks_like_command(command.name)) {
            return Error{"put the command first: hexscope " + command.name + " [OPTIONS] " +
                         command.operands};
        }
    }
    return Success{};
}

Status dispatch(std::vector<std::string> words, Console console, const OpenWindow& open_window) {
    const std::vector<Command> commands = all_commands();
    const auto names = [&](std::string_view separator) {
        return join(commands, separator, std::mem_fn(&Command::name));
    };
    const Command window{"",
                         "Hexscope: a workbench for hexagonal grids. With no command, it opens the window.",
                         "[FILE]",
                         window_option_list(),
                         "map.tmx --view 2d --print-picks",
                         [&](const Arguments& arguments, Console streams) -> Status {
                             HEXSCOPE_CHECK(check_no_late_command(arguments, commands));
                             HEXSCOPE_TRY(options, read_window_options(arguments));
                             return open_window(options, streams);
                         }};
    const Command* chosen = &window;
    if (!words.empty()) {
        const std::string first = words.front();
        const auto found =
            std::find_if(commands.begin(), commands.end(), [&](const Command& c) { return c.name == first; });
        if (found != commands.end()) {
            chosen = &*found;
            words.erase(words.begin());
        } else if (first == "--list-commands") {
            console.out << names("\n") << '\n';
            return Success{};
        } else if (looks_like_command(first)) {
            return Error{quote(first) + " is neither a file nor a command; the commands are " + names(", ")};
        }
    }
    const std::string footer = chosen == &window ? window_footer(commands) : command_footer(*chosen);
    HEXSCOPE_TRY(arguments, parse(*chosen, footer, std::move(words), console));
    return arguments ? chosen->run(*arguments, console) : Success{};
}

} // namespace

int run(std::vector<std::string> words, Console console, const OpenWindow& open_window) {
    Status status = Success{};
    try {
        status = dispatch(std::move(words), console, open_window);
    } catch (const std::bad_alloc&) {
        status = Error{"there is not enough memory"};
    }
    if (!console.out.flush() && status) {
        status = Error{"the output could not be written"};
    }
    if (status) {
        return 0;
    }
    console.err << "hexscope: " << status.error().message() << '\n';
    return status.error().is_answer ? exit_answer_is_no : exit_refused;
}

} // namespace hexscope::cli
