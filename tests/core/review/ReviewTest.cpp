#include "core/project/Labels.h"
#include "tests/core/review/ReviewedGames.h"

namespace raptor::test {
namespace {

std::string listingOf(const Review& review) {
    std::string text;
    for (const ReviewEntry& entry : review.entries()) {
        text += std::string(groupTitle(entry.group)) + " | " + entry.title + ": " + entry.summary + '\n';
        for (const ReviewField& field : entry.fields) {
            text += "  " + field.label + ": " + field.before + " > " + field.after + '\n';
        }
    }
    return text;
}

TEST(Review, EqualGamesHaveNoEntries) {
    EXPECT_EQ(listingOf(Review(smallGame(), smallGame())), "");
    EXPECT_EQ(listingOf(Review()), "");
}

TEST(Review, ListsEachThingOnceByGroup) {
    Project game = smallGame();
    game.replaceBytes(*game.find("HELLO_TXT"), {'B', 'y', 'e'});
    const TypeRef moth = newTypeFromArt(game, 0, "MOTH", spritesOf(4, 60));
    setTypeLabel(game, moth, {"Moth"});
    placeActor(game, 50, moth);
    paintCell(game, {0, 7}, addTileOf(game, 90));
    paintCell(game, {3, 8}, 2);
    paintCell(game, {3, 149}, 2);
    setLevelLabel(game, reviewedMap, {"Coast"});
    editType(game, {0, 1}, [](EnemyType& type) {
        type.hits = 40;
        type.flightx[1] = 5;
    });
    replaceGraphic(game, {0, 0}, spritesOf(2, 70), GraphicScope::Shared);
    makeDestructible(game, Cell::of(1, 0), 2);

    EXPECT_EQ(listingOf(Review(smallGame(), game)),
              R"(Levels | Bravo Sector, wave 1 "Coast": 3 cells, 1 actor changed, named "Coast"
  Tiles on rows 7 to 8: 2 cells of tile 0 > 2 cells of tiles 2, 8
  Tiles on row 149: 1 cell of tile 0 > 1 cell of tile 2
  Actors on row 50: none > "Moth" on row 50, column 1
  Name:  > Coast
Enemy types | enemy type 1 SHIP_PIC of bank 1: hit points 10 to 40, flight path
  Hit points: 10 > 40
  Flight path: 2: (20, -60) (-40, -20) > 2: (20, -60) (5, -20)
Enemy types | enemy type 3 "Moth" of bank 1: added
Tiles | tile 1 of bank 1: made destructible, destroyed tile 1 to 2, hit points -1 to 20
  Destroyed tile: none > 2
  Hit points: -1 > 20
Tiles | tile 8 of bank 1: added
Pictures | SHIP_PIC: 2 frames changed
  SHIP_PIC: 24x20 > 12x10
  SHIP_PIC, frame 2: 24x20 > 12x10
Pictures | MOTH_PIC: added, 4 frames
Other items | HELLO_TXT: replaced, 5 to 3 bytes
  Content: 5 bytes > 3 bytes
)");
}

TEST(Review, ADeletedTypeIsOneEntryAndEachSideHasItsOwnNumbers) {
    Project base = smallGame();
    newTypeFromArt(base, 0, "MOTH", spritesOf(1, 60));
    const TypeRef wasp = newTypeFromArt(base, 0, "WASP", spritesOf(3, 70));
    setTypeLabel(base, {0, 3}, {"Moth"});
    placeActor(base, 50, wasp);
    Project game = base;
    deleteType(game, {0, 3});
    editType(game, {0, 3}, [](EnemyType& type) { type.money = 5; });

    const Review review(base, game);
    ASSERT_EQ(listingOf(review), R"(Enemy types | enemy type 3 "Moth" of bank 1: removed
Enemy types | enemy type 3 WASP_PIC of bank 1: bounty 100 to 5
  Bounty: 100 > 5
)");
    EXPECT_FALSE(review.entries()[0].shownAfter);
    EXPECT_EQ(review.entries()[1].shownBefore.value().type, wasp);
    EXPECT_EQ(review.entries()[1].fields[0].shownAfter.value().type, (TypeRef{0, 3}));
}

TEST(Review, SaysWhatToPicture) {
    Project game = smallGame();
    addGraphic(game, 0, "MOTH", spritesOf(3, 60));
    paintCell(game, {0, 7}, addTileOf(game, 90));
    const Review review(smallGame(), game);
    ASSERT_EQ(review.entries().size(), 3U);
    EXPECT_EQ(review.entries()[0].fields[0].shownBefore.value().rows.value().max, 7);
    EXPECT_FALSE(review.entries()[1].shownBefore);
    EXPECT_EQ(findItem(game, review.entries()[1].shownAfter.value().key), Bank(game, 0).tileId(8));
    EXPECT_EQ(findItem(game, review.entries()[2].shownAfter.value().key), game.find("MOTH_PIC"));
    EXPECT_EQ(review.entries()[2].shownAfter.value().frames, 3);
}

} // namespace
} // namespace raptor::test
