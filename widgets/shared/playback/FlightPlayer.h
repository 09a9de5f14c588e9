#pragma once

#include "core/sim/Timeline.h"

#include <QElapsedTimer>
#include <QTimer>

namespace raptor {

struct FrameRange {
    int first = 1;
    int last = 1;

    bool operator==(const FrameRange&) const = default;
};

/// The playhead of a flight: it moves at the game's speed, and stays on its frame when the flight is exchanged.
class FlightPlayer : public QObject {
    Q_OBJECT

public:
    explicit FlightPlayer(QObject* parent = nullptr);

    /// Both are null when there is nothing to fly.
    const Timeline* timeline() const { return timeline_.get(); }
    const Flight* flight() const { return flight_ ? &*flight_ : nullptr; }
    void setTimeline(std::shared_ptr<const Timeline> timeline);

    int frame() const { return std::min(frame_, lastFrame()); }
    int lastFrame() const { return timeline_ ? std::max(1, timeline_->lastFrame()) : 1; }
    void seek(int frame);

    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    const std::optional<FrameRange>& loop() const { return loop_; }
    void setLoop(std::optional<FrameRange> loop);

signals:
    void timelineChanged();
    void frameChanged();
    /// Playing started or stopped, changed its speed or jumped: whatever runs alongside must catch up.
    void transportChanged();

private:
    void advance();
    void show(int frame);
    void restartClock();

    std::shared_ptr<const Timeline> timeline_;
    std::optional<Flight> flight_;
    /// It may lie past the end for a while, so that an edit which shortens the flight does not move the playhead.
    int frame_ = 1;
    double speed_ = 1;
    std::optional<FrameRange> loop_;
    QTimer timer_;
    QElapsedTimer clock_;
    int clockStartFrame_ = 1;
};

} // namespace raptor
