#include "core/base/Stop.h"

#include <utility>

namespace raptor {
namespace {

const std::atomic<bool>*& stopFlag() {
    thread_local const std::atomic<bool>* flag = nullptr;
    return flag;
}

} // namespace

StopScope::StopScope(const std::atomic<bool>& flag) : outer_(std::exchange(stopFlag(), &flag)) {}

StopScope::~StopScope() {
    stopFlag() = outer_;
}

void throwIfStopped() {
    if (const std::atomic<bool>* flag = stopFlag(); flag && flag->load(std::memory_order_relaxed)) {
        throw Stopped();
    }
}

} // namespace raptor
