#include "core/pilot/Effort.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace raptor {

int Effort::threadCount() const {
    return std::max(threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency()), 1);
}

bool Effort::share(int count, const std::function<void(int)>& work) const {
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        for (int index = next++; index < count && !isCancelled(); index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers(std::clamp(count, 1, threadCount()) - 1);
    std::ranges::generate(helpers, [&] { return std::async(std::launch::async, takeTurns); });
    takeTurns();
    std::ranges::for_each(helpers, &std::future<void>::get);
    return !isCancelled();
}

} // namespace raptor
