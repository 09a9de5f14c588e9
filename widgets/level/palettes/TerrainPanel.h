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

/// What was learnt from the game's levels: materials for the smart brush, and structures as ready stamps.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    TerrainPanel(const Document& document, Selection& selection, const Artwork& artwork, const TerrainLearner& terrain,
                 const Actions& actions, QWidget* parent = nullptr);

private:
    void find();
    void list();

    Selection& selection_;
    const Artwork& artwork_;
    const TerrainLearner& terrain_;
    ChoiceBox* bank_;
    QListWidget* materialList_;
    QListWidget* structureList_;
    std::vector<Material> materials_;
    std::vector<Structure> structures_;
    Deferred finding_;
    Worker worker_;
};

} // namespace raptor
