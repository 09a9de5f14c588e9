#pragma once

#include "core/mod/Mod.h"

#include <QString>

namespace raptor {

inline constexpr std::string_view rapmodSuffix = "rapmod";
inline constexpr std::string_view extendedModSuffix = "rapmodx";

std::string modHashOf(const Item& item);
bool fitsRapmod(const Mod& mod);
inline constexpr ModFormat modFileFormat{modHashOf, fitsRapmod};
/// For when the user insists on a `.rapmod`: it holds a swapped song whole, as the browser editor's own do.
inline constexpr ModFormat browserModFormat{modHashOf, fitsRapmod, false};

/// Reads `.rapmod` 1 and 2 and the extended form, going by the content. Errors name the place.
Mod readMod(ByteView file);
/// The extended form if `mod.isExtended`, else `.rapmod`. Throws if the result is past that form's size limit.
std::string writeMod(const Mod& mod);

/// The same for files. Errors name the file, and a failed write leaves it as it was.
Mod loadMod(const QString& path);
void saveMod(const QString& path, const Mod& mod);

} // namespace raptor
