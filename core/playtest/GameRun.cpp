#include "core/playtest/GameRun.h"

#include <QFileInfo>

#include <utility>

namespace raptor {
namespace {

constexpr int keptOutput = 4000;
/// The port looks at the key only 8 times a second during its film, and its menus wait for the release.
constexpr std::chrono::milliseconds enterDownTime{150};
constexpr std::chrono::milliseconds enterUpTime{100};
/// 20 seconds. The game does not say when the level starts, and Enter does nothing there.
constexpr int mostPresses = 80;
/// For the window to appear. On Wayland it may never be one that takes keys.
constexpr std::chrono::seconds windowPatience{10};
constexpr std::chrono::seconds atOnce{3};

} // namespace

GameRun::GameRun(std::unique_ptr<StagedGame> staged, std::function<void(const GameOutcome&)> onEnd,
                 std::function<void(const QString&)> onInstructions)
    : staged_(std::move(staged)), onEnd_(std::move(onEnd)), onInstructions_(std::move(onInstructions)) {
    const LaunchCommand& command = staged_->command();
    const QString name = QFileInfo(command.program).fileName();
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    process_.setProcessEnvironment(command.environment);
    process_.setWorkingDirectory(command.workingFolder);

    QObject::connect(&process_, &QProcess::readyRead, &process_, [this] { readOutput(); });
    QObject::connect(&process_, &QProcess::errorOccurred, &process_, [this, name](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish({QString("%1 could not be started (%2). Check the program in the launch profile.")
                        .arg(name, process_.errorString())});
        }
    });
    QObject::connect(&process_, &QProcess::finished, &process_, [this, name](int code, QProcess::ExitStatus status) {
        readOutput();
        using enum GameEnding::Cause;
        const GameEnding::Cause ownCause = status == QProcess::CrashExit ? Crash : Exit;
        finish(explainEnding({name, wasStopped_ ? Stop : ownCause, code, elapsed() < atOnce,
                              QString::fromLocal8Bit(output_), staged_->dosOutput()},
                             staged_->errors()));
    });
    QObject::connect(&process_, &QProcess::started, &process_, [this] { startPressing(); });
    QObject::connect(&keyTimer_, &QTimer::timeout, &process_, [this] { pressOrRelease(); });
    keyTimer_.setSingleShot(true);
    keyTimer_.setTimerType(Qt::PreciseTimer);
    instruct(staged_->instructions());
    clock_.start();
    process_.start(command.program, command.arguments);
}

GameRun::~GameRun() {
    process_.disconnect();
    // The game has to be gone before its files are removed.
    process_.kill();
    process_.waitForFinished();
}

void GameRun::stop() {
    wasStopped_ = true;
    process_.kill();
}

void GameRun::startPressing() {
    window_ = staged_->isEnterEnough() ? GameWindow::of(process_.processId()) : nullptr;
    if (window_) {
        instruct(staged_->instructions(Guidance::EditorPresses));
        keyTimer_.start(enterUpTime);
    }
}

void GameRun::pressOrRelease() {
    if (isEnterDown_) {
        window_->setEnter(false);
        isEnterDown_ = false;
    } else if (staged_->hasLoadedLevel()) {
        instruct(staged_->instructions(Guidance::Arrived));
        return;
    } else if (presses_ < mostPresses && window_->setEnter(true)) {
        isEnterDown_ = true;
        ++presses_;
    } else if (presses_ == mostPresses || elapsed() > windowPatience) {
        instruct(staged_->instructions(presses_ > 0 ? Guidance::EditorHasPressed : Guidance::UserPresses));
        return;
    }
    keyTimer_.start(isEnterDown_ ? enterDownTime : enterUpTime);
}

void GameRun::instruct(const QString& text) const {
    if (onInstructions_) {
        onInstructions_(text);
    }
}

void GameRun::readOutput() {
    output_ = (output_ + process_.readAll()).right(keptOutput);
}

void GameRun::finish(GameOutcome outcome) {
    keyTimer_.stop();
    // Not inside a signal of the process, nor inside the constructor: the callback may destroy this object.
    QTimer::singleShot(0, &process_, [this, ended = std::move(outcome)] {
        staged_.reset();
        if (const auto onEnd = std::exchange(onEnd_, nullptr)) {
            onEnd(ended);
        }
    });
}

} // namespace raptor
