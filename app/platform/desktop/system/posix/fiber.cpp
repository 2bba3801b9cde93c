#include "platform/system/fiber.hpp"

#include <ucontext.h>

#include <array>

namespace hexscope::app {

struct Fiber::State {
    using Stack = std::array<char, stack_bytes>; // Pages that are never touched cost nothing.

    static inline State* resumed = nullptr; // makecontext cannot pass a pointer.

    std::function<void()> body;
    std::unique_ptr<Stack> stack = std::make_unique_for_overwrite<Stack>();
    ucontext_t own{};
    ucontext_t caller{};
};

Fiber::Fiber(std::function<void()> body) : state_(std::make_unique<State>()) {
    state_->body = std::move(body);
    getcontext(&state_->own);
    state_->own.uc_stack.ss_sp = state_->stack.get();
    state_->own.uc_stack.ss_size = stack_bytes;
    state_->own.uc_link = &state_->caller;
    makecontext(
        &state_->own, [] { State::resumed->body(); }, 0);
}

Fiber::~Fiber() = default;

void Fiber::resume() {
    State::resumed = state_.get();
    swapcontext(&state_->caller, &state_->own);
}

void Fiber::suspend() { swapcontext(&state_->own, &state_->caller); }

} // namespace hexscope::app
