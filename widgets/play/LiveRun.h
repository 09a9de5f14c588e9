#pragma once

#include "core/sim/Run.h"
#include "widgets/shared/playback/Controls.h"
#include "widgets/shared/playback/FlightSound.h"

#include <QElapsedTimer>
#include <QTimer>

namespace raptor {

/// A run going on at the game's speed, with its sound. A slow computer slows it, as it does the game.
class LiveRun : public QObject {
    Q_OBJECT

public:
    /// `map` chooses the song. `watched` is a script that begins as the run does, and flies on until takeOver().
    LiveRun(Run run, std::string map, std::optional<InputScript> watched, AudioPlayer& audio);

    const Run& run() const { return run_; }
    HeldInput& input() { return input_; }
    bool isFlying() const { return timer_.isActive(); }
    bool isWatching() const { return watched_.has_value(); }
    /// Whether the user has flown a frame of it.
    bool isTheUsers() const { return isTheUsers_; }

    void resume();
    /// Also lets go of every key.
    void pause();
    void takeOver();
    /// Goes back, and pauses.
    void rewind(int frames);

signals:
    void frameChanged();
    void stateChanged();

private:
    void playFrame();

    Run run_;
    std::string map_;
    std::optional<InputScript> watched_;
    bool isTheUsers_ = false;
    HeldInput input_;
    FlightSound sound_;
    QTimer timer_;
    QElapsedTimer clock_;
    /// When the next frame is due on the clock, in milliseconds.
    double due_ = 0;
};

} // namespace raptor
