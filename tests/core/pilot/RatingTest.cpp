#include "core/pilot/Comparisons.h"
#include "core/pilot/Landmarks.h"
#include "core/sim/Run.h"
#include "tests/core/pilot/Skirmish.h"

#include <numeric>

namespace raptor::test {
namespace {

std::vector<std::vector<Wound>> woundsIn(const Rating& rating) {
    std::vector<std::vector<Wound>> wounds;
    std::ranges::transform(rating.flights, std::back_inserter(wounds), &Sortie::wounds);
    return wounds;
}

Rating withDamages(std::initializer_list<int> damages) {
    Rating rating;
    std::ranges::for_each(damages, [&](int damage) { rating.flights.push_back({.damage = damage}); });
    return rating;
}

TEST(Rating, IsTheSameOnAnyNumberOfThreadsAndInAnyNumberOfSteps) {
    const Flight loaded = loadSkirmish(turretRow());
    const Rating whole = *rate(loaded, {Skill::Novice}, 7);
    EXPECT_EQ(woundsIn(*rate(loaded, {Skill::Novice}, 7, {.threads = 5})), woundsIn(whole));
    Rating first = *rate(loaded, {Skill::Novice}, firstSeeds);
    EXPECT_EQ(woundsIn(*rate(loaded, first, 7, {.threads = 2})), woundsIn(whole));
    first.flights[0].kills = 1234;
    EXPECT_EQ(rate(loaded, first, 7)->flights[0].kills, 1234);
}

TEST(Rating, PutsTheDamageWhereTheShipWasAndBlamesWhoDidIt) {
    Project game = skirmish({{.type = ship, .row = 138},
                             {.type = turret, .column = 2, .row = 122},
                             {.type = turret, .column = 6, .row = 2}});
    editType(game, {0, turret}, [](EnemyType& type) {
        type.hits = 400;
        type.money = 700;
    });
    const Rating rating = ratingOf(game, Skill::Novice);
    const auto curve = rating.curve();
    const auto rows = rating.rowCurve();
    EXPECT_GT(curve[12], 0);
    EXPECT_GT(curve[0], 0);
    EXPECT_EQ(std::accumulate(&curve[1], &curve[11], 0.0), 0);
    EXPECT_NEAR(std::accumulate(curve.begin(), curve.end(), 0.0), rating.danger(), 1e-6);
    EXPECT_NEAR(std::accumulate(&rows[120], &rows[130], 0.0), curve[12], 1e-6);
    ASSERT_EQ(rating.culprits(12).size(), 1U);
    EXPECT_EQ(rating.culprits(12)[0].actor, 1);
    EXPECT_EQ(rating.culprits(0)[0].actor, 2);
    EXPECT_EQ(rating.culprits(0)[0].share, 1);
    EXPECT_TRUE(rating.culprits(6).empty());
    EXPECT_EQ(rating.unfinished(), 0);
    EXPECT_GE(rating.killShare(), 1.0 / 3);
    EXPECT_GE(rating.earnings(), 700);
    EXPECT_EQ(rating.bossSeconds(), 0);
}

TEST(Rating, GivesAFlightToWatch) {
    const Flight loaded = loadSkirmish(turretRow());
    Rating rating = *rate(loaded, {Skill::Novice}, 3);
    // This makes the second flight the typical one.
    rating.flights[0].wounds.clear();
    rating.flights[2].wounds = {{.row = 135, .damage = 3 * rating.flights[1].damage}};
    const TypicalFlight typical = *typicalFlight(loaded, rating, 13);
    const RunReport replayed = raptor::Run(loaded, typical.script).report();
    EXPECT_EQ(replayed.damage, rating.flights[1].damage);
    EXPECT_EQ(replayed.lastFrame, rating.flights[1].lastFrame);
    InputScript start = typical.script;
    start.frames.truncate(typical.firstFrame);
    EXPECT_NEAR(rowReached(raptor::Run(loaded, start).flight()), 140, 2);
}

TEST(Rating, SaysWhyFlightsDidNotFinish) {
    const auto problemOf = [](const Project& game) {
        const Rating rating = ratingOf(game);
        EXPECT_EQ(rating.unfinished(), 2);
        return Setbacks(rating.flights).describe();
    };
    EXPECT_EQ(problemOf(skirmish({{.type = 99, .row = 130}})), "the level does not load (bad-actor-type)");
    EXPECT_EQ(problemOf(Project()), "the level does not load (map-missing)");
    EXPECT_FALSE(ratingOf(Project()).loads());
    EXPECT_EQ(problemOf(skirmish({})), "the game would quit in frame 1 (no-actors)");
    EXPECT_EQ(problemOf(skirmish({{.row = 130, .gate = gate::hard}})),
              "no enemy appears, so the level did not end (never-ends)");
    EXPECT_EQ(problemOf(skirmish({{.row = 100}, {.row = 130}})), "the level did not end (spawn-stall)");
    EXPECT_EQ(problemOf(skirmish(std::vector<Actor>(31, {.row = 139}))),
              "the game would quit in frame 1 (enemy-overflow)");
    EXPECT_EQ(problemOf(skirmish({{.row = 130}, {.type = boss, .column = 40, .row = 9}})), "actor 1 stayed alive");
    EXPECT_EQ(Setbacks(ratingOf(turretRow()).flights).describe(), "");
}

TEST(Rating, CanBeCancelled) {
    const std::atomic<bool> cancelled = true;
    const Effort effort{.threads = 2, .cancelled = &cancelled};
    const Flight loaded = loadSkirmish(turretRow());
    EXPECT_FALSE(rate(loaded, {}, usualSeeds, effort));
    EXPECT_FALSE(findLandmarks(loaded, effort));
    EXPECT_FALSE(typicalFlight(loaded, ratingOf(turretRow()), 13, effort));
    EXPECT_EQ(flySortie(loaded, ratingLoadout(), Pilot(Skill::Ace, 0), effort).lastFrame, 0);
}

TEST(Landmarks, MarkDropsBossesAndQuietStretches) {
    Project game = skirmish({{.type = turret, .column = 4, .row = 135},
                             {.type = ship, .column = 4, .row = 130},
                             {.type = turret, .row = 125, .gate = gate::hard},
                             {.type = boss, .column = 4, .row = 100}});
    editType(game, {0, turret}, [](EnemyType& type) { type.bonus = numberOf(Gear::Energy); });
    editType(game, {0, ship}, [](EnemyType& type) { type.bonus = numberOf(Gear::Credits50); });
    editType(game, {0, boss}, [](EnemyType& type) {
        type.bossflag = 1;
        type.hits = 150;
    });
    const Landmarks marks = *findLandmarks(loadSkirmish(game));
    ASSERT_EQ(marks.drops.size(), 1U);
    EXPECT_EQ(std::tuple(marks.drops[0].actor, marks.drops[0].row, marks.drops[0].gear),
              std::tuple(0, 135, Gear::Energy));
    ASSERT_EQ(marks.bosses.size(), 1U);
    EXPECT_EQ(marks.bosses[0].actor, 3);
    EXPECT_NEAR(marks.bosses[0].rows.bottom, 107, 1);
    EXPECT_LT(marks.bosses[0].rows.top, marks.bosses[0].rows.bottom);
    EXPECT_EQ(marks.quiet.back().top, marks.bosses[0].rows.bottom);
    EXPECT_GT(marks.quiet.back().bottom, 130);
    EXPECT_GT(ratingOf(game).bossSeconds(), 2);
}

TEST(Comparisons, AChangeInsideTheNoiseIsNone) {
    const Rating steady = withDamages({98, 100, 102, 100});
    EXPECT_NEAR(steady.uncertainty(), 2.6, 0.01);
    EXPECT_TRUE(isRealChange(steady, withDamages({128, 130, 132, 130})));
    EXPECT_FALSE(isRealChange(steady, withDamages({108, 110, 112, 110})));
    EXPECT_FALSE(isRealChange(steady, withDamages({60, 200, 100, 160})));
    EXPECT_FALSE(isRealChange(withDamages({0, 0}), withDamages({1, 1})));
}

TEST(Comparisons, PlaceADangerAmongOthers) {
    using enum Standing::Kind;
    const std::array waves{100.0, 400.0, 200.0};
    EXPECT_EQ(standingOf(190, waves), (Standing{AboutAsHard, 2}));
    EXPECT_EQ(standingOf(430, waves), (Standing{AboutAsHard, 1}));
    EXPECT_EQ(standingOf(300, waves), (Standing{Between, 2, 1}));
    EXPECT_EQ(standingOf(0, waves), (Standing{EasierThanAll, 0}));
    EXPECT_EQ(standingOf(900, waves), (Standing{HarderThanAll, 1}));
    EXPECT_EQ(standingOf(5, {}).kind, NothingToCompare);
}

TEST(Comparisons, TellWhichEditsCanChangeARating) {
    const Project game = skirmish({{.type = turret, .row = 135}, {.type = ship, .row = 130, .gate = gate::hard}});
    const auto matters = [&](const std::function<void(Project&)>& edit) {
        Project edited = game;
        edit(edited);
        return mayRateDifferently(game, edited, firstMap, Difficulty::Veteran);
    };
    const auto onLevel = [](std::string_view map, const std::function<void(Level&)>& change) {
        return [=](Project& edited) { editLevel(edited, map, change); };
    };
    const auto toughen = [](int number) {
        return [=](Project& edited) { editType(edited, {0, number}, [](EnemyType& type) { ++type.hits; }); };
    };
    const auto redrawTurret = [](int width) {
        return [=](Project& edited) { edited.replaceBytes(*edited.find("TURRET_PIC"), solidSprite(width, 16, 7)); };
    };
    EXPECT_FALSE(matters(onLevel(firstMap, [](Level& level) { level.at({3, 70}).tile = 7; })));
    EXPECT_FALSE(matters(onLevel(firstMap, [](Level& level) { ++level.groups[1].actors[0].column; })));
    EXPECT_FALSE(matters(onLevel("MAP2G1_MAP", [](Level& level) { level.groups.clear(); })));
    EXPECT_FALSE(matters(toughen(ship)));
    EXPECT_FALSE(matters(redrawTurret(16)));
    EXPECT_TRUE(matters(onLevel(firstMap, [](Level& level) { level.at({3, 70}).tile = 4; })));
    EXPECT_TRUE(matters(onLevel(firstMap, [](Level& level) { level.at({3, 70}).tile = 99; })));
    EXPECT_TRUE(matters(onLevel(firstMap, [](Level& level) { ++level.groups[0].actors[0].column; })));
    // A head that does not spawn still says when the list is finished.
    EXPECT_TRUE(matters(onLevel(firstMap, [](Level& level) { --level.groups[1].actors[0].row; })));
    EXPECT_TRUE(matters(toughen(turret)));
    EXPECT_TRUE(matters(redrawTurret(20)));
}

} // namespace
} // namespace raptor::test
