#pragma once

#include <atomic>
#include <functional>

namespace raptor {

/// How the pilots' work is done. It has no bearing on the results.
struct Effort {
    /// The caller's own included. 0 is one for each core.
    int threads = 1;
    /// Set it on any thread, and the work gives up within a millisecond or so.
    const std::atomic<bool>* cancelled = nullptr;

    bool isCancelled() const { return cancelled && cancelled->load(std::memory_order_relaxed); }
    int threadCount() const;
    /// Calls `work` with each of 0..count-1, on all the threads. False if it was cancelled.
    bool share(int count, const std::function<void(int)>& work) const;
};

} // namespace raptor
