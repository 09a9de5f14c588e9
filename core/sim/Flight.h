#pragma once

#include "core/sim/Ground.h"
#include "core/sim/PlayState.h"
#include "core/sim/Scenery.h"
#include "core/sim/Shot.h"

namespace raptor {

/// The game quits when one more spawns.
inline constexpr int enemyLimit = 30;
inline constexpr int shotLimit = 80;
inline constexpr int groundShadowLimit = 25;
/// A flight that flies on past `enemyLimit` keeps this many enemies, and drops further ones as they spawn.
inline constexpr int enemyCapacity = 4 * enemyLimit;
/// A player who takes over in mid-level cannot be hurt for this many frames, which is a second.
inline constexpr int safeStartFrames = 24;

class TargetList;

/// One moment of a level being played. It is a value: a copy carries on by itself, on any thread.
///
/// It starts as the reference flight, whose ship touches nothing and goes only where an Input places it, and which
/// stops at `lastFlightFrame`. After takeOver() it is the whole game, for as long as that lasts.
class Flight {
public:
    /// Each starts at frame 0, with the faults of loading in log().
    Flight(Project project, std::string_view map, FlightOptions options = {});
    Flight(Project project, const Level& level, FlightOptions options = {});

    /// Hands the controls to a player from the next frame on, unless the flight is over.
    void takeOver(const Loadout& loadout, TakeOverOptions options = {});

    /// Plays the next frame. False, with nothing changed, once the flight is over.
    bool step(const Input& input);
    /// The same, with the input of the what-ifs.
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
    Pixel player() const { return state_.ship.centre(); }

    bool isPlayed() const { return takeOverFrame_.has_value(); }
    /// The last frame that was not the player's; 0 in the reference flight.
    int startFrame() const { return takeOverFrame_.value_or(0); }
    const PlayState& state() const { return state_; }
    const Scenery& scenery() const { return scenery_; }
    /// Whether the level is won or lost, and in its last frames.
    bool isEnding() const { return endTimer_.has_value(); }
    bool isDying() const { return state_.energy == 0; }
    bool isBossHumOn() const { return bossHumOn_; }
    /// What the damage scanner reads: the strength left to the bosses in view, in percent. 0 without any.
    int bossPercent() const;

    /// Null unless that actor's enemy is alive.
    const Enemy* enemyOf(int actor) const;
    /// The front-most enemy at a point of the screen, or null.
    const Enemy* enemyAt(Pixel point) const;
    std::optional<CellPos> cellAt(Pixel point) const { return cellOnScreen(point, frame_); }

    /// Whether both will go on alike. Only flights that were copied from the same one can be equal.
    bool operator==(const Flight& other) const;

private:
    /// The end timer's start. The last frame is the one after it has run out.
    static constexpr int endingFrames = 60;

    explicit Flight(std::shared_ptr<const Mission> mission);

    // Each turn returns whether its object lives on. These are in EnemyTurns.cpp.
    void spawnGroups();
    void spawn(int actor);
    void playEnemies();
    bool playTurn(Enemy& enemy);
    void ram(Enemy& enemy);
    void destroy(Enemy& enemy);
    void fireVolley(Enemy& enemy);
    void playShots();
    bool playTurn(Shot& shot);
    bool playLaser(Shot& laser);

    // PlayerTurns.cpp
    void moveShip(const Input& input);
    /// Returns whether a weapon was used, ready or not.
    bool useKeys(const Input& input);
    void hurt(PlayerHit hit);
    void heal(int points);
    void earn(int credits) { state_.credits += static_cast<std::uint32_t>(credits); }
    void drop(Gear gear, const Enemy& from);
    void playPickups();
    void collect(Pickup& pickup);
    void recharge(bool usedWeapon);
    void playEnding(const Input& input);
    void burn();
    void warnOfLowEnergy(int oldEnergy);
    void runScanner();

    // Firing.cpp
    bool use(Gear weapon);
    void launch(Gear weapon);
    void launchAimed(Gear weapon);
    bool hasRoomForShot();
    void addShot(Gear weapon, Pixel offset, Pixel aim = {});

    // PlayerShotTurns.cpp
    void playPlayerShots();
    bool playTurn(PlayerShot& shot, const TargetList& targets);
    bool playBeam(PlayerShot& beam);
    void strikeCell(PlayerShot& shot, CellPos cell);
    void strikeEnemy(PlayerShot& shot, Enemy& enemy);
    void detonate();

    void applyWhatIf();
    void playTiles();
    /// One with a source is panned and fades with distance.
    void sound(SoundCue cue, std::optional<Pixel> source = std::nullopt) {
        if (scenery_.isOn()) {
            addSound(cue, source);
        }
    }
    void addSound(SoundCue cue, std::optional<Pixel> source);
    void checkDrawing();
    void checkPicture(Enemy& enemy);
    void report(FaultCode code, Enemy& enemy);
    void report(FaultCode code, std::vector<int> actors);
    void settleOutcome(bool isLastFrame = false);

    std::shared_ptr<const Mission> mission_;
    Ground ground_;
    std::vector<Enemy> enemies_;
    std::vector<Shot> shots_;
    FrameLog log_;
    PlayState state_;
    Scenery scenery_;
    int frame_ = 0;
    int nextGroup_ = 0;
    std::optional<int> takeOverFrame_;
    /// Runs once the level is won or the player is dead.
    std::optional<int> endTimer_;
    OnFault onFault_;
    Outcome outcome_ = Outcome::Flying;
    bool bossHumOn_ = false;
    bool overflowing_ = false;
    bool shadowsRanOut_ = false;
};

} // namespace raptor
