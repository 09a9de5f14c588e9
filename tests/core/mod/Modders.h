#pragma once

#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/TileEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/edit/Usage.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/modding/Installing.h"
#include "tests/core/mod/ModGames.h"

namespace raptor::test {

inline void addActorOf(Project& game, TypeRef type, int row) {
    editLevel(game, firstMap, [&](Level& level) { addActor(level, {.type = type.type, .row = row}); });
}

/// An unnamed type with a new graphic of two frames, and one actor.
inline TypeRef addWasp(Project& game, std::uint8_t colour, int row) {
    const Picture frame = decodePicture(solidSprite(8, 8, colour));
    const TypeRef type = newTypeFromArt(game, 0, "WASP", std::array{frame, frame});
    addActorOf(game, type, row);
    return type;
}

inline int addPaintedTile(Project& game, std::uint8_t colour, CellPos pos) {
    const int tile = addTiles(game, 0, std::array{decodePicture(solidTile(colour))});
    paint(game, firstMap, pos, tile);
    return tile;
}

inline void giveHits(Project& game, int type, int hits) {
    editType(game, {0, type}, [&](EnemyType& record) { record.hits = hits; });
}

inline std::vector<int> rowsOfType(const Project& game, int type) {
    std::vector<int> rows;
    for (const Actor& actor : game.level(firstMap)->actors()) {
        if (actor.type == type) {
            rows.push_back(actor.row);
        }
    }
    return rows;
}

inline void moveActorsOf(Project& game, int type, int rows) {
    editLevel(game, firstMap, [&](Level& level) { moveActors(level, actorsOfType(level, {0, type}), {0, rows}); });
}

inline void deleteActorsOf(Project& game, int type) {
    editLevel(game, firstMap, [&](Level& level) { deleteActors(level, actorsOfType(level, {0, type})); });
}

/// Empty if they differ at most in their lists of mods.
inline std::string differences(const Project& left, const Project& right) {
    return linesOf(describeDifferences(left, right));
}

inline Project withoutConflict(const MergeResult& result) {
    EXPECT_TRUE(result.conflicts.empty()) << result.conflicts.front().text;
    return result.project;
}

} // namespace raptor::test
