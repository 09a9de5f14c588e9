#include "widgets/shared/ItemFiles.h"

#include "core/exchange/ItemExchange.h"
#include "core/exchange/RecordCsv.h"
#include "core/files/Images.h"
#include "core/project/ItemReference.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/CarefulEdit.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace raptor {
namespace {

struct ItemFiles {
    Q_DECLARE_TR_FUNCTIONS(ItemFiles)
};

QString patternOf(FileFormat format) {
    return QStringLiteral("*.") + toQString(extensionOf(format));
}

} // namespace

QString saveFilter(std::span<const FileFormat> formats) {
    QStringList entries;
    for (const FileFormat format : formats) {
        entries.append(QStringLiteral("%1 (%2)").arg(coreText(describeFormat(format)), patternOf(format)));
    }
    return entries.join(";;");
}

QString openFilter(std::span<const FileFormat> formats) {
    QStringList patterns;
    for (const FileFormat format : formats) {
        patterns << patternOf(format) << patternOf(format).toUpper();
    }
    return ItemFiles::tr("Files that fit (%1);;All files (*)").arg(patterns.join(u' '));
}

QString fileStemOf(std::string_view name) {
    static const QRegularExpression unsafe("[^A-Za-z0-9_+-]");
    return toQString(name).replace(unsafe, "_").toLower();
}

void exportItemAs(Session& session, const QString& title, ItemId id, std::span<const FileFormat> formats) {
    const QString name =
        fileStemOf(referenceTo(session.project(), id)) + u'.' + toQString(extensionOf(formats.front()));
    const QString path = session.services.prompter.fileToSave(title, name, saveFilter(formats));
    if (path.isEmpty()) {
        return;
    }
    const Item& item = *session.project().item(id);
    if (formatOfPath(path) == FileFormat::Csv && (item.library() || item.tileTable())) {
        // Whoever opens it in a spreadsheet is likely to sort it.
        writeFileAtomically(path, viewOf(item.library() ? writeLibraryCsv(*item.library(), IndexColumn::Yes)
                                                        : writeTileTableCsv(*item.tileTable(), IndexColumn::Yes)));
    } else {
        exportItem(session.project(), id, path);
    }
    announceExport(session, path);
}

void importItemFrom(Session& session, const QString& title, ItemId id, std::span<const FileFormat> formats) {
    if (const QString path = session.services.prompter.fileToOpen(title, openFilter(formats)); !path.isEmpty()) {
        importItemFile(session, title, id, path);
    }
}

void importItemFile(Session& session, const QString& title, ItemId id, const QString& path) {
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
    const bool changed = applyCarefully(session, title, [&](Project& project) { project = imported.project; });
    if (changed || imported.project == session.document.committed()) {
        session.services.actions.announce(changed ? ItemFiles::tr("Imported %1").arg(file)
                                                  : ItemFiles::tr("%1 holds what the game has already").arg(file));
        reportNotes(session, title, imported.notes);
    }
}

void exportPng(Session& session, const QString& title, const QString& stem, const Picture& picture) {
    const QString path =
        session.services.prompter.fileToSave(title, stem + ".png", saveFilter(std::array{FileFormat::Png}));
    if (!path.isEmpty()) {
        writeFileAtomically(path, encodePng(toImage(picture, session.artwork.palette())));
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

void reportNotes(Session& session, const QString& title, const Notes& notes) {
    QStringList lines = toQStrings(notes);
    std::ranges::transform(lines, lines.begin(), asSentence);
    if (!lines.isEmpty()) {
        session.services.prompter.inform(title, shortList(lines, 10));
    }
}

void announceExport(Session& session, const QString& path) {
    session.services.actions.announce(ItemFiles::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace raptor
