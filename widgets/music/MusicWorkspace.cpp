#include "widgets/music/MusicWorkspace.h"

#include "widgets/kit/Focus.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/music/EffectsPage.h"
#include "widgets/music/InstrumentsPage.h"
#include "widgets/music/SongsPage.h"
#include "widgets/shared/ItemFiles.h"

#include <QTabWidget>

namespace raptor {

MusicWorkspace::MusicWorkspace(Session& session, AudioPlayer& audio)
    : Workspace(session), pages_(new QTabWidget), songs_(new SongsPage(session, audio)),
      instruments_(new InstrumentsPage(session, audio)), effects_(new EffectsPage(session, audio)) {
    pages_->setAccessibleName(tr("Songs, instruments and sound effects"));
    pages_->addTab(songs_, themedIcon("music"), tr("Songs"));
    pages_->addTab(instruments_, themedIcon("piano"), tr("Instruments"));
    pages_->addTab(effects_, themedIcon("wave"), tr("Sound Effects"));
    setLayout(row({pages_}));
    forwardFocus(this, songs_);
    connect(pages_, &QTabWidget::currentChanged, &session.services.actions, &Actions::refresh);
    setStatus(
        {.hint = tr(
             "K: play or pause · Ctrl+wheel: zoom the piano roll · Drop a song, a sound or an OP2 bank to import it")});
}

void MusicWorkspace::reveal(const Place& place) {
    if (!place.item) {
        return;
    }
    if (songs_->select(*place.item)) {
        pages_->setCurrentWidget(songs_);
    } else if (effects_->select(*place.item)) {
        pages_->setCurrentWidget(effects_);
    } else {
        pages_->setCurrentWidget(instruments_);
    }
}

bool MusicWorkspace::takeDrop(const QMimeData& offered) {
    const QString path = filesIn(offered).value(0);
    const std::optional<ItemId> bank = session_.project().locate(instrumentBankName);
    if (isFileFor(ItemKind::InstrumentBank, path) && bank) {
        pages_->setCurrentWidget(instruments_);
        importItemFile(session_, this, tr("Replace Instrument Bank"), *bank, path);
    } else if (isWaveFile(path) && pages_->currentWidget() == effects_) {
        effects_->import(path);
    } else if (isFileFor(ItemKind::Song, path) || isWaveFile(path)) {
        pages_->setCurrentWidget(songs_);
        songs_->import(path);
    } else {
        return false;
    }
    return true;
}

} // namespace raptor
