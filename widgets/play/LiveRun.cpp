#include "widgets/play/LiveRun.h"

#include <cmath>

namespace raptor {

LiveRun::LiveRun(Run run, std::string map, std::optional<InputScript> watched, AudioPlayer& audio)
    : run_(std::move(run)), map_(std::move(map)), watched_(std::move(watched)), sound_(audio) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &LiveRun::playFrame);
}

void LiveRun::resume() {
    if (!isFlying() && !run_.flight().isOver()) {
        sound_.start(run_.flight(), map_);
        clock_.start();
        due_ = 0;
        timer_.start(0);
    }
    emit stateChanged();
}

void LiveRun::pause() {
    timer_.stop();
    sound_.stop();
    input_ = {};
    emit stateChanged();
}

void LiveRun::takeOver() {
    if (std::exchange(watched_, std::nullopt)) {
        emit stateChanged();
    }
}

void LiveRun::rewind(int frames) {
    run_.rewind(frames);
    pause();
    emit frameChanged();
}

void LiveRun::playFrame() {
    const int played = run_.script().frames.size();
    if (watched_ && played >= watched_->frames.size()) {
        watched_.reset();
        pause();
        return;
    }
    run_.step(watched_ ? watched_->frames.at(played) : input_.take());
    isTheUsers_ = isTheUsers_ || !watched_;
    sound_.hear(run_.flight());
    emit frameChanged();
    if (run_.flight().isOver()) {
        pause();
        return;
    }
    const auto now = static_cast<double>(clock_.elapsed());
    due_ = std::max(due_ + 1000 / framesPerSecond, now);
    timer_.start(static_cast<int>(std::lround(due_ - now)));
}

} // namespace raptor
