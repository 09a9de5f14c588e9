#include "core/terrain/Suggestions.h"

#include "core/base/Error.h"
#include "core/project/Campaign.h"
#include "core/terrain/learn/Clues.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

using namespace terrain;

/// A tile that is used close by is likelier, but designers avoid one variant twice in a row.
float weigh(const Clues& clues) {
    const float strong = clues.analogy - clues.gap;
    const float weak = clues.frequency + clues.ownLookalikes + clues.nearby - clues.beside;
    return strong + weak / 2 + clues.lookalikes / 4;
}

std::vector<Cell> bestTiles(const Catalogue& tiles, Corpus& corpus, CellPos pos, int count) {
    corpus.hide(pos);
    const std::vector<Clues> clues = gatherClues(tiles, corpus, pos);
    std::vector<std::pair<float, int>> ranking(clues.size());
    for (int tile = 0; tile < tiles.size(); ++tile) {
        ranking[tile] = {-weigh(clues[tile]), tile};
    }
    std::vector<Cell> best(std::clamp(count, 0, tiles.size()));
    std::ranges::partial_sort(ranking, ranking.begin() + countOf(best));
    for (int i = 0; i < countOf(best); ++i) {
        best[i] = tiles[ranking[i].second].cell;
    }
    return best;
}

} // namespace

std::vector<Cell> suggestTiles(const TerrainModel& model, CurrentLevel current, CellPos pos, int count) {
    if (!pos.isOnMap()) {
        return {};
    }
    Corpus corpus(model.knowledge(), current);
    return bestTiles(model.knowledge().tiles, corpus, pos, count);
}

std::string suggestionsText(const TerrainModel& model, CurrentLevel current, int count) {
    if (count < 1) {
        throw Error(fmt::format("the number of suggestions must be 1 or more, not {}", count));
    }
    Corpus corpus(model.knowledge(), current);
    std::string text;
    for (const CellPos pos : everyCell()) {
        text += fmt::format("{} {}", pos.row, pos.column);
        for (const Cell cell : bestTiles(model.knowledge().tiles, corpus, pos, count)) {
            text += fmt::format(" {}:{}", cell.bank, cell.tile);
        }
        text += '\n';
    }
    return text;
}

SuggestionScore scoreSuggestions(const Project& project) {
    const TerrainModel model = TerrainModel::learn(project);
    const std::vector<CellPos> innerCells = CellSet::of(CellRect{1, 1, mapColumns - 2, mapRows - 2}).cells();
    SuggestionScore score;
    for (const MapEntry& map : listMaps(project)) {
        const Level* level = project.item(map.id)->level();
        if (!level) {
            continue;
        }
        Corpus corpus(model.knowledge(), {map.name, *level});
        for (const CellPos pos : innerCells) {
            const std::vector<Cell> best = bestTiles(model.knowledge().tiles, corpus, pos, 8);
            const auto found = std::ranges::find(best, level->at(pos));
            ++score.cells;
            score.inFirstEight += found != best.end();
            score.first += found != best.end() && found == best.begin();
        }
    }
    return score;
}

} // namespace raptor
