#pragma once

#include "core/sound/midi/SongImport.h"
#include "widgets/document/CarefulEdits.h"
#include "widgets/music/SongPanel.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace raptor {

struct SongFile {
    QString path;
    Bytes bytes;
    ImportedSong song;

    /// Throws, naming the file, if it cannot become a song.
    static SongFile read(const QString& path);
};

/// Lets the user hear a converted song and read what it lost, before it replaces one of the game's.
class SongImportDialog : public QDialog {
    Q_OBJECT

public:
    SongImportDialog(CarefulEdits& edits, AudioPlayer& audio, std::string song, SongFile file, QWidget* parent);

    void accept() override;

private:
    void changeTempo();
    void showSong();

    CarefulEdits& edits_;
    std::string song_;
    SongFile file_;
    SongPanel* player_;
    QCheckBox* doomTempo_;
    QPlainTextEdit* notes_;
};

} // namespace raptor
