#include "tests/core/pilot/Skirmish.h"

namespace raptor::test {
namespace {

InputScript keysOf(const Project& game, Skill skill, int seed) {
    InputScript script;
    flySortie(loadSkirmish(game), ratingLoadout(), Pilot(skill, seed), {}, &script);
    return script;
}

/// The index of the first frame whose keys differ.
int firstDifference(const InputScript& one, const InputScript& other) {
    int frame = 0;
    while (frame < std::min(one.frames.size(), other.frames.size()) && one.frames.at(frame) == other.frames.at(frame)) {
        ++frame;
    }
    return frame;
}

TEST(Pilot, UsesOnlyKeysAndFollowsItsSeed) {
    for (const Skill skill : skills) {
        const InputScript script = keysOf(turretRow(), skill, 1);
        EXPECT_EQ(script, keysOf(turretRow(), skill, 1));
        EXPECT_NE(script, keysOf(turretRow(), skill, 2));
        for (const auto& [keys, end] : script.frames.stretches()) {
            EXPECT_FALSE(keys.pointer || keys.place || (keys.left && keys.right));
        }
    }
}

TEST(Pilot, AnswersOnlyWhatItHasSeenAndOnlyAfterItsDelay) {
    const Project left = skirmish({{.type = turret, .column = 0, .row = 135}});
    const Project right = skirmish({{.type = turret, .column = 8, .row = 135}});
    Flight flight = loadSkirmish(left);
    while (flight.enemies().empty() || !isInView(flight.enemies().front())) {
        flight.step();
    }
    for (const Skill skill : skills) {
        const int answer = firstDifference(keysOf(left, skill, 0), keysOf(right, skill, 0));
        EXPECT_GE(answer, flight.frame() + reflexesOf(skill).delay);
        EXPECT_LT(answer, flight.frame() + 60);
    }
}

TEST(Pilot, CannotSeeStrength) {
    Project tough = turretRow();
    editType(tough, {0, turret}, [](EnemyType& type) { type.hits = 5000; });
    Project tougher = tough;
    editType(tougher, {0, turret}, [](EnemyType& type) {
        type.hits = 90'000;
        type.bossflag = 1;
    });
    EXPECT_EQ(keysOf(tough, Skill::Ace, 0), keysOf(tougher, Skill::Ace, 0));
}

TEST(Pilot, DodgesBetterThanAShipThatStandsStill) {
    Project game = turretRow();
    editType(game, {0, turret}, [](EnemyType& type) {
        type.hits = 5000;
        type.shootframe = 20;
    });
    const Sortie still = flySortie(loadSkirmish(game), ratingLoadout(), [](const Flight&) { return Input{}; });
    const double novice = ratingOf(game, Skill::Novice, 8).danger();
    EXPECT_LT(novice, still.damage);
    EXPECT_LT(ratingOf(game, Skill::Ace, 8).danger(), novice);
}

TEST(Pilot, LearnsToKeepOutFromUnderALaser) {
    Project game = skirmish({{.type = turret, .column = 4, .row = 135}});
    editType(game, {0, turret}, [](EnemyType& type) {
        type.hits = 5000;
        type.shootframe = 15;
        type.shoot_type[0] = static_cast<int>(ShotKind::Laser);
    });
    const Sortie still = flySortie(loadSkirmish(game), ratingLoadout(), [](const Flight&) { return Input{}; });
    EXPECT_LT(ratingOf(game, Skill::Ace).danger(), static_cast<double>(still.damage) / 3);
}

TEST(Pilot, FetchesAPickupAndPicksTheWeaponForTheTarget) {
    Project game = skirmish({{.type = turret, .column = 0, .row = 135}, {.type = turret, .column = 8, .row = 120}});
    editType(game, {0, turret}, [](EnemyType& type) {
        type.numguns = 0;
        type.bonus = numberOf(Gear::GroundMissiles);
    });
    const auto selectsGroundMissiles = [&](const Pilot& pilot) {
        InputScript script;
        flySortie(loadSkirmish(game), ratingLoadout(), pilot, {}, &script);
        return std::ranges::any_of(script.frames.stretches(),
                                   [](const auto& stretch) { return stretch.input.select == Gear::GroundMissiles; });
    };
    EXPECT_TRUE(selectsGroundMissiles(Pilot(Skill::Regular, 0)));
    EXPECT_FALSE(selectsGroundMissiles(ratingPilot(Skill::Regular, 0)));
}

} // namespace
} // namespace raptor::test
