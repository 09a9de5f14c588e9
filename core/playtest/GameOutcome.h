#pragma once

#include "core/check/Problem.h"

#include <QString>

namespace raptor {

struct GameOutcome {
    /// What went wrong and what to try. Empty if nothing points to a failure.
    QString problem;
    /// The end of what the game printed.
    QString output;
    /// One line to show where there is no problem.
    QString summary;
    /// Those that `problem` repeats. With any, the way forward is the list of problems, not the settings.
    std::vector<Problem> errors;
};

/// What can be seen of a game that is no longer running.
struct GameEnding {
    enum class Cause : std::uint8_t { Exit, Crash, Stop };

    /// The file's name.
    QString program;
    Cause cause = Cause::Exit;
    int code = 0;
    /// Too soon for anyone to have quit it.
    bool wasAtOnce = false;
    QString output;
    std::optional<QString> dosOutput;
};

GameOutcome explainEnding(const GameEnding& ending, const std::vector<Problem>& errors);

/// A line each for the first few.
QString listErrors(const std::vector<Problem>& errors);

} // namespace raptor
