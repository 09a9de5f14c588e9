#include "widgets/kit/Deferred.h"

#include <QEvent>

namespace raptor {

Deferred::Deferred(QWidget* owner, std::function<void()> work, int delayMs) : owner_(owner), work_(std::move(work)) {
    timer_.setSingleShot(true);
    timer_.setInterval(delayMs);
    connect(&timer_, &QTimer::timeout, this, &Deferred::flush);
    owner->installEventFilter(this);
}

void Deferred::request() {
    isDue_ = true;
    if (owner_->isVisible() && !timer_.isActive()) {
        timer_.start();
    }
}

void Deferred::flush() {
    timer_.stop();
    if (std::exchange(isDue_, false)) {
        work_();
    }
}

bool Deferred::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show) {
        flush();
    }
    return false;
}

} // namespace raptor
