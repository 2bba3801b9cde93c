#include "workspace/prompts.hpp"

#include "workspace/workspace.hpp"

namespace hexscope::app {

Prompts::Prompts(Workspace& owner) : WorkspacePart(owner) { routes().add<SendReply>(*this); }

void Prompts::ask(Prompt prompt) {
    workspace().edits().abandon();
    workspace().saving().close_file_request();
    current_ = std::move(prompt);
}

void Prompts::apply(const SendReply& action) {
    const std::optional<Prompt> prompt = std::exchange(current_, {});
    if (!prompt) {
        return;
    }
    const auto chosen = std::ranges::find(prompt->choices.begin(), prompt->choices.end() - 1, action.reply,
                                          &Prompt::Choice::reply);
    if (chosen->reply == Reply::cancel) {
        drop_waiting_work();
    }
    if (chosen->act) {
        chosen->act();
    }
}

void Prompts::resume() {
    if (const std::function<void()> next = std::exchange(waiting_, {})) {
        next();
    }
}

Prompt Prompts::save_first(const std::string& title, Action save) {
    return {"Save the changes to " + shortened(title, 36) + '?',
            "They are lost if you go on without saving.",
            {{"Save", Reply::yes, [this, save = std::move(save)] { workspace().dispatch(save); }},
             {"Don't save", Reply::no, [this] { resume(); }},
             {"Cancel", Reply::cancel}}};
}

void Prompts::after_saving_edits(std::function<void()> next) {
    waiting_ = std::move(next);
    workspace().map().is_modified() ? ask(save_first(workspace().title(), Save{})) : resume();
}

void Prompts::after_asking_features(Occasion occasion, const std::function<void()>& next) {
    for (const auto& feature : workspace().features()) {
        if (std::optional<Prompt> prompt = feature->prompt_before(occasion)) {
            waiting_ = next;
            ask(std::move(*prompt));
            return;
        }
    }
    next();
}

} // namespace hexscope::app
