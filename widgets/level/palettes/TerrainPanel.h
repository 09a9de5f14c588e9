#pragma once

#include "core/terrain/Structures.h"
#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/document/TerrainLearner.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"

#include <QListWidget>

namespace raptor {

/// What was learnt from the game's levels: materials, lines and scatter to paint, and structures to put down.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    TerrainPanel(const Document& document, Selection& selection, const Artwork& artwork, const TerrainLearner& terrain,
                 const Actions& actions, QWidget* parent = nullptr);

private:
    struct Swatch {
        QString name;
        /// What the list shows, and the one tile of it that becomes the brush.
        TilePattern icon;
        Cell tile;
        TerrainBrush terrain;
    };

    static std::vector<Swatch> findSwatches(const TerrainModel& model, int bank);
    void find();
    void listSwatches(std::vector<Swatch> swatches);
    void listStructures(std::vector<Structure> structures);
    void takeSwatch(const Swatch& swatch);

    Selection& selection_;
    const Artwork& artwork_;
    const TerrainLearner& terrain_;
    ChoiceBox* bank_;
    QListWidget* materialList_;
    QListWidget* structureList_;
    std::vector<Swatch> swatches_;
    /// The bank that the structures are of.
    int listedBank_ = -1;
    std::vector<Structure> structures_;
    Deferred finding_;
    Worker worker_;
};

} // namespace raptor
