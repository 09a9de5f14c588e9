#include "core/pilot/Pilot.h"

namespace raptor {
namespace {

constexpr int lapseFrames = 12;
/// Changing weapons much faster than this can fill the game's list of shots.
constexpr int weaponChoiceFrames = 35;

/// What a weapon does to the enemies in view, by the rule of thumb that big ones matter most.
int worthOf(Gear weapon, std::span<const SeenEnemy> enemies) {
    const WeaponRules& rules = rulesOf(weapon);
    int targets = 0;
    for (const SeenEnemy& enemy : enemies) {
        if ((rules.reaches & (enemy.isGround ? reach::ground : reach::air)) != 0) {
            targets += enemy.looksLikeBoss() ? 20 : enemy.isGround ? 1 : 2;
        }
    }
    return 60 * targets * rules.damage / rules.period;
}

} // namespace

Pilot::Pilot(Skill skill, int seed) : reflexes_(reflexesOf(skill)) {
    reseed(seed);
}

void Pilot::reseed(int seed) {
    // Neighbouring seeds would begin with much the same numbers.
    chance_ = Generator((static_cast<std::uint32_t>(seed) + 1) * 2654435761U);
}

Input Pilot::keysFor(const Flight& flight) {
    const int frame = flight.frame();
    lookout_.noteLasers(flight);
    if (frame + 1 >= nextDecision_) {
        lookout_.glance(flight);
    }
    if (frame >= nextDecision_) {
        decide(flight);
    }
    if (intents_.size() > 1 && intents_[1].firstFrame <= frame) {
        intents_.erase(intents_.begin());
    }
    return keysAt(frame);
}

void Pilot::decide(const Flight& flight) {
    const int now = flight.frame();
    Intent intent{.firstFrame = now + reflexes_.delay};
    PlayerShip ship = flight.state().ship;
    for (int frame = now; frame < intent.firstFrame; ++frame) {
        ship.steer(keysAt(frame));
        ship.move();
    }
    intent.move = chooseMove(flight, lookout_.enemies(), ship, reflexes_, chance_);
    if (now >= nextWeaponChoice_) {
        const Hold& hold = flight.state().hold;
        intent.select = betterSpecial(hold);
        intent.megabomb = hold.has(Gear::Megabomb) && wantsMegabomb();
        nextWeaponChoice_ = now + weaponChoiceFrames;
    }
    intents_.push_back(intent);
    nextDecision_ = now + reflexes_.interval + chance_.below(3) - 1;
    nextDecision_ += chance_.below(100) < reflexes_.lapsePercent ? lapseFrames : 0;
}

std::optional<Gear> Pilot::betterSpecial(const Hold& hold) const {
    std::optional<Gear> better;
    int best = hold.selected() ? worthOf(*hold.selected(), lookout_.enemies()) : 0;
    for (int number = 0; number < weaponCount; ++number) {
        const auto weapon = static_cast<Gear>(number);
        if (const int worth = isSpecial(weapon) && hold.has(weapon) ? worthOf(weapon, lookout_.enemies()) : 0;
            worth > best) {
            best = worth;
            better = weapon;
        }
    }
    return better;
}

bool Pilot::wantsMegabomb() const {
    return std::ranges::any_of(lookout_.enemies(), [](const SeenEnemy& enemy) {
        // One that only passes by is gone by then.
        return enemy.looksLikeBoss() && enemy.framesInView > (enemy.isGround ? screenHeight : screenHeight / 2);
    });
}

Input Pilot::keysAt(int frame) const {
    auto intent = intents_.rbegin();
    while (intent->firstFrame > frame) {
        ++intent;
    }
    Input keys = intent->move.keysAt(frame - intent->firstFrame);
    keys.fire = true;
    if (frame == intent->firstFrame) {
        keys.select = intent->select;
        keys.megabomb = intent->megabomb;
    }
    return keys;
}

} // namespace raptor
