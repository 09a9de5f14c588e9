#pragma once

#include "core/exchange/ItemExchange.h"
#include "widgets/document/Session.h"

class QMimeData;

/// Asking for a file, then exporting to it or importing from it. What these throw, Actions reports.
namespace raptor {

/// A file dialog's filter for all that this kind imports, or all but raw data.
QString openFilter(ItemKind kind, bool withRaw = true);

/// A name for a file that holds the item, safe on every system, without an extension.
QString fileStemOf(std::string_view name);

/// Offers every format of the item's kind, starting with `first` or else the natural one.
void exportItemAs(Session& session, const QString& title, ItemId id, std::optional<FileFormat> first = {},
                  const PlayOptions& play = {});
/// Bind a command that works on whichever item `current` gives, and is disabled without one.
using CurrentItem = std::function<std::optional<ItemId>()>;
void bindExport(Session& session, QWidget* owner, Command command, const CurrentItem& current,
                std::optional<FileFormat> first = {});
void bindImport(Session& session, QWidget* owner, Command command, const CurrentItem& current);
void importItemFile(Session& session, QWidget* parent, const QString& title, ItemId id, const QString& path);
void exportPng(Session& session, const QString& title, const QString& stem, const Picture& picture,
               const std::optional<Palette>& palette = {});

/// The local files among dropped or pasted data.
QStringList filesIn(const QMimeData& data);
bool hasSuffix(const QString& path, const QStringList& suffixes);
/// Also true of recordings that the game cannot play, so that an import can say why.
bool isWaveFile(const QString& path);

void reportNotes(Session& session, const QString& title, const Notes& notes);
void announceExport(Session& session, const QString& path);

} // namespace raptor
