// Rules of play that leave no mark in the recorded traces.

#include "core/project/Edits.h"
#include "core/sim/MissingForPlay.h"
#include "core/sim/Timeline.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

Flight duel(const Project& game, const Loadout& loadout, Engine engine = Engine::Port) {
    return testRun(game, {0, 2}, 4, loadout, {.difficulty = Difficulty::Veteran, .engine = engine}).flight();
}

TEST(Gear, HasNamesAndPrices) {
    EXPECT_EQ(factsOf(Gear::TwinLaser).name, "Twin laser");
    EXPECT_EQ(factsOf(Gear::TwinLaser).credits, 1'750'000);
    EXPECT_EQ(factsOf(Gear::Credits50).name, "50 credits");
    for (int number = 0; number < gearCount; ++number) {
        EXPECT_EQ(factsOf(static_cast<Gear>(number)).selectKey != 0, isSpecial(static_cast<Gear>(number))) << number;
    }
}

TEST(PlayRules, OnlyThePortHealsTheDead) {
    const Project game = readProject(ownData("play/game"));
    const Bytes text = readFile(ownData("play/inputs/back-from-the-dead.txt"));
    const InputScript script = parseInputScript(std::string(text.begin(), text.end()));
    const auto outcomeUnder = [&](Engine engine) {
        return Timeline(Flight(game, "MAP5G1_MAP", {Difficulty::Veteran, false, engine}), script).report().outcome;
    };
    EXPECT_EQ(outcomeUnder(Engine::Port), Outcome::Complete);
    EXPECT_EQ(outcomeUnder(Engine::Dos), Outcome::Died);
}

TEST(PlayRules, OnlyDosRollsForAMineOffTheScreen) {
    Project game = smallGame();
    editType(game, {0, 2}, [](EnemyType& type) {
        type.shoot_type[0] = static_cast<int>(ShotKind::Mine);
        type.countdown = -1000;
    });
    for (const Engine engine : {Engine::Port, Engine::Dos}) {
        Flight flight = duel(game, newPilot(), engine);
        flight.step({});
        EXPECT_EQ(flight.state().generator.draws(), engine == Engine::Dos ? 1U : 0U);
        EXPECT_EQ(flight.log().sounds.size(), engine == Engine::Dos ? 1U : 0U);
        EXPECT_TRUE(flight.shots().empty());
    }
}

TEST(PlayRules, TheBossHumStaysOnOnceItsEnemyHasSpawned) {
    Project game = smallGame();
    editType(game, {0, 2}, [](EnemyType& type) {
        type.song = 0;
        type.hits = 0;
    });
    Flight flight = duel(game, newPilot());
    EXPECT_FALSE(flight.isBossHumOn());
    flight.step({});
    EXPECT_TRUE(flight.enemies().empty());
    EXPECT_TRUE(flight.isBossHumOn());
}

TEST(PlayRules, ExtremeStrengthDoesNotWrapRound) {
    Project game = smallGame();
    editType(game, {0, 2}, [](EnemyType& type) { type.hits = INT32_MIN + 3; });
    const Flight flight = duel(game, newPilot());
    Enemy enemy(flight.mission(), 0, 1);
    enemy.weaken(50);
    EXPECT_EQ(enemy.strength(), INT32_MIN);
}

TEST(Sounds, PanAndFadeWithDistance) {
    const EffectRequest blast = rulesOf(SoundCue::Blast).request;
    EXPECT_EQ(heardFrom(blast, {-30, 20}), (EffectRequest{"EXPLO_FX", 128, 127, 97, 1}));
    EXPECT_EQ(heardFrom(blast, {220, -100}), (EffectRequest{"EXPLO_FX", 128, 63, 255, 1}));
    EXPECT_EQ(heardFrom(blast, {-9000, 0}), (EffectRequest{"EXPLO_FX", 128, 1, 1, 1}));
}

TEST(Sounds, PitchVariesByUpToTwenty) {
    Flight flight = duel(smallGame(), newPilot());
    std::set<int> pitches;
    for (int frame = 0; frame < 60; ++frame) {
        flight.step({.fire = true});
        for (const SoundEvent& sound : flight.log().sounds) {
            ASSERT_EQ(sound.name(), "gun");
            EXPECT_EQ(sound.request, (EffectRequest{"GUN_FX", sound.request.pitch, 30, 127, 10}));
            pitches.insert(sound.request.pitch);
        }
    }
    ASSERT_GT(pitches.size(), 10U);
    EXPECT_GE(*pitches.begin(), 105);
    EXPECT_LT(*pitches.rbegin(), 145);
}

TEST(MissingForPlay, NamesEachEmptyPictureAndSound) {
    Project game = readProject(ownData("play/game"));
    EXPECT_FALSE(lacksBuiltInPictures(game));
    game.replaceBytes({1, 464}, {});
    game.replaceBytes({2, 80}, {});
    const Notes notes = missingForPlay(game);
    ASSERT_EQ(notes.size(), 2U);
    EXPECT_EQ(notes[0], "No pictures for the player's shots: Plasma cannon (1:464)");
    EXPECT_TRUE(contains(notes[1], "No sound for: BONUS_FX, BOSS_FX"));
    EXPECT_EQ(missingForPlay(game, MapSlot{3, 3})[0], "No pictures for the player: Night ship (2:80)");

    const Flight loaded(game, "MAP1G1_MAP");
    EXPECT_FALSE(startPlay(loaded, {}).isOver());
    EXPECT_EQ(startPlay(loaded, {}, {.needsPictures = true}).outcome(), Outcome::Failed);
}

TEST(MissingForPlay, TheSharewareLacksNothing) {
    REQUIRE_REFERENCE_DATA("shareware");
    EXPECT_EQ(missingForPlay(readProject(referenceData("shareware"))), Notes());
}

} // namespace
} // namespace raptor::test
