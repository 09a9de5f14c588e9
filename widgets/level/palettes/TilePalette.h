#pragma once

#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/TileGrid.h"

namespace raptor {

/// The tiles of a bank, and the recent ones, to make the brush from.
class TilePalette : public QWidget {
    Q_OBJECT

public:
    explicit TilePalette(Session& session, QWidget* parent = nullptr);

private:
    enum Filter : std::uint8_t { All, UsedHere, Destructible, Unused, ByLikeness };

    void list();
    void take(const TilePattern& pattern);
    void showBrush();
    void remember(std::span<const Cell> tiles);

    Session& session_;
    ChoiceBox* bank_;
    ChoiceBox* filter_;
    TileGrid* recent_;
    TileGrid* grid_;
    /// Each bank's tiles by likeness, kept so that the palette does not shuffle while one paints.
    std::map<int, std::vector<int>> likeness_;
    Deferred listing_;
};

} // namespace raptor
