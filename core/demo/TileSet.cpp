#include "core/demo/TileSet.h"

#include "core/base/Error.h"
#include "core/demo/art/Roads.h"
#include "core/demo/art/Wreck.h"
#include "core/format/Level.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::demo {
namespace {

/// Three rows of the sheet, as corner masks: an island, a lake, a smaller island and the two diagonals.
constexpr std::array borderLayout{8,  12, 4, 7,  3,  11, 8, 4, //
                                  10, 15, 5, 5,  0,  10, 2, 1, //
                                  2,  3,  1, 13, 12, 14, 9, 6};

/// Two rows of the sheet, as exits, arranged so that most neighbours join up.
constexpr std::array roadLayout{6, 14, 12, 4, 2, 10, 8,  5, //
                                3, 11, 9,  1, 7, 15, 13, 5};

template <typename Map>
const auto& lookUp(const Map& map, const typename Map::key_type& key, std::string_view what) {
    const auto found = map.find(key);
    if (found == map.end()) {
        throw Error(fmt::format("the demo has no such {} tile", what));
    }
    return found->second;
}

} // namespace

TileSet::TileSet() {
    using enum Ground;
    const Terrain terrain;
    addPlain(terrain, Grass, 4);
    addPlain(terrain, Shallow, 2);
    addPlain(terrain, Deep, 2);
    addBorder(terrain, {Shallow, Grass});
    addBorder(terrain, {Grass, Forest});
    addStructures(terrain);
    addRoads(terrain, Grass);
    addBridges(terrain, Grass);
    addBorder(terrain, {Deep, Shallow});
    addPlain(terrain, Sand, 4);
    addPlain(terrain, Rock, 4);
    addBorder(terrain, {Shallow, Sand});
    addBorder(terrain, {Sand, Rock});
    addRoads(terrain, Sand);
    addBridges(terrain, Sand);
    addPlain(terrain, Basalt, 4);
    addPlain(terrain, Concrete, 4);
    addBorder(terrain, {Basalt, Lava});
    for (const Ground outer : {Basalt, Deep, Grass, Sand}) {
        addBorder(terrain, {outer, Concrete});
    }
}

int TileSet::ground(const Corners& corners, int seed) const {
    const std::vector<int>& variants = lookUp(grounds_, corners, "ground");
    // Two variants alternate. Of more, the first are the barest and should be the commonest.
    const int count = countOf(variants);
    return variants[count > 2 ? std::min(dice(count, seed), dice(count, seed, 1)) : seed % count];
}

int TileSet::road(Ground land, int sides) const {
    return lookUp(roads_, {land, sides}, "road");
}

int TileSet::bridge(const Corners& corners, int sides) const {
    return lookUp(bridges_, {corners, sides}, "bridge");
}

int TileSet::structure(char symbol) const {
    return lookUp(structures_, symbol, "structure");
}

void TileSet::put(int tile, const Canvas& picture) {
    while (size() <= tile) {
        table_.tiles.push_back({.linkflat = size()});
        pictures_.emplace_back();
    }
    pictures_[tile] = encodePicture(picture.picture(PictureKind::Block));
}

void TileSet::addPlain(const Terrain& terrain, Ground ground, int variants) {
    std::vector<int>& tiles = grounds_[{ground, ground, ground, ground}];
    for (int count = 0; count < variants; ++count) {
        const int variant = countOf(tiles);
        tiles.push_back(size());
        put(size(), terrain.plain(ground, variant));
    }
}

void TileSet::addBorder(const Terrain& terrain, Border border) {
    for (const int mask : borderLayout) {
        if (mask == 0 || mask == 15) {
            addPlain(terrain, mask == 0 ? border.outer : border.inner, 1);
            continue;
        }
        std::vector<int>& tiles = grounds_[border.corners(mask)];
        const int variant = countOf(tiles);
        tiles.push_back(size());
        put(size(), terrain.border(border, mask, variant));
    }
}

void TileSet::addRoads(const Terrain& terrain, Ground land) {
    for (const int sides : roadLayout) {
        Canvas tile = terrain.plain(land, 0);
        paintRoad(tile, sides);
        roads_[{land, sides}] = size();
        put(size(), tile);
    }
}

void TileSet::addBridges(const Terrain& terrain, Ground land) {
    constexpr int across = exits::east | exits::west;
    constexpr int down = exits::north | exits::south;
    const Border shore{Ground::Shallow, land};
    for (const auto& [mask, sides] :
         {std::pair{5, across}, {0, across}, {10, across}, {3, down}, {0, down}, {12, down}}) {
        Canvas tile = terrain.border(shore, mask, 0);
        paintBridge(tile, sides);
        bridges_.try_emplace({shore.corners(mask), sides}, size());
        put(size(), tile);
    }
    addPlain(terrain, land == Ground::Grass ? Ground::Forest : land, 2);
}

void TileSet::addStructures(const Terrain& terrain) {
    int next = size();
    for (const Structure& structure : structures()) {
        const Canvas plain = terrain.plain(structure.ground, 0);
        Canvas intact(structure.columns * tileSize, structure.rows * tileSize);
        for (int part = 0; part < structure.columns * structure.rows; ++part) {
            intact.draw(plain, part % structure.columns * tileSize, part / structure.columns * tileSize);
        }
        const bool isDestructible = structure.strength > 0;
        const Canvas wreck = isDestructible ? wreckOf(structure, intact) : intact;
        structure.paint(intact);

        structures_[structure.symbol] = next;
        for (int row = 0; row < structure.rows; ++row) {
            for (int column = 0; column < structure.columns; ++column) {
                const int tile = next + row * sheetColumns + column;
                put(tile, intact.part(column * tileSize, row * tileSize, tileSize, tileSize));
                if (isDestructible) {
                    put(tile + structure.columns, wreck.part(column * tileSize, row * tileSize, tileSize, tileSize));
                    table_.tiles[tile] = {tile + structure.columns, structure.strength, structure.bounty};
                }
            }
        }
        next += structure.columns * (isDestructible ? 2 : 1);
        next = next % sheetColumns == 0 ? size() : next;
    }
}

} // namespace raptor::demo
