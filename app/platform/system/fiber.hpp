#pragma once

#include <functional>
#include <memory>

namespace hexscope::app {

/// A function with a stack of its own, as large as a thread's, which runs only when it is resumed.
class Fiber {
public:
    /// The function must not throw.
    explicit Fiber(std::function<void()> body);
    ~Fiber();
    Fiber(const Fiber&) = delete;
    Fiber& operator=(const Fiber&) = delete;

    /// Returns when the function suspends or ends. Requires that it has not ended.
    void resume();

    /// For the function.
    void suspend();

private:
    static constexpr std::size_t stack_bytes = std::size_t{8} << 20U;

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hexscope::app
