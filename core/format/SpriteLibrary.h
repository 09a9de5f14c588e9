#pragma once

#include "core/format/ItemName.h"

#include <array>
#include <compare>

namespace raptor {

/// The values of EnemyType::flighttype. The first three fly; the others are on the ground.
namespace flight {
inline constexpr int patrol = 0;
inline constexpr int oneWay = 1;
inline constexpr int dive = 2;
inline constexpr int fixed = 3;
inline constexpr int drivesLeft = 4;
inline constexpr int drivesRight = 5;
} // namespace flight

inline constexpr int maxGuns = 24;
inline constexpr int maxFlames = 24;
inline constexpr int maxWaypoints = 30;

/// One record of a sprite library. Members carry the engine's names; EnemyFields.h explains each.
struct EnemyType {
    static constexpr std::size_t recordSize = 528;

    ItemName iname;
    std::int32_t item = 0;
    std::int32_t bonus = -1;
    std::int32_t exptype = 0;
    std::int32_t shotspace = 0;
    std::int32_t ground = 0;
    std::int32_t suck = 0;
    std::int32_t frame_rate = 0;
    std::int32_t num_frames = 1;
    std::int32_t countdown = 0;
    std::int32_t rewind = 1;
    std::int32_t animtype = 0;
    std::int32_t shadow = 0;
    std::int32_t bossflag = 0;
    std::int32_t hits = 1;
    std::int32_t money = 0;
    std::int32_t shootstart = 0;
    std::int32_t shootcnt = 1;
    std::int32_t shootframe = 0;
    std::int32_t movespeed = 1;
    std::int32_t numflight = 0;
    std::int32_t repos = 0;
    std::int32_t flighttype = flight::oneWay;
    std::int32_t numguns = 0;
    std::int32_t numengs = 0;
    std::int32_t sfx = 0;
    std::int32_t song = -1;
    std::array<std::int16_t, maxGuns> shoot_type{};
    std::array<std::int16_t, maxFlames> engx{};
    std::array<std::int16_t, maxFlames> engy{};
    std::array<std::int16_t, maxFlames> englx{};
    std::array<std::int16_t, maxGuns> shootx{};
    std::array<std::int16_t, maxGuns> shooty{};
    std::array<std::int16_t, maxWaypoints> flightx{};
    std::array<std::int16_t, maxWaypoints> flighty{};

    bool isGround() const { return flighttype >= flight::fixed && flighttype <= flight::drivesRight; }
    bool operator==(const EnemyType&) const = default;
};

/// An enemy type of a bank, which is what an actor refers to.
struct TypeRef {
    int bank = 0;
    int type = 0;

    auto operator<=>(const TypeRef&) const = default;
};

struct SpriteLibrary {
    std::vector<EnemyType> types;
    /// Bytes after the last whole record.
    Bytes spare;

    bool operator==(const SpriteLibrary&) const = default;
};

SpriteLibrary decodeSpriteLibrary(ByteView data);
Bytes encodeSpriteLibrary(const SpriteLibrary& library);

} // namespace raptor
