#include "widgets/shared/playback/SoundServerLink.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QObject>

namespace raptor {
namespace {

/// Qt's link to the server shows itself only by the call that tells it of a failure. It lives as long as the program.
thread_local QObject* failedEngine = nullptr;
thread_local QDeadlineTimer qtsOwnAttempt;

/// An event filter would not see the objects of another thread.
bool noticeFailure(void** arguments) {
    auto* receiver = static_cast<QObject*>(arguments[0]);
    if (static_cast<QEvent*>(arguments[1])->type() == QEvent::MetaCall && receiver->inherits("QPulseAudioEngine")) {
        failedEngine = receiver;
        qtsOwnAttempt.setRemainingTime(3500);
    }
    return false;
}

} // namespace

void watchSoundServer() {
    [[maybe_unused]] static const bool isWatching =
        QInternal::registerCallback(QInternal::EventNotifyCallback, noticeFailure);
}

bool renewSoundServerLink() {
    return failedEngine && qtsOwnAttempt.hasExpired() && failedEngine->metaObject()->indexOfSlot("prepare()") >= 0 &&
           QMetaObject::invokeMethod(failedEngine, "prepare");
}

} // namespace raptor
