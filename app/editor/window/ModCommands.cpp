#include "app/editor/window/ModCommands.h"

#include "core/mod/DeltaSector.h"
#include "core/project/Campaign.h"
#include "core/store/Backups.h"
#include "widgets/kit/Layouts.h"
#include "widgets/mods/ExportModDialog.h"
#include "widgets/mods/ImportModDialog.h"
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
    return hasSuffix(path, {"rapmod", "rapmodx"}) && !QFileInfo(path).isDir();
}

void importMod(Session& session, const QString& path, QWidget* owner) {
    TriedMod tried = TriedMod::read(session, path);
    openDialog(new ImportModDialog(session, std::move(tried), owner));
}

void bindModCommands(Session& session, QWidget* owner) {
    Actions& actions = session.services.actions;
    actions.bind(Command::ImportMod, owner, [&session, owner] {
        const QString path = session.services.prompter.fileToOpen(
            QObject::tr("Import Mod"), QObject::tr("Mods (*.rapmod *.rapmodx *.RAPMOD);;All files (*)"));
        if (!path.isEmpty()) {
            importMod(session, path, owner);
        }
    });
    actions.bind(Command::ExportMod, owner, [&session, owner] { openDialog(new ExportModDialog(session, owner)); });
    actions.bind(Command::AddDeltaSector, owner, [&session] { addCampaign(session); });
}

} // namespace raptor
