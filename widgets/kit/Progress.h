#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>

namespace raptor {

/// Takes the part that is done, from 0 to 1, and gives false once the user has cancelled. At 0 the bar only shows that
/// work goes on.
using ProgressReport = std::function<bool(double)>;

/// Runs `work` on another thread while the window waits, with a progress bar and Cancel if it takes a while. Gives
/// false if it was cancelled, and throws what `work` throws.
bool runWithProgress(const QString& label, const std::function<void(const ProgressReport&)>& work);

/// Ends the command that was waiting. It is no failure, so no message is shown.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

/// The same wait for work that reports nothing. Cancel throws Cancelled at once, and `work` runs on unseen until its
/// next throwIfStopped(), so it must own all that it uses.
void awaitWork(const QString& label, std::function<void()> work);

template <typename Work>
auto awaitResult(const QString& label, Work work) {
    const auto result = std::make_shared<std::optional<decltype(work())>>();
    awaitWork(label, [result, work = std::move(work)] { result->emplace(work()); });
    return std::move(result->value());
}

/// The label for the wait on a file that is being imported.
QString readingLabel(const QString& path);

} // namespace raptor
