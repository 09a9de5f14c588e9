#include "core/edit/EnemyRole.h"
#include "core/sim/Trace.h"
#include "tests/core/check/CheckedGame.h"

namespace raptor::test {
namespace {

void copyFirstMap(Project& game, std::string_view name) {
    game.append(1, std::array{Item::from({ItemName(name)}, *game.level(firstMap))});
}

TEST(Check, TheSharewareHasNoProblemAtAll) {
    REQUIRE_REFERENCE_DATA("shareware");
    EXPECT_EQ(messagesOf(checkGame(readProject(referenceData("shareware")))), "");
}

TEST(Check, EveryNewEnemyIsSoundInItsRole) {
    for (const EnemyRole role : {EnemyRole::Air, EnemyRole::Ground, EnemyRole::Boss}) {
        Project game = smallGame();
        const TypeRef added = newEnemyFromArt(game, 0, "new", std::array{decodePicture(solidSprite(40, 24, 7))}, role);
        const EnemyType type = requireType(game, added);
        EXPECT_EQ(type.isGround(), role == EnemyRole::Ground);
        EXPECT_EQ(type.bossflag != 0, role == EnemyRole::Boss);
        EXPECT_EQ(type.numguns, role == EnemyRole::Boss ? 3 : 1);
        setActors(game, role == EnemyRole::Boss ? std::vector<Actor>{{.type = added.type, .column = 4, .row = 5}}
                                                : crowd(1, added.type));
        EXPECT_EQ(messagesOf(checkLevel(game, firstMap, Target::Port)), "");
    }
}

TEST(Check, FindsWhatEndedEachRecordedFlight) {
    std::map<std::string, Project> games;
    for (const auto& [file, target] : {std::pair("cases.tsv", Target::Port), {"cases-dos.tsv", Target::Dos}}) {
        for (const auto& row : readTsv(ownData("flights") / file)) {
            const std::string& outcome = row[4];
            if (outcome == "complete" || outcome == "finishing" || outcome == "enemies-remain") {
                continue;
            }
            if (!games.contains(row[0])) {
                games[row[0]] = readProject(ownData("flights") / row[0]);
            }
            const auto found = withCode(checkLevel(games[row[0]], row[1], target), outcome);
            ASSERT_FALSE(found.empty()) << row[3];
            EXPECT_EQ(std::ranges::count(found[0].difficulties, parseDifficulty(row[2]).difficulty), 1) << row[3];
        }
    }
}

TEST(Check, SaysWhereAndOnWhichDifficulties) {
    Project game = smallGame();
    setActors(game, crowd(31, ship, gate::medium));
    const std::vector<Problem> problems = checkLevel(game, firstMap);
    ASSERT_EQ(problems.size(), 2U) << messagesOf(problems);
    EXPECT_EQ(problems[1].code, "duplicate-actor");
    EXPECT_TRUE(contains(problems[0].message, "On Veteran and Elite the game quits at row 100: 31 enemies are alive"));
    EXPECT_EQ(problems[0].item, firstMap);
    EXPECT_EQ(problems[0].frame, frameOfTriggerRow(100));
    EXPECT_EQ(problems[0].actors.size(), 31U);
    EXPECT_EQ(problems[0].actors.front(), 30);
    EXPECT_TRUE(hasErrors(problems));
}

TEST(Check, AFaultBehindSecretGatesIsOnlyAWarning) {
    Project game = smallGame();
    setActors(game, crowd(31, ship, gate::secret2));
    const Problem problem = checkLevel(game, firstMap).at(0);
    EXPECT_EQ(problem.severity, Severity::Warning);
    EXPECT_TRUE(problem.needsSecrets);
}

TEST(Check, TrainingHasOnlyTheFirstFourWaves) {
    Project game = smallGame();
    setActors(game, crowd(31, ship));
    copyFirstMap(game, "MAP5G1_MAP");
    EXPECT_EQ(checkLevel(game, firstMap).at(0).difficulties.front(), Difficulty::Training);
    EXPECT_EQ(checkLevel(game, "MAP5G1_MAP").at(0).difficulties.front(), Difficulty::Rookie);
}

TEST(Check, TheTargetChoosesTheEngine) {
    Project game = smallGame();
    editType(game, {0, ship}, [](EnemyType& type) { type.iname = ItemName("ship_pic"); });
    copyFirstMap(game, "MAP1G4_MAP");
    EXPECT_EQ(checkLevel(game, firstMap, Target::Both).at(0).onlyEngine, Engine::Port);
    EXPECT_EQ(checkLevel(game, firstMap, Target::Port).at(0).onlyEngine, std::nullopt);
    EXPECT_EQ(messagesOf(checkLevel(game, firstMap, Target::Dos)), "");
    EXPECT_EQ(checkLevel(game, "MAP1G4_MAP", Target::Dos).at(0).code, "picture-missing");
}

TEST(Check, OnlyDosFiresFromOffTheScreen) {
    Project game = smallGame();
    editType(game, {0, turret}, [](EnemyType& type) {
        type.shoot_type[0] = 9;
        type.shootx[0] = 500;
    });
    EXPECT_EQ(checkLevel(game, firstMap).at(0).onlyEngine, Engine::Dos);
}

TEST(Check, FindsAShortTile) {
    Project game = smallGame();
    game.replaceBytes(*game.find("STARTG1TILES") + 1, Bytes(500));
    const Problem problem = checkLevel(game, firstMap).at(0);
    EXPECT_EQ(problem.code, "wrong-picture-format");
    EXPECT_EQ(problem.tile, Cell::of(0, 0));
}

TEST(Check, ReportsTheFaultsBehindTheFirstAndFixesAllItCan) {
    Project game = smallGame();
    std::vector<Actor> actors = crowd(31, ship);
    actors.insert(actors.begin(), {{.type = 7, .row = 140}, {.type = turret, .row = 50}});
    setActors(game, actors);
    editType(game, {0, turret}, [](EnemyType& type) { type.animtype = 3; });
    const auto codes = [&] {
        std::set<std::string> found;
        for (const Problem& problem : checkLevel(game, firstMap)) {
            found.insert(problem.code);
        }
        return found;
    };
    EXPECT_EQ(codes(), (std::set<std::string>{"bad-actor-type", "bad-anim-type", "duplicate-actor", "enemy-overflow",
                                              "spawn-stall"}));

    EXPECT_TRUE(fixAll(game, Target::Both, std::array{std::string("MAP2G1_MAP")}).empty());
    EXPECT_EQ(fixAll(game).size(), 2U);
    EXPECT_EQ(codes(), (std::set<std::string>{"bad-actor-type", "duplicate-actor", "enemy-overflow"}));
    EXPECT_TRUE(fixAll(game).empty());
}

TEST(Check, NeverMendsAnotherItemAsIfItWereAMap) {
    Project game = smallGame();
    game.replaceBytes(*game.find("HELLO_TXT"), Bytes(6000, 'x'));
    EXPECT_TRUE(fixAll(game, Target::Both, std::array{std::string("HELLO_TXT")}).empty());
}

TEST(Checker, RechecksOnlyWhatAnEditTouches) {
    Project game = smallGame();
    Checker checker;
    const auto levelsChecked = [&] {
        EXPECT_EQ(messagesOf(checker.check(game).value()), messagesOf(checkGame(game)));
        return checker.levelsChecked();
    };
    EXPECT_EQ(levelsChecked(), 2);
    EXPECT_EQ(levelsChecked(), 0);
    game.replaceBytes(*game.find("HELLO_TXT"), {'!'});
    EXPECT_EQ(levelsChecked(), 0);
    editType(game, {0, turret}, [](EnemyType& type) { type.animtype = 3; });
    EXPECT_EQ(levelsChecked(), 1);
    setActors(game, crowd(31, ship));
    EXPECT_EQ(levelsChecked(), 1);
    game.replaceBytes(*game.find("SHIP_PIC"), {});
    EXPECT_EQ(levelsChecked(), 2);
    copyFirstMap(game, "MAP3G1_MAP");
    EXPECT_EQ(levelsChecked(), 3);
}

TEST(Checker, GivesUpWhenCancelledAndCarriesOnLater) {
    Project game = smallGame();
    Checker checker;
    checker.check(game);
    setActors(game, {});
    const std::atomic<bool> cancelled = true;
    EXPECT_FALSE(checker.check(game, Target::Both, &cancelled));
    EXPECT_EQ(withCode(checker.check(game).value(), "no-actors").size(), 1U);
    EXPECT_EQ(checker.levelsChecked(), 1);
}

} // namespace
} // namespace raptor::test
