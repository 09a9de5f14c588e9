#include "widgets/mods/ModOffers.h"

#include "core/files/Files.h"
#include "core/modding/sources/SourceFolder.h"
#include "core/modding/sources/SourceLink.h"
#include "core/store/Backups.h"
#include "widgets/kit/Progress.h"
#include "widgets/kit/Strings.h"
#include "widgets/mods/ModInfoForm.h"
#include "widgets/shared/MergeDialog.h"

#include <QFileInfo>

namespace raptor {
namespace {

QString headingOf(const ModInfo& info, const QString& path) {
    QString heading = info.title.empty() ? QFileInfo(path).fileName() : toQString(info.title);
    if (!info.version.empty()) {
        heading = QObject::tr("%1, version %2").arg(heading, toQString(info.version));
    }
    return info.author.empty() ? heading : QObject::tr("%1, by %2").arg(heading, toQString(info.author));
}

MergeOffer offerOf(const Project& game, const ModInfo& info, const QString& path) {
    MergeOffer offer{.title = QObject::tr("Import Mod"),
                     .heading = headingOf(info, path),
                     .description = toQString(info.description),
                     .button = QObject::tr("Import"),
                     .afterTitle = QObject::tr("With the mod"),
                     .nothingText = QObject::tr("The game has all of this already.")};
    if (const InstalledMod* old = game.mod(info.id)) {
        const QString installed = old->version.empty() ? QObject::tr("an earlier version")
                                                       : QObject::tr("version %1").arg(toQString(old->version));
        offer.description =
            QObject::tr("The game has %1. Only what differs from that is taken, so your own edits stay.\n%2")
                .arg(installed, offer.description)
                .trimmed();
        offer.nothingText = QObject::tr("Nothing is new since the installed version.");
    }
    return offer;
}

Project keptOriginals(const Session& session) {
    return awaitResult(QObject::tr("Reading the originals"),
                       [game = session.store.game()] { return loadOriginals(game); });
}

} // namespace

void importMod(Session& session, const QString& path, QWidget* owner) {
    const Project originals = keptOriginals(session);
    const Project game = session.document.committed();
    Mod mod = awaitResult(readingLabel(path), [path, originals, game] { return loadModFor(path, originals, game); });
    if (const InstalledMod* namesake = findNamesake(game, mod.info)) {
        const QString text =
            QObject::tr("“%1” is installed, and this mod has its title but no id. Is it a new version of it?");
        const int answer = session.services.prompter.ask(
            {QObject::tr("Import Mod"),
             text.arg(toQString(namesake->name())),
             {QObject::tr("A New Version"), QObject::tr("Another Mod"), QObject::tr("Cancel")}});
        if (answer == 2) {
            return;
        }
        mod.info.id = answer == 0 ? namesake->id : std::string();
    }
    MergeOffer offer = offerOf(game, mod.info, path);
    offer.merge = [path, mod, originals](const Project& current, const ModWins& wins) {
        return withinFile(path, [&] { return installMod(originals, current, mod, wins); });
    };
    MergeDialog::offer(session, std::move(offer), owner);
}

void offerRemoval(Session& session, const InstalledMod& mod, QWidget* owner) {
    MergeDialog::offer(
        session,
        {.title = QObject::tr("Remove Mod"),
         .heading = headingOf(infoOf(mod), toQString(mod.id)),
         .description =
             mod.folder.empty()
                 ? QObject::tr("What it holds is taken out, even if you made it. Your other edits and other mods stay.")
                 : QObject::tr("All the work that is in its source folder is taken out of this game, and the link "
                               "ends. The folder stays as it is."),
         .button = QObject::tr("Remove"),
         .afterTitle = QObject::tr("Without the mod"),
         .nothingText = QObject::tr("Only the list of mods changes."),
         .merge = [id = mod.id, originals = keptOriginals(session)](
                      const Project& current, const ModWins& wins) { return removeMod(originals, current, id, wins); }},
        owner);
}

void linkSourceFolder(Session& session, QWidget* owner) {
    const QString title = QObject::tr("Link to Source Folder");
    Prompter& prompter = session.services.prompter;
    const QString folder = prompter.folder(QObject::tr("Choose a Folder of Sources, or an Empty One"));
    if (folder.isEmpty()) {
        return;
    }
    if (holdsSources(folder)) {
        ModInfo info = readSourceInfo(folder);
        MergeOffer offer = offerOf(session.document.committed(), info, folder);
        offer.title = title;
        offer.button = QObject::tr("Link");
        info.id = info.id.empty() ? newModId(info.title) : info.id;
        offer.merge = [folder, info, originals = keptOriginals(session)](const Project& current, const ModWins& wins) {
            return linkToFolder(originals, current, folder, info, wins);
        };
        MergeDialog::offer(session, std::move(offer), owner);
        return;
    }
    ModInfo info = ownModInfo(session);
    const std::optional<QString> name =
        prompter.askText(title, QObject::tr("Title of the mod"),
                         info.title.empty() ? QFileInfo(folder).fileName() : toQString(info.title));
    if (!name) {
        return;
    }
    info.title = name->toStdString();
    if (session.document.apply(title, [&](Project& project) {
            project = linkToFolder(loadOriginals(session.store.game()), project, folder, info).project;
        })) {
        session.services.actions.announce(QObject::tr("Linked. Each save now writes your work to the folder too."));
    }
}

} // namespace raptor
