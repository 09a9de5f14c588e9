#pragma once

#include "core/convert/SongImport.h"
#include "widgets/document/Session.h"
#include "widgets/music/SongPanel.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace raptor {

/// Lets the user hear a converted song and read what it lost, before it replaces one of the game's.
class SongImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws, naming the file, if it cannot become a song.
    SongImportDialog(Session& session, AudioPlayer& audio, std::string song, const QString& path, QWidget* parent);

    void accept() override;

private:
    void convert();

    Session& session_;
    std::string song_;
    Bytes file_;
    ImportedSong imported_;
    SongPanel* player_;
    QCheckBox* doomTempo_;
    QPlainTextEdit* notes_;
};

} // namespace raptor
