#pragma once

#include "core/format/Palette.h"

#include <string>
#include <string_view>

namespace raptor {

/// JASC-PAL, which GIMP, Aseprite and Paint Shop Pro read.
std::string writeJascPalette(const Palette& palette);
/// GIMP's own format, which Aseprite and Krita read too.
std::string writeGimpPalette(const Palette& palette, std::string_view name);
/// Adobe's colour table.
Bytes writeAdobePalette(const Palette& palette);

Palette readAdobePalette(ByteView file);
/// Reads 256 colours from a JASC, GIMP or RIFF palette, or from 768 raw bytes, and narrows them to 6 bits.
Palette readPaletteFile(ByteView file);

} // namespace raptor
