#pragma once

#include "core/project/Project.h"

#include <map>

namespace raptor {

enum class Realm : std::uint8_t { Air, Ground, Water };

/// What a tile's picture says about standing on it.
struct Footing {
    /// Of its pixels.
    int waterPercent = 0;
    /// The mean colour of each quarter, as red, green and blue of 0..63.
    std::array<std::uint8_t, 12> colours{};

    bool isSea() const { return waterPercent >= 90; }
    bool isDry() const { return waterPercent <= 10; }
    /// 0 for tiles that look alike; about 60 for grass against concrete.
    int distanceTo(const Footing& other) const;
};

/// The ground that each enemy type stands on in a game's levels. It keeps a snapshot of the project.
class Habitats {
public:
    explicit Habitats(Project project);

    /// Water for a ground type that mostly stands on water. One that no level uses goes by others with its picture.
    Realm realmOf(TypeRef type) const;
    /// The tiles under the type's actors, and how many stand on each.
    const std::map<Cell, int>& tilesOf(TypeRef type) const;
    /// Nothing for a tile without a picture. Use it from one thread at a time.
    const std::optional<Footing>& footingOf(Cell tile) const;

private:
    Project project_;
};

} // namespace raptor
