#pragma once

#include "core/project/Names.h"
#include "core/sim/BuiltInPictures.h"
#include "core/sim/Fault.h"
#include "core/sim/FlightOptions.h"

namespace raptor {

inline constexpr int shotKindCount = countOf(builtin::enemyShots);

/// An enemy type as the game has loaded it.
struct LoadedType {
    TypeRef ref;
    const EnemyType* record = nullptr;
    /// The first picture. Without one, the game skips the type's actors.
    std::optional<ItemId> picture;
    int width = 0;
    int height = 0;
    /// The whole sprite library, because the game reads on past the end of an array.
    ByteView library;

    /// Element `index` of one of the record's arrays, wherever that lands; 0 outside the library.
    int element(std::span<const std::int16_t> array, std::int64_t index) const;
    /// `numguns` and `numengs`, cut off far past their arrays so that no count can stall a flight.
    int gunCount() const;
    int flameCount() const;
};

struct LoadedActor {
    Actor actor;
    /// Null if the bank or the type does not exist.
    const LoadedType* type = nullptr;
    /// Its gate is open and its picture was found.
    bool enabled = false;
};

struct LoadedGroup {
    int headRow = 0;
    int firstActor = 0;
    int actorCount = 0;
};

struct LoadedCell {
    Cell tile;
    /// Null where the tile does not exist.
    const Item* picture = nullptr;
    /// What it becomes. Null if it is indestructible.
    const Item* wreck = nullptr;
    Cell wreckTile;
    int strength = 0;
    int bounty = 0;

    bool operator==(const LoadedCell&) const = default;
};

/// A level as loaded for one set of options: all that stays the same during a flight. It keeps its own snapshot of
/// the project, and loads whatever it can of a faulty level.
class Mission {
public:
    Mission(Project project, std::string_view map, FlightOptions options);
    /// For a level that need not be in the project.
    Mission(Project project, const Level& level, FlightOptions options);
    Mission(const Mission&) = delete;
    Mission& operator=(const Mission&) = delete;

    const Project& project() const { return project_; }
    const FlightOptions& options() const { return options_; }
    /// Nothing for a level that has no place in the campaign.
    std::optional<MapSlot> slot() const { return slot_; }
    /// False if the map is missing or damaged.
    bool hasLevel() const { return !cells_.empty(); }
    /// In the order in which the game would meet them.
    const std::vector<Fault>& loadFaults() const { return faults_; }

    /// By actor number.
    const std::vector<LoadedActor>& actors() const { return actors_; }
    const std::vector<LoadedGroup>& groups() const { return groups_; }
    /// Row by row.
    const std::vector<LoadedCell>& cells() const { return cells_; }
    const LoadedCell& cellAt(CellPos pos) const { return cells_[pos.row * mapColumns + pos.column]; }
    bool hasEmptyTiles() const { return hasEmptyTiles_; }

    /// The item that a type shows for a cel. Null outside the archive.
    const Item* picture(const LoadedType& type, int cel) const;
    /// Half the size of a shot's first picture.
    Pixel shotHalfSize(int kind) const { return shotHalfSizes_[kind]; }
    Pixel shotHalfSize(Gear weapon) const { return weaponHalfSizes_[numberOf(weapon)]; }
    /// Both are 0 for an item that is missing or empty.
    Pixel sizeOf(ItemId picture) const;
    Pixel halfSizeOf(ItemId picture) const;
    /// Bosses are weaker on the two low difficulties.
    bool isWeakened(const EnemyType& type) const;
    int strengthOf(const EnemyType& type) const;

private:
    std::optional<ItemId> find(std::string_view name) const;
    bool isSector3Installed() const;
    void load(const Level& level);
    void loadGroups();
    void checkActorBanks();
    void loadActorTypes();
    const LoadedType* loadType(TypeRef ref, const Item& library);
    void loadCells(const Level& level);

    Project project_;
    FlightOptions options_;
    std::optional<MapSlot> slot_;
    std::vector<Fault> faults_;
    std::map<TypeRef, LoadedType> types_;
    std::vector<LoadedActor> actors_;
    std::vector<LoadedGroup> groups_;
    std::vector<LoadedCell> cells_;
    bool hasEmptyTiles_ = false;
    std::array<Pixel, shotKindCount> shotHalfSizes_{};
    std::array<Pixel, weaponCount> weaponHalfSizes_{};
};

/// Whether the player flies the dark version of the ship there.
bool isNightWave(std::optional<MapSlot> slot);

/// Whether the game can draw the item as a sprite without reading outside it.
bool isWellFormedSprite(const Item& item);

} // namespace raptor
