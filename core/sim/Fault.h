#pragma once

#include "core/base/Screen.h"
#include "core/format/Level.h"
#include "core/format/SpriteLibrary.h"

#include <string_view>

namespace raptor {

/// What a flight can run into. docs/manual/problems.md explains each.
enum class FaultCode : std::uint8_t {
    MapMissing,
    MapTruncated,
    BadActorBank,
    BankMix,
    ActorBankMissing,
    BadActorType,
    TileBankMissing,
    BadTileIndex,
    ItemOutOfRange,
    NoActors,
    EnemyOverflow,
    BadAnimType,
    BadShotType,
    EmptyItem,
    ZeroSizePicture,
    BadBonus,
    NegativeSpeed,
    PlayerShotOverflow,
    WreckOverrun,
    OrphanLaser,
    // These never end a flight.
    AnimRunaway,
    WrongPictureFormat,
    ShotLimit,
    ShadowLimit,
};

/// "enemy-overflow"
std::string_view faultName(FaultCode code);

constexpr bool endsFlight(FaultCode code) {
    return code < FaultCode::AnimRunaway;
}

struct Fault {
    FaultCode code = FaultCode::MapMissing;
    /// 0 while loading.
    int frame = 0;
    /// The numbers of the actors involved, the one that set it off first.
    std::vector<int> actors;
    /// For a fault of a tile: where it is, and which.
    std::optional<CellPos> cell;
    std::optional<Cell> tile;

    /// The row that the scroll was triggering.
    int row() const { return triggerRowAt(frame); }
};

enum class Outcome : std::uint8_t {
    Flying,
    Complete,
    /// Won, but still in its closing frames when time ran out.
    Finishing,
    SpawnStall,
    /// Normal for a boss, which waits to be shot.
    EnemiesRemain,
    NeverEnds,
    /// Ended by a fault.
    Failed,
    /// Only in play.
    Died,
};

/// "enemies-remain"
std::string_view outcomeName(Outcome outcome);

} // namespace raptor
