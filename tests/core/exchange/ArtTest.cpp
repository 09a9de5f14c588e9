#include "core/exchange/PaletteFiles.h"
#include "core/exchange/SpriteSheet.h"
#include "core/project/Bank.h"
#include "tests/core/exchange/Exchange.h"

#include <algorithm>

namespace raptor::test {
namespace {

const Palette& palette() {
    static const Palette colours = gamePalette(smallGame());
    return colours;
}

QImage filled(int width, int height, QRgb colour) {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

Picture throughPng(const Picture& picture, const Palette& colours) {
    return toPicture(decodeImage(encodePng(toImage(picture, colours))), colours, {.kind = picture.kind});
}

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

TEST(Art, EverySharewarePictureSurvivesPng) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    Project project = game;
    int pictures = 0;
    for (ItemId id{1, 0}; game.item(id); ++id.index) {
        if (const ItemKind kind = kindOf(game, id); kind == ItemKind::Picture || kind == ItemKind::Tile) {
            ++pictures;
            const Picture picture = decodePicture(game.item(id)->bytes());
            EXPECT_TRUE(throughPng(picture, paletteOf(game, id)) == picture) << referenceTo(game, id);
            // The extra byte stands for a paint program that saves the same pixels in another way.
            Bytes png = exportItemData(game, id, FileFormat::Png);
            png.push_back(0);
            EXPECT_EQ(importItemData(project, id, FileFormat::Png, png), Notes{});
        }
    }
    EXPECT_EQ(pictures, 1310);
    EXPECT_TRUE(project == game);
}

TEST(Art, OpaqueIndexZeroAndCyclingColoursSurvive) {
    Picture sprite = Picture::blank(PictureKind::Sprite, 4, 1);
    sprite.set(0, 0, 0);
    sprite.set(1, 0, 255);
    sprite.set(2, 0, 240);
    EXPECT_TRUE(throughPng(sprite, palette()) == sprite);
    const Picture block = decodePicture(solidTile(250));
    EXPECT_TRUE(toPicture(decodeImage(encodeBmp(toImage(block, palette()))), palette(), {.kind = block.kind}) == block);
}

TEST(Art, TrueColourTakesOnlyStillColours) {
    QImage image = filled(4, 1, qRgb(0, 0, 0));
    image.setPixel(1, 0, palette()[250].argb());
    image.setPixel(2, 0, qRgba(255, 255, 255, 127));
    image.setPixel(3, 0, palette()[77].argb());
    const Picture picture = toPicture(image, palette());
    EXPECT_EQ(picture.opaque, (Bytes{1, 1, 0, 1}));
    EXPECT_EQ(picture.pixels, (Bytes{1, 234, 0, 77}));
    EXPECT_EQ(toPicture(image, palette(), {.useAlpha = false, .keyColour = 0}).opaque, (Bytes{0, 1, 1, 1}));
}

TEST(Art, AForeignPaletteIsMappedByColour) {
    QImage indexed(2, 2, QImage::Format_Indexed8);
    indexed.setColorTable({qRgb(0, 0, 0), palette()[77].argb()});
    indexed.fill(1);
    EXPECT_FALSE(keepsIndices(indexed, palette()));
    EXPECT_EQ(toPicture(indexed, palette()).pixels, Bytes(4, 77));
}

TEST(Art, DitheringKeepsTheAverageColour) {
    const auto averageRed = [](bool dither) {
        double sum = 0;
        for (const std::uint8_t index :
             toPicture(filled(32, 32, qRgb(90, 73, 85)), palette(), {.dither = dither}).pixels) {
            sum += qRed(palette()[index].argb());
        }
        return sum / (32 * 32);
    };
    EXPECT_NEAR(averageRed(true), 90, 1);
    EXPECT_EQ(averageRed(false), 73);
}

TEST(Art, EveryKindOfPngGivesTheSamePixels) {
    const QImage grey = filled(3, 3, qRgb(255, 255, 255));
    for (const QImage::Format format : {QImage::Format_Mono, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
                                        QImage::Format_RGB888, QImage::Format_RGBA64}) {
        EXPECT_TRUE(toPicture(decodeImage(encodePng(grey.convertToFormat(format))), palette()) ==
                    toPicture(grey, palette()));
    }
}

TEST(Art, SixteenBitRgbKeepsItsTransparentColour) {
    // A black pixel, which is the transparent colour, and a white one. Qt cannot write such a file.
    const QByteArray png = QByteArray::fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAIAAAABEAIAAAAr0DSeAAAABnRSTlMAAAAAAABupgeR"
                                                  "AAAADklEQVR4nGNgAIP/YAAAFPgF+xZA97wAAAAASUVORK5CYII=");
    const QImage image = decodeImage(viewOf(png));
    EXPECT_EQ(qAlpha(image.pixel(0, 0)), 0);
    EXPECT_EQ(image.pixel(1, 0), qRgb(255, 255, 255));
}

TEST(Art, DamagedAndOversizedImagesAreRefused) {
    const auto error = [](const Bytes& file) { return refusal("STARTG1TILES+1", FileFormat::Png, toQByteArray(file)); };
    const Bytes png = encodePng(filled(32, 32, qRgb(1, 2, 3)));
    const Bytes bmp = encodeBmp(filled(32, 32, qRgb(1, 2, 3)));
    EXPECT_TRUE(contains(error({png.begin(), png.end() - 20}), "the PNG is cut short"));
    EXPECT_TRUE(contains(error({bmp.begin(), bmp.end() - 20}), "the BMP is cut short"));
    Bytes changed = png;
    changed[changed.size() - 22] ^= 0xFF;
    EXPECT_TRUE(contains(error(changed), "damaged"));
    changed[17] = 1;
    EXPECT_EQ(error(changed), "the image is 65568x32, past the limit of 4096x4096");
    EXPECT_EQ(error({'G', 'I', 'F'}), "this is neither a PNG nor a BMP image");
    EXPECT_EQ(error(encodePng(filled(33, 32, 0))), "a tile is 32x32 pixels, but this image is 33x32");
    EXPECT_TRUE(contains(refusal("SHIP_PIC", FileFormat::Png, toQByteArray(encodePng(filled(321, 2, 0)))), "320x200"));
}

TEST(Art, ATileStaysABlockAndSaysWhatItLost) {
    Project project = smallGame();
    const Notes notes =
        importInto(project, "STARTG1TILES+1", FileFormat::Png, toQByteArray(encodePng(filled(32, 32, 0))));
    EXPECT_EQ(bytesOf(project, "STARTG1TILES+1"), solidTile(0));
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_TRUE(contains(notes[0], "became colour 0"));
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

TEST(PaletteFiles, ReadWhatIsWrittenAndRawFiles) {
    const std::string jasc = writeJascPalette(palette());
    EXPECT_TRUE(jasc.starts_with("JASC-PAL\r\n0100\r\n256\r\n0 0 0\r\n36 0 0\r\n"));
    EXPECT_TRUE(readPaletteFile(viewOf(jasc)) == palette());
    EXPECT_TRUE(readPaletteFile(viewOf("\xEF\xBB\xBF" + writeGimpPalette(palette(), "Game"))) == palette());
    EXPECT_TRUE(readPaletteFile(encodePalette(palette())) == palette());
    EXPECT_EQ(readPaletteFile(Bytes(paletteBytes, 255))[0].red, 63);
    EXPECT_TRUE(contains(refusal("PALETTE_DAT", FileFormat::Pal, "JASC-PAL\n0100\n1\n0 0 0\n"), "this one has 1"));
    EXPECT_EQ(refusal("PALETTE_DAT", FileFormat::Pal, "JASC-PAL\n0100\n256\n0 300 0\n"),
              "line 4: 300 is outside 0..255");
}

} // namespace
} // namespace raptor::test
