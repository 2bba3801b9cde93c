#pragma once

#include "workspace/action.hpp"

#include <hexscope/result.hpp>

#include <optional>
#include <string>
#include <vector>

namespace hexscope::app {

struct Notice {
    enum class Kind { done, warning, error };

    Kind kind;
    std::string heading;
    std::vector<std::string> details;
};

struct ReportError {
    std::string heading;
    Error error;
};
struct DismissNotice {};

/// Holds the latest notice, until it is dismissed or outdated.
struct NoticeBoard {
    std::optional<Notice> latest;

    void report(std::string heading, const Error& error) {
        latest = Notice{Notice::Kind::error, std::move(heading), {error.message()}};
    }

    void apply(const ReportError& action) { report(action.heading, action.error); }
    void apply(const DismissNotice& /*action*/) { latest.reset(); }
};

enum class Reply { yes, no, cancel, overwrite }; ///< Yes is always the safe one.

struct SendReply {
    Reply reply;
};

/// Something that must be answered before anything else happens.
struct Prompt {
    struct Choice {
        const char* label;
        Reply reply;
        std::function<void()> act{};
    };

    std::string heading;
    std::string note;
    std::vector<Choice> choices; ///< Enter takes the first. The last is the one that cancels.
    std::vector<std::string> details{};
};

enum class Occasion { writing_data, quitting };

/// The open prompt, and the work that waits for it.
class Prompts : public WorkspacePart {
public:
    explicit Prompts(Workspace& owner);

    [[nodiscard]] const std::optional<Prompt>& current() const { return current_; }
    void ask(Prompt prompt);
    void apply(const SendReply& action);

    /// These run `next` at once if there is nothing to ask, and otherwise on `resume`.
    void after_saving_edits(std::function<void()> next);
    void after_asking_features(Occasion occasion, const std::function<void()>& next);

    void resume();
    void drop_waiting_work() { waiting_ = {}; }

    /// "Save the changes to …?" Choosing not to resumes.
    Prompt save_first(const std::string& title, Action save);

private:
    std::optional<Prompt> current_;
    std::function<void()> waiting_;
};

} // namespace hexscope::app
