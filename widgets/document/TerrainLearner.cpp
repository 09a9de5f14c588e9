#include "widgets/document/TerrainLearner.h"

#include "core/terrain/Materials.h"

namespace raptor {

using namespace std::chrono_literals;

TerrainLearner::TerrainLearner(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &TerrainLearner::learn);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        // New art is of no use until it is learnt, but a few more cells teach little.
        if (change.others || change.tileTables) {
            timer_.start(300ms);
        } else if (change.levels && model_) {
            timer_.start(10s);
        }
    });
    // Not at once, so that the window is drawn first.
    timer_.start(300ms);
}

void TerrainLearner::learn() {
    worker_.start([this, project = document_.committed()](const std::atomic<bool>& isCancelled) -> Worker::Delivery {
        std::optional<TerrainModel> model = TerrainModel::learn(project, isCancelled);
        if (!model) {
            return {};
        }
        std::set<Cell> plain;
        for (int bank = 0; bank < bankCount; ++bank) {
            for (const Material& material : findMaterials(*model, bank)) {
                plain.insert(material.tiles.begin(), material.tiles.end());
            }
        }
        return [this, model, plain] {
            model_ = model;
            plainTiles_ = plain;
            emit learned();
        };
    });
}

} // namespace raptor
