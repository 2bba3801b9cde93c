// WebAssembly cannot switch stacks. Binaryen's Asyncify pass, which make_page.sh runs, lets every function
// that may be below `suspend` save its locals and return, and later go back to where it was.

#include "platform/system/fiber.hpp"

#include <emscripten/stack.h>

#include <array>
#include <cstdint>

#define HEXSCOPE_ASYNCIFY(name) [[clang::import_module("asyncify"), clang::import_name(name)]]

extern "C" {
HEXSCOPE_ASYNCIFY("start_unwind") void start_unwind(char** room);
HEXSCOPE_ASYNCIFY("stop_unwind") void stop_unwind();
HEXSCOPE_ASYNCIFY("start_rewind") void start_rewind(char** room);
HEXSCOPE_ASYNCIFY("stop_rewind") void stop_rewind();
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): Emscripten's name
void _emscripten_stack_restore(std::uintptr_t pointer);
}

namespace hexscope::app {

struct Fiber::State {
    struct Memory {
        std::array<char, std::size_t{1} << 20U> locals; // As much as the browser's own stack holds.
        alignas(16) std::array<char, stack_bytes> stack;
    };

    std::function<void()> body;
    std::unique_ptr<Memory> memory = std::make_unique_for_overwrite<Memory>();
    std::array<char*, 2> free_room{memory->locals.data(), memory->locals.data() + memory->locals.size()};
    std::uintptr_t stack_pointer = reinterpret_cast<std::uintptr_t>(memory->stack.data()) + stack_bytes;
    bool is_suspended = false;
};

Fiber::Fiber(std::function<void()> body) : state_(std::make_unique<State>()) {
    state_->body = std::move(body);
}

Fiber::~Fiber() = default;

// Asyncify knows these two by what they call, and leaves them as they are. So they must not be inlined.

[[gnu::noinline]] void Fiber::resume() {
    const std::uintptr_t callers = emscripten_stack_get_current();
    _emscripten_stack_restore(state_->stack_pointer);
    if (state_->is_suspended) {
        start_rewind(state_->free_room.data());
    }
    state_->body();
    if (state_->is_suspended) {
        stop_unwind();
    }
    _emscripten_stack_restore(callers);
}

[[gnu::noinline]] void Fiber::suspend() {
    // It is called once to leave, and again on the way back.
    state_->is_suspended = !state_->is_suspended;
    if (state_->is_suspended) {
        state_->stack_pointer = emscripten_stack_get_current();
        start_unwind(state_->free_room.data());
    } else {
        stop_rewind();
    }
}

} // namespace hexscope::app
