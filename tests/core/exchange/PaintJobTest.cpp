#include "core/exchange/PaintJob.h"

#include "core/edit/TileEdits.h"
#include "core/project/Edits.h"
#include "tests/core/exchange/Art.h"

namespace raptor::test {
namespace {

QImage dotted(const PaintJob& job, QPoint where, int colour) {
    QImage image = inTrueColour(job.image());
    image.setPixel(where, palette()[colour].argb());
    return image;
}

Cell cellAt(const Project& project, CellPos place) {
    return requireLevel(project, "MAP1G1_MAP").at(place);
}

TEST(PaintJob, AnAnimationComesBackFrameByFrameAfterItsItemsMoved) {
    Project project = smallGame();
    PaintJob job = PaintJob::ofPictures(project, sheetItems(project, resolveItem(project, "SHIP_PIC")));
    addTiles(project, 0, std::array{decodePicture(solidTile(90))});
    project.replaceBytes(resolveItem(project, "SHIP_PIC"), solidSprite(24, 20, 9));
    const Project before = project;

    job.takeBack(project, dotted(job, {25, 0}, 77));
    EXPECT_EQ(pictureOf(project, "SHIP_PIC+1").pixels[1], 77);
    EXPECT_EQ(bytesOf(project, "SHIP_PIC"), solidSprite(24, 20, 9));
    job.takeBack(project, inTrueColour(job.image()));
    EXPECT_TRUE(project == before);
    EXPECT_TRUE(contains(errorOf([&] { job.takeBack(project, filled(72, 20, 0)); }), "it must be 48x20"));
}

TEST(PaintJob, OnePictureMayChangeItsSize) {
    Project project = smallGame();
    PaintJob::ofPictures(project, std::array{resolveItem(project, "TURRET_PIC")})
        .takeBack(project, filled(5, 6, palette()[77].argb()));
    EXPECT_EQ(bytesOf(project, "TURRET_PIC"), solidSprite(5, 6, 77));
}

TEST(PaintJob, TilesKeepMovingAndIgnoreGapsAndClearPixels) {
    Project project = smallGame();
    project.replaceBytes(resolveItem(project, "STARTG1TILES+3"), solidTile(242));
    const Project before = project;
    PaintJob job = PaintJob::ofTiles(project, {3, 1, {Cell{2, 0}, std::nullopt, Cell{2, 0}}});
    QImage edited = dotted(job, {0, 0}, 77);
    edited.setPixel(1, 0, 0);
    edited.setPixel(40, 0, qRgb(1, 99, 1));
    EXPECT_EQ(job.takeBack(project, edited).colours, (ColourReport{.paintedOver = 1}));
    EXPECT_EQ(std::ranges::count(pictureOf(project, "STARTG1TILES+3").pixels, 242), 1023);
    EXPECT_EQ(describeChanges(before, project).size(), 1U);
    job.takeBack(project, inTrueColour(job.image()));
    EXPECT_TRUE(project == before);
}

TEST(PaintJob, APieceOfTheMapLeavesOtherCellsAlone) {
    Project project = smallGame();
    editLevel(project, "MAP1G1_MAP", [](Level& level) { level.at({3, 7}) = level.at({0, 0}) = {4, 0}; });
    const Project before = project;
    PaintJob job = PaintJob::ofMap(project, "MAP1G1_MAP", CellSet::of(CellRect{2, 6, 2, 2}));

    EXPECT_TRUE(hasNote(job.takeBack(project, dotted(job, {33, 32}, 77)).notes, "keep their look: 1"));
    EXPECT_EQ(cellAt(project, {3, 7}), (Cell{8, 0}));
    EXPECT_EQ(cellAt(project, {0, 0}), (Cell{4, 0}));
    EXPECT_EQ(bytesOf(project, "STARTG1TILES+5"), solidTile(14));
    EXPECT_EQ(pictureOf(project, "STARTG1TILES+9").pixels[1], 77);
    EXPECT_EQ(requireTileTable(project, 0).tiles[8], requireTileTable(project, 0).tiles[4]);

    // Further saves reuse the added tile, and job it back frees it.
    job.takeBack(project, dotted(job, {33, 32}, 78));
    EXPECT_EQ(Bank(project, 0).tileCount(), 9);
    EXPECT_EQ(pictureOf(project, "STARTG1TILES+9").pixels[1], 78);
    job.takeBack(project, job.image());
    deleteTiles(project, 0, unusedTiles(project, 0, 8));
    EXPECT_EQ(describeChanges(before, project).size(), 0U);
}

} // namespace
} // namespace raptor::test
