#include "widgets/document/GameStore.h"

#include "core/files/Files.h"
#include "core/modding/sources/SourceLink.h"
#include "core/store/ArchiveFiles.h"
#include "core/store/Save.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Progress.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace raptor {

using namespace std::chrono_literals;

namespace {

/// A save that is past its last write when the user cancels is finished, and counts.
Game saveWithProgress(Actions& actions, const std::function<Game(const Disk&)>& save) {
    std::optional<Game> saved;
    runWithProgress(GameStore::tr("Saving"), [&](const ProgressReport& report) {
        // Cancel acts as a failed write. Rolling back writes no file, so that is never stopped.
        bool isStopped = false;
        const Disk disk([&](DiskStep step, const QString&) {
            if (step == DiskStep::Write && !report(0)) {
                isStopped = true;
                throw Error("cancelled");
            }
        });
        try {
            saved = save(disk);
        } catch (const Error&) {
            if (!isStopped) {
                throw;
            }
        }
    });
    if (!saved) {
        actions.announce(GameStore::tr("The save was cancelled. The game on the disk is as it was."));
        throw Cancelled();
    }
    return std::move(*saved);
}

} // namespace

GameStore::GameStore(Game game, Document& document, const Services& services, QObject* parent)
    : QObject(parent), game_(std::move(game)), document_(document), services_(services),
      link_(document, game_, services), recovery_(services.recoveryFolder()) {
    outsideTimer_.setSingleShot(true);
    outsideTimer_.setInterval(400ms);
    connect(&outsideTimer_, &QTimer::timeout, this, &GameStore::lookOutside);
    const auto lookSoon = [this] { outsideTimer_.start(); };
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, lookSoon);
    // Network folders send no notices.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
    watchFolder();

    recoveryTimer_.setSingleShot(true);
    recoveryTimer_.setInterval(1s);
    connect(&recoveryTimer_, &QTimer::timeout, this, &GameStore::writeRecovery);
    connect(&document, &Document::settled, this, &GameStore::scheduleRecovery);

    const auto followLink = [this] {
        const InstalledMod* mod = linkedMod(document_.committed());
        if (const std::string folder = mod ? mod->folder : std::string(); folder != watchedLink_) {
            watchedLink_ = folder;
            outsideTimer_.start();
        }
    };
    connect(&document, &Document::settled, this, followLink);
    followLink();
}

bool GameStore::save() {
    while (true) {
        try {
            saveWith(saveGame);
            return true;
        } catch (const Cancelled&) {
            return false;
        } catch (const ChangedOutside& error) {
            const Project known = game_.project;
            try {
                if (!takeOutsideChanges()) {
                    return false;
                }
            } catch (const Error& unreadable) {
                return recoverFromFailedSave(QString::fromUtf8(unreadable.what()));
            }
            if (game_.project == known) {
                return recoverFromFailedSave(QString::fromUtf8(error.what()));
            }
        } catch (const std::exception& error) {
            return recoverFromFailedSave(QString::fromUtf8(error.what()));
        }
    }
}

bool GameStore::saveAs() {
    const QString target = services_.prompter.folder(tr("Choose a Folder for the Whole Game"));
    return !target.isEmpty() && saveTo(target);
}

bool GameStore::saveTo(const QString& target) {
    if (QFileInfo(target).canonicalFilePath() == game_.folder && !hasLostArchives(game_)) {
        return save();
    }
    const auto write = [&](Overwrite overwrite) {
        saveWith([&](const Game& game, const Project& edited, const Disk& disk) {
            return saveGameAs(game, edited, target, overwrite, disk);
        });
    };
    try {
        try {
            write(Overwrite::No);
        } catch (const FolderHoldsGame&) {
            const QString text = tr("%1 holds a game already. Its archives will be kept as a backup there.");
            if (services_.prompter.ask({tr("Replace that game?"),
                                        text.arg(QDir::toNativeSeparators(target)),
                                        {tr("Replace"), tr("Cancel")}}) != 0) {
                return false;
            }
            write(Overwrite::Yes);
        }
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& error) {
        return recoverFromFailedSave(QString::fromUtf8(error.what()));
    }
    emit folderChanged();
    return true;
}

bool GameStore::confirmClose() {
    if (document_.isModified()) {
        const QStringList changes = changeList(document_.saved(), document_.committed());
        const int answer = services_.prompter.ask(
            {tr("Save your changes?"), shortList(changes), {tr("Save"), tr("Discard"), tr("Cancel")}});
        if (answer == 2 || (answer == 0 && !save())) {
            return false;
        }
    }
    dropRecovery();
    return true;
}

void GameStore::saveWith(const std::function<Game(const Game&, const Project&, const Disk&)>& write) {
    const QScopedValueRollback asking(isAsking_, true);
    const QString linkFault = link_.write();
    Game game = saveWithProgress(services_.actions, [&, known = game_, edited = document_.committed()](
                                                        const Disk& disk) { return write(known, edited, disk); });
    const Project before = std::exchange(game_, std::move(game)).project;
    postponed_.reset();
    document_.markSaved(game_.project);
    dropRecovery();
    watchFolder();
    services_.actions.announce(tr("Saved to %1").arg(QDir::toNativeSeparators(game_.folder)));
    if (!linkFault.isEmpty()) {
        services_.prompter.inform(tr("Saved, but not to the source folder"), linkFault);
    }
    emit saved(before);
}

