#pragma once

#include "core/terrain/learn/Knowledge.h"

namespace raptor::terrain {

/// The material of its bank that this side of a tile looks most like. Null if the bank has none.
const Plain* groundAlong(const Knowledge& knowledge, TileId tile, Side side);
/// The material that a tile has along all its closed sides. Null if it has several, or no closed side.
const Plain* groundOf(const Knowledge& knowledge, TileId tile);

/// How far the colour of `ground` is from the corner of a tile that is most like it.
int cornerDistance(const Catalogue& tiles, TileId tile, const Plain& ground);
bool hasCornerOf(const Catalogue& tiles, TileId tile, const Plain& ground);

/// What a tile shows apart from its ground, such as a bush or a pipe.
struct Figure {
    /// In pixels of `Look::detail`.
    int size = 0;
    /// How many of those are only the ground in shadow.
    int shadow = 0;
    /// The pixel that stands out most.
    Tint peak{};
    /// Whether that is much more than the ground's texture does.
    bool isDistinct = false;
    /// Whether it is greener than the ground would be at its brightness.
    bool isGreen = false;
    /// How much brighter the brightest pixel is than the ground, and how much darker the darkest.
    int highlight = 0;
    int depth = 0;
};

Figure figureOf(const Catalogue& tiles, TileId tile, const Plain& ground);

/// Whether a corner of it is a material that the levels have beside it. A roof that fills its tile has none.
bool showsGround(const Knowledge& knowledge, TileId tile);

/// The tile that shows the same with the material `to` in place of `from`, or `noTile`. Either may be null.
TileId twinOf(const Knowledge& knowledge, TileId tile, const Plain* from, const Plain* to);
inline TileId twinOf(const Knowledge& knowledge, TileId tile, const Plain* ground) {
    return twinOf(knowledge, tile, groundOf(knowledge, tile), ground);
}

} // namespace raptor::terrain
