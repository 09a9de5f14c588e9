#pragma once

#include "core/check/Problem.h"
#include "core/playtest/LaunchCommand.h"
#include "core/playtest/PilotSlot.h"
#include "core/store/Game.h"

#include <QTemporaryDir>

namespace raptor {

/// Who presses Enter, and how far that has come.
enum class Guidance : std::uint8_t { UserPresses, EditorPresses, EditorHasPressed, Arrived };

/// A temporary copy of a game, ready for one play test. It removes all that it made when it is destroyed.
class StagedGame {
public:
    /// Copies the other files of `game.folder`, but for its pilots, and writes `project` beside them. Throws if the
    /// level cannot be started by this program, the program or a file of the game is missing, or a write fails.
    /// `probe` is a program that calls `answersAsProbe`.
    StagedGame(const Game& game, const Project& project, LaunchProfile profile, const PlayTest& test,
               const QString& probe);

    const LaunchCommand& command() const { return command_; }

    /// The errors that this test may run into.
    const std::vector<Problem>& errors() const { return errors_; }
    /// What to tell the user of them before the game starts. Empty if there are none.
    QString warning() const;

    /// What will be played, and what the user has to press for it.
    QString instructions(Guidance guidance = Guidance::UserPresses) const;
    /// Whether Enter leads to the level, and to no pilot but the test's.
    bool isEnterEnough() const { return route_ == Route::Enter; }

    /// Only Raptor Enhanced tells.
    bool hasLoadedLevel() const;
    /// What the DOS game printed. Nothing unless DOSBox was told to keep it, and did.
    std::optional<QString> dosOutput() const;

private:
    enum class Route : std::uint8_t { Recording, Enter, ChoosePilot, Menus };

    /// Gives the port a data folder inside the copy, with the user's settings and no pilot but ours.
    void redirectPort(const Project& project, const QString& data);
    Route leadToPilot(Project& staged, const LaunchProfile& profile);

    QTemporaryDir folder_;
    /// Empty unless the port was given a data folder in the copy.
    QString portData_;
    PlayTest test_;
    LaunchCommand command_;
    std::vector<Problem> errors_;
    Route route_ = Route::Recording;
    /// Among the user's own pilots, if the game looks nowhere else.
    std::optional<PilotSlot> borrowed_;
};

} // namespace raptor
