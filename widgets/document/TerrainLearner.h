#pragma once

#include "core/terrain/TerrainModel.h"
#include "widgets/document/Document.h"
#include "widgets/kit/Worker.h"

#include <QTimer>

#include <set>

namespace raptor {

/// Learns in the background which of a document's tiles go together, and again when edits pause.
class TerrainLearner : public QObject {
    Q_OBJECT

public:
    explicit TerrainLearner(const Document& document, QObject* parent = nullptr);

    /// Null until the first learning is done.
    const TerrainModel* model() const { return model_ ? &*model_ : nullptr; }

    /// Whether the tile belongs to a material, and so can cover an area by itself.
    bool isPlain(Cell tile) const { return plainTiles_.contains(tile); }

signals:
    void learned();

private:
    void learn();

    const Document& document_;
    std::optional<TerrainModel> model_;
    std::set<Cell> plainTiles_;
    QTimer timer_;
    Worker worker_;
};

} // namespace raptor
