#include <hexscope/progress.hpp>

#include <utility>

namespace hexscope {

CheckpointHook::CheckpointHook(std::function<void()> call)
    : call_(std::move(call)), hidden_(std::exchange(current, call_ ? this : nullptr)) {}

CheckpointHook::~CheckpointHook() { current = hidden_; }

void CheckpointHook::call() {
    steps_left_ = steps_between_calls;
    const CheckpointHook none; // The function may itself use the library.
    call_();
}

} // namespace hexscope
