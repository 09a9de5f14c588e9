#include "core/edit/GraphicEdits.h"
#include "core/edit/GraphicNames.h"
#include "core/edit/LevelEdits.h"
#include "core/edit/TileArtEdits.h"
#include "core/edit/TileEdits.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

std::vector<Picture> sprites(int count, std::uint8_t colour = 7) {
    return std::vector<Picture>(count, decodePicture(solidSprite(10, 12, colour)));
}

std::vector<Picture> oneTile() {
    return {decodePicture(solidTile(90))};
}

/// A row of plain squares.
Picture squares(const Bytes& colours) {
    Picture row = Picture::blank(PictureKind::Block, countOf(colours) * tileSize, tileSize);
    for (int pixel = 0; pixel < countOf(row.pixels); ++pixel) {
        row.pixels[pixel] = colours[pixel % row.width / tileSize];
    }
    return row;
}

int wreckColour(const Project& game, Cell tile) {
    return Bank(game, 0).tilePicture(requireTileTable(game, 0).tiles[tile.tile].linkflat)->bytes().back();
}

TEST(TileEdits, EachTileGetsItsOwnWreck) {
    Project game = smallGame();
    const Picture wrecks = squares({70, 61, 72});
    const std::vector<Cell> tiles = sliceIntoTiles(game, 0, squares({60, 61, 62}), &wrecks).pattern.tiles();
    EXPECT_EQ(wreckColour(game, tiles[0]), 70);
    EXPECT_FALSE(Banks(game).isDestructible(tiles[1]));
    EXPECT_EQ(wreckColour(game, tiles[2]), 72);

    EXPECT_EQ(addWrecks(game, {1, 2, {Cell{1, 0}, Cell{2, 0}}}, squares({80, 81})), 2);
    EXPECT_EQ(wreckColour(game, {1, 0}), 80);
    EXPECT_EQ(wreckColour(game, {2, 0}), 81);
    EXPECT_TRUE(contains(errorOf([&] { pairWrecks(game, tiles, std::array{Cell{1, 0}, Cell{2, 0}}); }),
                         "3 tiles cannot be paired with 2 wrecks"));
}

TEST(TileEdits, UnusedTilesGoAndTheRestAreRenumbered) {
    Project game = smallGame();
    sliceIntoTiles(game, 0, squares({60, 61, 62, 63}));
    makeDestructible(game, {11, 0}, 9);
    makeDestructible(game, {8, 0}, 10);
    editLevel(game, "MAP2G1_MAP", [](Level& level) { level.at({1, 1}) = {11, 0}; });
    EXPECT_EQ(unusedTiles(game, 0, 8), (std::set{8, 10}));
    EXPECT_EQ(errorOf([&] { deleteTiles(game, 0, {11}); }), "MAP2G1_MAP: tile 11 is still in use");
    EXPECT_TRUE(contains(errorOf([&] { deleteTiles(game, 0, {9}); }), "tile 9 is the wreck of tile 11"));
    deleteTiles(game, 0, {8, 10});
    EXPECT_EQ(Bank(game, 0).tileCount(), 10);
    EXPECT_EQ(requireLevel(game, "MAP2G1_MAP").at({1, 1}), (Cell{9, 0}));
    EXPECT_EQ(Bank(game, 0).tilePicture(9)->bytes().back(), 63);
    EXPECT_EQ(wreckColour(game, {9, 0}), 61);
}

TEST(TileEdits, DestructibleAndBack) {
    Project game = smallGame();
    makeDestructible(game, {1, 0}, 2);
    EXPECT_EQ(requireTileTable(game, 0).tiles[1], (TileRecord{2, 20, 0}));
    EXPECT_THROW(makeDestructible(game, {1, 0}, 1), Error);
    EXPECT_THROW(makeDestructible(game, {1, 0}, 65536), Error);
    makeIndestructible(game, {1, 0});
    EXPECT_EQ(game, smallGame());
}

