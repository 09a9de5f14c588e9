#include "widgets/shared/ItemFiles.h"

#include "core/files/Images.h"
#include "core/project/ItemReference.h"
#include "core/project/Sounds.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/MergeDialog.h"

#include <QDir>
#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace raptor {
namespace {

QString saveFilter(const std::vector<FileFormat>& formats) {
    QStringList entries;
    for (const FileFormat format : formats) {
        entries << QStringLiteral("%1 (*.%2)").arg(coreText(describeFormat(format)), toQString(extensionOf(format)));
    }
    return entries.join(";;");
}

} // namespace

QString openFilter(ItemKind kind, bool withRaw) {
    QStringList extensions;
    for (const FileFormat format : importFormats(kind)) {
        extensions << (withRaw || format != FileFormat::Bin ? extensionsOf(format) : QStringList());
    }
    const QString patterns = "*." + extensions.join(" *.");
    return QObject::tr("Files that fit (%1 %2);;All files (*)").arg(patterns, patterns.toUpper());
}

QString fileStemOf(std::string_view name) {
    static const QRegularExpression unsafe("[^A-Za-z0-9_+-]");
    return toQString(name).replace(unsafe, "_").toLower();
}

void exportItemAs(Session& session, const QString& title, ItemId id, std::optional<FileFormat> first,
                  const PlayOptions& play) {
    const Project project = session.project();
    std::vector<FileFormat> formats = exportFormats(kindOf(project, id));
    std::ranges::stable_sort(formats, {}, [first](FileFormat format) { return format != first; });
    const std::string name = referenceTo(project, id);
    const QString path = session.services.prompter.fileToSave(
        title, fileStemOf(name) + u'.' + toQString(extensionOf(formats.front())), saveFilter(formats));
    if (path.isEmpty()) {
        return;
    }
    bool isWritten = false;
    runWithProgress(QObject::tr("Exporting %1").arg(toQString(name)), [&](const ProgressReport& report) {
        // Whoever opens a CSV in a spreadsheet is likely to sort it.
        isWritten = exportItem(project, id, path, {.indexColumn = true, .play = play, .progress = report});
    });
    if (isWritten) {
        announceExport(session, path);
    }
}

void bindExport(Session& session, QWidget* owner, Command command, const CurrentItem& current,
                std::optional<FileFormat> first) {
    const auto run = [&session, command, current, first] {
        exportItemAs(session, session.services.actions.title(command), current().value(), first);
    };
    session.services.actions.bind(command, owner, run, [current] { return current().has_value(); });
}

void bindImport(Session& session, QWidget* owner, Command command, const CurrentItem& current) {
    const auto run = [&session, owner, command, current] {
        const QString title = session.services.actions.title(command);
        const ItemId id = current().value();
        const ItemKind kind = kindOf(session.project(), digitalEffectOf(session.project(), id).value_or(id));
        if (const QString path = session.services.prompter.fileToOpen(title, openFilter(kind)); !path.isEmpty()) {
            importItemFile(session, owner, title, id, path);
        }
    };
    session.services.actions.bind(command, owner, run, [current] { return current().has_value(); });
}

void importItemFile(Session& session, QWidget* parent, const QString& title, ItemId id, const QString& path) {
    struct Import {
        Project project;
        Notes notes;
    };
    const QString file = QFileInfo(path).fileName();
    const Import imported = awaitResult(readingLabel(path), [id, path, project = session.document.committed()] {
        Import result{project, {}};
        result.notes = importItem(result.project, id, path);
        return result;
    });
    const bool changes = imported.project != session.document.committed();
    // A spreadsheet can have changed anything, in any row.
    if (changes && formatOfPath(path) == FileFormat::Csv) {
        const auto merge = [id, path](const Project& current, const ModWins&) {
            MergeResult result{current};
            result.notes = importItem(result.project, id, path);
            return result;
        };
        MergeDialog::offer(session,
                           {.title = title,
                            .heading = file,
                            .button = QObject::tr("Import"),
                            .afterTitle = QObject::tr("Afterwards"),
                            .merge = merge},
                           parent);
    } else if (session.careful.apply(title, [&](Project& project) { project = imported.project; })) {
        session.services.actions.announce(
            (changes ? QObject::tr("Imported %1") : QObject::tr("%1 holds what the game has already")).arg(file));
        reportNotes(session, title, imported.notes);
    }
}

void exportPng(Session& session, const QString& title, const QString& stem, const Picture& picture,
               const std::optional<Palette>& palette) {
    const QString path = session.services.prompter.fileToSave(title, stem + ".png", saveFilter({FileFormat::Png}));
    if (!path.isEmpty()) {
        writeFileAtomically(path, encodePng(toImage(picture, palette.value_or(session.artwork.palette()))));
        announceExport(session, path);
    }
}

QStringList filesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

bool hasSuffix(const QString& path, const QStringList& suffixes) {
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isWaveFile(const QString& path) {
    return isFileFor(ItemKind::DigitalSound, path);
}

void reportNotes(Session& session, const QString& title, const Notes& notes) {
    if (!notes.empty()) {
        session.services.prompter.inform(title, notesText(notes));
    }
}

void announceExport(Session& session, const QString& path) {
    session.services.actions.announce(QObject::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace raptor
