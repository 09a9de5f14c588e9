#pragma once

#include "widgets/document/Session.h"
#include "widgets/shared/art/ArtSource.h"

namespace raptor {

enum class TileArtUse : std::uint8_t { Add, Replace };

/// Opens the import dialog, which offers new tiles for the bank of `tile` or new art for `tile`, starting with `use`.
void importTileArt(Session& session, QWidget* parent, ArtSource source, Cell tile, TileArtUse use);

} // namespace raptor
