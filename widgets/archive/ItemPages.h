#pragma once

#include "core/project/FrameRun.h"
#include "widgets/document/Session.h"

#include <QWidget>

namespace raptor {

class AudioPlayer;

/// Shows, and perhaps edits, one undamaged item of the kinds that it was made for.
class ItemPage : public QWidget {
    Q_OBJECT

public:
    explicit ItemPage(Session& session) : session_(session) {}

    /// Also called again after each edit. `frames` is the animation that the item belongs to. May throw an Error.
    virtual void showItem(ItemId id, FrameRun frames) = 0;
    /// Of a menu window.
    virtual void showField(int) {}

protected:
    Session& session_;
};

/// Pictures, tiles, cutscenes, fonts and maps: all that is one image or a run of them.
ItemPage* makePicturePage(Session& session);
ItemPage* makeMenuPage(Session& session);
ItemPage* makePalettePage(Session& session);
ItemPage* makeTextPage(Session& session);
ItemPage* makeTextScreenPage(Session& session);
ItemPage* makeRecordingPage(Session& session, AudioPlayer& audio);
/// Any item at all.
ItemPage* makeHexPage(Session& session);

} // namespace raptor
