#pragma once

#include "core/playtest/GameRun.h"
#include "widgets/document/Session.h"

#include <QLabel>

namespace raptor {

/// Starts the real game on the current level. While it runs, this bar says what to press in it.
class PlayTestBar : public QWidget {
    Q_OBJECT

public:
    /// The commands are bound to `owner`. `focusRow` gives the row that "Test from This Row" and "Watch in Game" mean.
    PlayTestBar(Session& session, QWidget* owner, std::function<int()> focusRow);

signals:
    void started();

private:
    void request(PlayTest test);
    /// The first test, while no program is chosen.
    void offerProgramFor(const PlayTest& test);
    void start(const PlayTest& test);
    void finish(const GameOutcome& outcome);

    Session& session_;
    QLabel* instructions_;
    std::unique_ptr<GameRun> run_;
};

} // namespace raptor
