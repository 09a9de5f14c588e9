#pragma once

#include "widgets/document/Session.h"

#include <functional>

namespace raptor {

struct TileQuestion {
    QString title;
    QString text;
    /// Picked at first. Its bank is the one on show.
    Cell tile;
    bool offersOtherBanks = true;
};

/// Opens a dialog of tile pictures, and calls `chosen` unless it is cancelled.
void pickTile(const Session& session, QWidget* parent, const TileQuestion& question, std::function<void(Cell)> chosen);

} // namespace raptor
