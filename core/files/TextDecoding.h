#pragma once

#include "core/base/Bytes.h"

#include <QString>

#include <string>

namespace raptor {

/// The text of a file in UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or failing those in Latin-1.
/// Every line ends with "\n". Throws past the limit for text files, and for binary data.
QString decodeText(ByteView file);

/// Joins each accent to its letter, where Unicode has such a character. macOS may store the two apart.
QString withComposedAccents(QStringView text);

/// A user's text in quotes for a message: on one line, and cut short if it is long.
std::string quotedExcerpt(QStringView text);

} // namespace raptor
