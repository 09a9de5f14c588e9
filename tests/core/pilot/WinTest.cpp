#include "core/demo/DemoGame.h"
#include "core/pilot/WaveLoadout.h"
#include "core/pilot/WinSearch.h"
#include "core/project/Campaign.h"
#include "core/sim/Run.h"
#include "tests/core/pilot/Skirmish.h"

namespace raptor::test {
namespace {

void expectProof(const Flight& loaded, const WinSearch& search) {
    ASSERT_TRUE(search.isWon) << Setbacks(search.losses).describe();
    const InputScript script = parseInputScript(writeInputScript(search.script));
    EXPECT_FALSE(script.loadout.invulnerable);
    EXPECT_EQ(Run(loaded, script, {.looks = Looks::Off}).flight().outcome(), Outcome::Complete);
}

void expectProofsOnElite(const Project& game) {
    for (const MapEntry& map : listMaps(game)) {
        SCOPED_TRACE(map.name);
        const Flight loaded(game, map.name);
        expectProof(loaded, *searchForWin(loaded, waveLoadout(game, map.name, Difficulty::Elite), {.threads = 2}));
    }
}

TEST(WinSearch, WinsTheDemoOnElite) {
    expectProofsOnElite(makeDemoGame());
}

TEST(WinSearch, WinsTheSharewareOnElite) {
    REQUIRE_REFERENCE_DATA("shareware");
    expectProofsOnElite(readProject(referenceData("shareware")));
}

TEST(WinSearch, RetriesWhatNoSingleFlightSurvivesAndIsTheSameOnAnyThreads) {
    std::vector<Actor> actors;
    for (int row = 138; row > 124; row -= 2) {
        actors.push_back({.type = turret, .column = row * 7 % 9, .row = row});
    }
    Project game = skirmish(actors);
    editType(game, {0, turret}, [](EnemyType& type) { type.shootframe = 12; });
    const Flight loaded = loadSkirmish(game);
    // The least energy that is enough at all is too little for a flight in one go.
    Loadout loadout{.energy = 0};
    WinSearch search;
    while (!search.isWon && loadout.energy < fullEnergy) {
        loadout.energy += 4;
        search = *searchForWin(loaded, loadout);
    }
    EXPECT_TRUE(search.neededRetries);
    expectProof(loaded, search);
    EXPECT_EQ(searchForWin(loaded, loadout, {.threads = 4})->script, search.script);
}

TEST(WinSearch, SaysWhereThePilotsDiedAndToWhom) {
    Project game = skirmish({{.type = ship, .row = 139}, {.type = turret, .column = 4, .row = 130}});
    editType(game, {0, turret}, [](EnemyType& type) {
        // A wall of lasers across the screen.
        type.numguns = 11;
        for (int gun = 0; gun < type.numguns; ++gun) {
            type.shoot_type[gun] = static_cast<int>(ShotKind::Laser);
            type.shootx[gun] = static_cast<std::int16_t>(28 * gun - 130);
        }
    });
    const WinSearch search = *searchForWin(loadSkirmish(game), newPilot());
    EXPECT_FALSE(search.isWon);
    const Setbacks setbacks(search.losses);
    ASSERT_EQ(setbacks.deaths.size(), search.losses.size());
    EXPECT_NEAR(setbacks.deaths.front().row, 134, 3);
    EXPECT_TRUE(contains(setbacks.describe(), "mostly to actor 1"));
    EXPECT_EQ(raptor::Run(loadSkirmish(game), search.script).flight().outcome(), Outcome::Died);
}

TEST(WinSearch, OutlastsALongFightButNotAnEndlessOne) {
    Project game = skirmish({{.type = turret, .column = 4, .row = 2}});
    editType(game, {0, turret}, [](EnemyType& type) {
        type.numguns = 0;
        type.hits = 3500;
    });
    const WinSearch search = *searchForWin(loadSkirmish(game), newPilot());
    expectProof(loadSkirmish(game), search);
    EXPECT_GT(search.script.frames.size(), lastPilotFrame);

    const Flight outOfReach = loadSkirmish(skirmish({{.type = boss, .column = 40, .row = 2}}));
    EXPECT_EQ(Setbacks(searchForWin(outOfReach, newPilot())->losses).survivors, std::vector{0});
}

TEST(WinSearch, NeverWinsWhereTheGameWouldQuit) {
    Project game = turretRow();
    editType(game, {0, turret}, [](EnemyType& type) { type.animtype = 7; });
    const WinSearch search = *searchForWin(loadSkirmish(game), newPilot());
    EXPECT_FALSE(search.isWon);
    EXPECT_TRUE(contains(Setbacks(search.losses).describe(), "(bad-anim-type)"));
    EXPECT_FALSE(searchForWin(loadSkirmish(Project()), newPilot())->isWon);

    const std::atomic<bool> cancelled = true;
    EXPECT_FALSE(searchForWin(loadSkirmish(turretRow()), newPilot(), {.cancelled = &cancelled}));
}

TEST(WaveLoadout, HasWhatEarlierWavesDropAndPayFor) {
    using enum Gear;
    Project game = skirmish(
        {{.type = boss, .row = 130}, {.type = turret, .row = 120, .gate = gate::hard}, {.type = ship, .row = 110}});
    const auto reward = [&](int number, Gear drop, int money) {
        editType(game, {0, number}, [&](EnemyType& type) {
            type.bonus = numberOf(drop);
            type.money = money;
            type.bossflag = 1;
        });
    };
    reward(boss, MissilePods, 120'000);
    reward(turret, Minigun, 260'000);
    reward(ship, DeathRay, 0);
    const Loadout first{.energy = fullEnergy, .credits = 0};
    EXPECT_EQ(waveLoadout(game, "MAP1G1_MAP", Difficulty::Elite), first);
    EXPECT_EQ(waveLoadout(game, "HELLO_TXT", Difficulty::Elite), first);
    const Loadout second = waveLoadout(game, "map2g1_map", Difficulty::Veteran);
    EXPECT_EQ(second.items, (std::vector{MachineGuns, MissilePods, PlasmaCannon}));
    EXPECT_EQ(second.credits, 120'000U - 30'000 - 78'800);
    EXPECT_EQ(waveLoadout(game, "MAP2G1_MAP", Difficulty::Elite).items,
              (std::vector{MachineGuns, MissilePods, Minigun, PlasmaCannon, MicroMissiles, PhaseShield}));
    reward(boss, Megabomb, -5'000'000);
    EXPECT_EQ(waveLoadout(game, "MAP2G1_MAP", Difficulty::Veteran), first);
}

} // namespace
} // namespace raptor::test
