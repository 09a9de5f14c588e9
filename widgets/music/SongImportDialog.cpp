#include "widgets/music/SongImportDialog.h"

#include "core/edit/ItemEdits.h"
#include "core/exchange/FileFormat.h"
#include "core/project/Sounds.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"

#include <QCheckBox>
#include <QFileInfo>

namespace raptor {

SongFile SongFile::read(const QString& path) {
    return awaitResult(readingLabel(path), [path] {
        SongFile file{path, readFileBytes(path, sizeLimitOf(FileFormat::Mid)), {}};
        file.song = withinFile(path, [&] { return importSong(file.bytes); });
        return file;
    });
}

SongImportDialog::SongImportDialog(CarefulEdits& edits, AudioPlayer& audio, std::string song, SongFile file,
                                   QWidget* parent)
    : QDialog(parent), edits_(edits), song_(std::move(song)), file_(std::move(file)), player_(new SongPanel(audio)),
      doomTempo_(new QCheckBox(tr("Double the &tempo, for a song made for Doom's 140 Hz that plays at half speed"))),
      notes_(named(new QPlainTextEdit, tr("What the conversion changed"))) {
    setWindowTitle(tr("Replace %1").arg(toQString(song_)));
    const QString levels = levelsPlaying(edits.project(), song_);
    notes_->setReadOnly(true);
    notes_->setFixedHeight(fontMetrics().lineSpacing() * 5 + 10);
    QLabel* reach =
        noteLabel(levels.isEmpty() ? tr("No level plays this song.") : tr("This changes the music of %1.").arg(levels));
    setLayout(column({headingLabel(QFileInfo(file_.path).fileName()),
                      {player_, 1},
                      doomTempo_,
                      notes_,
                      row({{reach, 1}, dialogButtons(this, tr("Replace Song"))})},
                     dialogMargin));
    doomTempo_->setVisible(file_.song.source == SongSource::Mus);
    resize(980, 600);
    connect(doomTempo_, &QCheckBox::toggled, this, &SongImportDialog::changeTempo);
    connect(this, &QDialog::finished, player_, &SongPanel::stop);
    showSong();
}

void SongImportDialog::changeTempo() {
    const bool wasPlaying = player_->isPlaying();
    try {
        file_.song = importSong(file_.bytes, {.from140Hz = doomTempo_->isChecked()});
        showSong();
    } catch (const Error& error) {
        player_->showProblem(QString::fromUtf8(error.what()));
    }
    if (wasPlaying) {
        player_->play();
    }
}

void SongImportDialog::showSong() {
    notes_->setPlainText(file_.song.notes.empty() ? tr("Nothing was lost.") : toQStrings(file_.song.notes).join(u'\n'));
    try {
        player_->setSong(decodeMus(file_.song.mus), instrumentBankOf(edits_.project()));
    } catch (const Error& error) {
        player_->showProblem(QString::fromUtf8(error.what()));
    }
}

void SongImportDialog::accept() {
    if (edits_.apply(tr("Replace Song"), [this](Project& project) {
            replaceRawData(project, project.locate(song_).value(), file_.song.mus);
        })) {
        QDialog::accept();
    }
}

} // namespace raptor
