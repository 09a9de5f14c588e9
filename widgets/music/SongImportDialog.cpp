#include "widgets/music/SongImportDialog.h"

#include "core/format/Limits.h"
#include "core/project/Sounds.h"
#include "widgets/common/Layouts.h"
#include "widgets/document/Wording.h"

#include <QCheckBox>
#include <QFileInfo>

namespace raptor {

SongImportDialog::SongImportDialog(Session& session, AudioPlayer& audio, std::string song, const QString& path,
                                   QWidget* parent)
    : QDialog(parent), session_(session), song_(std::move(song)), file_(readFileBytes(path, limits::mediaBytes)),
      imported_(withinFile(path, [this] { return importSong(file_); })), player_(new SongPanel(audio)),
      doomTempo_(new QCheckBox(tr("Double the &tempo, for a song made for Doom's 140 Hz that plays at half speed"))),
      notes_(named(new QPlainTextEdit, tr("What the conversion changed"))) {
    setWindowTitle(tr("Replace %1").arg(toQString(song_)));
    const QString levels = levelsPlaying(session.project(), song_);
    notes_->setReadOnly(true);
    notes_->setFixedHeight(fontMetrics().lineSpacing() * 5 + 10);
    QLabel* reach =
        noteLabel(levels.isEmpty() ? tr("No level plays this song.") : tr("This changes the music of %1.").arg(levels));
    setLayout(column({headingLabel(QFileInfo(path).fileName()),
                      {player_, 1},
                      doomTempo_,
                      notes_,
                      row({{reach, 1}, dialogButtons(this, tr("Replace Song"))})},
                     dialogMargin));
    doomTempo_->setVisible(imported_.source == SongSource::Mus);
    resize(980, 600);
    connect(doomTempo_, &QCheckBox::toggled, this, &SongImportDialog::convert);
    connect(this, &QDialog::finished, player_, &SongPanel::stop);
    convert();
}

void SongImportDialog::convert() {
    const bool wasPlaying = player_->isPlaying();
    try {
        imported_ = importSong(file_, {.from140Hz = doomTempo_->isChecked()});
        notes_->setPlainText(imported_.notes.empty() ? tr("Nothing was lost.")
                                                     : toQStrings(imported_.notes).join(u'\n'));
        player_->setSong(decodeMus(imported_.mus), instrumentBankOf(session_.project()));
    } catch (const Error& error) {
        player_->showProblem(QString::fromUtf8(error.what()));
    }
    if (wasPlaying) {
        player_->play();
    }
}

void SongImportDialog::accept() {
    QDialog::accept();
    session_.document.apply(tr("Replace Song"), [this](Project& project) {
        project.replaceBytes(project.locate(song_).value(), imported_.mus);
    });
}

} // namespace raptor
