#include "widgets/kit/Progress.h"

#include "core/base/Stop.h"

#include <QApplication>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <atomic>
#include <future>

namespace raptor {
namespace {

using namespace std::chrono_literals;

/// Long enough that an ordinary save or import flashes no dialog.
constexpr auto quietWait = 400ms;

enum class Cancel { Offered, Done };

/// Not the active window: just after a file dialog has closed there is none.
QWidget* frontWindow() {
    if (QWidget* modal = QApplication::activeModalWidget()) {
        return modal;
    }
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto main =
        std::ranges::find_if(windows, [](const QWidget* window) { return window->inherits("QMainWindow"); });
    return main == windows.end() ? nullptr : *main;
}

/// False if the user cancelled.
bool waitFor(const std::future<void>& result, const QString& label, const std::atomic<double>& done,
             Cancel cancel = Cancel::Offered) {
    if (result.wait_for(quietWait) == std::future_status::ready) {
        return true;
    }
    constexpr int steps = 1000;
    QProgressDialog dialog(frontWindow());
    auto* text = new QLabel(&dialog);
    text->setTextFormat(Qt::PlainText);
    text->setText(label);
    auto* bar = new QProgressBar(&dialog);
    bar->setAccessibleName(label);
    bar->setMaximum(0);
    dialog.setLabel(text);
    dialog.setBar(bar);
    dialog.setWindowTitle(label);
    dialog.setMinimumWidth(420);
    if (cancel == Cancel::Done) {
        dialog.setCancelButton(nullptr);
    }

    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (result.wait_for(0s) == std::future_status::ready) {
            dialog.accept();
        } else if (done > 0) {
            bar->setMaximum(steps);
            bar->setValue(static_cast<int>(done * steps));
        }
    });
    poll.start(30ms);
    return dialog.exec() == QDialog::Accepted && !dialog.wasCanceled();
}

} // namespace

bool runWithProgress(const QString& label, const std::function<void(const ProgressReport&)>& work) {
    std::atomic<double> done = 0;
    std::atomic<bool> isCancelled = false;
    const ProgressReport report = [&](double part) {
        done = part;
        return !isCancelled;
    };
    std::future<void> result = std::async(std::launch::async, work, report);
    isCancelled = !waitFor(result, label, done);
    // Work can be slow to notice, as a save is while it waits for another program's lock.
    while (result.wait_for(0s) != std::future_status::ready) {
        waitFor(result, QCoreApplication::translate("Progress", "Stopping"), 0, Cancel::Done);
    }
    result.get();
    return !isCancelled;
}

void awaitWork(const QString& label, std::function<void()> work) {
    const auto isCancelled = std::make_shared<std::atomic<bool>>(false);
    std::packaged_task<void()> task([isCancelled, run = std::move(work)] {
        const StopScope scope(*isCancelled);
        run();
    });
    std::future<void> result = task.get_future();
    // Not the global pool, which Qt's own painting waits for.
    QThread* thread = QThread::create(std::move(task));
    thread->setParent(qApp);
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, thread, [thread] { thread->wait(); });
    thread->start();
    if (!waitFor(result, label, 0)) {
        *isCancelled = true;
        throw Cancelled();
    }
    result.get();
}

QString readingLabel(const QString& path) {
    return QCoreApplication::translate("Progress", "Reading %1").arg(QFileInfo(path).fileName());
}

} // namespace raptor
