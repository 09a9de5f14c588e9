#pragma once

#include "core/demo/Noise.h"
#include "core/demo/art/Easel.h"

namespace raptor::demo {

enum class Ground : std::uint8_t { Deep, Shallow, Grass, Forest, Sand, Rock, Basalt, Lava, Concrete };
inline constexpr int groundCount = 9;

/// The ground at a tile's top left, top right, bottom left and bottom right. Tiles join where their corners agree.
using Corners = std::array<Ground, 4>;

/// Two grounds that may share a tile.
struct Border {
    Ground outer;
    Ground inner;

    /// Bit n of `mask` says that corner n is of the inner ground.
    Corners corners(int mask) const;
};

/// Paints the ground. The variants of a tile differ only away from its edges.
class Terrain {
public:
    Terrain();

    /// Variants from 2 up may carry a bush, a stone or the like.
    Canvas plain(Ground ground, int variant) const;
    Canvas border(Border border, int mask, int variant) const;

private:
    const Canvas& texture(Ground ground) const { return textures_[static_cast<int>(ground)]; }

    Noise outline_{8, 8, 21};
    Noise fray_{2, 2, 22};
    std::vector<Noise> variations_;
    std::vector<Canvas> textures_;
};

} // namespace raptor::demo
