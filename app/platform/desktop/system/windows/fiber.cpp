#include "platform/system/fiber.hpp"

#include <windows.h>

#include <new>
#include <utility>

namespace hexscope::app {

struct Fiber::State {
    std::function<void()> body;
    void* own = nullptr;
    void* caller = nullptr;

    /// To return from it would end the thread.
    static void WINAPI run(void* opaque) {
        State& state = *static_cast<State*>(opaque);
        state.body();
        SwitchToFiber(state.caller);
    }
};

Fiber::Fiber(std::function<void()> body) : state_(std::make_unique<State>()) {
    state_->body = std::move(body);
    state_->own = CreateFiberEx(0, stack_bytes, FIBER_FLAG_FLOAT_SWITCH, State::run, state_.get());
    if (state_->own == nullptr) {
        throw std::bad_alloc();
    }
}

Fiber::~Fiber() { DeleteFiber(state_->own); }

void Fiber::resume() {
    static thread_local void* const thread = ConvertThreadToFiberEx(nullptr, FIBER_FLAG_FLOAT_SWITCH);
    static thread_local void* running = thread;
    state_->caller = std::exchange(running, state_->own);
    SwitchToFiber(state_->own);
    running = state_->caller;
}

void Fiber::suspend() { SwitchToFiber(state_->caller); }

} // namespace hexscope::app
