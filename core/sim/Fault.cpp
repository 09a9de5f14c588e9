#include "core/sim/Fault.h"

namespace raptor {

std::string_view faultName(FaultCode code) {
    switch (code) {
    case FaultCode::MapMissing: return "map-missing";
    case FaultCode::MapTruncated: return "map-truncated";
    case FaultCode::BadActorBank: return "bad-actor-bank";
    case FaultCode::BankMix: return "bank-mix";
    case FaultCode::ActorBankMissing: return "actor-bank-missing";
    case FaultCode::BadActorType: return "bad-actor-type";
    case FaultCode::TileBankMissing: return "tile-bank-missing";
    case FaultCode::BadTileIndex: return "bad-tile-index";
    case FaultCode::ItemOutOfRange: return "item-out-of-range";
    case FaultCode::NoActors: return "no-actors";
    case FaultCode::EnemyOverflow: return "enemy-overflow";
    case FaultCode::BadAnimType: return "bad-anim-type";
    case FaultCode::BadShotType: return "bad-shot-type";
    case FaultCode::EmptyItem: return "empty-item";
    case FaultCode::ZeroSizePicture: return "zero-size-picture";
    case FaultCode::BadBonus: return "bad-bonus";
    case FaultCode::NegativeSpeed: return "negative-speed";
    case FaultCode::PlayerShotOverflow: return "player-shot-overflow";
    case FaultCode::WreckOverrun: return "wreck-overrun";
    case FaultCode::OrphanLaser: return "orphan-laser";
    case FaultCode::AnimRunaway: return "anim-runaway";
    case FaultCode::WrongPictureFormat: return "wrong-picture-format";
    case FaultCode::ShotLimit: return "shot-limit";
    case FaultCode::ShadowLimit: return "shadow-limit";
    }
    return {};
}

std::string_view outcomeName(Outcome outcome) {
    switch (outcome) {
    case Outcome::Flying: return "flying";
    case Outcome::Complete: return "complete";
    case Outcome::Finishing: return "finishing";
    case Outcome::SpawnStall: return "spawn-stall";
    case Outcome::EnemiesRemain: return "enemies-remain";
    case Outcome::NeverEnds: return "never-ends";
    case Outcome::Failed: return "failed";
    case Outcome::Died: return "died";
    }
    return {};
}

} // namespace raptor
