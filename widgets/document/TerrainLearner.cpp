#include "widgets/document/TerrainLearner.h"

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
        return [this, model] {
            model_ = model;
            emit learned();
        };
    });
}

} // namespace raptor
