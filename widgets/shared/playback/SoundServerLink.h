#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>

namespace raptor {

/// When PulseAudio goes away, Qt 6.4 tries it once more after 3 s, and then never again. This asks it to try later too.
class SoundServerLink : public QObject {
public:
    SoundServerLink();

    /// Call it when a device did not open. True if Qt had given up, and has now tried again.
    bool renew();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Qt's own, which shows itself only when it is told of the failure.
    QPointer<QObject> engine_;
    QElapsedTimer sinceFailure_;
};

} // namespace raptor
