#include "widgets/kit/Progress.h"

#include "tests/window_support/WindowTest.h"
#include "widgets/kit/ElidedLabel.h"

#include <QApplication>
#include <QDir>
#include <QLockFile>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

#include <future>
#include <thread>

namespace raptor::test {
namespace {

using enum Command;

/// Work is held up by a gate or a lock until the test lets it go, so nothing here depends on speed.
class Progress : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        openSmall();
    }

    /// Runs `act` once, when the progress dialog is on show.
    void onceWaiting(std::function<void()> act) {
        QObject::connect(&watch_, &QTimer::timeout, [this, act = std::move(act)] {
            if (qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                watch_.stop();
                act();
            }
        });
        watch_.start(10);
    }

    void paint() {
        pickTile(2);
        click(cell(1, 135));
    }

    QStringList files() const { return QDir(gameFolder()).entryList(QDir::AllEntries | QDir::Hidden); }

    std::promise<void> gate;
    std::shared_future<void> opened = gate.get_future().share();

private:
    QTimer watch_;
};

TEST_F(Progress, SlowWorkShowsItsLabelAsTextAndGivesItsResult) {
    onceWaiting([this] {
        EXPECT_TRUE(showsLabel("Reading <b>hit.mid"));
        EXPECT_EQ(control<QProgressBar>("Reading <b>hit.mid").maximum(), 0);
        gate.set_value();
    });
    const auto work = [opened = opened] {
        opened.wait();
        return 42;
    };
    EXPECT_EQ(awaitResult(readingLabel(path("<b>hit.mid")), work), 42);
}

TEST_F(Progress, CancelEndsTheCommandAtOnceAndWithoutAMessage) {
    bool wentOn = false;
    editor->actions.bind(ImportMod, &editor->window, [&] {
        awaitWork("Reading", [opened = opened] { opened.wait(); });
        wentOn = true;
    });
    onceWaiting([] { key("Esc"); });
    run(ImportMod);
    gate.set_value();
    EXPECT_FALSE(wentOn);
    EXPECT_EQ(takeErrors(), QStringList());
}

TEST_F(Progress, WorkThatReportsMovesTheBarAndHearsOfCancel) {
    onceWaiting([] {
        auto& bar = control<QProgressBar>("Counting");
        waitUntil([&] { return bar.maximum() > 0; });
        EXPECT_EQ(bar.value() * 4, bar.maximum());
        pushButton("Cancel");
    });
    EXPECT_FALSE(runWithProgress("Counting", [](const ProgressReport& report) {
        while (report(0.25)) {
            std::this_thread::yield();
        }
    }));
}

TEST_F(Progress, TheWindowStaysAliveWhileCancelledWorkRunsOut) {
    QTimer stopping;
    QObject::connect(&stopping, &QTimer::timeout, [&] {
        if (showsLabel("Stopping")) {
            stopping.stop();
            gate.set_value();
        }
    });
    onceWaiting([&] {
        pushButton("Cancel");
        stopping.start(10);
    });
    EXPECT_FALSE(runWithProgress("Waiting", [this](const ProgressReport&) { opened.wait(); }));
}

TEST_F(Progress, ASlowSaveFinishes) {
    paint();
    QLockFile lock(gameFolder() + "/.raptor-save.lock");
    ASSERT_TRUE(lock.tryLock());
    onceWaiting([&] { lock.unlock(); });
    run(Save);
    EXPECT_EQ(onDisk(), project());
    EXPECT_FALSE(editor->window.isWindowModified());
}

TEST_F(Progress, ACancelledSaveWritesNothingAndKeepsTheWindowOpen) {
    const Project original = project();
    const QStringList before = files();
    paint();
    QLockFile lock(gameFolder() + "/.raptor-save.lock");
    ASSERT_TRUE(lock.tryLock());
    onceWaiting([&] {
        pushButton("Cancel");
        lock.unlock();
    });
    run(Quit, {"Save"});
    EXPECT_TRUE(editor->window.isVisible());
    EXPECT_TRUE(editor->window.isWindowModified());
    EXPECT_TRUE(std::ranges::any_of(editor->window.findChildren<ElidedLabel*>(), [](const ElidedLabel* label) {
        return label->text().startsWith("The save was cancelled");
    }));
    EXPECT_EQ(files(), before);
    EXPECT_EQ(onDisk(), original);

    run(Save);
    EXPECT_EQ(onDisk(), project());
}

} // namespace
} // namespace raptor::test