bool GameStore::recoverFromFailedSave(const QString& cause) {
    if (hasLostArchives(game_)) {
        const int answer =
            services_.prompter.ask({tr("The game was not saved"),
                                    tr("%1\n\nThe editor still has all of its archives, with your work.").arg(cause),
                                    {tr("Put the Game Back"), tr("Save As…"), tr("Cancel")}});
        return answer == 0 ? saveTo(QString(game_.folder)) : answer == 1 && saveAs();
    }
    const QString text = tr("%1\n\nYour work is still open here. You can save it to another folder.").arg(cause);
    return services_.prompter.ask({tr("The game was not saved"), text, {tr("Save As…"), tr("Cancel")}}) == 0 &&
           saveAs();
}

bool GameStore::takeOutsideChanges() {
    const QScopedValueRollback asking(isAsking_, true);
    Game outside = reloadGame(game_);
    // An archive that vanished or broke must not take the only good copy, the one in memory, with it.
    for (int number = 0; number < archiveCount; ++number) {
        if (game_.project.archive(number) && !outside.project.archive(number)) {
            const std::string& damage = outside.files[number].damage;
            throw damage.empty() ? fileError(game_.pathOf(number), "another program removed it") : Error(damage);
        }
    }
    if (outside.project != game_.project) {
        const std::optional<Side> winner = document_.isModified() ? askHowToMerge(outside) : Side::Theirs;
        if (!winner) {
            postponed_ = outside.project;
            return false;
        }
        const QStringList changes = changeList(game_.project, outside.project);
        document_.absorb(outside.project, *winner);
        services_.actions.announce(tr("Took in changes from another program: %1").arg(shortList(changes, 2, "; ")));
    }
    game_ = std::move(outside);
    postponed_.reset();
    return true;
}

std::optional<Side> GameStore::askHowToMerge(const Game& outside) {
    const MergeResult merge = mergeProjects(game_.project, document_.committed(), outside.project, Side::Ours);
    const QString title = tr("Another program changed this game");
    QString theirs = shortList(changeList(game_.project, outside.project));
    for (const std::string& note : merge.notes) {
        theirs += "\n\n" + toQString(note);
    }
    if (merge.conflicts.empty()) {
        const QString text = tr("%1\n\nNone of this collides with your unsaved work, so both can be kept.").arg(theirs);
        return services_.prompter.ask({title, text, {tr("Keep Both"), tr("Later")}}) == 0 ? std::optional(Side::Ours)
                                                                                          : std::nullopt;
    }
    const QString text = tr("%1\n\nYou have both changed:\n%2\n\nYour choice decides only these places. All other "
                            "changes of both sides are kept.\n\nKeep Mine puts their version into a backup. Take "
                            "Theirs drops yours in these places for good; to keep it, choose Later and use Save As.")
                             .arg(theirs, shortList(conflictList(merge.conflicts)));
    switch (services_.prompter.ask({title, text, {tr("Keep Mine"), tr("Take Theirs"), tr("Later")}})) {
    case 0: return Side::Ours;
    case 1: return Side::Theirs;
    default: return std::nullopt;
    }
}

void GameStore::watchFolder() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    QStringList paths = linkedPathsToWatch(document_.committed());
    paths << game_.folder << game_.folder + u'/' + game_.names.name << game_.folder + u'/' + modsFileName;
    for (int number = 0; number < archiveCount; ++number) {
        paths.append(game_.pathOf(number));
    }
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
}

void GameStore::lookOutside() {
    if (isAsking_ || document_.isPreviewing() || QApplication::activeModalWidget()) {
        outsideTimer_.start();
        return;
    }
    // A file that was replaced is no longer the one being watched.
    watchFolder();
    try {
        if (hasChangedOutside(game_) && (!postponed_ || *postponed_ != reloadGame(game_).project)) {
            takeOutsideChanges();
        }
    } catch (const std::exception& error) {
        services_.actions.announce(
            hasLostArchives(game_)
                ? tr("An archive is gone from the game's folder. The editor still has it, and Save puts it back.")
                : tr("The game on the disk cannot be read, so the editor keeps its own copy: %1")
                      .arg(QString::fromUtf8(error.what())));
    }
    try {
        const QScopedValueRollback asking(isAsking_, true);
        link_.takeChanges();
    } catch (const std::exception& error) {
        services_.actions.announce(tr("The source folder was not taken in: %1").arg(QString::fromUtf8(error.what())));
    }
}

void GameStore::scheduleRecovery() {
    // Not restarted by later edits, so that steady work is written too.
    if (!recoveryTimer_.isActive()) {
        recoveryTimer_.start();
    }
}

void GameStore::writeRecovery() {
    recoveryWorker_.start([this, folder = game_.folder, saved = document_.saved(),
                           edited = document_.committed()](const std::atomic<bool>&) -> Worker::Delivery {
        try {
            recovery_.write(folder, saved, edited);
            return {};
        } catch (const Error& error) {
            return [this, cause = QString::fromUtf8(error.what())] {
                services_.actions.announce(tr("Unsaved work is not protected against a crash: %1").arg(cause));
            };
        }
    });
}

void GameStore::secureWork() {
    recoveryWorker_.cancel();
    recovery_.write(game_.folder, document_.saved(), document_.committed());
}

void GameStore::dropRecovery() {
    recoveryTimer_.stop();
    recoveryWorker_.cancel();
    recovery_.clear();
}

} // namespace raptor
