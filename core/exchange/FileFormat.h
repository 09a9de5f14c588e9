#pragma once

#include <QStringList>

#include <optional>

namespace raptor {

enum class FileFormat : std::uint8_t { Bin, Json, Csv, Png, Bmp, Pal, Gpl, Act, Txt, Mus, Mid, Wav, Op2 };

/// Without the dot: "png".
std::string_view extensionOf(FileFormat format);
/// That one first, then its other spellings. `Png` stands for every image that Qt reads.
QStringList extensionsOf(FileFormat format);
/// For a file dialog's filter: "PNG image".
std::string_view describeFormat(FileFormat format);
/// The most bytes that an import reads.
std::size_t sizeLimitOf(FileFormat format);
/// By the extension, in any letter case.
std::optional<FileFormat> formatOfPath(const QString& path);
/// The same, but nothing for an extension that is only imported, such as "ogg".
std::optional<FileFormat> formatToWrite(const QString& path);

} // namespace raptor
