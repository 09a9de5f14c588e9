#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace raptor {

/// Work that brings a widget up to date, put off until changes pause and the widget is on show. It keeps slow views
/// out of the way of a brush stroke.
class Deferred : public QObject {
public:
    Deferred(QWidget* owner, std::function<void()> work, int delayMs = 0);

    void request();
    /// Does requested work at once.
    void flush();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* owner_;
    std::function<void()> work_;
    QTimer timer_;
    bool isDue_ = true;
};

/// A place for a panel that may never be looked at. It is made when that place is first shown.
QWidget* madeWhenShown(std::function<QWidget*()> make);

} // namespace raptor
