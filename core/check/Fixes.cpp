#include "core/check/Fixes.h"

#include "core/base/Limits.h"
#include "core/check/Phrases.h"
#include "core/project/Edits.h"
#include "core/project/Names.h"
#include "core/sim/Enemy.h"

namespace raptor::check {
namespace {

bool hasSafeRewind(const EnemyType& type) {
    return type.num_frames <= 1 || (type.rewind >= 1 && type.rewind <= type.num_frames);
}

void makeShotsValid(EnemyType& type) {
    for (std::int16_t& kind : std::span(type.shoot_type).first(std::clamp(type.numguns, 0, maxGuns))) {
        kind = kind >= 0 && kind < shotKindCount ? kind : std::int16_t{0};
    }
    type.numguns = std::min(type.numguns, maxGuns);
}

/// The map with the count of the actors that it holds, if that is all it lacks.
std::optional<Bytes> withTrueActorCount(const Item* map) {
    if (!map || !parseMapName(map->name()) || map->level() || map->bytes().size() < Level::actorsOffset) {
        return std::nullopt;
    }
    const auto held = static_cast<std::int64_t>((map->bytes().size() - Level::actorsOffset) / Level::actorSize);
    if (held > limits::actors) {
        return std::nullopt;
    }
    constexpr std::size_t countOffset = 8;
    ByteWriter writer;
    writer.bytes(map->bytes().first(countOffset));
    writer.int32(held);
    writer.bytes(map->bytes().subspan(writer.size()));
    return writer.take();
}

} // namespace

Fix levelFix(std::string label, std::string map, std::function<void(Level&)> change) {
    return {std::move(label),
            [map = std::move(map), change = std::move(change)](Project& project) { editLevel(project, map, change); }};
}

Fix typeFix(std::string label, TypeRef type, std::function<void(EnemyType&)> change) {
    return {std::move(label),
            [type, change = std::move(change)](Project& project) { editType(project, type, change); }};
}

Fix fixOfBounty(Cell tile) {
    return {"Pay nothing for " + tileWords(tile), [tile](Project& project) {
                editTileTable(project, tile.bank, [&](TileTable& table) {
                    if (hasIndex(table.tiles, tile.tile)) {
                        table.tiles[tile.tile].bounty = 0;
                    }
                });
            }};
}

Fix fixOfEmptyWreck(Cell wreck) {
    const auto spare = [wreck](TileTable& table) {
        for (int tile = 0; tile < countOf(table.tiles); ++tile) {
            if (table.tiles[tile].linkflat == wreck.tile) {
                table.tiles[tile].linkflat = tile;
            }
        }
    };
    return {"Make whatever turns into " + tileWords(wreck) + " indestructible",
            [wreck, spare](Project& project) { editTileTable(project, wreck.bank, spare); }};
}

std::optional<Fix> fixOfType(FaultCode code, const LoadedType& type) {
    switch (code) {
    case FaultCode::BadAnimType:
        return typeFix("Make the animation a loop", type.ref, [](EnemyType& it) { it.animtype = animation::loop; });
    case FaultCode::BadShotType: return typeFix("Make those guns fire aimed shots", type.ref, makeShotsValid);
    case FaultCode::BadBonus: return typeFix("Drop no pickup", type.ref, [](EnemyType& it) { it.bonus = -1; });
    case FaultCode::NegativeSpeed:
        return typeFix("Make the speed positive", type.ref,
                       [](EnemyType& it) { it.movespeed = toCoordinate(std::abs(std::int64_t{it.movespeed})); });
    case FaultCode::AnimRunaway:
    case FaultCode::EmptyItem:
    case FaultCode::ItemOutOfRange:
    case FaultCode::WrongPictureFormat:
        if (!hasSafeRewind(*type.record)) {
            return typeFix("Loop over the type's own pictures", type.ref,
                           [](EnemyType& it) { it.rewind = it.num_frames; });
        }
        return std::nullopt;
    default: return std::nullopt;
    }
}

std::optional<Fix> fixOfActorCount(const Project& project, const std::string& map) {
    if (!withTrueActorCount(project.item(map))) {
        return std::nullopt;
    }
    return Fix{"Count only the actors that the map holds", [map](Project& later) {
                   if (std::optional<Bytes> bytes = withTrueActorCount(later.item(map))) {
                       later.replaceBytes(*later.locate(map), std::move(*bytes));
                   }
               }};
}

} // namespace raptor::check
