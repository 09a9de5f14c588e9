#pragma once

#include "core/base/Bytes.h"
#include "core/base/Notes.h"

namespace raptor {

/// A text item as a UTF-8 file, with LF line ends and no end mark.
Bytes exportText(ByteView item);

/// The new bytes of a text item, from a file in UTF-8, UTF-16, Latin-1 or, if it ends with Ctrl+Z, code page 437, with
/// any line ends. A file that says the same as `item` gives those very bytes. Throws, naming the line, for a character
/// that the code page lacks or a new line that is too long for the game; and for an empty file.
Bytes importText(ByteView file, ByteView item);

/// A note for each kind of control character that only the imported text has, since a text editor hides those.
Notes textNotes(ByteView imported, ByteView item);

} // namespace raptor
