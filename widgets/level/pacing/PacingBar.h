#pragma once

#include "widgets/document/RatingMonitor.h"
#include "widgets/document/Runs.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/ElidedLabel.h"

#include <QToolButton>

namespace raptor {

/// How hard the current level is and whether it can be won, in a line, with the proof to watch.
class PacingBar : public QWidget {
    Q_OBJECT

public:
    PacingBar(const Document& document, Selection& selection, RatingMonitor& ratings, Runs& runs);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent*) override { ratings_.setPacingShown(true); }
    void hideEvent(QHideEvent*) override { ratings_.setPacingShown(false); }

private:
    const LevelRating* current() const;
    void showRating();
    void listGhosts();
    void watch();
    void showObstacles();

    const Document& document_;
    Selection& selection_;
    RatingMonitor& ratings_;
    Runs& runs_;
    ElidedLabel* headline_ = new ElidedLabel;
    QToolButton* obstacles_;
    QToolButton* watch_;
    ChoiceBox* ghost_;
    /// By the box's values. The first stands for whichever level is current.
    std::vector<std::optional<LevelVersion>> ghosts_;
    /// The names that the box shows.
    Labels labels_;
};

} // namespace raptor
