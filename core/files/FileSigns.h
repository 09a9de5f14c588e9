#pragma once

#include <QString>

namespace raptor {

// What a file is, by its first bytes. One that cannot be read is none of these.

/// A zip, 7z or RAR file, unless it is a spreadsheet or another document that is only stored as one.
bool isPackedFile(const QString& path);
/// Throws for such a file, with the advice to unpack it first.
void requireUnpacked(const QString& path);

/// A program or a script of any system.
bool isProgramFile(const QString& path);

} // namespace raptor
