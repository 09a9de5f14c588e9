#include "tests/core/exchange/Art.h"

#include "core/exchange/PaletteFiles.h"
#include "core/render/PaletteCycle.h"

#include <QBuffer>
#include <QImageWriter>

#include <algorithm>

namespace raptor::test {
namespace {

Picture throughPng(const Picture& picture, const Palette& colours) {
    return toPicture(decodeImage(encodePng(toImage(picture, colours))), colours, {.kind = picture.kind});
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
    EXPECT_EQ(picture.pixels, (Bytes{1, 176, 0, 77}));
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
    EXPECT_GT(std::abs(averageRed(false) - 90), 10);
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
    EXPECT_EQ(error({'G', 'I', 'F'}), "this is not an image in a known format, such as PNG or GIF");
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

TEST(Art, ABmpWithAnAlphaMaskKeepsItsTransparency) {
    const Picture sprite = toPicture(sample("alpha-56.bmp"), palette());
    EXPECT_EQ(sprite.width, 24);
    EXPECT_EQ(std::ranges::count(sprite.opaque, 1), 181);
}

TEST(Art, WhateverQtWritesIsRead) {
    for (const char* format : {"jpg", "ppm", "xpm", "tiff", "webp", "ico"}) {
        if (!QImageWriter::supportedImageFormats().contains(format)) {
            continue;
        }
        QBuffer buffer;
        ASSERT_TRUE(filled(32, 32, palette()[77].argb()).save(&buffer, format, 100));
        const QString path = QString("tile.%1").arg(format).toUpper();
        EXPECT_TRUE(isFileFor(ItemKind::Tile, path) && !formatToWrite(path)) << format;
        Project project = smallGame();
        importInto(project, "STARTG1TILES+1", FileFormat::Png, buffer.data());
        EXPECT_EQ(bytesOf(project, "STARTG1TILES+1"), solidTile(77)) << format;
        EXPECT_NE(refusal("STARTG1TILES+1", FileFormat::Png, buffer.data().left(30)), "no error") << format;
    }
}

TEST(Art, ATgaIsNotTakenForAnIcon) {
    if (!imageExtensions().contains("tga")) {
        GTEST_SKIP() << "needs Qt's image plug-ins";
    }
    const QByteArray tga = QByteArray::fromHex("000002 0000000000 0000 0000 0100 0100 18 00 030201 00000000 00000000") +
                           "TRUEVISION-XFILE." + '\0';
    EXPECT_EQ(decodeImage(viewOf(tga)).pixel(0, 0), qRgb(1, 2, 3));
}

TEST(Art, AGifBringsItsFramesAndIndices) {
    // Two frames of 2x1 pixels with colour 0 clear: 240 and 0, then 7 and 241. Each code has 9 bits.
    const std::string frame = "21F904 09 0A00 00 00 2C 0000 0000 0200 0100 00 08 05";
    const QByteArray gif = "GIF89a" + QByteArray::fromHex("0200 0100 F7 00 00") +
                           toQByteArray(writeAdobePalette(palette())) +
                           QByteArray::fromHex((frame + "00E1010808 00" + frame + "000FC40B08 00 3B").c_str());
    Project project = smallGame();
    importInto(project, "SHIP_PIC", FileFormat::Png, gif);
    EXPECT_EQ(pictureOf(project, "SHIP_PIC").pixels, (Bytes{240, 0}));
    EXPECT_EQ(pictureOf(project, "SHIP_PIC").opaque, (Bytes{1, 0}));
    EXPECT_EQ(pictureOf(project, "SHIP_PIC+1").pixels, (Bytes{7, 241}));
    EXPECT_TRUE(hasNote(importInto(project, "TURRET_PIC", FileFormat::Png, gif), "only the first of its 2 frames"));
    EXPECT_NE(refusal("SHIP_PIC", FileFormat::Png, gif.chopped(5)), "no error");
}

TEST(Art, ColoursAreMatchedByTheirLook) {
    // By their channels, the pink and the sky blue are the nearer ones.
    Palette colours{};
    colours[1] = {55, 51, 55};
    colours[2] = {40, 51, 59};
    colours[3] = {8, 32, 42};
    colours[4] = {10, 42, 40};
    EXPECT_EQ(toPicture(filled(1, 1, qRgb(200, 224, 240)), colours).pixels, Bytes{2});
    EXPECT_EQ(toPicture(filled(1, 1, qRgb(0, 128, 128)), colours).pixels, Bytes{4});
}

TEST(Art, AnimatedColoursAreKeptCountedOrChosen) {
    Project project = smallGame();
    Palette twins = palette();
    twins[30] = twins[241];
    project.replaceBytes(resolveItem(project, "PALETTE_DAT"), encodePalette(twins));
    const std::array tile{resolveItem(project, "STARTG1TILES+1")};
    std::array image{filled(32, 32, twins[241].argb())};
    image[0].setPixel(0, 0, twins[77].argb());

    const ArtOutcome still = replaceArt(project, tile, image);
    EXPECT_EQ(still.colours, (ColourReport{.stilled = 1023}));
    EXPECT_TRUE(hasNote(still.notes, "animated colours: 1023"));
    EXPECT_EQ(pictureOf(project, "STARTG1TILES+1").pixels[1], 30);

    EXPECT_EQ(replaceArt(project, tile, image, {.animatedColours = true}).notes, Notes{});
    EXPECT_EQ(pictureOf(project, "STARTG1TILES+1").pixels[1], 241);

    image[0].setPixel(1, 0, twins[77].argb());
    EXPECT_EQ(replaceArt(project, tile, image).colours, (ColourReport{.paintedOver = 1}));
    EXPECT_EQ(std::ranges::count(pictureOf(project, "STARTG1TILES+1").pixels, 241), 1022);
}

TEST(Art, AShortPaletteCanTakeTheAnimatedColours) {
    const QByteArray file = toQByteArray(readFile(ownData("art/short-palette.png")));
    Project project = demo();
    EXPECT_TRUE(hasNote(importInto(project, "STARTG1TILES+1", FileFormat::Png, file), "will not move"));
    importInto(project, "STARTG1TILES+1", FileFormat::Png, file, {.animatedColours = true});
    EXPECT_EQ(std::ranges::count_if(pictureOf(project, "STARTG1TILES+1").pixels, isAnimatedColour), 512);
}

TEST(PaletteFiles, AnAdobeTableHasEightBitsEvenIfItIsDark) {
    EXPECT_TRUE(readAdobePalette(writeAdobePalette(palette())) == palette());
    Bytes dark(paletteBytes, 60);
    dark.insert(dark.end(), {1, 0, 255, 255});
    EXPECT_EQ(readAdobePalette(dark)[9].red, 15);
    dark[paletteBytes + 1] = 16;
    dark[paletteBytes] = 0;
    EXPECT_TRUE(contains(refusal("PALETTE_DAT", FileFormat::Act, toQByteArray(dark)), "this one has 16"));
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
