#pragma once

#include "core/base/Bytes.h"

#include <string>
#include <string_view>

namespace raptor {

/// The game copies each line into a buffer of 81 bytes.
inline constexpr int longestTextLine = 80;
inline constexpr std::uint8_t textEndMark = 0x1A;

/// A text item as UTF-8, with "\n" for line ends and without the end mark. It never throws.
std::string textFromItem(ByteView item);

/// Code page 437 with CRLF, closed as `original` is: by an end mark, if there is no original. A text that says the same
/// as `original` gives those very bytes. `text` is UTF-8, with any line ends and perhaps a byte order mark. Throws,
/// naming the line and column, for a character that the code page lacks.
Bytes textToItem(std::string_view text, ByteView original = {});

/// The lines of a text with "\n" line ends. They point into it.
std::vector<std::string_view> splitLines(std::string_view text);

/// Each byte that is not valid UTF-8 becomes U+FFFD.
std::u32string charactersOf(std::string_view utf8);
/// For messages: "\"é\" (U+00E9)".
std::string describeCharacter(char32_t character);

} // namespace raptor
