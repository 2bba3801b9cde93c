#include "cli/command_line.hpp"

#include "cli/cell_io.hpp"

#include <CLI/CLI.hpp>

#include <new>

namespace hexscope::app {
namespace {

constexpr int exit_answer_is_no = 1;
constexpr int exit_refused = 2;

// CLI11 takes "[3,-1]" for a list and "-.5,2" for an option. This mark hides both until they are parsed.
constexpr char shield = '\x1F';

std::string unshielded(std::string word) {
    std::erase(word, shield);
    return word;
}

std::string window_footer(const std::vector<Subcommand>& commands) {
    std::string footer = "Commands, which need no display:\n";
    for (const Subcommand& command : commands) {
        footer += "  " + command.name + std::string(12 - command.name.size(), ' ') + command.summary + '\n';
    }
    return footer + "\nEach has its own help, with an example: hexscope convert --help\n\n";
}

std::string command_footer(const Subcommand& command) {
    const std::string operand = command.operands.substr(0, command.operands.rfind("..."));
    const bool reads_input = command.operands.ends_with("...");
    return reads_input ? "With no " + operand + ", it reads one per line from standard input.\n\n" : "";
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

/// Parses the words and runs the command, unless they ask for help or the version.
Status run(const Subcommand& command, const std::string& footer, std::vector<std::string> words,
           Console console) {
    const std::string name = command.name.empty() ? "hexscope" : "hexscope " + command.name;
    CLI::App parser(command.summary, name);
    parser.allow_windows_style_options(false); // A path may begin with a slash there too.
    parser.formatter(std::make_shared<HelpFormatter>(command.operands));
    if (command.name.empty()) {
        parser.set_version_flag("--version", "hexscope " HEXSCOPE_VERSION);
    }
    Arguments arguments;
    for (const Option& option : command.options) {
        const auto store = [&arguments, key = option.key()](const std::string& value) {
            arguments.options[key] = unshielded(value);
        };
        if (option.value.empty()) {
            parser.add_flag_callback(option.name, std::bind_front(store, ""), option.help);
        } else {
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
    std::ranges::reverse(words);
    try {
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        // Newer versions of CLI11 would reflow a footer of their own, and lose its columns.
        console.out << trim(parser.help()) << "\n\n"
                    << footer << "Example:\n  " << name << ' ' << command.example << '\n';
        return Success{};
    } catch (const CLI::Success& request) {
        parser.exit(request, console.out, console.err);
        return Success{};
    } catch (const CLI::ParseError& error) {
        return Error{unshielded(error.what()) + "; see " + name + " --help"};
    }
    std::ranges::transform(arguments.operands, arguments.operands.begin(), unshielded);
    return command.run(arguments, console);
}

/// A first word with no extension that names no file is more likely a mistyped command.
bool looks_like_command(const std::string& word) {
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos && !names_a_file(word);
}

Status start_window(const CommandLine& command_line, const OpenWindow& open_window,
                    const Arguments& arguments, Console console) {
    const std::string first = arguments.operands.empty() ? "" : arguments.operands.front();
    const auto late = std::ranges::find(command_line.subcommands, first, &Subcommand::name);
    if (late != command_line.subcommands.end() && looks_like_command(first)) {
        return Error{"put the command first: hexscope " + first + " [OPTIONS] " + late->operands};
    }
    HEXSCOPE_TRY(options, read_window_options(command_line, arguments));
    return open_window(options, console);
}

Status dispatch(const CommandLine& command_line, std::vector<std::string> words, Console console,
                const OpenWindow& open_window) {
    const std::vector<Subcommand>& commands = command_line.subcommands;
    if (!words.empty()) {
        const std::string& first = words.front();
        if (const auto found = std::ranges::find(commands, first, &Subcommand::name);
            found != commands.end()) {
            Subcommand command = *found;
            if (command.draws_figure) {
                command.options = joined(command.options, figure_options(command_line));
            }
            return run(command, command_footer(command), {words.begin() + 1, words.end()}, console);
        }
        const auto name = std::mem_fn(&Subcommand::name);
        if (first == "--list-commands") {
            console.out << join(commands, "\n", name) << '\n';
            return Success{};
        }
        if (looks_like_command(first)) {
            return Error{quote(first) + " is neither a file nor a command; the commands are " +
                         join(commands, ", ", name)};
        }
    }
    const char* summary = "Hexscope: a workbench for hexagonal grids. With no command, it opens the window.";
    const char* example = "map.tmx --view 2d --print-picks";
    const auto open = std::bind_front(start_window, std::cref(command_line), std::cref(open_window));
    const Subcommand window{"", summary, "[FILE]", window_option_list(command_line), example, open};
    return run(window, window_footer(commands), std::move(words), console);
}

} // namespace

int run_command_line(const CommandLine& command_line, std::vector<std::string> words, Console console,
                     const OpenWindow& open_window) {
    Status status = Success{};
    try {
        status = dispatch(command_line, std::move(words), console, open_window);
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

} // namespace hexscope::app
