#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/TerrainModel.h"

namespace raptor::test {

/// A made-up game whose tiles have known rules, so that tests can tell what fits without asking the model.
namespace countryside {

/// Tiles 0..15 are grass with water in the corners that their bits name: 1 top left, 2 top right, 4 bottom left,
/// 8 bottom right.
inline constexpr int grass = 0;
inline constexpr int water = 15;
/// Plus bits for the sides that the road leaves by: 1 right, 2 down, 4 left, 8 up.
inline constexpr int road = 16;
/// The four quarters of a house, row by row. They can be destroyed.
inline constexpr int house = 32;
inline constexpr int rubble = 36;
/// Grass with a flower, which no level uses.
inline constexpr int flower = 37;
inline constexpr int tileCount = 38;
inline constexpr std::string_view map = "MAP1G1_MAP";

/// Two levels with lakes, ring roads and houses, and a third that is mostly water.
Project makeGame(int bank = 0);
/// The same with a hedge along the bottom of `flower`, which the first level has on grass in several places.
Project makeGameWithHedges();
/// Made once.
const Project& game();
const TerrainModel& model();

Level meadow(int bank = 0);
CellSet rect(int column, int row, int width, int height);
Level painted(Level level, const TilePattern& change);
/// The edges where a shore, a road or a house stops short.
int brokenEdges(const Level& level);

} // namespace countryside
} // namespace raptor::test
