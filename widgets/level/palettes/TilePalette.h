#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/document/TerrainLearner.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/TileGrid.h"

#include <QSettings>

namespace raptor {

/// The tiles of a bank, and the recent ones, to make the brush from.
class TilePalette : public QWidget {
    Q_OBJECT

public:
    TilePalette(const Document& document, Selection& selection, const Artwork& artwork, const TerrainLearner& terrain,
                const Actions& actions, QSettings& settings, QWidget* parent = nullptr);

private:
    enum Filter : std::uint8_t { All, UsedHere, Destructible, Unused, ByLikeness };

    void list();
    void take(const TilePattern& pattern);
    void showBrush();
    void remember(std::span<const Cell> tiles);

    const Document& document_;
    Selection& selection_;
    const TerrainLearner& terrain_;
    QSettings& settings_;
    ChoiceBox* bank_;
    ChoiceBox* filter_;
    TileGrid* recent_;
    TileGrid* grid_;
    /// Each bank's tiles by likeness, kept so that the palette does not shuffle while one paints.
    std::map<int, std::vector<int>> likeness_;
    Deferred listing_;
};

} // namespace raptor
