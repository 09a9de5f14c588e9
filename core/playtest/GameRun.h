#pragma once

#include "core/playtest/StagedGame.h"

#include <QProcess>

#include <functional>

namespace raptor {

struct GameOutcome {
    /// What went wrong and what to try. Empty if the game ended normally or was stopped.
    QString problem;
    /// The end of what the game printed.
    QString output;
};

/// Runs a staged game. It needs an event loop. Destroying it ends the game, without a call of `onEnd`.
class GameRun {
public:
    /// `onEnd` is called once, from the event loop, after the staged copy is gone. It may destroy this object.
    GameRun(std::unique_ptr<StagedGame> staged, std::function<void(const GameOutcome&)> onEnd);
    GameRun(const GameRun&) = delete;
    GameRun& operator=(const GameRun&) = delete;
    ~GameRun();

    bool isRunning() const { return staged_ != nullptr; }
    void stop();

private:
    void readOutput();
    void finish(const QString& problem);

    std::unique_ptr<StagedGame> staged_;
    std::function<void(const GameOutcome&)> onEnd_;
    QProcess process_;
    QByteArray output_;
    bool wasStopped_ = false;
};

} // namespace raptor
