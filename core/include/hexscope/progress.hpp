// How a caller follows long work, and stops it.

#pragma once

#include <cstdint>
#include <functional>

namespace hexscope {

/// Is told the share of the work that is done, from 0 to 1, and returns false to stop it. May be empty.
using KeepGoing = std::function<bool(double)>;

/// While one exists, the library calls its function now and then from long work on this thread: whatever
/// walks, changes, reads or encodes a map. The function may let other work run, or throw to abandon the work;
/// a map that was being changed is then half changed, so work on a copy. The newest hook hides the others.
///
///     const CheckpointHook hook([&] { if (cancelled) throw Cancelled{}; });
///     check_symmetry(map, symmetry);
class CheckpointHook {
public:
    /// With no function, it only hides. Hooks must end in the reverse order of their making. O(1).
    explicit CheckpointHook(std::function<void()> call = {});
    ~CheckpointHook();
    CheckpointHook(const CheckpointHook&) = delete;
    CheckpointHook& operator=(const CheckpointHook&) = delete;

private:
    friend void checkpoint(std::int64_t steps);

    static constexpr std::int64_t steps_between_calls = 8192;

    void call();

    static inline thread_local CheckpointHook* current = nullptr;

    std::function<void()> call_;
    CheckpointHook* hidden_;
    std::int64_t steps_left_ = steps_between_calls;
};

/// Counts work for this thread's `CheckpointHook`; a step is about a cell's worth. Never call it with a lock
/// held, or from a C library's callback. O(1), plus the hook's function.
inline void checkpoint(std::int64_t steps = 1) {
    if (CheckpointHook* hook = CheckpointHook::current) {
        hook->steps_left_ -= steps;
        if (hook->steps_left_ <= 0) {
            hook->call();
        }
    }
}

} // namespace hexscope
