#pragma once

#include "widgets/document/Artwork.h"

#include <functional>

namespace raptor {

struct TileQuestion {
    QString title;
    QString text;
    /// Picked at first. Its bank is the one on show.
    Cell tile;
    bool offersOtherBanks = true;
    bool allowsSeveral = false;
};

/// Opens a dialog of tile pictures, and calls `chosen` unless it is cancelled.
void pickTile(const Document& document, const Artwork& artwork, QWidget* parent, const TileQuestion& question,
              std::function<void(const std::vector<Cell>&)> chosen);

} // namespace raptor
