#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Runs.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/playback/FlightPlayer.h"

#include <QLabel>
#include <QSlider>

namespace raptor {

/// The current enemy type flying by itself, over and over. It starts again at each edit.
class TestFlightPanel : public QWidget {
    Q_OBJECT

public:
    TestFlightPanel(const Document& document, const Selection& selection, Runs& runs, Actions& actions,
                    QWidget* parent = nullptr);

    const FlightPlayer& player() const { return *player_; }

signals:
    void columnChanged(int column);
    /// The picture that the flying enemy shows.
    void celChanged(int cel);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void restart();
    QString describe(const FlightSummary& summary) const;

    const Document& document_;
    const Selection& selection_;
    FlightPlayer* player_ = new FlightPlayer(this);
    QSlider* column_;
    QLabel* columnLabel_;
    QLabel* outcome_;
    bool isPaused_ = false;
    Deferred restarting_;
};

} // namespace raptor
