#include "widgets/music/SongImportDialog.h"

#include "core/edit/ItemEdits.h"
#include "core/exchange/FileFormat.h"
#include "core/exchange/SoundFormats.h"
#include "core/project/Sounds.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>

namespace raptor {

SongFile SongFile::read(const QString& path) {
    return awaitResult(readingLabel(path), [path] {
        SongFile file{QFileInfo(path).fileName(), readFileBytes(path, sizeLimitOf(FileFormat::Mid)), {}};
        file.draft = withinFile(path, [&] { return draftSong(file.bytes); });
        return file;
    });
}

SongImportDialog::SongImportDialog(CarefulEdits& edits, AudioPlayer& audio, std::string song, SongFile file,
                                   QWidget* parent)
    : QDialog(parent), edits_(edits), song_(std::move(song)), file_(std::move(file)),
      player_(new SongPanel(audio, true)),
      doomTempo_(new QCheckBox(tr("Double the &tempo, for a song made for Doom's 140 Hz that plays at half speed"))),
      notes_(named(new QPlainTextEdit, tr("What the conversion changed"))) {
    setWindowTitle((file_.bytes.empty() ? tr("Mix %1") : tr("Replace %1")).arg(toQString(song_)));
    const QString levels = levelsPlaying(edits.project(), song_);
    notes_->setReadOnly(true);
    notes_->setFixedHeight(fontMetrics().lineSpacing() * 5 + 10);
    QLabel* reach =
        noteLabel(levels.isEmpty() ? tr("No level plays this song.") : tr("This changes the music of %1.").arg(levels));
    QDialogButtonBox* buttons = dialogButtons(this, tr("Replace Song"));
    replace_ = buttons->button(QDialogButtonBox::Ok);
    setLayout(
        column({headingLabel(file_.name), {player_, 1}, doomTempo_, notes_, row({{reach, 1}, buttons})}, dialogMargin));
    doomTempo_->setVisible(!file_.bytes.empty() && file_.draft.source == SongSource::Mus);
    resize(1240, 640);
    connect(doomTempo_, &QCheckBox::toggled, this, &SongImportDialog::changeTempo);
    connect(player_, &SongPanel::mixChanged, this, &SongImportDialog::finish);
    connect(this, &QDialog::finished, player_, &SongPanel::stop);
    showSong();
}

void SongImportDialog::changeTempo() {
    const bool wasPlaying = player_->isPlaying();
    try {
        file_.draft = draftSong(file_.bytes, doomTempo_->isChecked());
        showSong();
    } catch (const Error& error) {
        player_->showProblem(QString::fromUtf8(error.what()));
    }
    if (wasPlaying) {
        player_->play();
    }
}

void SongImportDialog::showSong() {
    try {
        player_->setSong(file_.draft.song, instrumentBankOf(edits_.project()));
    } catch (const Error& error) {
        player_->showProblem(QString::fromUtf8(error.what()));
    }
    finish();
}

void SongImportDialog::finish() {
    try {
        const ImportedSong song = finishSong(file_.draft, player_->mix());
        finished_ = song.mus;
        Notes notes = song.notes;
        std::ranges::move(notesOnCuts(edits_.project(), decodeMus(song.mus)), std::back_inserter(notes));
        notes_->setPlainText(notes.empty() ? tr("Nothing was lost.") : toQStrings(notes).join(u'\n'));
    } catch (const Error& error) {
        finished_.clear();
        notes_->setPlainText(asSentence(QString::fromUtf8(error.what())));
    }
    replace_->setEnabled(!finished_.empty());
}

void SongImportDialog::keyPressEvent(QKeyEvent* event) {
    // Enter ends the typing of a number, not the mixing.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void SongImportDialog::accept() {
    if (edits_.apply(tr("Replace Song"),
                     [this](Project& project) { replaceRawData(project, project.locate(song_).value(), finished_); })) {
        QDialog::accept();
    }
}

} // namespace raptor
