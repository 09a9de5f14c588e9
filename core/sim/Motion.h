#pragma once

#include "core/sim/Line.h"
#include "core/sim/Mission.h"

namespace raptor {

enum class MoveResult : std::uint8_t { Stays, Leaves, FreezesGame };

/// Where an enemy is, and how it moves on by its flight type.
class Motion {
public:
    Motion(const LoadedType& type, Pixel spawnPoint);

    Pixel position() const { return position_; }
    MoveResult move(int frame, Pixel player) { return type_->record->isGround() ? drive(frame) : fly(player); }
    /// Where an air enemy will be in its next turn.
    Pixel pointOnLeg() const { return hasLegs() ? leg_.point(step_) : position_; }
    bool hasLegs() const {
        return type_->record->flighttype >= flight::patrol && type_->record->flighttype <= flight::dive;
    }

    /// Whether it has taken aim at the player.
    bool isDiving() const { return diving_; }
    /// For a dive at a speed above 0: the moves to come, with the one in which it leaves.
    int movesLeftInDive() const;

    bool operator==(const Motion&) const = default;

private:
    MoveResult drive(int frame);
    MoveResult fly(Pixel player);
    Pixel waypoint(std::int64_t index) const;
    void startLeg(Pixel from, Pixel to);
    /// Returns the steps left over, or nothing if the game would freeze.
    std::optional<std::int64_t> spend(std::int64_t steps);
    void advancePatrol();
    bool isPastDiveExit(std::int64_t step) const;

    const LoadedType* type_;
    Pixel position_;
    int spawnX_;
    Line leg_;
    std::int64_t step_ = 1;
    /// The waypoint at the end of the leg.
    std::int64_t target_ = 0;
    bool arrived_ = false;
    bool onFirstLeg_ = true;
    bool forward_ = true;
    bool diving_ = false;
};

/// No dive of a type with a speed above 0 takes longer, wherever it starts and is aimed.
int mostMovesInDive(const LoadedType& type);

} // namespace raptor
