#include "widgets/enemies/EnemyArt.h"

#include "core/edit/EnemyRole.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/exchange/ImportNotes.h"
#include "core/exchange/SpriteSheet.h"
#include "core/files/Images.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/art/ArtDialog.h"
#include "widgets/shared/art/PaintCommands.h"

namespace raptor {
namespace {

ArtResult converted(const Project& project, std::span<const QImage> frames, const ArtOptions& options,
                    std::span<const Picture> old = {}) {
    ConvertedArt art = convertArt(frames, gamePalette(project), options, old);
    return {{colourNotes(art.colours), art.colours}, std::move(art.frames)};
}

ArtDestination newEnemy(Session& session, EnemyRole role, const QString& label) {
    const int bank = session.selection.type().bank;
    return {.label = label,
            .step = QObject::tr("New Enemy from Art"),
            .takesName = true,
            .guess = [](const QImage& sheet, const ArtOptions& options) { return guessGrid(sheet, options); },
            .edit =
                [bank, role](Project& project, const ArtInput& art) {
                    ArtResult result = converted(project, art.frames(), art.options);
                    newEnemyFromArt(project, bank, art.name, result.pictures, role);
                    return result;
                },
            .done =
                [&session, bank](const ArtResult&, const QString&) {
                    session.selection.setType({bank, session.banks().at(bank)->typeCount() - 1});
                }};
}

ArtDestination replacement(const Session& session, TypeRef type, GraphicScope scope, const QString& label) {
    const std::vector<Picture> old =
        picturesOf(session.project(), frameIdsOf(session.project(), *session.banks().type(type)));
    const auto guess = [old](const QImage& sheet, const ArtOptions& options) {
        SheetGrid grid = guessGrid(sheet, options, old);
        // The user may still want other frames.
        grid.frame.reset();
        return grid;
    };
    const auto edit = [type, scope, old](Project& project, const ArtInput& art) {
        // With as many frames as before, a clear one at the end is meant.
        const bool isAsLong =
            art.images.size() == 1 && old.size() > 1 && art.grid.columns * art.grid.rows == countOf(old);
        const std::vector<QImage> frames =
            isAsLong ? framesFor(old, art.images.front(), frameRects(art.images.front().size(), art.grid),
                                 gamePalette(project), art.options)
                     : art.frames();
        ArtResult result = converted(project, frames, art.options, old);
        replaceGraphic(project, type, result.pictures, scope, scope == GraphicScope::Copy ? art.name : std::string());
        return result;
    };
    return {.label = label,
            .step = QObject::tr("Replace Enemy Art"),
            .takesName = scope == GraphicScope::Copy,
            .guess = guess,
            .edit = edit};
}

/// Whether the image has the size of what Export All Enemy Art writes.
bool isSheetOfBank(const Project& project, int bank, const QImage& image) {
    try {
        const Picture sheet = enemySheet(project, bank);
        return image.size() == QSize(sheet.width, sheet.height);
    } catch (const Error&) {
        return false;
    }
}

void exportFrames(Session& session, const QString& title, bool onlyFirst) {
    const EnemyType& type = *session.banks().type(session.selection.type());
    const std::vector<Picture> frames = decodeFrames(session.project(), type);
    exportPng(session, title, fileStemOf(type.iname.text()), onlyFirst ? frames.at(0) : joinSheet(frames));
}

} // namespace

void importEnemyArt(Session& session, QWidget* parent, ArtSource source, EnemyArtUse use) {
    ArtRequest request{.title = QObject::tr("Import Enemy Art"), .palette = session.artwork.palette()};
    request.destinations = {
        newEnemy(session, EnemyRole::Air, QObject::tr("A new enemy that flies and fires")),
        newEnemy(session, EnemyRole::Ground, QObject::tr("A new ground unit that aims at the player")),
        newEnemy(session, EnemyRole::Boss, QObject::tr("A new boss that patrols"))};
    if (const TypeRef type = session.selection.type(); session.banks().type(type)) {
        request.firstDestination = use == EnemyArtUse::Replace ? countOf(request.destinations) : 0;
        const QString name = typeName(session.banks(), type);
        const int others = countOf(typesSharingGraphic(session.project(), type)) - 1;
        if (others > 0) {
            request.destinations.push_back(replacement(session, type, GraphicScope::Copy,
                                                       QObject::tr("New art for %1 only, as a copy").arg(name)));
        }
        const QString shared = counted(others, QObject::tr("New art for it and the %1 type that shares its graphic"),
                                       QObject::tr("New art for it and the %1 types that share its graphic"));
        request.destinations.push_back(replacement(session, type, GraphicScope::Shared,
                                                   others > 0 ? shared : QObject::tr("New art for %1").arg(name)));
        if (isSheetOfBank(session.project(), type.bank, source.images.front())) {
            request.firstDestination = countOf(request.destinations);
            request.destinations.push_back(sheetDestination(
                session.project(), session.project().locate(libraryName(type.bank)).value(),
                QObject::tr("New art for all enemies of the bank"), QObject::tr("Replace All Enemy Art")));
        }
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
    const auto subject = [&session] {
        const EnemyType& type = *session.banks().type(session.selection.type());
        return PaintSubject{toQString(type.iname.printable()),
                            PaintJob::ofPictures(session.project(), frameIdsOf(session.project(), type))};
    };
    bindPainting(session, owner, subject, hasType);
    const auto exportBank = [&session] {
        const int bank = session.selection.type().bank;
        exportPng(session, QObject::tr("Export All Enemy Art"), QStringLiteral("enemies%1").arg(bank + 1),
                  enemySheet(session.project(), bank));
    };
    actions.bind(Command::ExportEnemyBank, owner, exportBank, hasType);
}

} // namespace raptor
