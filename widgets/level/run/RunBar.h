#pragma once

#include "widgets/kit/ElidedLabel.h"
#include "widgets/level/preview/LevelFlight.h"

namespace raptor {

/// The totals of the current level's last run, and what can be done with it. It is there only while there is a run.
class RunBar : public QWidget {
    Q_OBJECT

public:
    /// The commands are bound to `owner`.
    RunBar(const Selection& selection, Runs& runs, LevelFlight& flight, Actions& actions, QWidget* owner);

signals:
    void previewWanted();

private:
    void showRun();

    const Selection& selection_;
    const Runs& runs_;
    const LevelFlight& flight_;
    ElidedLabel* totals_ = new ElidedLabel;
};

} // namespace raptor
