#include "tests/core/terrain/Countryside.h"

#include "core/edit/Shapes.h"
#include "core/format/Palette.h"
#include "core/format/Picture.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/Names.h"
#include "tests/support/SmallGame.h"

namespace raptor::test::countryside {
namespace {

enum Paint : std::uint8_t { Green, Blue, Grey, Red, Black, Yellow };

bool isRoadAt(int sides, int x, int y) {
    const auto inLane = [](int value) { return value >= 10 && value < 22; };
    if (inLane(y)) {
        return inLane(x) || (sides & (x > 16 ? 1 : 4)) != 0;
    }
    return inLane(x) && (sides & (y > 16 ? 2 : 8)) != 0;
}

Paint paintAt(int tile, int x, int y) {
    const bool isMiddle = std::abs(x - 16) < 3 && std::abs(y - 16) < 3;
    if (tile < road) {
        return (tile >> (x / 16 + y / 16 * 2) & 1) != 0 ? Blue : Green;
    }
    if (tile < house) {
        return isRoadAt(tile - road, x, y) ? Grey : Green;
    }
    if (tile < rubble) {
        return std::abs((tile - house) % 2 * 32 + x - 32) < 20 && std::abs((tile - house) / 2 * 32 + y - 32) < 20
                   ? Red
                   : Green;
    }
    return !isMiddle ? Green : tile == rubble ? Black : Yellow;
}

ItemPtr tileItem(int tile) {
    Picture picture = Picture::blank(PictureKind::Block, tileSize, tileSize);
    for (int y = 0; y < tileSize; ++y) {
        for (int x = 0; x < tileSize; ++x) {
            picture.set(x, y, paintAt(tile, x, y));
        }
    }
    return makeItem("", encodePicture(picture));
}

/// `corners` are the wet top left corners of cells.
void addLake(Level& level, const CellSet& corners) {
    for (const CellPos pos : CellSet::all().cells()) {
        for (int corner = 0; corner < 4; ++corner) {
            if (corners.contains(clampToMap(pos + CellOffset{corner % 2, corner / 2}))) {
                level.at(pos).tile = static_cast<std::int16_t>(level.at(pos).tile | 1 << corner);
            }
        }
    }
}

void addRoad(Level& level, const CellSet& cells) {
    constexpr std::array<CellOffset, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    for (const CellPos pos : cells.cells()) {
        int sides = 0;
        for (int side = 0; side < 4; ++side) {
            sides |= cells.contains(pos + steps[side]) ? 1 << side : 0;
        }
        level.at(pos).tile = static_cast<std::int16_t>(road + sides);
    }
}

Level farmland(int bank, int variant) {
    Level level = meadow(bank);
    for (int block = 0; block < 6; ++block) {
        const int top = 25 * block + 1;
        const int shift = (block + variant) % 3;
        addLake(level, ellipseCells({1 + shift, top + 1}, {7, top + 5 + block % 3}));
        addRoad(level, rectangleCells({shift, top + 11}, {5 + shift, top + 15 + variant}, ShapeFill::Outline));
        for (int part = 0; part < 4; ++part) {
            level.at({2 * shift + 1 + part % 2, top + 19 + part / 2}) = Cell::of(house + part, bank);
        }
    }
    return level;
}

Level sea(int bank) {
    CellSet corners = CellSet::all();
    for (int top = 3; top < mapRows - 10; top += 14) {
        corners -= ellipseCells({2 + top % 3, top}, {6, top + 3 + top % 4});
    }
    Level level = meadow(bank);
    addLake(level, corners);
    return level;
}

bool joins(Cell first, Cell second, bool isBelow) {
    constexpr int last = tileSize - 1;
    for (int i = 0; i < tileSize; ++i) {
        if (isBelow ? paintAt(first.tile, i, last) != paintAt(second.tile, i, 0)
                    : paintAt(first.tile, last, i) != paintAt(second.tile, 0, i)) {
            return false;
        }
    }
    return true;
}

} // namespace

Project makeGame(int bank) {
    const Palette palette{{{10, 36, 10}, {6, 16, 46}, {34, 34, 34}, {50, 10, 8}, {2, 2, 2}, {60, 58, 10}}};
    std::vector<ItemPtr> items{makeItem("PALETTE_DAT", encodePalette(palette)), makeItem(tileStartName(bank))};
    TileTable table;
    for (int tile = 0; tile < tileCount; ++tile) {
        items.push_back(tileItem(tile));
        table.tiles.push_back({tile >= house && tile < rubble ? rubble : tile});
    }
    items.push_back(makeItem(tileEndName(bank)));
    items.push_back(makeItem(tileTableName(bank), encodeTileTable(table)));
    items.push_back(makeItem("MAP1G1_MAP", encodeLevel(farmland(bank, 0))));
    items.push_back(makeItem("MAP2G1_MAP", encodeLevel(farmland(bank, 1))));
    items.push_back(makeItem("MAP3G1_MAP", encodeLevel(sea(bank))));
    Project project;
    project.setArchive(1, Archive(std::move(items)));
    return project;
}

Project makeGameWithHedges() {
    Picture hedge = Picture::blank(PictureKind::Block, tileSize, tileSize);
    for (int y = 0; y < tileSize; ++y) {
        for (int x = 0; x < tileSize; ++x) {
            hedge.set(x, y, y >= 24 && x >= 4 && x < 28 ? Black : Green);
        }
    }
    Project project = makeGame();
    project.replaceBytes(*Bank(project, 0).tileId(flower), encodePicture(hedge));
    editLevel(project, "MAP1G1_MAP", [](Level& level) {
        for (int row = 23; row < mapRows; row += 25) {
            level.at({7, row}) = Cell::of(flower, 0);
        }
    });
    return project;
}

const Project& game() {
    static const Project project = makeGame();
    return project;
}

const TerrainModel& model() {
    static const TerrainModel learnt = TerrainModel::learn(game());
    return learnt;
}

Level meadow(int bank) {
    Level level;
    level.cells.fill(Cell::of(grass, bank));
    return level;
}

CellSet rect(int column, int row, int width, int height) {
    return CellSet::of(CellRect{column, row, width, height});
}

Level painted(Level level, const TilePattern& change) {
    paintPattern(level, change, {0, 0});
    return level;
}

int brokenEdges(const Level& level) {
    int broken = 0;
    for (const CellPos pos : CellSet::all().cells()) {
        for (const CellOffset step : {CellOffset{1, 0}, {0, 1}}) {
            broken += (pos + step).isOnMap() && !joins(level.at(pos), level.at(pos + step), step.rows == 1);
        }
    }
    return broken;
}

} // namespace raptor::test::countryside
