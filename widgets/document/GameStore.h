#pragma once

#include "core/store/Recovery.h"
#include "core/store/Save.h"
#include "widgets/document/Document.h"
#include "widgets/document/LinkedFolder.h"
#include "widgets/document/Services.h"
#include "widgets/kit/Worker.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace raptor {

/// Keeps a document and its folder in step: saving, recovery files, and changes made by other programs.
class GameStore : public QObject {
    Q_OBJECT

public:
    GameStore(Game game, Document& document, const Services& services, QObject* parent = nullptr);

    const Game& game() const { return game_; }

    /// Each tells the user what went wrong, and gives whether the work is now on the disk.
    bool save();
    bool saveAs();
    /// Asks about unsaved work. If it gives true, the work is saved or given up, and its recovery file is gone.
    bool confirmClose();

    /// Takes in what another program saved, asking if there is unsaved work. False if the user put that off.
    bool takeOutsideChanges();
    /// Writes the recovery file at once, and throws if it cannot.
    void secureWork();

signals:
    /// `before` is what the folder held until now.
    void saved(const raptor::Project& before);
    void folderChanged();

private:
    /// Writes the linked source folder, and then the game through `write`.
    void saveWith(const std::function<Game(const Game&, const Project&, const Disk&)>& write);
    bool saveTo(const QString& target);
    bool recoverFromFailedSave(const QString& cause);
    std::optional<Side> askHowToMerge(const Game& outside);
    void watchFolder();
    void lookOutside();
    void scheduleRecovery();
    void writeRecovery();
    void dropRecovery();

    Game game_;
    Document& document_;
    const Services& services_;
    LinkedFolder link_;
    /// The source folder that is being watched.
    std::string watchedLink_;
    QFileSystemWatcher watcher_;
    QTimer outsideTimer_;
    /// What the user chose not to take in yet, so that the question is not asked again until the next save.
    std::optional<Project> postponed_;
    bool isAsking_ = false;
    QTimer recoveryTimer_;
    RecoveryFile recovery_;
    Worker recoveryWorker_;
};

} // namespace raptor
