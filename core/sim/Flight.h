#pragma once

#include "core/sim/Ground.h"
#include "core/sim/Shot.h"

namespace raptor {

/// The game quits when one more spawns.
inline constexpr int enemyLimit = 30;
inline constexpr int shotLimit = 80;
inline constexpr int groundShadowLimit = 25;
/// A flight that flies on past `enemyLimit` keeps this many enemies, and drops further ones as they spawn.
inline constexpr int enemyCapacity = 4 * enemyLimit;

/// One moment of a level being played. It is a value: a copy carries on by itself, on any thread.
class Flight {
public:
    /// Each starts at frame 0, with the faults of loading in log().
    Flight(Project project, std::string_view map, FlightOptions options = {});
    Flight(Project project, const Level& level, FlightOptions options = {});

    /// Plays the next frame. False, with nothing changed, once the flight is over.
    bool step();

    const Mission& mission() const { return *mission_; }
    int frame() const { return frame_; }
    Outcome outcome() const { return outcome_; }
    bool isOver() const { return outcome_ != Outcome::Flying; }
    /// The fault behind Outcome::Failed, else null.
    const Fault* failure() const;
    /// What happened in this frame.
    const FrameLog& log() const { return log_; }
    /// Whether every group has been consumed.
    bool isListFinished() const { return nextGroup_ == countOf(mission_->groups()); }

    /// Both oldest first.
    const std::vector<Enemy>& enemies() const { return enemies_; }
    const std::vector<Shot>& shots() const { return shots_; }
    const Ground& ground() const { return ground_; }
    /// The centre of the ship.
    Pixel player() const { return player_; }

    /// Null unless that actor's enemy is alive.
    const Enemy* enemyOf(int actor) const;
    /// The front-most enemy at a point of the screen, or null.
    const Enemy* enemyAt(Pixel point) const;
    std::optional<CellPos> cellAt(Pixel point) const { return cellOnScreen(point, frame_); }

private:
    explicit Flight(std::shared_ptr<const Mission> mission);

    void applyWhatIf();
    void spawnGroups();
    void spawn(int actor);
    void playEnemies();
    /// Returns whether the enemy lives on.
    bool playTurn(Enemy& enemy);
    void fireVolley(Enemy& enemy);
    void playShots();
    bool playTurn(Shot& shot);
    void checkDrawing();
    void checkPicture(Enemy& enemy);
    void report(FaultCode code, Enemy& enemy);
    void report(FaultCode code, std::vector<int> actors);
    void settleOutcome();

    std::shared_ptr<const Mission> mission_;
    Ground ground_;
    std::vector<Enemy> enemies_;
    std::vector<Shot> shots_;
    FrameLog log_;
    Pixel player_ = playerStart;
    int frame_ = 0;
    int nextGroup_ = 0;
    /// Set once the level is won.
    std::optional<int> closingFrame_;
    Outcome outcome_ = Outcome::Flying;
    bool overflowing_ = false;
    bool shadowsRanOut_ = false;
};

} // namespace raptor
