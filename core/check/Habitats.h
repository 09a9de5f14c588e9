#pragma once

#include "core/project/Bank.h"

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
    /// The sum of the differences in `colours`.
    int distanceTo(const Footing& other) const;
};

/// The ground that each enemy type stands on in a game's levels. It points into the project, so make a new one after
/// each change, and use it from one thread at a time.
class Habitats {
public:
    explicit Habitats(const Project& project);

    /// Water for a ground type that most levels put on water. Where they tell nothing, it goes by the types that
    /// share its picture.
    Realm realmOf(TypeRef type) const;
    /// The tiles under a ground type's actors, and how many stand on each.
    const std::map<Cell, int>& tilesOf(TypeRef type) const { return homes_[type].tiles; }
    /// Nothing for a tile without a picture.
    const std::optional<Footing>& footingOf(Cell tile) const;

private:
    struct Home {
        std::map<Cell, int> tiles;
        /// Those at sea less those on dry land. Levels come first, so that one full of mistakes outvotes no others.
        int levelsAtSea = 0;
        int actorsAtSea = 0;
    };

    Banks banks_;
    Palette palette_;
    mutable std::map<TypeRef, Home> homes_;
    mutable std::map<Cell, std::optional<Footing>> footings_;
};

} // namespace raptor
