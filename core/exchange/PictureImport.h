#pragma once

#include "core/exchange/ExchangeTarget.h"
#include "core/exchange/ItemExchange.h"
#include "core/format/Picture.h"

namespace raptor {

/// The bytes of a picture or tile that shows a PNG or BMP: the item's own if no pixel differs.
Bytes importPicture(const Project& project, const ExchangeTarget& target, ByteView file, const ImportOptions& options,
                    Notes& notes);

/// Throws unless a tile is a 32x32 block, and any other picture fits the game's screen.
void requirePictureFits(ItemKind kind, PictureKind format, int width, int height);

} // namespace raptor
