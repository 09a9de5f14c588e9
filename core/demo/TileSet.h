#pragma once

#include "core/demo/art/Buildings.h"
#include "core/format/TileTable.h"

#include <map>

namespace raptor::demo {

/// The demo's bank of tiles, laid out as a sheet 8 tiles wide, and where each tile is.
class TileSet {
public:
    static constexpr int sheetColumns = 8;

    TileSet();

    /// Encoded, by tile number.
    const std::vector<Bytes>& pictures() const { return pictures_; }
    const TileTable& table() const { return table_; }

    bool hasGround(const Corners& corners) const { return grounds_.contains(corners); }
    /// `seed` chooses among the variants. These four throw if there is no such tile.
    int ground(const Corners& corners, int seed) const;
    int road(Ground land, int sides) const;
    int bridge(const Corners& corners, int sides) const;
    /// The top left tile. The others lie to its right and below it on the sheet.
    int structure(char symbol) const;

private:
    int size() const { return countOf(pictures_); }
    void put(int tile, const Canvas& picture);
    void addPlain(const Terrain& terrain, Ground ground, int variants);
    void addBorder(const Terrain& terrain, Border border);
    void addRoads(const Terrain& terrain, Ground land);
    void addBridges(const Terrain& terrain, Ground land);
    void addStructures(const Terrain& terrain);

    std::vector<Bytes> pictures_;
    TileTable table_;
    std::map<Corners, std::vector<int>> grounds_;
    std::map<std::pair<Ground, int>, int> roads_;
    std::map<std::pair<Corners, int>, int> bridges_;
    std::map<char, int> structures_;
};

} // namespace raptor::demo
