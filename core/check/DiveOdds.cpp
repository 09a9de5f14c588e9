#include "core/check/DiveOdds.h"

namespace raptor::check {
namespace {

constexpr Pixel wallSpan = farWalls - nearWalls;

Pixel spotAt(int index) {
    return nearWalls + Pixel{index % spotColumns * wallSpan.x / (spotColumns - 1),
                             index / spotColumns * wallSpan.y / (spotRows - 1)};
}

/// The values of the four spots round the ship, and how far it is toward the right and the lower ones.
struct Corners {
    std::array<int, 4> values{};
    double right = 0;
    double down = 0;

    Corners(const BySpot& table, Pixel ship) {
        const double x = std::clamp(ship.x - nearWalls.x, 0, wallSpan.x) * (spotColumns - 1.0) / wallSpan.x;
        const double y = std::clamp(ship.y - nearWalls.y, 0, wallSpan.y) * (spotRows - 1.0) / wallSpan.y;
        const int column = std::min(static_cast<int>(x), spotColumns - 2);
        const int row = std::min(static_cast<int>(y), spotRows - 2);
        const int first = row * spotColumns + column;
        values = {table[first], table[first + 1], table[first + spotColumns], table[first + spotColumns + 1]};
        right = x - column;
        down = y - row;
    }

    int blend() const {
        const auto between = [](double from, double to, double share) { return from + (to - from) * share; };
        return static_cast<int>(
            between(between(values[0], values[1], right), between(values[2], values[3], right), down));
    }
};

/// The best that a stage of flying along one axis can get from each spot. At full speed that is two spots, which cost
/// more than twice one, so that the ship sets off early.
BySpot withinAStage(const BySpot& values, int stride, int count) {
    constexpr int costOfASpot = 16;
    BySpot best = values;
    for (int distance = 1; distance <= 2; ++distance) {
        const int cost = costOfASpot * distance * distance;
        const int offset = distance * stride;
        for (int line = 0; line < countOf(values); line += stride * count) {
            for (int index = line; index + offset < line + stride * count; ++index) {
                best[index] = std::max(best[index], values[index + offset] - cost);
                best[index + offset] = std::max(best[index + offset], values[index] - cost);
            }
        }
    }
    return best;
}

void followToItsDive(Lifespan& life, const Mission& mission) {
    const LoadedType& type = *mission.actors()[life.actor].type;
    if (type.record->flighttype != flight::dive || type.record->movespeed <= 0) {
        return;
    }
    Motion motion = Enemy(mission, life.actor, life.spawnFrame).motion();
    for (int frame = life.spawnFrame; frame < std::min(life.lastFrame, lastFlightFrame); ++frame) {
        const Motion before = motion;
        motion.move(frame, playerStart);
        if (motion.isDiving()) {
            life.aimFrame = frame;
            life.beforeAim = before;
            life.lastFrame = frame + mostMovesInDive(type);
            return;
        }
    }
}

} // namespace

void Lifespan::tryDives() {
    if (!beforeAim || lastFrames) {
        return;
    }
    BySpot frames{};
    for (int index = 0; index < countOf(frames); ++index) {
        Motion motion = *beforeAim;
        motion.move(aimFrame, spotAt(index) + halfShip);
        frames[index] = aimFrame + motion.movesLeftInDive();
    }
    lastFrame = std::ranges::max(frames);
    lastFrames = std::make_shared<const BySpot>(frames);
}

std::vector<Lifespan> lifespansOf(const FlownLevel& level) {
    std::vector<Lifespan> lives;
    for (int actor = 0; actor < countOf(level.summary.actors); ++actor) {
        if (const auto& [spawnFrame, removalFrame] = level.summary.actors[actor]; spawnFrame) {
            lives.push_back({actor, *spawnFrame, removalFrame.value_or(lastFlightFrame)});
            followToItsDive(lives.back(), level.mission());
        }
    }
    std::ranges::stable_sort(lives, {}, &Lifespan::spawnFrame);
    return lives;
}

DiveOdds::DiveOdds(std::span<const Lifespan> lives, int firstFrame, int frame) {
    const auto stageOf = [&](int at) { return (at - firstFrame + stageFrames - 1) / stageFrames; };
    after_.resize(stageOf(frame) + 1);
    onArrival_.resize(after_.size());
    for (const Lifespan& life : lives) {
        if (life.divesBefore(frame) && life.aimFrame > firstFrame) {
            BySpot& values = onArrival_[stageOf(life.aimFrame)];
            for (int index = 0; index < countOf(values); ++index) {
                values[index] += (*life.lastFrames)[index] >= frame ? perEnemy : 0;
            }
        }
    }
    for (int stage = countOf(after_) - 2; stage >= 0; --stage) {
        after_[stage] = withinAStage(withinAStage(onArrival_[stage + 1], 1, spotColumns), spotColumns, spotRows);
        std::ranges::transform(onArrival_[stage], after_[stage], onArrival_[stage].begin(), std::plus{});
    }
}

int DiveOdds::best(int stage, Pixel ship) const {
    return std::ranges::max(Corners(after_[stage], ship).values);
}

int DiveOdds::likelyOnArrival(int stage, Pixel ship) const {
    return Corners(onArrival_[stage], ship).blend();
}

} // namespace raptor::check
