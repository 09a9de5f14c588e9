#include "widgets/kit/Deferred.h"

#include "widgets/kit/Layouts.h"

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

QWidget* madeWhenShown(std::function<QWidget*()> make) {
    QWidget* holder = wrap(column({}, 0, 0));
    auto* making = new Deferred(holder, [holder, make = std::move(make)] {
        QWidget* panel = make();
        holder->layout()->addWidget(panel);
        panel->show();
        // The Tab key would come to a latecomer last.
        holder->setFocusPolicy(Qt::TabFocus);
        QWidget* previous = holder;
        for (QWidget* part : QWidgetList{panel} + panel->findChildren<QWidget*>()) {
            if ((part->focusPolicy() & Qt::TabFocus) != 0 && !part->focusProxy() &&
                part->window() == holder->window()) {
                QWidget::setTabOrder(std::exchange(previous, part), part);
            }
        }
        holder->setFocusPolicy(Qt::NoFocus);
    });
    making->setParent(holder);
    return holder;
}

} // namespace raptor
