#include "app/editor/window/ModCommands.h"

#include "core/mod/DeltaSector.h"
#include "core/modding/sources/SourceFolder.h"
#include "core/modding/sources/SourceLink.h"
#include "core/project/Campaign.h"
#include "core/store/Backups.h"
#include "widgets/kit/Layouts.h"
#include "widgets/mods/ExportModDialog.h"
#include "widgets/mods/ModOffers.h"
#include "widgets/mods/PlayersDialog.h"
#include "widgets/shared/ItemFiles.h"

#include <QFileInfo>

namespace raptor {
namespace {

void addCampaign(Session& session) {
    const QString title = session.services.actions.title(Command::AddDeltaSector);
    const Project originals = loadOriginals(session.store.game());
    if (const std::optional<std::string> reason = whyNoDeltaSector(session.project(), originals)) {
        session.services.prompter.inform(title, QString::fromStdString(*reason));
    } else if (session.document.apply(title, [&](Project& project) { addDeltaSector(project, originals); })) {
        session.selection.show({.map = mapName({deltaSector, 1})});
    }
}

} // namespace

bool isModFile(const QString& path) {
    return QFileInfo(path).isDir() ? holdsSources(path) : hasSuffix(path, {"rapmod", "rapmodx"}) || isSourcePath(path);
}

void bindModCommands(Session& session, QWidget* owner) {
    Actions& actions = session.services.actions;
    actions.bind(Command::ImportMod, owner, [&session, owner] {
        const QString path = session.services.prompter.fileToOpen(
            QObject::tr("Import Mod"), QObject::tr("Mods (*.rapmod *.rapmodx *.RAPMOD mod.rap);;All files (*)"));
        if (!path.isEmpty()) {
            importMod(session, path, owner);
        }
    });
    actions.bind(Command::ExportMod, owner, [&session, owner] { openDialog(new ExportModDialog(session, owner)); });
    actions.bind(Command::ExportForPlayers, owner, [&session, owner] { exportForPlayers(session, owner); });
    actions.bind(Command::LinkFolder, owner, [&session, owner] { linkSourceFolder(session, owner); });
    actions.bind(
        Command::UnlinkFolder, owner,
        [&session] { session.document.apply(QObject::tr("Unlink Source Folder"), unlinkFolder); },
        [&session] { return linkedMod(session.project()) != nullptr; });
    actions.bind(Command::AddDeltaSector, owner, [&session] { addCampaign(session); });
}

} // namespace raptor
