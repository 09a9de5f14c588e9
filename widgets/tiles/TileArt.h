#pragma once

#include "widgets/document/Session.h"
#include "widgets/shared/art/ArtSource.h"

namespace raptor {

enum class TileArtUse : std::uint8_t { Add, Replace, Wrecks };

/// Opens the import dialog, which offers new tiles for the bank, and new art or wrecks for the `selected` ones. It
/// starts with `use`, unless the art is a sheet that the bank's tiles came from or went to.
void importTileArt(Session& session, QWidget* parent, ArtSource source, int bank, const TilePattern& selected,
                   TileArtUse use);

} // namespace raptor
