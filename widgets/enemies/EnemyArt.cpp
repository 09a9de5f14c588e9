#include "widgets/enemies/EnemyArt.h"

#include "core/edit/GraphicEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/exchange/SpriteSheet.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/art/ArtDialog.h"

namespace raptor {
namespace {

ArtDestination newEnemy(Session& session) {
    const int bank = session.selection.type().bank;
    return {.label = QObject::tr("A new enemy that flies and fires"),
            .step = QObject::tr("New Enemy from Art"),
            .takesName = true,
            .edit =
                [bank](Project& project, std::span<const Picture> frames, const std::string& name) {
                    newTypeFromArt(project, bank, name, frames);
                    return Notes();
                },
            .done = [&session, bank] { session.selection.setType({bank, session.banks().at(bank)->typeCount() - 1}); }};
}

ArtDestination replacement(TypeRef type, GraphicScope scope, const QString& label) {
    return {.label = label,
            .step = QObject::tr("Replace Enemy Art"),
            .takesName = scope == GraphicScope::Copy,
            .edit = [type, scope](Project& project, std::span<const Picture> frames, const std::string& name) {
                replaceGraphic(project, type, frames, scope, scope == GraphicScope::Copy ? name : std::string());
                return Notes();
            }};
}

void exportFrames(Session& session, const QString& title, bool onlyFirst) {
    const EnemyType& type = *session.banks().type(session.selection.type());
    const std::vector<Picture> frames = decodeFrames(session.project(), type);
    exportPng(session, title, fileStemOf(type.iname.text()), onlyFirst ? frames.at(0) : joinSheet(frames));
}

} // namespace

void importEnemyArt(Session& session, QWidget* parent, ArtSource source, EnemyArtUse use) {
    ArtRequest request{
        .title = QObject::tr("Import Enemy Art"), .allowsSheets = true, .palette = session.artwork.palette()};
    request.destinations.push_back(newEnemy(session));
    if (const TypeRef type = session.selection.type(); session.banks().type(type)) {
        const QString name = typeName(session.banks(), type);
        const int others = countOf(typesSharingGraphic(session.project(), type)) - 1;
        if (others > 0) {
            request.destinations.push_back(
                replacement(type, GraphicScope::Copy, QObject::tr("New art for %1 only, as a copy").arg(name)));
        }
        const QString shared = counted(others, QObject::tr("New art for it and the %1 type that shares its graphic"),
                                       QObject::tr("New art for it and the %1 types that share its graphic"));
        request.destinations.push_back(
            replacement(type, GraphicScope::Shared, others > 0 ? shared : QObject::tr("New art for %1").arg(name)));
        request.firstDestination = use == EnemyArtUse::Replace ? 1 : 0;
    }
    openDialog(new ArtDialog(session.careful, std::move(source), std::move(request), parent));
}

void bindEnemyArtCommands(Session& session, QWidget* owner) {
    Actions& actions = session.services.actions;
    const auto hasType = [&session] { return session.banks().type(session.selection.type()) != nullptr; };
    const auto importer = [&session, owner](EnemyArtUse use) {
        return [&session, owner, use] {
            if (auto source = askForArt(session.services.prompter,
                                        QObject::tr("Choose an Image, a Sheet or Several Frames"), true)) {
                importEnemyArt(session, owner, std::move(*source), use);
            }
        };
    };
    actions.bind(Command::NewEnemyFromArt, owner, importer(EnemyArtUse::NewEnemy));
    actions.bind(Command::ReplaceEnemyArt, owner, importer(EnemyArtUse::Replace), hasType);
    actions.bind(
        Command::ExportEnemyPicture, owner, [&session] { exportFrames(session, QObject::tr("Export Picture"), true); },
        hasType);
    actions.bind(
        Command::ExportEnemyAnimation, owner,
        [&session] { exportFrames(session, QObject::tr("Export Animation"), false); }, hasType);
    const auto exportBank = [&session] {
        const int bank = session.selection.type().bank;
        exportPng(session, QObject::tr("Export All Enemy Art"), QStringLiteral("enemies%1").arg(bank + 1),
                  enemySheet(session.project(), bank));
    };
    actions.bind(Command::ExportEnemyBank, owner, exportBank, hasType);
}

} // namespace raptor
