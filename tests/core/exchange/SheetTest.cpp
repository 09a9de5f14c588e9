#include "core/edit/GraphicEdits.h"
#include "core/project/Edits.h"
#include "core/project/FrameRun.h"
#include "core/sim/BuiltInPictures.h"
#include "tests/core/exchange/Art.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace raptor::test {
namespace {

/// A triangle that touches three sides of its frame, or keeps `margin` from them.
Picture triangle(int width, int height, int margin, std::uint8_t colour) {
    Picture picture = Picture::blank(PictureKind::Sprite, width, height);
    for (int y = margin; y < height - margin; ++y) {
        for (int x = margin; x <= margin + (width - 1 - 2 * margin) * (y - margin) / (height - 1 - 2 * margin); ++x) {
            picture.set(x, y, colour);
        }
    }
    return picture;
}

/// Frames of 24x24 with a figure each, on `lines`.
QImage spacedSheet(const SheetGrid& grid, QRgb lines) {
    const auto [margin, spacing] = grid.gaps;
    QImage sheet = filled(2 * margin + grid.columns * (24 + spacing) - spacing,
                          2 * margin + grid.rows * (24 + spacing) - spacing, lines);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (std::uint8_t colour = 50; const QRect& rect : frameRects(sheet.size(), grid)) {
        painter.drawImage(rect, toImage(triangle(24, 24, 0, colour++), palette()));
    }
    painter.end();
    return sheet;
}

Notes importSheet(Project& project, std::string_view item, const QImage& sheet, SheetGaps gaps = {}) {
    return importArt(project, resolveItem(project, item), {&sheet, 1}, gaps).notes;
}

TEST(SpriteSheet, AJoinedSheetIsGuessedAndCutBack) {
    for (const int margin : {0, 2}) {
        for (const SheetGrid grid : {SheetGrid{1, 1}, SheetGrid{4, 1}, SheetGrid{1, 3}, SheetGrid{3, 2}}) {
            std::vector<Picture> frames;
            for (int frame = 0; frame < grid.columns * grid.rows; ++frame) {
                frames.push_back(triangle(24, 20, margin, static_cast<std::uint8_t>(240 + frame)));
            }
            const QImage sheet = toImage(joinSheet(frames, grid.columns), palette());
            EXPECT_TRUE(guessGrid(sheet) == grid) << margin << ": " << grid.columns << "x" << grid.rows;
            EXPECT_TRUE(std::ranges::equal(cutSheet(sheet, grid), frames, {},
                                           [](const QImage& frame) { return toPicture(frame, palette()); }));
        }
    }
}

TEST(SpriteSheet, SolidStripsEmptyCellsAndUnevenGrids) {
    EXPECT_TRUE(guessGrid(filled(96, 32, qRgb(9, 9, 9))) == (SheetGrid{3, 1}));
    const std::vector<Picture> three(3, triangle(16, 16, 1, 5));
    EXPECT_EQ(cutSheet(toImage(joinSheet(three, 2), palette()), {2, 2}).size(), 3U);
    EXPECT_EQ(errorOf([] { cutSheet(filled(50, 20, 0), {3, 1}); }),
              "a 50x20 image does not divide into 3 by 1 equal frames");
}

TEST(SpriteSheet, ShowsAnAnimationOrABank) {
    const Project project = smallGame();
    const Picture ship = animationSheet(project, resolveItem(project, "SHIP_PIC"));
    EXPECT_EQ(ship.width, 48);
    EXPECT_EQ(ship.pixels.back(), 41);
    const Picture tiles = tileSheet(project, 0);
    EXPECT_EQ(tiles.pixels[tiles.indexOf(5 * tileSize, 8)], 15);
    const Picture enemies = enemySheet(project, 0);
    EXPECT_EQ(enemies.pixels[enemies.indexOf(0, 20)], 100);
    EXPECT_THROW(tileSheet(project, 3), Error);
}

TEST(SpriteSheet, GapsAreGuessedAndLeftOut) {
    for (const QRgb lines : {0U, qRgb(255, 0, 0)}) {
        for (const SheetGaps gaps : {SheetGaps{0, 1}, SheetGaps{1, 1}, SheetGaps{1, 2}, SheetGaps{4, 3}}) {
            for (const SheetGrid& grid : {SheetGrid{4, 1, gaps}, SheetGrid{3, 2, gaps}}) {
                SCOPED_TRACE(testing::PrintToString(std::tuple(lines, gaps.margin, gaps.spacing, grid.columns)));
                const QImage sheet = spacedSheet(grid, lines);
                // These clear gaps are the same as a border around each frame.
                const bool isBorder = lines == 0 && gaps.spacing == 2 * gaps.margin;
                EXPECT_TRUE(guessGrid(sheet) == (isBorder ? SheetGrid{grid.columns, grid.rows} : grid));
                EXPECT_TRUE(findGrid(sheet, {24, 24}) == (SheetGrid{grid.columns, grid.rows, gaps, QSize(24, 24)}));
                EXPECT_TRUE(toPicture(cutSheet(sheet, grid)[3], palette()) == triangle(24, 24, 0, 53));
                EXPECT_TRUE(withoutGaps(sheet, grid) == spacedSheet({grid.columns, grid.rows}, 0));
            }
        }
    }
    EXPECT_TRUE(guessGrid(sample("spaced-frames.png")) == (SheetGrid{4, 1, {0, 1}}));
    EXPECT_TRUE(findGrid(sample("spaced-tiles.png"), {32, 32}) == (SheetGrid{3, 2, {1, 1}, QSize(32, 32)}));
}

TEST(SpriteSheet, TheSizeOfTheOldFramesBeatsTheLanes) {
    const std::vector<Picture> halves(4, triangle(20, 24, 2, 5));
    const QImage sheet = toImage(joinSheet(halves), palette());
    EXPECT_EQ(guessGrid(sheet).columns, 4);
    EXPECT_EQ(guessGrid(sheet, {}, std::vector(2, triangle(40, 24, 0, 5))).columns, 2);
    EXPECT_EQ(guessGrid(sheet, {}, std::vector(3, triangle(40, 24, 0, 5))).columns, 2);
    EXPECT_EQ(guessGrid(sheet, {}, std::vector(2, triangle(30, 30, 0, 5))).columns, 4);
}

TEST(SheetImport, ReplacesARunOfTiles) {
    const QImage sheet = sample("spaced-tiles.png");
    Project project = smallGame();
    importSheet(project, "STARTG1TILES+2", sheet, {1, 1});
    EXPECT_EQ(bytesOf(project, "STARTG1TILES+1"), solidTile(10));
    EXPECT_EQ(pictureOf(project, "STARTG1TILES+6").pixels, toPicture(sheet.copy(34, 34, 32, 32), palette()).pixels);
    EXPECT_EQ(bytesOf(project, "STARTG1TILES+8"), solidTile(17));
    EXPECT_EQ(errorOf([&] { importSheet(project, "STARTG1TILES+4", sheet, {1, 1}); }),
              "it has 6 frames, but STARTG1TILES+4 takes at most 5");
    EXPECT_EQ(errorOf([&] { importSheet(project, "STARTG1TILES+1", sheet); }),
              "a 100x67 image does not divide into frames of 32x32; it does with margin 1 and spacing 1");
}

TEST(SheetImport, ABankComesBackWithOnlyWhatWasPainted) {
    for (const char* table : {"FLATSG1_ITM", "SPRITE1_ITM"}) {
        Project project = demo();
        QImage sheet = inTrueColour(decodeImage(viewOf(exported(project, table, FileFormat::Png))));
        EXPECT_EQ(importSheet(project, table, sheet), Notes{});
        EXPECT_TRUE(project == demo()) << table;
        sheet.setPixel(1, 1, qRgb(255, 0, 255));
        importSheet(project, table, sheet);
        EXPECT_EQ(describeChanges(demo(), project).size(), 1U) << table;
    }
    EXPECT_TRUE(contains(refusal("FLATSG1_ITM", FileFormat::Png, toQByteArray(encodePng(filled(64, 32, 0)))),
                         "it has 2 frames, but the sheet of FLATSG1_ITM has 8"));
}

TEST(SheetImport, TheShipGetsAllItsFramesOrANote) {
    Project project = demo();
    const std::vector<ItemId> ids = sheetItems(project, builtin::ship.first);
    ASSERT_EQ(countOf(ids), builtin::ship.count);
    std::vector<Picture> frames = picturesOf(project, ids);
    std::ranges::rotate(frames, frames.begin() + 1);
    const std::array sheet{toImage(joinSheet(frames, 4), gamePalette(project))};
    EXPECT_EQ(importArt(project, ids.front(), sheet, SheetGaps()).notes, Notes{});
    EXPECT_TRUE(picturesOf(project, ids) == frames);
    EXPECT_TRUE(hasNote(importArt(project, ids.front(), sheet, std::nullopt).notes, "one of 7 frames"));
}

TEST(SheetImport, EverySharewareSheetComesBack) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    const Palette colours = gamePalette(game);
    Project project = game;
    std::set<std::string_view> animated;
    for (int index = 0; index < Bank(game, 0).typeCount(); ++index) {
        const EnemyType& type = requireType(game, {0, index});
        if (type.num_frames > 1 && game.locate(type.iname.text())) {
            animated.insert(type.iname.text());
            const std::vector<Picture> frames = decodeFrames(game, type);
            const QImage sheet = inTrueColour(toImage(joinSheet(frames), colours));
            const ConvertedArt art = convertArt(cutSheet(sheet, guessGrid(sheet, {}, frames)), colours, {}, frames);
            replaceGraphic(project, {0, index}, art.frames, GraphicScope::Shared);
            ASSERT_TRUE(project == game) << "type " << index;
        }
    }
    EXPECT_EQ(animated.size(), 20U);
    for (const ItemId id : game.ids()) {
        if (kindOf(game, id) == ItemKind::Picture && !continuesRun(game, id) && continuesRun(game, id + 1)) {
            const std::array sheet{inTrueColour(toImage(animationSheet(game, id), paletteOf(game, id)))};
            EXPECT_EQ(importArt(project, id, sheet, SheetGaps()).notes, Notes{}) << referenceTo(game, id);
        }
    }
    for (const char* table : {"FLATSG1_ITM", "SPRITE1_ITM"}) {
        const QImage sheet = decodeImage(viewOf(exported(game, table, FileFormat::Png)));
        EXPECT_EQ(importSheet(project, table, inTrueColour(sheet)), Notes{}) << table;
    }
    EXPECT_TRUE(project == game);
}

} // namespace
} // namespace raptor::test
