#pragma once

#include "core/format/SpriteLibrary.h"
#include "core/format/TileTable.h"

#include <string>

namespace raptor {

/// The browser editor's library JSON, and the same shape for tile tables. Banks count from 0.
std::string writeLibraryJson(const SpriteLibrary& library, int bank);
std::string writeTileTableJson(const TileTable& table, int bank);

/// The file's records. What JSON cannot hold (spare bytes, odd names, bytes after a name) comes from `current`.
SpriteLibrary readLibraryJson(ByteView file, const SpriteLibrary& current = {});
TileTable readTileTableJson(ByteView file, const TileTable& current = {});

} // namespace raptor
