#pragma once

#include "core/base/Notes.h"
#include "core/exchange/FileFormat.h"
#include "widgets/document/Session.h"

class QMimeData;

/// Asking for a file, then exporting to it or importing from it. What these throw, Actions reports.
namespace raptor {

/// A file dialog's filter, with one entry a format.
QString saveFilter(std::span<const FileFormat> formats);
/// The same, led by an entry for all of them.
QString openFilter(std::span<const FileFormat> formats);

/// A name for a file that holds the item, safe on every system, without an extension.
QString fileStemOf(std::string_view name);

void exportItemAs(Session& session, const QString& title, ItemId id, std::span<const FileFormat> formats);
void importItemFrom(Session& session, const QString& title, ItemId id, std::span<const FileFormat> formats);
void importItemFile(Session& session, const QString& title, ItemId id, const QString& path);
void exportPng(Session& session, const QString& title, const QString& stem, const Picture& picture);

/// The local files among dropped or pasted data.
QStringList filesIn(const QMimeData& data);
bool hasSuffix(const QString& path, const QStringList& suffixes);

void reportNotes(Session& session, const QString& title, const Notes& notes);
void announceExport(Session& session, const QString& path);

} // namespace raptor
