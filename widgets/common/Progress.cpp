#include "widgets/common/Progress.h"

#include "widgets/common/Layouts.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace raptor {

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const ProgressReport&)>& work) {
    using namespace std::chrono_literals;
    constexpr int steps = 1000;
    std::atomic<double> done = 0;
    std::atomic<bool> isCancelled = false;
    const ProgressReport report = [&](double part) {
        done = part;
        return !isCancelled;
    };
    std::future<void> result = std::async(std::launch::async, work, report);

    if (result.wait_for(150ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        dialog.setWindowTitle(label);
        dialog.setLabel(plainLabel(label));
        dialog.setMaximum(steps);
        dialog.setAutoReset(false);
        dialog.setMinimumWidth(340);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (result.wait_for(0s) == std::future_status::ready) {
                dialog.accept();
            } else {
                dialog.setValue(static_cast<int>(done * steps));
            }
        });
        poll.start(30ms);
        dialog.exec();
        isCancelled = dialog.wasCanceled() || result.wait_for(0s) != std::future_status::ready;
    }
    result.get();
    return !isCancelled;
}

} // namespace raptor
