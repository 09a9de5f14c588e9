#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/ProblemMonitor.h"
#include "widgets/document/Runs.h"
#include "widgets/document/Selection.h"
#include "widgets/shared/playback/FlightPlayer.h"
#include "widgets/shared/playback/FlightSound.h"

namespace raptor {

/// A player that flies the current level as it is being edited, with its song: the reference flight, or the last run.
class LevelFlight : public FlightPlayer {
    Q_OBJECT

public:
    LevelFlight(const Document& document, const Selection& selection, const ProblemMonitor& problems, const Runs& runs,
                Actions& actions, AudioPlayer& audio, QObject* parent = nullptr);

    /// Whether the timeline shows the latest edit.
    bool isCurrent() const { return !delay_.isActive() && !worker_.isBusy(); }

    /// timeline() is one of these two. Each is null if there is nothing to fly.
    const Timeline* reference() const { return reference_.get(); }
    const Timeline* run() const { return run_.get(); }
    bool isReplaying() const { return wantsRun_ && run_; }
    void setReplaying(bool replaying);
    /// Seeks, and leaves the run if it does not reach there.
    void goTo(int frame);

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
    const Runs& runs_;
    Actions& actions_;
    AudioPlayer& audio_;
    FlightSound runSound_;
    std::shared_ptr<const Timeline> reference_;
    std::shared_ptr<const Timeline> run_;
    bool wantsRun_ = false;
    WhatIf whatIf_;
    /// By id, since an edit renumbers the actors.
    std::map<ActorId, int> destroyed_;
    Engine engine_ = Engine::Port;
    bool hasSoundDevice_ = true;
    QTimer delay_;
    Worker worker_;
};

} // namespace raptor