TEST(TileEdits, NewTilesLineUpWithAShortTable) {
    Project game = smallGame();
    editTileTable(game, 0, [](TileTable& table) { table.tiles.resize(6); });
    EXPECT_EQ(addTiles(game, 0, oneTile()), 8);
    const Bank bank(game, 0);
    EXPECT_EQ(bank.tileCount(), 9);
    EXPECT_EQ(decodePicture(bank.tilePicture(8)->bytes()), oneTile()[0]);
    EXPECT_FALSE(bank.tileTable()->isDestructible(7) || bank.tileTable()->isDestructible(8));
    EXPECT_TRUE(contains(errorOf([&] { addTiles(game, 0, sprites(1)); }), "this image is 10x12"));
}

TEST(TileEdits, NothingThatIsFoundByIndexMayMove) {
    Project game = smallGame();
    game.append(1, std::vector(800, makeItem("")));
    EXPECT_TRUE(contains(errorOf([&] { addTiles(game, 0, oneTile()); }), "takes by their index"));

    game = smallGame();
    editTileTable(game, 0, [](TileTable& table) { table.tiles.resize(14); });
    editLevel(game, "MAP1G1_MAP", [](Level& level) { level.cells[0] = {13, 0}; });
    EXPECT_TRUE(contains(errorOf([&] { addTiles(game, 0, oneTile()); }), "a map uses tile 13"));
}

TEST(TileEdits, SlicingReusesEqualIndestructibleTiles) {
    // The last square stays clear; 13 is tile 3's colour, and 14 that of the destructible tile 4.
    const Bytes colours{13, 90, 14, 90, 0};
    Picture picture = Picture::blank(PictureKind::Sprite, 3 * tileSize, 2 * tileSize);
    for (int pixel = 0; pixel < countOf(picture.pixels); ++pixel) {
        const int x = pixel % picture.width;
        const int y = pixel / picture.width;
        if (const int square = y / tileSize * 3 + x / tileSize; hasIndex(colours, square)) {
            picture.set(x, y, colours[square]);
        }
    }
    Project game = smallGame();
    const SlicedPicture sliced = sliceIntoTiles(game, 0, picture);
    EXPECT_EQ(sliced.pattern, (TilePattern{3, 2, {Cell{3}, Cell{8}, Cell{9}, Cell{8}, Cell{10}, {}}}));
    EXPECT_EQ(sliced.addedTiles, 3);
    EXPECT_EQ(sliceIntoTiles(game, 0, picture).addedTiles, 0);
    EXPECT_TRUE(contains(errorOf([&] { sliceIntoTiles(game, 0, sprites(1)[0]); }), "multiples of 32"));
}

TEST(GraphicNames, AnyFileNameGivesAValidName) {
    EXPECT_EQ(graphicNameFrom("C:\\my.art\\Giant moth (1).png"), "GIANT_MOTH_PIC");
    EXPECT_EQ(graphicNameFrom("art/moth_pic.v2/moth_pic.PNG"), "MOTH_PIC");
    EXPECT_EQ(graphicNameFrom("SMSHIELD_PIC//"), "SMSHIELD_PIC");
    EXPECT_EQ(graphicNameFrom("\xE8\x9B\xBE.png"), "ENEMY_PIC");
    EXPECT_EQ(graphicNameFrom(""), "ENEMY_PIC");
    EXPECT_EQ(frameName("MOTH_PIC", 1), "MOTH2_PIC");
    EXPECT_EQ(frameName("GIANTBEETLE_PIC", 1), "GIANTBEETL2_PIC");
}

TEST(GraphicNames, RepeatedImportsNeverShareAName) {
    Project game = smallGame();
    const int first = game.archive(1)->size();
    for (int copy = 0; copy < 30; ++copy) {
        EXPECT_EQ(graphicLength(game, addGraphic(game, 0, "giantbeetl2.png", sprites(11)).text()), 11);
    }
    for (ItemId id{1, first}; game.item(id); ++id.index) {
        EXPECT_EQ(game.find(game.item(id)->name()), id);
    }
}

