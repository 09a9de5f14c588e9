#include "core/check/Phrases.h"

namespace raptor::check {
namespace {

bool hasMalformedPicture(const FlownLevel& level, const LoadedType& type) {
    for (int cel = 0; cel < std::max(type.record->num_frames, 1); ++cel) {
        const Item* picture = level.mission().picture(type, cel);
        if (!picture) {
            break;
        }
        const auto [verdict, isNew] = level.sprites.try_emplace(picture);
        if (isNew) {
            verdict->second = picture->isEmpty() || isWellFormedSprite(*picture);
        }
        if (!verdict->second) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Fault> latentFaults(const FlownLevel& level) {
    const std::vector<ActorLife>& lives = level.summary.actors;
    std::vector<Fault> faults;
    const auto spawns = [&](int actor) { return lives[actor].spawnFrame.has_value(); };
    for (const auto& [ref, actors] : actorsByType(level.mission(), spawns)) {
        const LoadedType& type = *level.mission().actors()[actors.front()].type;
        const EnemyType& record = *type.record;
        const bool hasNoSize = (type.width == 0 || type.height == 0) && !level.mission().picture(type, 0)->isEmpty();
        const bool flies = record.flighttype >= flight::patrol && record.flighttype <= flight::dive;
        const std::pair<FaultCode, bool> hazards[]{
            {FaultCode::BadBonus, record.bonus < -1},
            {FaultCode::ZeroSizePicture,
             hasNoSize && (record.bossflag != 0 || record.exptype == explosion::mediumGround)},
            {FaultCode::NegativeSpeed, flies && record.movespeed < 0},
            {FaultCode::WrongPictureFormat, hasMalformedPicture(level, type)},
        };
        for (const auto& [code, applies] : hazards) {
            if (applies) {
                faults.push_back({code, *lives[actors.front()].spawnFrame, actors});
            }
        }
    }
    return faults;
}

} // namespace raptor::check
