#pragma once

#include "core/base/Bytes.h"
#include "core/base/MapGrid.h"

#include <array>
#include <compare>

namespace raptor {

/// The values of Actor::gate that can open.
namespace gate {
inline constexpr int secret1 = 0;
inline constexpr int secret2 = 1;
inline constexpr int secret3 = 2;
inline constexpr int easy = 3;
inline constexpr int medium = 4;
inline constexpr int hard = 5;
} // namespace gate

/// A tile of a bank, which is what a map cell holds (`flats`, `fgame`).
struct Cell {
    std::int16_t tile = 0;
    std::int16_t bank = 0;

    static Cell of(int tile, int bank) { return {static_cast<std::int16_t>(tile), static_cast<std::int16_t>(bank)}; }
    auto operator<=>(const Cell&) const = default;
};

/// Ids are never written to the file. They let a selection survive sorting and undo.
enum class ActorId : std::uint32_t {};
enum class GroupId : std::uint32_t {};

struct Actor {
    ActorId id{};
    std::int32_t link = -1;
    std::int32_t type = 0;          ///< `slib`
    std::int32_t column = 0;        ///< `x`
    std::int32_t row = 0;           ///< `y`
    std::int32_t bank = 0;          ///< `game`
    std::int32_t gate = gate::easy; ///< `level`

    bool endsGroup() const { return link == 1 || link == -1; }
    bool operator==(const Actor&) const = default;
};

/// Actors that spawn together when the scroll reaches the row of the first. Never empty.
struct SpawnGroup {
    GroupId id{};
    std::vector<Actor> actors;

    const Actor& head() const { return actors.front(); }
    int headRow() const { return head().row; }
    bool operator==(const SpawnGroup&) const = default;
};

struct Level {
    static constexpr std::size_t actorsOffset = 5412;
    static constexpr std::size_t actorSize = 24;

    std::array<Cell, std::size_t{mapColumns} * mapRows> cells{};
    std::vector<SpawnGroup> groups;
    std::uint32_t lastId = 0;

    /// What the game ignores, kept so that an odd map encodes to the bytes it came from.
    std::uint32_t sizeFieldExcess = 0;
    std::uint32_t offsetField = actorsOffset;
    Bytes spare;

    Cell& at(CellPos pos) { return cells[pos.row * mapColumns + pos.column]; }
    const Cell& at(CellPos pos) const { return cells[pos.row * mapColumns + pos.column]; }

    ActorId newActorId() { return ActorId{++lastId}; }
    GroupId newGroupId() { return GroupId{++lastId}; }

    int actorCount() const;
    /// Every actor in file order, so that the index is the actor's number in traces and problems.
    std::vector<Actor> actors() const;
    /// Replaces all actors: gives each a new id and splits them into groups by their links, without sorting.
    void setActors(std::span<const Actor> list);

    const Actor* findActor(ActorId id) const;
    const SpawnGroup* groupOf(ActorId id) const;

    bool operator==(const Level&) const = default;
};

Level decodeLevel(ByteView data);
Bytes encodeLevel(const Level& level);

} // namespace raptor
