#pragma once

#include "core/project/Project.h"

namespace raptor::test {

ItemPtr makeItem(std::string_view name, Bytes bytes = {}, std::uint32_t flags = 0);
/// An encoded picture filled with one colour.
Bytes solidSprite(int width, int height, std::uint8_t colour);
Bytes solidTile(std::uint8_t colour);

/// A made-up game, with nothing at its built-in index. Archive 0 holds HELLO_TXT. Archive 1 holds a palette; types
/// 0 (one-way) and 1 (patrol), which share SHIP_PIC (2 frames), and 2 (fixed, TURRET_PIC); 8 tiles, tile n in colour
/// 10 + n, of which 4 is destructible and becomes 5; and two maps of tile 0. MAP1G1_MAP has a lone actor on row 130, a
/// group of three headed on row 100, and a lone actor on row 20. MAP2G1_MAP is encrypted and has one actor.
Project smallGame();
inline constexpr std::string_view firstMap = "MAP1G1_MAP";

} // namespace raptor::test
