#pragma once

#include "core/terrain/Structures.h"
#include "widgets/document/Session.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"

#include <QListWidget>

namespace raptor {

/// What was learnt from the game's levels: materials for the smart brush, and structures as ready stamps.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    explicit TerrainPanel(Session& session, QWidget* parent = nullptr);

private:
    void find();
    void list();

    Session& session_;
    ChoiceBox* bank_;
    QListWidget* materialList_;
    QListWidget* structureList_;
    std::vector<Material> materials_;
    std::vector<Structure> structures_;
    Deferred finding_;
    Worker worker_;
};

} // namespace raptor
