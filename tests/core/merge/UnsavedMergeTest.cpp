#include "core/merge/UnsavedMerge.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/TileEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <map>
#include <random>

namespace raptor::test {
namespace {

constexpr auto sharedMap = "MAP1G1_MAP";

void setCell(Project& game, CellPos pos, int tile) {
    editLevel(game, sharedMap, [&](Level& level) { level.at(pos) = Cell::of(tile, 0); });
}

void setField(Project& game, int type, std::int32_t EnemyType::* field, int value) {
    editType(game, {0, type}, [&](EnemyType& record) { record.*field = value; });
}

/// As another program leaves it: with the ids of a fresh load.
Project reloaded(Project game) {
    for (int number = 0; number < archiveCount; ++number) {
        if (game.archive(number)) {
            game.setArchive(number, Archive::decode(game.archive(number)->encode()));
        }
    }
    return game;
}

TEST(UnsavedMerge, TheWinnerGetsOnlyTheCellsAndFieldsThatCollide) {
    const auto edited = [](int value, int contested) {
        Project game = smallGame();
        setCell(game, {value, 7}, value);
        setCell(game, {4, 7}, contested);
        setField(game, 1, value == 1 ? &EnemyType::money : &EnemyType::movespeed, 33);
        setField(game, 1, &EnemyType::hits, 50 + contested);
        return game;
    };
    for (const Side winner : {Side::Ours, Side::Theirs}) {
        const MergeResult result = mergeProjects(smallGame(), edited(1, 1), edited(2, 2), winner);
        Project expected = edited(1, winner == Side::Ours ? 1 : 2);
        setCell(expected, {2, 7}, 2);
        setField(expected, 1, &EnemyType::movespeed, 33);
        EXPECT_EQ(result.project, expected);
        ASSERT_EQ(result.conflicts.size(), 2U);
        const std::string texts = result.conflicts[0].text + result.conflicts[1].text;
        EXPECT_TRUE(contains(texts, "row 7, column 4: 1 cell painted differently on the disk and in your work"));
        EXPECT_TRUE(contains(texts, "Hit points: 52 on the disk, 51 in your work"));
    }
}

TEST(UnsavedMerge, ActorsKeepTheirIdsThroughTheirEditsAndTheWholeHistory) {
    const Project base = smallGame();
    const Actor moved = base.level(sharedMap)->groups[0].head();
    Project theirs = base;
    editLevel(theirs, sharedMap, [&](Level& level) {
        moveActors(level, {moved.id}, {1, 0});
        addActor(level, {.type = 1, .row = 138});
    });
    std::vector history{base, base};
    ActorId added{};
    editLevel(history[1], sharedMap, [&](Level& level) { added = addActor(level, {.row = 20}); });

    const auto rebased = rebaseHistory(history, base, history[1], reloaded(theirs), Side::Ours);
    const Level& before = *rebased[0].level(sharedMap);
    const Level& after = *rebased[1].level(sharedMap);
    ASSERT_TRUE(after.findActor(moved.id) && after.findActor(added));
    EXPECT_EQ(after.findActor(moved.id)->column, moved.column + 1);
    EXPECT_EQ(after.findActor(added)->row, 20);
    ActorIds ids = allActors(after);
    ids.erase(added);
    EXPECT_EQ(allActors(before), ids);
}

TEST(UnsavedMerge, UndoGivesEachWonCellBackToThem) {
    std::vector history(3, smallGame());
    Project theirs = smallGame();
    for (const int row : {7, 8}) {
        setCell(theirs, {0, row}, 2);
        setCell(history[2], {0, row}, 1);
    }
    setCell(history[1], {0, 8}, 1);
    const auto rebased = rebaseHistory(history, history[0], history[2], theirs, Side::Ours);
    EXPECT_EQ(rebased[0], theirs);
    EXPECT_EQ(rebased[1].level(sharedMap)->at({0, 7}).tile, 2);
    EXPECT_EQ(rebased[1].level(sharedMap)->at({0, 8}).tile, 1);
    EXPECT_EQ(rebased[2], history[2]);
}

TEST(UnsavedMerge, UndoPastTheSaveKeepsATypeThatTheyUse) {
    std::vector history(2, smallGame());
    const TypeRef added = duplicateType(history[1], {0, 0});
    Project theirs = history[1];
    editLevel(theirs, sharedMap, [&](Level& level) { addActor(level, {.type = added.type, .row = 20}); });
    EXPECT_EQ(rebaseHistory(history, history[1], history[1], theirs, Side::Ours)[0], theirs);
}

/// What a game means, whatever its numbers: each cell's colour, each actor's type by its bounty, and some fields.
using Facts = std::map<std::array<int, 3>, int>;

Facts factsOf(const Project& game) {
    Facts facts;
    const Banks banks(game);
    const Level& level = *game.level(sharedMap);
    for (int index = 0; index < 90; ++index) {
        facts[{0, index}] = banks.tilePicture(level.cells[index])->bytes().back();
    }
    for (const Actor& actor : level.actors()) {
        facts[{1, actor.row, actor.column}] += 1 + banks.type(typeOf(actor))->money;
    }
    for (int type = 0; type < 3; ++type) {
        facts[{2, type, 0}] = banks.type({0, type})->hits;
        facts[{2, type, 1}] = banks.type({0, type})->movespeed;
    }
    return facts;
}

/// Each side keeps to its own column and field. `mark` is new each time.
void editAtRandom(Project& game, int side, int mark, std::mt19937& random) {
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    const auto place = [&](int type) {
        editLevel(game, sharedMap, [&](Level& level) { addActor(level, {.type = type, .column = side, .row = mark}); });
    };
    const auto colour = static_cast<std::uint8_t>(100 + mark);
    switch (below(5)) {
    case 0: setCell(game, {side, below(10)}, below(Bank(game, 0).tileCount())); break;
    case 1: setCell(game, {side, below(10)}, addTiles(game, 0, std::array{decodePicture(solidTile(colour))})); break;
    case 2: setField(game, below(3), side == 0 ? &EnemyType::hits : &EnemyType::movespeed, mark); break;
    case 3: place(below(Bank(game, 0).typeCount())); break;
    default: place(appendType(game, 0, {.iname = Bank(game, 0).type(0)->iname, .money = 1000 + mark}).type);
    }
}

TEST(UnsavedMerge, RandomWorkOfBothSidesIsKeptAtEveryStepOfTheHistory) {
    const Project base = smallGame();
    const Facts old = factsOf(base);
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        std::vector history{base};
        Project theirs = base;
        for (int step = 1; step <= 6; ++step) {
            history.push_back(history.back());
            editAtRandom(history.back(), 0, step, random);
            editAtRandom(theirs, 1, 10 + step, random);
        }
        theirs = reloaded(theirs);
        const Side winner = seed % 2 == 0 ? Side::Ours : Side::Theirs;
        const MergeResult result = mergeProjects(base, history.back(), theirs, winner);
        ASSERT_TRUE(result.conflicts.empty()) << result.conflicts.front().text;

        const auto rebased = rebaseHistory(history, base, history.back(), theirs, winner);
        EXPECT_EQ(rebased.front(), theirs);
        EXPECT_EQ(rebased.back(), result.project);
        for (std::size_t step = 0; step < history.size(); ++step) {
            Facts expected = factsOf(theirs);
            for (const auto& [place, value] : factsOf(history[step])) {
                if (!old.contains(place) || old.at(place) != value) {
                    expected[place] = value;
                }
            }
            ASSERT_EQ(factsOf(rebased[step]), expected);
            const Level& level = *rebased[step].level(sharedMap);
            EXPECT_EQ(countOf(allActors(level)), level.actorCount());
            for (const Actor& actor : history[step].level(sharedMap)->actors()) {
                const Actor* kept = level.findActor(actor.id);
                EXPECT_TRUE(kept && placeOf(*kept) == placeOf(actor));
            }
        }
    }
}

} // namespace
} // namespace raptor::test
