#include "core/sim/Ground.h"

#include <utility>

namespace raptor {
namespace {

constexpr int blastDamage = 5;
constexpr int wreckDamage = 20;

template <typename Visit>
void forEachWindowCell(int frame, Visit visit) {
    const int top = windowRowAt(frame);
    for (int row = top; row < top + windowRows; ++row) {
        for (int column = 0; column < mapColumns; ++column) {
            visit(CellPos{column, row});
        }
    }
}

} // namespace

Ground::Ground(const Mission& mission) : mission_(&mission) {
    cells_.reserve(mission.cells().size());
    for (const LoadedCell& cell : mission.cells()) {
        cells_.push_back({.strength = cell.strength, .intact = cell.wreck != nullptr});
    }
}

const Item* Ground::picture(CellPos pos, int frame) const {
    if (!pos.isOnMap() || cells_.empty()) {
        return nullptr;
    }
    const LoadedCell& cell = mission_->cells()[indexOf(pos)];
    return showsWreck(pos, frame) ? cell.wreck : cell.picture;
}

void Ground::destroy(CellPos pos) {
    if (isIntact(pos)) {
        at(pos).strength = -1;
        searchedWindow_ = -1;
    }
}

void Ground::step(int frame, bool isPlayed, FrameLog& log) {
    if (std::exchange(searchedWindow_, windowRowAt(frame)) != windowRowAt(frame)) {
        blowUpWeakCells(frame, log);
    }
    if (!burning_.empty()) {
        leaveWrecks(frame, isPlayed, log);
    }
}

void Ground::checkPictures(int frame, FrameLog& log) {
    if (!mission_->hasEmptyTiles()) {
        return;
    }
    forEachWindowCell(frame, [&](CellPos pos) {
        const Item* item = picture(pos, frame);
        if (item && item->isEmpty() && !std::exchange(at(pos).reported, true)) {
            const LoadedCell& cell = mission_->cells()[indexOf(pos)];
            const Cell tile = showsWreck(pos, frame) ? cell.wreckTile : cell.tile;
            log.faults.push_back({FaultCode::EmptyItem, frame, {}, pos, tile});
        }
    });
}

bool Ground::canBeHit(CellPos pos, int frame) {
    const int bottom = windowRowAt(frame) + windowRows - 1;
    // The game's search stops one short of the window's last cell.
    return pos.row >= windowRowAt(frame) && pos.row <= bottom && pos != CellPos{mapColumns - 1, bottom};
}

void Ground::damage(CellPos pos, int points) {
    if (!isIntact(pos)) {
        return;
    }
    at(pos).strength -= points;
    if (at(pos).strength < 0) {
        searchedWindow_ = -1;
    }
}

void Ground::damageWindow(int frame, int points) {
    forEachWindowCell(frame, [&](CellPos pos) { damage(pos, points); });
}

void Ground::splash(CellPos from, int points) {
    damage({from.column - 1, from.row}, points);
    damage({from.column + 1, from.row}, points);
    damage({from.column, from.row - 1}, points);
}

void Ground::blowUpWeakCells(int frame, FrameLog& log) {
    forEachWindowCell(frame, [&](CellPos pos) {
        if (State& cell = at(pos); cell.intact && cell.strength < 0) {
            cell.intact = false;
            splash(pos, blastDamage);
            burning_.push_back({pos, frame + burnFrames});
            log.blownUp.push_back(pos);
        }
    });
}

void Ground::leaveWrecks(int frame, bool isPlayed, FrameLog& log) {
    const int belowWindow = windowRowAt(frame) + windowRows;
    auto next = burning_.begin();
    for (; next != burning_.end() && next->wreckFrame == frame; ++next) {
        const CellPos pos = next->pos;
        const bool overruns = pos == CellPos{0, belowWindow};
        if (pos.row < belowWindow || (overruns && isPlayed)) {
            splash(pos, wreckDamage);
            at(pos).wreckFrame = frame;
            log.wrecked.push_back(pos);
        } else if (overruns) {
            log.faults.push_back({FaultCode::WreckOverrun, frame, {}, pos, mission_->cells()[indexOf(pos)].tile});
        }
    }
    burning_.erase(burning_.begin(), next);
}

} // namespace raptor
