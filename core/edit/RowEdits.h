#pragma once

#include "core/edit/SpawnOrder.h"

namespace raptor {

// A map always has 150 rows, and play starts at the bottom. So inserting and deleting leave the rows below alone and
// move those above, with their actors. Counts are cut to what the map has.

/// Makes `row` and the `count` - 1 rows above it new rows of `background`. What was there moves up, and the top rows
/// fall off the map. Returns how many actors were lost with them.
int insertRows(Level& level, int row, int count, Cell background);
/// Removes `count` rows from `firstRow` down. The rows above move down, and the top is filled with `background`.
/// Returns how many actors were lost.
int deleteRows(Level& level, int firstRow, int count, Cell background);
/// Rotates the map down by `distance` rows, or up if that is negative. Nothing is lost. A group follows its head and
/// keeps its shape as far as the map allows.
void shiftRows(Level& level, int distance);

} // namespace raptor
