#pragma once

#include "widgets/shared/Workspace.h"
#include "widgets/shared/playback/AudioPlayer.h"

class QTabWidget;

namespace raptor {

class EffectsPage;
class InstrumentsPage;
class SongsPage;

class MusicWorkspace : public Workspace {
    Q_OBJECT

public:
    MusicWorkspace(Session& session, AudioPlayer& audio);

    void reveal(const Place& place) override;
    bool takeDrop(const QMimeData& offered) override;

private:
    QTabWidget* pages_;
    SongsPage* songs_;
    InstrumentsPage* instruments_;
    EffectsPage* effects_;
};

} // namespace raptor
