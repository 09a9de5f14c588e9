#include "core/check/FaultWording.h"

#include "core/base/Plural.h"
#include "core/check/Phrases.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

std::string effectWords(FaultCode code, const Problem& problem) {
    const std::string when = problem.frame ? fmt::format("at row {}", problem.row.value_or(0)) : "while loading";
    switch (code) {
    case FaultCode::MapMissing:
    case FaultCode::BankMix:
    case FaultCode::EnemyOverflow:
    case FaultCode::BadAnimType:
    case FaultCode::BadShotType:
    case FaultCode::EmptyItem: return "the game quits " + when;
    case FaultCode::NegativeSpeed: return "the game freezes " + when;
    case FaultCode::NoActors: return "the game crashes as the level starts";
    case FaultCode::BadActorType:
    case FaultCode::BadTileIndex:
    case FaultCode::BadBonus:
    case FaultCode::WrongPictureFormat: return "the game may crash " + when;
    case FaultCode::WreckOverrun: return "the game reads stray memory " + when + ", usually without harm";
    case FaultCode::OrphanLaser: return "a beam may be misplaced for a moment " + when;
    case FaultCode::AnimRunaway: return "unrelated pictures appear " + when;
    case FaultCode::ShotLimit: return "shots are left out " + when;
    case FaultCode::ShadowLimit: return "shadows are left out " + when;
    default: return "the game crashes " + when;
    }
}

std::string tileCause(FaultCode code, const Problem& problem, const Mission& mission) {
    const Cell placed = mission.cellAt({*problem.column, *problem.row}).tile;
    const std::string tile = fmt::format("{} (row {}, column {})", tileWords(placed), *problem.row, *problem.column);
    switch (code) {
    case FaultCode::TileBankMissing: return tile + " is from a bank that this game does not have";
    case FaultCode::BadTileIndex: return tile + " does not exist";
    case FaultCode::ItemOutOfRange: return "the picture or the wreck of " + tile + " lies outside its archive";
    case FaultCode::WreckOverrun: return tile + " blows up just as it scrolls away";
    default:
        return placed == problem.tile
                   ? tile + " has no picture"
                   : fmt::format("once {} is destroyed, its wreck, tile {}, has no picture", tile, problem.tile->tile);
    }
}

std::string typeCause(FaultCode code, const LoadedType& type) {
    const EnemyType& record = *type.record;
    switch (code) {
    case FaultCode::ItemOutOfRange: return "has pictures that run off the end of their archive";
    case FaultCode::BadAnimType: return fmt::format("has animation type {}, not 0, 1 or 2", record.animtype);
    case FaultCode::BadShotType: return "fires a kind of shot that does not exist";
    case FaultCode::EmptyItem: return "shows an empty item as its picture";
    case FaultCode::ZeroSizePicture:
        return record.bossflag != 0 || record.exptype == explosion::mediumGround
                   ? "has a picture without width or height, and cannot smoke, explode or be aimed at"
                   : "has a picture without width or height, at which the minigun and the laser turret cannot aim";
    case FaultCode::BadBonus: return fmt::format("drops pickup {} when it is destroyed", record.bonus);
    case FaultCode::NegativeSpeed: return fmt::format("has a speed of {}", record.movespeed);
    case FaultCode::OrphanLaser: return "goes while its laser is still burning";
    case FaultCode::AnimRunaway:
        return fmt::format("has {} but steps back by {} after the last", counted(record.num_frames, "picture"),
                           record.rewind);
    default: return "shows an item that is not a sprite";
    }
}

std::string placementCause(FaultCode code, const Problem& problem, const Mission& mission) {
    const Actor& first = mission.actors()[problem.actors.front()].actor;
    const std::int64_t bank = std::int64_t{first.bank} + 1;
    switch (code) {
    case FaultCode::EnemyOverflow:
        return fmt::format("{} enemies are alive, and it has room for {}", enemyLimit + 1, enemyLimit);
    case FaultCode::ShotLimit: return fmt::format("{} are in the air already", shotLimit);
    case FaultCode::ShadowLimit: return fmt::format("more than {} ground enemies cast one", groundShadowLimit);
    case FaultCode::BankMix:
        return fmt::format("it cannot mix this level's banks of enemies, as with bank {} for {}", bank,
                           actorWords(problem));
    case FaultCode::BadActorType:
        return fmt::format("bank {} has no enemy type {} for {}", bank, first.type, actorWords(problem));
    default: return fmt::format("there is no bank {} of enemies for {}", bank, actorWords(problem));
    }
}

std::string mapCause(FaultCode code, const FlownLevel& level) {
    const Item* item = level.mission().project().item(level.map);
    if (code == FaultCode::NoActors) {
        return "the map has no actors";
    }
    if (code == FaultCode::MapTruncated) {
        return fmt::format("the map is damaged ({})",
                           item->decodeError().empty() ? "it is no map" : item->decodeError());
    }
    return item ? "the map's name must be in capitals" : "there is no such map";
}

} // namespace

std::string faultWords(FaultCode code, const Problem& problem, const FlownLevel& level) {
    std::string cause;
    if (problem.tile) {
        cause = tileCause(code, problem, level.mission());
    } else if (problem.type) {
        const LoadedType& type = *level.mission().actors()[problem.actors.front()].type;
        cause = fmt::format("{} {}", typeWords(type), typeCause(code, type));
    } else if (!problem.actors.empty()) {
        cause = placementCause(code, problem, level.mission());
    } else {
        cause = mapCause(code, level);
    }
    return fmt::format("{}: {}", effectWords(code, problem), cause);
}

} // namespace raptor::check
