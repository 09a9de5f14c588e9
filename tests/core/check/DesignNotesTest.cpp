#include "core/edit/ActorEdits.h"
#include "core/edit/LevelEdits.h"
#include "tests/core/check/CheckedGame.h"

namespace raptor::test {
namespace {

constexpr std::string_view secondMap = "MAP2G1_MAP";
constexpr int boat = 3;
constexpr Cell sea{7, 0};

/// The small game with a sea down column 0 of both maps. The second shows where a turret and a boat belong.
Project gameWithACoast() {
    Project game = smallGame();
    constexpr std::uint8_t blue = 200;
    const ItemId seaPicture{1, game.locate("STARTG1TILES")->index + 1 + sea.tile};
    game.replace(seaPicture, makeItem("", solidTile(blue)));
    editLibrary(game, 0, [](SpriteLibrary& library) {
        library.types.push_back(library.types[turret]);
        library.types[boat].iname = ItemName("SHIP_PIC");
    });
    for (const std::string_view map : {firstMap, secondMap}) {
        editLevel(game, map, [](Level& level) {
            for (int row = 0; row < mapRows; ++row) {
                level.at({0, row}) = sea;
            }
        });
    }
    setActors(game,
              {{.type = boat, .column = 0, .row = 90},
               {.type = turret, .column = 4, .row = 90},
               {.type = boat, .column = 0, .row = 80},
               {.type = turret, .column = 4, .row = 80},
               {.type = boss, .column = 4, .row = 5}},
              secondMap);
    return game;
}

TEST(DesignNotes, FindABoatOnLandAndATurretInTheSea) {
    Project game = gameWithACoast();
    Checker checker;
    const auto found = [&](std::string_view code) { return withCode(checker.check(game).value(), code); };
    EXPECT_EQ(messagesOf(found("boat-on-land")) + messagesOf(found("ground-unit-in-water")), "");

    setActors(game, {{.type = boat, .column = 4, .row = 100},
                     {.type = turret, .column = 0, .row = 70},
                     {.type = ship, .column = 0, .row = 60},
                     {.type = boss, .column = 4, .row = 5}});
    for (const auto& [code, row] : {std::pair("boat-on-land", 100), {"ground-unit-in-water", 70}}) {
        const std::vector<Problem> problems = found(code);
        ASSERT_EQ(problems.size(), 1U) << code << messagesOf(problems);
        EXPECT_EQ(problems[0].item, firstMap);
        EXPECT_EQ(problems[0].row, row);
        EXPECT_EQ(severityName(problems[0].severity), "note");
    }
}

TEST(DesignNotes, FindExactCopiesAndLeaveThemToTheModder) {
    Project game = smallGame();
    std::vector<Actor> actors = crowd(4, ship);
    actors[3].gate = gate::hard;
    setActors(game, actors);
    const Problem problem = withCode(checkLevel(game, firstMap), "duplicate-actor").at(0);
    EXPECT_EQ(problem.actors, (std::vector{1, 2}));
    EXPECT_TRUE(fixAll(game).empty());

    problem.fix.value().apply(game);
    EXPECT_EQ(game.level(firstMap)->actorCount(), 3);
    EXPECT_EQ(messagesOf(checkLevel(game, firstMap)), "");
}

TEST(DesignNotes, OfferToRemoveThePlaceholderOnceTheLevelEndsWithoutIt) {
    Project game = smallGame();
    newLevel(game, {1, 1}, {});
    const auto note = [&] { return withCode(checkLevel(game, firstMap), "placeholder-enemy").at(0); };
    EXPECT_FALSE(note().fix);
    editLevel(game, firstMap, [](Level& level) { addActor(level, {.type = boss, .column = 4, .row = 4}); });
    note().fix.value().apply(game);
    EXPECT_EQ(game.level(firstMap)->actorCount(), 1);
    EXPECT_EQ(messagesOf(checkLevel(game, firstMap)), "");
}

} // namespace
} // namespace raptor::test
