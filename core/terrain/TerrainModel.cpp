#include "core/terrain/TerrainModel.h"

#include "core/project/Campaign.h"
#include "core/terrain/learn/Knowledge.h"

namespace raptor {

TerrainModel TerrainModel::learn(const Project& project) {
    return learn(project, std::atomic<bool>(false)).value();
}

std::optional<TerrainModel> TerrainModel::learn(const Project& project, const std::atomic<bool>& cancelled) {
    terrain::Catalogue tiles(project, cancelled);
    terrain::LearntLevels levels;
    for (const MapEntry& map : listMaps(project)) {
        if (const Level* level = project.item(map.id)->level()) {
            levels.slots.push_back(map.slot);
            levels.grids.push_back(tiles.gridOf(*level));
        }
    }
    if (cancelled) {
        return std::nullopt;
    }
    auto knowledge = std::make_shared<const terrain::Knowledge>(std::move(tiles), std::move(levels));
    if (cancelled) {
        return std::nullopt;
    }
    return TerrainModel(std::move(knowledge));
}

} // namespace raptor
