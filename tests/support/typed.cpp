#include "support/typed.hpp"
#include "app/whole_app.hpp"

#include <iomanip>
#include <sstream>

namespace hexscope::test {

std::vector<std::string> split_words(const std::string& line) {
    std::vector<std::string> words;
    std::istringstream stream(line);
    for (std::string word; stream >> std::quoted(word, '\'');) {
        words.push_back(word);
    }
    return words;
}

Typed type_command(const std::string& line, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    Typed typed;
    typed.exit_code = run_command_line(whole_command_line(), split_words(line), {in, out, err},
                                       [&](const WindowOptions& options, Console) {
                                           typed.window = options;
                                           return Success{};
                                       });
    typed.out = out.str();
    typed.err = err.str();
    return typed;
}

std::string output_of(const std::string& line, const std::string& input) {
    const Typed typed = type_command(line, input);
    return typed.exit_code == 0 ? typed.out : "exit " + std::to_string(typed.exit_code) + ": " + typed.err;
}

testing::AssertionResult is_refused(const std::string& line, const std::string& cause) {
    const Typed typed = type_command(line);
    return testing::AssertionResult(typed.exit_code == 2 && typed.out.empty() && !typed.window &&
                                    typed.err.find(cause) != std::string::npos)
           << "exit " << typed.exit_code << ": " << typed.out << typed.err;
}

} // namespace hexscope::test
