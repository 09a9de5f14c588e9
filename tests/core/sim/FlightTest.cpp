#include "core/base/Limits.h"
#include "core/format/EnemyFields.h"
#include "core/project/Edits.h"
#include "core/sim/Timeline.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <random>

namespace raptor::test {
namespace {

constexpr TypeRef turretType{0, 2};

Level levelOf(const std::vector<Actor>& actors) {
    Level level;
    level.setActors(actors);
    return level;
}

std::vector<Pixel> positionsIn(const Flight& flight) {
    std::vector<Pixel> positions;
    std::ranges::transform(flight.enemies(), std::back_inserter(positions), &Enemy::position);
    std::ranges::transform(flight.shots(), std::back_inserter(positions), &Shot::position);
    return positions;
}

TEST(Screen, RowsAndFramesConvertBothWays) {
    for (int row = lastHeadRow - 1; row >= topHeadRow; --row) {
        ASSERT_EQ(triggerRowAt(frameOfTriggerRow(row)), row);
        ASSERT_EQ(triggerRowAt(frameOfTriggerRow(row) - 1), row + 1);
    }
    EXPECT_EQ(screenTopAt(lastFlightFrame), 0);
    EXPECT_EQ(cellOnScreen({303, 199}, 1), (CellPos{8, 149}));
    EXPECT_EQ(cellOnScreen({15, 100}, 1), std::nullopt);
}

TEST(Timeline, AnyFrameEqualsThatOfAStraightFlight) {
    const Timeline timeline(smallGame(), firstMap);
    Flight flight(smallGame(), firstMap);
    while (flight.step()) {
        if (flight.frame() % 37 == 0) {
            ASSERT_EQ(positionsIn(timeline.at(flight.frame())), positionsIn(flight)) << flight.frame();
        }
    }
    EXPECT_EQ(timeline.at(-5).frame(), 0);
    EXPECT_EQ(timeline.at(99999).outcome(), Outcome::EnemiesRemain);
}

TEST(Timeline, SummarisesEachActorAndFrame) {
    const FlightSummary summary = Timeline(smallGame(), firstMap, {Difficulty::Rookie}).summary();
    EXPECT_EQ(countOf(summary.load), summary.lastFrame + 1);
    EXPECT_EQ(summary.actors[1].spawnFrame, frameOfTriggerRow(100));
    EXPECT_GT(summary.actors[1].removalFrame, summary.actors[1].spawnFrame);
    EXPECT_EQ(summary.actors[2].spawnFrame, std::nullopt);
    EXPECT_EQ(summary.actors[4].removalFrame, std::nullopt);
    EXPECT_EQ(summary.peakEnemies, 2);
    EXPECT_EQ(summary.peakFrame, frameOfTriggerRow(100));
}

TEST(Timeline, AFixedEnemysPathStaysOnItsCell) {
    const Timeline timeline(smallGame(), firstMap, {Difficulty::Rookie});
    const std::vector<Pixel> path = timeline.pathOverGround(3);
    const ActorLife life = timeline.summary().actors[3];
    EXPECT_EQ(countOf(path), *life.removalFrame - *life.spawnFrame);
    EXPECT_EQ(std::ranges::count(path, Pixel{6 * 32 + 16, 100 * 32 + 16}), std::ssize(path));
    EXPECT_TRUE(timeline.pathOverGround(2).empty());
    EXPECT_TRUE(timeline.pathOverGround(99).empty());
}

TEST(Timeline, ATestFlightFliesOneEnemyFromItsColumn) {
    const Timeline timeline = testFlight(smallGame(), turretType, 7);
    EXPECT_EQ(timeline.summary().outcome, Outcome::Complete);
    EXPECT_TRUE(timeline.summary().faults.empty());
    EXPECT_EQ(timeline.pathOverGround(0).front().x, 7 * 32 + 16);
}

TEST(Stats, CountWhatSpawnsOnEachDifficulty) {
    const auto stats = levelStats(smallGame(), firstMap);
    EXPECT_EQ(stats[1].enemies, 4);
    EXPECT_EQ(stats[3].enemies, 5);
    EXPECT_EQ(stats[3].peakAlive, 3);
    EXPECT_EQ(stats[3].hitPoints, 70);
    EXPECT_EQ(stats[3].bounty, 400);
}

TEST(Stats, TheSharewaresEighthWavePeaksAt29) {
    REQUIRE_REFERENCE_DATA("shareware");
    EXPECT_EQ(levelStats(readProject(referenceData("shareware")), "MAP8G1_MAP")[3].peakAlive, 29);
}

TEST(WhatIf, DestroyingTheLastEnemyWinsTheLevel) {
    const Timeline timeline(smallGame(), firstMap, {.whatIf = {.destroyedActors = {{4000, 4}, {10, 77}}}});
    EXPECT_EQ(timeline.summary().outcome, Outcome::Complete);
    EXPECT_EQ(timeline.lastFrame(), 4061);
    EXPECT_TRUE(timeline.at(4000).log().removals.at(0).destroyed);
}

TEST(WhatIf, AimedShotsFollowThePlayer) {
    const auto driftOfAShot = [](int playerX) {
        const Timeline timeline =
            testFlight(smallGame(), turretType, 4, {.whatIf = {.playerFrom = {{2, {playerX, 190}}}}});
        return timeline.at(220).shots().at(0).position().x - timeline.at(220).enemies().at(0).position().x;
    };
    EXPECT_LT(driftOfAShot(20), -20);
    EXPECT_GT(driftOfAShot(300), 20);
}

TEST(WhatIf, ADestroyedTileSetsOffItsNeighbour) {
    Level level = levelOf({{.row = 0}});
    level.at({3, 145}) = level.at({4, 145}) = Cell::of(4, 0);
    const Timeline timeline(smallGame(), level, {.whatIf = {.destroyedCells = {{5, {3, 145}}, {5, {99, -1}}}}});
    EXPECT_TRUE(timeline.at(16).ground().isIntact({4, 145}));
    EXPECT_EQ(timeline.at(17).log().blownUp, (std::vector<CellPos>{{4, 145}}));
}

TEST(Flight, APointHitsTheAirEnemyAboveTheGroundOne) {
    Project game = smallGame();
    editType(game, {0, 0}, [](EnemyType& type) { type.flighttype = 6; });
    const Level level = levelOf({{.link = 0, .row = 139}, {.link = 0, .row = 146}, {.type = 2, .row = 146}});
    const Flight flight = Timeline(game, level).at(1);
    EXPECT_EQ(flight.enemyAt(flight.enemyOf(2)->box().centre())->actor(), 1);
    EXPECT_EQ(flight.enemyAt({300, 10}), nullptr);
}

TEST(Flight, FliesOnPastAnOverflowOnlyIfAsked) {
    const Level level = levelOf(std::vector<Actor>(35, {.row = 100}));
    const FlightSummary stopped = Timeline(smallGame(), level, {.onFault = OnFault::Stop}).summary();
    EXPECT_EQ(stopped.outcome, Outcome::Failed);
    EXPECT_EQ(stopped.lastFrame, frameOfTriggerRow(100));

    const FlightSummary flown = Timeline(smallGame(), level).summary();
    EXPECT_EQ(flown.outcome, Outcome::Complete);
    EXPECT_EQ(flown.peakEnemies, 35);
    ASSERT_EQ(flown.faults.size(), 1U);
    EXPECT_EQ(flown.faults[0].row(), 100);
    EXPECT_EQ(flown.faults[0].actors.front(), 30);
}

TEST(Flight, KeepsABoundedCrowdOfTheMostActors) {
    Flight flight(smallGame(), levelOf(std::vector<Actor>(limits::actors, {.type = 1, .row = -3})));
    EXPECT_EQ(flyToEnd(flight).peakEnemies, limits::actors);
    EXPECT_EQ(countOf(flight.enemies()), enemyCapacity);
}

TEST(Flight, EndsWhateverExtremesItsDataHolds) {
    constexpr std::array extremes{INT32_MIN, INT32_MIN + 1, -40000, -2, -1, 0, 1, 2, 5, 31, 40000, INT32_MAX};
    std::mt19937 random(1);
    const auto extreme = [&] { return extremes[random() % extremes.size()]; };
    for (int round = 0; round < 60; ++round) {
        Project game = smallGame();
        editType(game, {0, 0}, [&](EnemyType& type) {
            for (const EnemyField& field : enemyFields()) {
                type.*field.member = random() % 3 == 0 ? extreme() : type.*field.member;
            }
            type.flighttype = round % 7;
            type.shoot_type[0] = static_cast<std::int16_t>(round % 10);
        });
        Flight flight(game, levelOf({{.link = 0, .column = 4, .row = 0}, {.column = extreme(), .row = extreme()}}));
        const FlightSummary summary = flyToEnd(flight);
        ASSERT_LE(summary.lastFrame, lastFlightFrame);
        ASSERT_LE(summary.peakShots, shotLimit);
        ASSERT_EQ(summary.enemies, 2);
    }
}

} // namespace
} // namespace raptor::test
