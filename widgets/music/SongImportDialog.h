#pragma once

#include "core/sound/midi/SongImport.h"
#include "widgets/document/CarefulEdits.h"
#include "widgets/music/SongPanel.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace raptor {

struct SongFile {
    QString name;
    /// Empty for a song that is in the game already.
    Bytes bytes;
    SongDraft draft;

    /// Throws, naming the file, if it cannot become a song.
    static SongFile read(const QString& path);
};

/// Lets the user hear and mix a song, and read what it lost, before it replaces one of the game's.
class SongImportDialog : public QDialog {
    Q_OBJECT

public:
    SongImportDialog(CarefulEdits& edits, AudioPlayer& audio, std::string song, SongFile file, QWidget* parent);

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void changeTempo();
    void showSong();
    void finish();

    CarefulEdits& edits_;
    std::string song_;
    SongFile file_;
    SongPanel* player_;
    QCheckBox* doomTempo_;
    QPlainTextEdit* notes_;
    QPushButton* replace_ = nullptr;
    Bytes finished_;
};

} // namespace raptor
