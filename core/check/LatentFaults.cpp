#include "core/check/Phrases.h"
#include "core/check/Reach.h"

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
    const auto becomesTarget = [&](int actor) {
        return passes(level.mission(), actor, *lives[actor].spawnFrame,
                      [](const Enemy& enemy) { return enemy.isTarget() && enemy.strength() > 0; });
    };
    for (const auto& [ref, actors] : actorsByType(level.mission(), spawns)) {
        const LoadedType& type = *level.mission().actors()[actors.front()].type;
        const EnemyType& record = *type.record;
        const bool hasNoSize = (type.width == 0 || type.height == 0) && !level.mission().picture(type, 0)->isEmpty();
        const std::pair<FaultCode, bool> hazards[]{
            {FaultCode::BadBonus, record.bonus < -1},
            {FaultCode::ZeroSizePicture,
             hasNoSize && (record.bossflag != 0 || record.exptype == explosion::mediumGround ||
                           std::ranges::any_of(actors, becomesTarget))},
            {FaultCode::WrongPictureFormat, hasMalformedPicture(level, type)},
        };
        for (const auto& [code, applies] : hazards) {
            if (applies) {
                faults.push_back({code, *lives[actors.front()].spawnFrame, actors});
            }
        }
    }
    for (const auto& [pos, cell] : destructibleTiles(level, [](const LoadedCell& it) { return it.wreck->isEmpty(); })) {
        faults.push_back({FaultCode::EmptyItem, frameWithScreenTop(pos.row * tileSize), {}, pos, cell->wreckTile});
    }
    return faults;
}

} // namespace raptor::check
