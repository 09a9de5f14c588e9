#pragma once

#include "core/playtest/GameRun.h"
#include "widgets/document/Session.h"

#include <QElapsedTimer>
#include <QLabel>

namespace raptor {

/// Starts the real game on the current level. While it runs, this bar says what to press in it.
class PlayTestBar : public QWidget {
    Q_OBJECT

public:
    /// The commands are bound to `owner`. `focusRow` gives the row that "Test from This Row" means.
    PlayTestBar(Session& session, QWidget* owner, std::function<int()> focusRow);

signals:
    void started();

private:
    void request(PlayTest test);
    void start(PlayTest test);
    void finish(const GameOutcome& outcome);

    Session& session_;
    QLabel* instructions_;
    QElapsedTimer clock_;
    std::unique_ptr<GameRun> run_;
};

} // namespace raptor
