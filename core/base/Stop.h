#pragma once

#include <atomic>
#include <exception>

namespace raptor {

/// Ends work that nobody waits for any more. It is no Error, so nothing takes it for bad input.
class Stopped : public std::exception {
public:
    const char* what() const noexcept override { return "stopped"; }
};

/// While it lives, any thread can stop the long work of this thread by setting `flag`.
class StopScope {
public:
    explicit StopScope(const std::atomic<bool>& flag);
    ~StopScope();
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;

private:
    const std::atomic<bool>* outer_;
};

/// For each turn of a long loop that only reads and computes. Outside a StopScope it does nothing.
void throwIfStopped();

} // namespace raptor