TEST(GraphicEdits, TheSameNumberOfFramesIsReplacedInPlace) {
    Project game = smallGame();
    EXPECT_EQ(replaceGraphic(game, {0, 0}, sprites(2), GraphicScope::Shared).text(), "SHIP_PIC");
    EXPECT_EQ(decodeFrames(game, requireType(game, {0, 1})), sprites(2));
    EXPECT_EQ(game.archive(1)->size(), smallGame().archive(1)->size());
}

TEST(GraphicEdits, AnotherNumberIsAppendedForAllWhoShare) {
    Project game = smallGame();
    editType(game, {0, 1}, [](EnemyType& type) { type.rewind = 1; });
    EXPECT_EQ(replaceGraphic(game, {0, 0}, sprites(3), GraphicScope::Shared).text(), "SHIP_B_PIC");
    EXPECT_EQ(decodeFrames(game, requireType(game, {0, 1})), sprites(3));
    EXPECT_EQ(requireType(game, {0, 0}).rewind, 3);
    EXPECT_EQ(requireType(game, {0, 1}).rewind, 1);
    EXPECT_EQ(*game.item("SHIP_PIC"), *smallGame().item("SHIP_PIC"));
}

TEST(GraphicEdits, ACopyLeavesTheOthersAlone) {
    Project game = smallGame();
    EXPECT_EQ(typesSharingGraphic(game, {0, 1}), (std::vector<TypeRef>{{0, 0}, {0, 1}}));
    EXPECT_EQ(replaceGraphic(game, {0, 1}, sprites(2), GraphicScope::Copy, "moth.png").text(), "MOTH_PIC");
    EXPECT_EQ(typesSharingGraphic(game, {0, 1}).size(), 1U);
    EXPECT_EQ(decodeFrames(game, requireType(game, {0, 0}))[0].width, 24);
}

TEST(GraphicEdits, AnOverlongAnimationDoesNotOverwriteItsNeighbour) {
    Project game = smallGame();
    editType(game, {0, 0}, [](EnemyType& type) { type.num_frames = 3; });
    replaceGraphic(game, {0, 0}, sprites(3), GraphicScope::Shared);
    EXPECT_EQ(*game.item("TURRET_PIC"), *smallGame().item("TURRET_PIC"));
}

TEST(GraphicEdits, FramesMustBeOfOneSize) {
    Project game = smallGame();
    EXPECT_THROW(addGraphic(game, 0, "moth", {}), Error);
    const std::array frames{sprites(1)[0], oneTile()[0]};
    EXPECT_EQ(errorOf([&] { addGraphic(game, 0, "moth", frames); }),
              "picture 2 is 32 by 32 pixels, but the first is 10 by 12");
}

TEST(SharewareEdits, PuttingEachGraphicBackChangesNothing) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project shipped = readProject(referenceData("shareware"));
    Project game = shipped;
    for (int index = 0; const EnemyType& type : requireLibrary(shipped, 0).types) {
        EXPECT_NO_THROW(replaceGraphic(game, {0, index++}, decodeFrames(game, type), GraphicScope::Shared))
            << type.iname.text();
    }
    EXPECT_TRUE(game == shipped);
}

TEST(SharewareEdits, ANewTileCarriesANewLevel) {
    REQUIRE_REFERENCE_DATA("shareware");
    Project game = readProject(referenceData("shareware"));
    EXPECT_EQ(addTiles(game, 0, oneTile()), 672);
    EXPECT_EQ(game.find("SMSHIELD_PIC//"), (ItemId{1, 736}));
    const EnemyType& closer = requireType(game, typeOf(blankLevel(game, {672, 0}).groups.at(0).head()));
    EXPECT_EQ(closer.flighttype, flight::oneWay);
    EXPECT_EQ(closer.bossflag, 0);
}

} // namespace
} // namespace raptor::test
