#pragma once

#include "core/project/ItemKind.h"

#include <QString>

namespace raptor {

enum class FileFormat : std::uint8_t { Bin, Json, Csv, Png, Bmp, Pal, Gpl, Txt, Mus, Mid, Wav, Op2 };

/// Without the dot: "png".
std::string_view extensionOf(FileFormat format);
/// For a file dialog's filter: "PNG image".
std::string_view describeFormat(FileFormat format);
/// By the extension, in any letter case.
std::optional<FileFormat> formatOfPath(const QString& path);

/// The natural format comes first, and `Bin` last.
std::vector<FileFormat> exportFormats(ItemKind kind);
std::vector<FileFormat> importFormats(ItemKind kind);

} // namespace raptor
