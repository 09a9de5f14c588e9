#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/ProblemMonitor.h"
#include "widgets/document/Selection.h"
#include "widgets/shared/playback/AudioPlayer.h"
#include "widgets/shared/playback/FlightPlayer.h"

namespace raptor {

/// A player that flies the current level as it is being edited, with its song.
class LevelFlight : public FlightPlayer {
    Q_OBJECT

public:
    LevelFlight(const Document& document, const Selection& selection, const ProblemMonitor& problems, Actions& actions,
                AudioPlayer& audio, QObject* parent = nullptr);

    /// Whether the timeline shows the latest edit.
    bool isCurrent() const { return !delay_.isActive() && !worker_.isBusy(); }

    // What-ifs take effect from the present frame on.
    void movePlayer(Pixel centre);
    void destroyActor(ActorId actor);
    void destroyCell(CellPos cell);
    void forgetWhatIfs();

    void followWithMusic();

private:
    FlightOptions options() const;
    void flySoon();
    void fly();

    const Document& document_;
    const Selection& selection_;
    const ProblemMonitor& problems_;
    Actions& actions_;
    AudioPlayer& audio_;
    WhatIf whatIf_;
    /// By id, since an edit renumbers the actors.
    std::map<ActorId, int> destroyed_;
    Engine engine_ = Engine::Port;
    bool hasSoundDevice_ = true;
    QTimer delay_;
    Worker worker_;
};

} // namespace raptor
