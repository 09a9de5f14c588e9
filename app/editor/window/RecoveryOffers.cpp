#include "app/editor/window/RecoveryOffers.h"

#include "widgets/document/Wording.h"

#include <QDir>
#include <QLocale>
#include <QScopedValueRollback>

namespace raptor {

void RecoveryOffers::offerAll() {
    const QScopedValueRollback offering(isOffering_, true);
    bool hasRestored = false;
    for (const Recovery& recovery : listRecoveries(services_.recoveryFolder())) {
        // Work on another game would push the restored work out of the window, so it waits.
        if (!hasRestored || recovery.gameFolder == games_.session()->store.game().folder) {
            hasRestored = offer(recovery) || hasRestored;
        }
    }
}

void RecoveryOffers::offerForOpenGame() {
    if (isOffering_) {
        return;
    }
    for (const Recovery& recovery : listRecoveries(services_.recoveryFolder())) {
        if (recovery.gameFolder == games_.session()->store.game().folder) {
            offer(recovery);
        }
    }
}

bool RecoveryOffers::offer(const Recovery& recovery) {
    Prompter& prompter = services_.prompter;
    try {
        if (!recovery.damage.empty()) {
            const Question question{tr("Unsaved work cannot be read"),
                                    QString::fromStdString(recovery.damage),
                                    {tr("Keep the File"), tr("Delete It"), tr("Later")}};
            if (prompter.ask(question) == 1) {
                discardRecovery(recovery);
            }
            return false;
        }
        const QString text =
            tr("The editor ended on %1 with unsaved changes to %2:\n\n%3")
                .arg(QLocale().toString(recovery.time.toLocalTime(), QLocale::ShortFormat),
                     QDir::toNativeSeparators(recovery.gameFolder), shortList(itemTitles(recovery.items)));
        const int answer =
            prompter.ask({tr("Restore your unsaved work?"), text, {tr("Restore"), tr("Discard"), tr("Later")}});
        if (answer == 1) {
            discardRecovery(recovery);
        } else if (answer == 0 && openGameOf(recovery)) {
            restore(recovery);
            return true;
        }
    } catch (const std::exception& error) {
        prompter.showError(tr("The recovery file is kept"), QString::fromUtf8(error.what()));
    }
    return false;
}

bool RecoveryOffers::openGameOf(const Recovery& recovery) {
    if (games_.session() && games_.session()->store.game().folder == recovery.gameFolder) {
        return true;
    }
    const QString folder = isGameFolder(recovery.gameFolder)
                               ? recovery.gameFolder
                               : services_.prompter.folder(tr("The Game Has Moved: Choose Its Folder"));
    return !folder.isEmpty() && games_.open(folder);
}

void RecoveryOffers::restore(const Recovery& recovery) {
    Session& session = *games_.session();
    const Project before = session.document.committed();
    const MergeResult undisputed = loadRecovery(recovery, before, Side::Theirs);
    const MergeResult all = loadRecovery(recovery, before, Side::Ours);
    // Two steps, so that one Undo gives the game's newer versions and keeps the rest.
    session.document.apply(tr("Restore Unsaved Work"), [&](Project& project) { project = undisputed.project; });
    session.document.apply(tr("Restore over Newer Changes"), [&](Project& project) { project = all.project; });
    session.store.secureWork();
    discardRecovery(recovery);

    const Change change(before, session.project());
    if (const auto place =
            placeOfChange(change.items, session.project(), WorkspaceId::Level, session.selection.map())) {
        session.selection.show(*place);
    }
    session.services.actions.announce(tr("Your work is restored, but not saved yet"));
    if (!all.conflicts.empty()) {
        services_.prompter.inform(tr("The game has changed since"),
                                  tr("%1\n\nThese places now have your recovered version. Undo once to get the game's "
                                     "there, and keep the rest of your work.")
                                      .arg(shortList(conflictList(all.conflicts))));
    }
}

} // namespace raptor
