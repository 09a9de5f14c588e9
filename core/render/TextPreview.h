#pragma once

#include "core/format/Picture.h"
#include "core/render/TextPage.h"

namespace raptor {

enum class TextFault : std::uint8_t { LongLine, OffScreen, NoGlyph, BadCommand, MissingImage, MissingFont };

struct TextWarning {
    TextFault fault = TextFault::LongLine;
    /// Both count from 1, the column in characters.
    int line = 1;
    int column = 1;
    /// Without the place.
    std::string message;
};

struct TextPreview {
    /// A 320x200 block in the game's palette, black behind the text.
    Picture picture;
    /// By line; at most one of each fault a line.
    std::vector<TextWarning> warnings;
};

/// Lays out UTF-8 text with "\n" line ends, as textFromItem() gives it or a user types it. It never throws: a
/// character outside code page 437 and a missing font are warnings too.
TextPreview previewText(const Project& project, std::string_view text, const TextPage& page);

} // namespace raptor
