#include "widgets/shared/playback/FlightPlayer.h"

namespace raptor {

FlightPlayer::FlightPlayer(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(std::chrono::milliseconds(7));
    connect(&timer_, &QTimer::timeout, this, &FlightPlayer::advance);
}

void FlightPlayer::setTimeline(std::shared_ptr<const Timeline> timeline) {
    timeline_ = std::move(timeline);
    flight_ = timeline_ ? std::optional(timeline_->at(frame_)) : std::nullopt;
    emit timelineChanged();
    emit frameChanged();
}

void FlightPlayer::seek(int frame) {
    show(std::max(frame, 1));
    restartClock();
}

void FlightPlayer::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        if (frame_ >= lastFrame() || (loop_ && (frame_ < loop_->first || frame_ >= loop_->last))) {
            show(loop_ ? loop_->first : 1);
        }
        timer_.start();
    } else {
        timer_.stop();
    }
    restartClock();
}

void FlightPlayer::setSpeed(double speed) {
    speed_ = speed;
    restartClock();
}

void FlightPlayer::setLoop(std::optional<FrameRange> loop) {
    if (std::exchange(loop_, loop) != loop) {
        emit frameChanged();
    }
}

void FlightPlayer::advance() {
    const double seconds = static_cast<double>(clock_.elapsed()) / 1000;
    const int due = clockStartFrame_ + static_cast<int>(seconds * framesPerSecond * speed_);
    const int last = loop_ ? std::min(loop_->last, lastFrame()) : lastFrame();
    if (due <= last) {
        show(due);
    } else if (loop_ && loop_->first <= last) {
        seek(loop_->first);
    } else {
        show(last);
        setPlaying(false);
    }
}

void FlightPlayer::show(int frame) {
    if (std::exchange(frame_, frame) == frame) {
        return;
    }
    if (timeline_) {
        flight_ = timeline_->at(frame_);
    }
    emit frameChanged();
}

void FlightPlayer::restartClock() {
    clockStartFrame_ = frame_;
    clock_.start();
    emit transportChanged();
}

} // namespace raptor
