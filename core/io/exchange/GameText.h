#pragma once

#include "core/format/Bytes.h"

#include <QString>

namespace raptor {

/// A `*_TXT` item's code page 437 as Unicode, with "\n" for line ends and without the closing Ctrl+Z.
QString decodeGameText(ByteView item);
/// The reverse. Throws, naming the line, for a character that the code page lacks or a line that the game cannot hold.
Bytes encodeGameText(const QString& text);

} // namespace raptor
