#pragma once

#include "core/terrain/TerrainModel.h"

namespace raptor {

inline constexpr int defaultSuggestionCount = 8;

/// Up to `count` tiles for a cell, best first; none for a place off the map. What the cell holds, now or when the model
/// was learnt, has no influence, so its present tile may be among them. Quick enough for each move of the pointer.
std::vector<Cell> suggestTiles(const TerrainModel& model, CurrentLevel current, CellPos pos,
                               int count = defaultSuggestionCount);

/// A line for each cell, row by row: "ROW COLUMN BANK:TILE BANK:TILE ...". Throws if `count` is less than 1.
std::string suggestionsText(const TerrainModel& model, CurrentLevel current, int count = defaultSuggestionCount);

/// How often the suggestions held the tile that is really there.
struct SuggestionScore {
    int cells = 0;
    int first = 0;
    int inFirstEight = 0;
};

/// Hides each cell that has eight neighbours in turn, on every level of the game.
SuggestionScore scoreSuggestions(const Project& project);

} // namespace raptor
