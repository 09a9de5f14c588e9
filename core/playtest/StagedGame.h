#pragma once

#include "core/playtest/LaunchProfile.h"
#include "core/playtest/PlayTest.h"
#include "core/store/Game.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace raptor {

struct LaunchCommand {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment;
    QString workingFolder;
};

/// A temporary copy of a game, ready for one play test. It removes all that it made when it is destroyed.
class StagedGame {
public:
    /// Copies the other files of `game.folder`, but for its pilots, and writes `project` beside them. Throws if the
    /// level cannot be started, the program or a file of the game is missing, or a write fails.
    StagedGame(const Game& game, const Project& project, const LaunchProfile& profile, const PlayTest& test);
    StagedGame(const StagedGame&) = delete;
    StagedGame& operator=(const StagedGame&) = delete;
    ~StagedGame();

    const LaunchCommand& command() const { return command_; }
    /// What to press in the game to reach the level.
    const QString& instructions() const { return instructions_; }

private:
    QTemporaryDir folder_;
    LaunchCommand command_;
    QString instructions_;
    /// The test pilot's file among the user's own, if it had to go there.
    QString borrowedSlot_;
};

} // namespace raptor
