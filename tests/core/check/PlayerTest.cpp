// The problems that depend on where the ship flies and what it shoots.

#include "core/project/Campaign.h"
#include "core/sim/Timeline.h"
#include "tests/core/check/CheckedGame.h"

namespace raptor::test {
namespace {

/// The last frame of a problem's script, after a round trip through its text.
Flight replayOf(const Project& game, const Problem& problem) {
    const InputScript script = parseInputScript(writeInputScript(*problem.script));
    const Timeline timeline(Flight(game, problem.item, flightOptionsOf(problem)), script);
    EXPECT_EQ(timeline.lastFrame(), problem.frame);
    return timeline.at(timeline.lastFrame());
}

void expectReplaysToItsFault(const Project& game, const std::vector<Problem>& problems) {
    ASSERT_FALSE(problems.empty());
    for (const Problem& problem : problems) {
        ASSERT_TRUE(problem.script) << problem.message;
        const Flight flight = replayOf(game, problem);
        ASSERT_TRUE(flight.failure()) << problem.message;
        EXPECT_EQ(faultName(flight.failure()->code), problem.code);
    }
}

std::vector<Problem> problemsOf(const Project& game, std::string_view code, std::string_view map = firstMap) {
    return withCode(checkLevel(game, map), code);
}

/// Makes `ship` dive from a height, and sends `count` of them on each of rows 139 to 134, from `columnOf(row)`.
Project diversGame(int count, int speed, int height, const std::function<int(int)>& columnOf) {
    Project game = smallGame();
    editType(game, {0, ship}, [&](EnemyType& type) {
        type.flighttype = flight::dive;
        type.movespeed = speed;
        type.flightx = {};
        type.flighty = {static_cast<std::int16_t>(height - 10), static_cast<std::int16_t>(height)};
    });
    std::vector<Actor> actors;
    for (int row = 139; row >= 134; --row) {
        actors.insert(actors.end(), count, {.type = ship, .column = columnOf(row), .row = row});
    }
    actors.push_back({.type = boss, .column = 4, .row = 5});
    setActors(game, actors);
    return game;
}

int referencePeak(const Project& game) {
    return Timeline(game, firstMap).summary().peakEnemies;
}

TEST(OverflowSearch, FindsTheFarSideForDiversFromEitherEdge) {
    for (const int column : {0, 8}) {
        const Project game = diversGame(7, 3, -60, [=](int) { return column; });
        ASSERT_LE(referencePeak(game), enemyLimit);
        const std::vector<Problem> problems = problemsOf(game, "enemy-overflow");
        expectReplaysToItsFault(game, problems);
        EXPECT_TRUE(hasErrors(problems));
        EXPECT_FALSE(problems.at(0).script->loadout.invulnerable);
    }
}

TEST(OverflowSearch, DodgesDiversThatAShipAtRestWouldRam) {
    Project game = diversGame(0, 1, -90, [](int) { return 0; });
    std::vector<Actor> actors(enemyLimit, {.type = ship, .column = 0, .row = 130});
    actors.push_back({.type = boss, .column = 4, .row = 117});
    setActors(game, actors);
    for (const Pixel place : {Pixel{319, 0}, {319, 100}, {319, 199}, {160, 0}, {160, 100}, {0, 0}, {0, 199}}) {
        InputScript parked;
        parked.frames.append({.pointer = place}, frameOfTriggerRow(117));
        parked.loadout.invulnerable = true;
        ASSERT_EQ(Timeline(Flight(game, firstMap), parked).summary().peakEnemies, enemyLimit);
    }
    expectReplaysToItsFault(game, problemsOf(game, "enemy-overflow"));
}

TEST(OverflowSearch, IsSilentWhereNoFlightHasTooMany) {
    EXPECT_EQ(messagesOf(problemsOf(diversGame(6, 3, -60, [](int) { return 0; }), "enemy-overflow")), "");
}

TEST(OverflowSearch, KnowsHowLongEachDiveLasts) {
    for (const int speed : {1, 3, 7, 500}) {
        const Project game = diversGame(1, speed, -60, [](int row) { return row % 3 * 5 - 1; });
        const Flight loaded(game, firstMap);
        for (int trial = 0; trial < 60; ++trial) {
            const Pixel player{21 + trial * 47 % 278, 16 + trial * 29 % 161};
            Motion motion = Enemy(loaded.mission(), trial % 3, 1).motion();
            while (!motion.isDiving()) {
                motion.move(1, player);
            }
            const int foretold = motion.movesLeftInDive();
            int moves = 1;
            while (motion.move(1, player) == MoveResult::Stays) {
                ++moves;
            }
            EXPECT_EQ(foretold, moves) << speed << ", " << trial;
        }
    }
}

/// Whether a ship that sweeps the bottom of the screen with its guns, and cannot ram, ever hits the only enemy.
bool canBeShotAtRest(const Project& game) {
    Flight flight(game, firstMap);
    while (flight.frame() < lastScrollFrame) {
        flight.step();
    }
    flight.takeOver({.invulnerable = true}, {.looks = Looks::Off});
    const int strength = flight.enemies().at(0).strength();
    for (int frame = 0; frame < 400; ++frame) {
        flight.step({.left = frame < 100, .right = frame >= 100 && frame % 4 == 0, .fire = true});
        flight.step({.left = frame < 100, .right = frame >= 100, .fire = true});
    }
    return flight.enemies().empty() || flight.enemies()[0].strength() < strength;
}

TEST(Reach, AgreesWithPlayAboutATurretAtRest) {
    std::set<bool> verdicts;
    const std::array<std::array<int, 3>, 8> cases{
        {{4, 5, 16}, {4, 6, 32}, {4, 6, 64}, {4, 6, 66}, {-1, 3, 16}, {-1, 3, 32}, {9, 3, 32}, {9, 3, 36}}};
    for (const auto& [column, row, size] : cases) {
        Project game = smallGame();
        game.replaceBytes(*game.find("TURRET_PIC"), solidSprite(size, size, 1));
        setActors(game, {{.type = turret, .column = column, .row = row}});
        const bool isReported = !withCode(checkLevel(game, firstMap, Target::Port), "enemy-out-of-reach").empty();
        EXPECT_NE(isReported, canBeShotAtRest(game)) << column << ", " << row << ", " << size;
        verdicts.insert(isReported);
    }
    EXPECT_EQ(verdicts.size(), 2U);
}

TEST(Reach, APatrolCountsOnlyWhereItKeepsComingBack) {
    Project game = smallGame();
    setActors(game, {{.type = boss, .column = 4, .row = -3}});
    const auto withRepos = [&](int repos) {
        editType(game, {0, boss}, [&](EnemyType& type) {
            type.movespeed = 1;
            type.numflight = 5;
            type.repos = repos;
            type.flightx = {-140, 140, -140, -40, 40};
            type.flighty = {-50, -50, -50, 95, 95};
        });
        return messagesOf(problemsOf(game, "enemy-out-of-reach"));
    };
    EXPECT_EQ(withRepos(2), "");
    EXPECT_TRUE(contains(withRepos(3), "patrols below the reach of the guns"));
}

TEST(Shooting, TheRecordedCrashesAreReportedAndCanBeWatched) {
    const Project game = readProject(ownData("play/game"));
    const std::vector<Problem> targets = problemsOf(game, "zero-size-picture", "MAP5G2_MAP");
    EXPECT_EQ(targets.size(), 2U);
    expectReplaysToItsFault(game, targets);
    expectReplaysToItsFault(game, problemsOf(game, "bad-bonus", "MAP6G2_MAP"));
    expectReplaysToItsFault(game, problemsOf(game, "empty-item", "MAP7G2_MAP"));
}

TEST(Shooting, AnEnemyWithoutSizeIsHarmlessIfItNeverComesIntoView) {
    Project game = smallGame();
    game.replaceBytes(*game.find("TURRET_PIC"), solidSprite(8, 0, 1));
    expectReplaysToItsFault(game, problemsOf(game, "zero-size-picture"));
    editLevel(game, firstMap, [](Level& level) { level.groups[1].actors[2].column = 12; });
    EXPECT_EQ(messagesOf(problemsOf(game, "zero-size-picture")), "");
}

TEST(Shooting, AnEmptyWreckIsFoundAnywhereAndItsFixSparesTheTile) {
    for (const CellPos pos : {CellPos{0, 140}, CellPos{8, 70}, CellPos{3, 0}}) {
        Project game = smallGame();
        game.replaceBytes(*game.find("STARTG1TILES") + 6, {});
        editLevel(game, firstMap, [&](Level& level) { level.at(pos) = Cell::of(4, 0); });
        const std::vector<Problem> problems = problemsOf(game, "empty-item");
        expectReplaysToItsFault(game, problems);
        EXPECT_TRUE(contains(problems.at(0).message, "its wreck, tile 5, has no picture"));
        fixAll(game);
        EXPECT_EQ(messagesOf(checkLevel(game, firstMap)), "");
    }
}

TEST(Shooting, AShortWreckIsFound) {
    Project game = smallGame();
    game.replaceBytes(*game.find("STARTG1TILES") + 6, Bytes(500));
    editLevel(game, firstMap, [](Level& level) { level.at({3, 50}) = Cell::of(4, 0); });
    EXPECT_EQ(problemsOf(game, "wrong-picture-format").at(0).tile, Cell::of(5, 0));
}

TEST(Shooting, ALostSurvivorCanBeWatched) {
    Project game = smallGame();
    setActors(game, {{.type = boss, .column = 2, .row = 30}, {.row = 10, .gate = gate::hard}});
    const Problem problem = problemsOf(game, "end-needs-survivor").at(0);
    ASSERT_TRUE(problem.script);
    const Flight flight = replayOf(game, problem);
    EXPECT_TRUE(flight.isListFinished() && flight.enemies().empty() && !flight.isEnding());
}

TEST(Shooting, AFaultBehindAnotherHasNoScript) {
    Project game = smallGame();
    editType(game, {0, ship}, [](EnemyType& type) { type.animtype = 3; });
    editType(game, {0, turret}, [](EnemyType& type) { type.bonus = -2; });
    EXPECT_FALSE(problemsOf(game, "bad-bonus").at(0).script);
}

TEST(Rewards, APickupIsLostIfItCanOnlyFallOutsideTheWalls) {
    Project game = smallGame();
    editType(game, {0, turret}, [](EnemyType& type) { type.bonus = numberOf(Gear::Energy); });
    const auto isLost = [&](int column, int width) {
        game.replaceBytes(*game.find("TURRET_PIC"), solidSprite(width, 16, 1));
        setActors(game, {{.type = turret, .column = column, .row = 20}});
        return !problemsOf(game, "pickup-out-of-reach").empty();
    };
    // The pickup falls at x = 32 * column + 48 - width / 2.
    EXPECT_FALSE(isLost(0, 84));
    EXPECT_TRUE(isLost(0, 86));
    EXPECT_FALSE(isLost(9, 46));
    EXPECT_TRUE(isLost(9, 44));
    EXPECT_TRUE(isLost(-1, 16));
}

TEST(Rewards, EachTileWithANegativeBountyIsFixed) {
    Project game = smallGame();
    editTileTable(game, 0, [](TileTable& table) {
        table.tiles[1].bounty = -5;
        table.tiles[3] = table.tiles[4] = {5, 20, -50};
    });
    editLevel(game, firstMap, [](Level& level) {
        for (const int tile : {1, 3, 4}) {
            level.at({tile, 50}) = Cell::of(tile, 0);
        }
    });
    EXPECT_EQ(problemsOf(game, "negative-reward").size(), 2U) << "tile 1 is indestructible";
    fixAll(game);
    EXPECT_EQ(messagesOf(checkLevel(game, firstMap)), "");
}

TEST(NegativeSpeed, IsNoFaultInAnEnemyThatLeavesBeforeTheGameFreezes) {
    Project game = smallGame();
    editType(game, {0, ship}, [](EnemyType& type) {
        type.movespeed = -1;
        type.numflight = 1;
    });
    EXPECT_EQ(messagesOf(problemsOf(game, "negative-speed")), "");
}

TEST(BuiltInPictures, OneEmptyPictureIsAnErrorAndAGameWithoutThemGetsANote) {
    Project game = readProject(ownData("play/game"));
    const auto problemsOfItems = [&] {
        std::vector<Problem> problems = withCode(checkGame(game, Target::Port), "empty-item");
        std::erase_if(problems, [](const Problem& problem) { return !problem.difficulties.empty(); });
        return problems;
    };
    for (const MapEntry& map : listMaps(game)) {
        if (!isNightWave(map.slot)) {
            game.replaceBytes(*game.find(map.name), {});
        }
    }
    for (const ItemId id : {builtin::playerShots[0].first + 1, builtin::nightShip.first}) {
        game.replaceBytes(id, {});
        EXPECT_EQ(problemsOfItems().at(0).severity, Severity::Error);
        EXPECT_EQ(problemsOfItems().back().itemId, id);
    }
    for (ItemId id = builtin::effects[0].first; id <= builtin::shieldIcon.first; ++id.index) {
        game.replaceBytes(id, {});
    }
    const std::vector<Problem> problems = problemsOfItems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].severity, Severity::Note);
    game.append(1, std::array{makeItem("MAIN_SWD", {1})});
    EXPECT_TRUE(hasErrors(problemsOfItems()));
}

} // namespace
} // namespace raptor::test
