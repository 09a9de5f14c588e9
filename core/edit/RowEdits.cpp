#include "core/edit/RowEdits.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/TilePattern.h"

#include <algorithm>

namespace raptor {
namespace {

struct RowRange {
    int first = 0;
    int count = 0;

    int last() const { return first + count - 1; }
    CellSet cells() const { return CellSet::of(CellRect{0, first, mapColumns, count}); }
};

RowRange rowsOnMap(std::int64_t first, std::int64_t count) {
    const std::int64_t begin = std::clamp<std::int64_t>(first, 0, mapRows);
    const std::int64_t end = std::clamp<std::int64_t>(first + count, begin, mapRows);
    return {static_cast<int>(begin), static_cast<int>(end - begin)};
}

RowRange insertedRows(int row, int count) {
    return rowsOnMap(std::int64_t{row} - count + 1, count);
}

/// Whatever their column. Actors above the map count as on its top row.
ActorIds actorsOnRows(const Level& level, RowRange rows) {
    ActorIds ids;
    for (const Actor& actor : level.actors()) {
        const int row = std::max(actor.row, 0);
        if (row >= rows.first && row <= rows.last()) {
            ids.insert(actor.id);
        }
    }
    return ids;
}

/// Among the top `count` rows, `newTop` becomes the first.
void rotateRows(Level& level, int count, int newTop) {
    const auto start = [&](int row) { return level.cells.begin() + row * mapColumns; };
    std::rotate(start(0), start(newTop), start(count));
}

/// Deletes the `lost` rows' actors and moves the `moved` rows' actors.
int moveRowActors(Level& level, RowRange lost, RowRange moved, int distance) {
    const ActorIds movers = actorsOnRows(level, moved);
    const int lostCount = countOf(takeActors(level, actorsOnRows(level, lost)));
    updateActorProperty(level, movers, ActorProperty::Row,
                        [distance](const Actor& actor) { return actor.row + distance; });
    restoreSpawnOrder(level);
    return lostCount;
}

} // namespace

int insertRows(Level& level, int row, int count, Cell background) {
    const RowRange added = insertedRows(row, count);
    if (added.count == 0) {
        return 0;
    }
    rotateRows(level, added.last() + 1, added.count);
    fillCells(level, added.cells(), background);
    return moveRowActors(level, {0, added.count}, {added.count, added.first}, -added.count);
}

int deleteRows(Level& level, int firstRow, int count, Cell background) {
    const RowRange removed = rowsOnMap(firstRow, count);
    if (removed.count == 0) {
        return 0;
    }
    rotateRows(level, removed.last() + 1, removed.first);
    fillCells(level, RowRange{0, removed.count}.cells(), background);
    return moveRowActors(level, removed, {0, removed.first}, removed.count);
}

void shiftRows(Level& level, int distance) {
    const int down = (distance % mapRows + mapRows) % mapRows;
    if (down == 0) {
        return;
    }
    rotateRows(level, mapRows, mapRows - down);
    for (SpawnGroup& group : level.groups) {
        const int headRow = clampToMap(placeOf(group.head())).row;
        const int moved = std::min((headRow + down) % mapRows, lastHeadRow) - headRow;
        for (Actor& actor : group.actors) {
            actor.row = std::clamp(clampToMap(placeOf(actor)).row + moved, 0, mapRows - 1);
        }
    }
    restoreSpawnOrder(level);
}

} // namespace raptor
