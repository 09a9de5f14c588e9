#pragma once

#include "core/playtest/GameOutcome.h"
#include "core/playtest/GameWindow.h"
#include "core/playtest/StagedGame.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

#include <chrono>
#include <functional>

namespace raptor {

/// Runs a staged game, and presses Enter in it where that is possible and safe. It needs an event loop. Destroying it
/// ends the game, without a call of `onEnd`.
class GameRun {
public:
    /// `onEnd` is called once, from the event loop, after the staged copy is gone. It may destroy this object.
    /// `onInstructions` gets what to show while the game runs, at once and whenever that changes.
    GameRun(std::unique_ptr<StagedGame> staged, std::function<void(const GameOutcome&)> onEnd,
            std::function<void(const QString&)> onInstructions = {});
    GameRun(const GameRun&) = delete;
    GameRun& operator=(const GameRun&) = delete;
    ~GameRun();

    bool isRunning() const { return staged_ != nullptr; }
    void stop();

private:
    void startPressing();
    void pressOrRelease();
    void instruct(const QString& text) const;
    std::chrono::milliseconds elapsed() const { return std::chrono::milliseconds(clock_.elapsed()); }
    void readOutput();
    void finish(GameOutcome outcome);

    std::unique_ptr<StagedGame> staged_;
    std::function<void(const GameOutcome&)> onEnd_;
    std::function<void(const QString&)> onInstructions_;
    QProcess process_;
    QByteArray output_;
    QElapsedTimer clock_;
    bool wasStopped_ = false;

    std::unique_ptr<GameWindow> window_;
    QTimer keyTimer_;
    int presses_ = 0;
    bool isEnterDown_ = false;
};

} // namespace raptor
