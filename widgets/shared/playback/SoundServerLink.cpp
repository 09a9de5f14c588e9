#include "widgets/shared/playback/SoundServerLink.h"

#include <QCoreApplication>

namespace raptor {

SoundServerLink::SoundServerLink() {
    qApp->installEventFilter(this);
}

bool SoundServerLink::renew() {
    // Qt's own attempt must be over, or there would be two connections.
    constexpr int ownAttemptMs = 3500;
    return engine_ && sinceFailure_.hasExpired(ownAttemptMs) && engine_->metaObject()->indexOfSlot("prepare()") >= 0 &&
           QMetaObject::invokeMethod(engine_, "prepare");
}

bool SoundServerLink::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MetaCall && !engine_ && watched->inherits("QPulseAudioEngine")) {
        engine_ = watched;
    }
    if (event->type() == QEvent::MetaCall && watched == engine_) {
        sinceFailure_.start();
    }
    return false;
}

} // namespace raptor
