#include "core/format/Mus.h"
#include "core/format/MusFaults.h"
#include "core/format/SoundEffect.h"
#include "tests/core/exchange/Exchange.h"

#include <QTemporaryDir>

#include <algorithm>

namespace raptor::test {
namespace {

using enum FileFormat;

Bytes oneNote(int key) {
    return encodeMus(
        {{MusEvent::program(0, 0, 5), MusEvent::strike(0, 0, key, 100), MusEvent::release(35, 0, key)}, 70});
}

Project gameWithSound(int key = 60, std::uint8_t sample = 10) {
    Project project = smallGame();
    const std::vector items{makeItem("RAP1_MUS", oneNote(key)),
                            makeItem("GUN_FX"),
                            makeItem("", {0, 0}),
                            makeItem("", {1, 0}),
                            makeItem("", {2, 0}),
                            makeItem("", encodeSoundEffect({effectRate, Bytes(100, sample)}))};
    project.append(0, items);
    return project;
}

TEST(ItemExchange, DataOfAnotherKindIsRefusedInEveryFormat) {
    const Project game = gameWithSound();
    const auto items = {"map1g1",      "SPRITE1_ITM", "FLATSG1_ITM", "STARTG1TILES+1",
                        "PALETTE_DAT", "RAP1_MUS",    "GUN_FX+4",    "HELLO_TXT"};
    for (const std::string_view source : items) {
        for (const FileFormat format : importFormats(kindOf(game, resolveItem(game, source)))) {
            for (const std::string_view target : items) {
                Project project = game;
                const std::string error =
                    errorOf([&] { importInto(project, target, format, exported(game, source, format)); });
                EXPECT_EQ(error == "no error", source == target)
                    << source << " as " << extensionOf(format) << " into " << target << ": " << error;
                EXPECT_TRUE(project == game);
            }
        }
    }
    EXPECT_EQ(refusal("map1g1", Png, ""), "MAP1G1_MAP is a map, which is imported from .json or .bin");
    EXPECT_EQ(refusal("map1g1", Bin, toQByteArray(solidTile(1))), "this is a picture, not a map");
}

TEST(ItemExchange, SharewareTablesMapsAndTextsMoveBetweenGamesWhole) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    for (const char* item : {"map1g1", "SPRITE1_ITM", "FLATSG1_ITM", "PALETTE_DAT"}) {
        for (const FileFormat format : importFormats(kindOf(game, resolveItem(game, item)))) {
            if (format == Png) {
                continue; // A sheet fits only the game that it is from.
            }
            Project project = smallGame();
            importInto(project, item, format, exported(game, item, format));
            // The shipped names have stale bytes after their end, which only the same game can give back.
            EXPECT_EQ(exported(project, item, format), exported(game, item, format)) << item;
            project = game;
            importInto(project, item, format,
                       exported(game, item, format) + (format == Bin || format == Act ? "" : "\n"));
            EXPECT_TRUE(project == game) << item << " as " << extensionOf(format);
        }
    }
}

TEST(ItemExchange, ADamagedMapCanBeReplaced) {
    Project project = smallGame();
    project.replaceBytes(resolveItem(project, "map1g1"), {1, 2, 3});
    EXPECT_TRUE(contains(errorOf([&] { exported(project, "map1g1", Json); }), "MAP1G1_MAP: byte 3"));
    importInto(project, "map1g1", Json, exported(smallGame(), "map1g1", Json));
    EXPECT_TRUE(project == smallGame());
}

TEST(ItemExchange, SongsAndEffectsGoThroughMidiAndWav) {
    Project project = gameWithSound();
    const Project other = gameWithSound(72, 200);
    importInto(project, "RAP1_MUS", Mid, exported(other, "RAP1_MUS", Mid));
    const Song song = decodeMus(bytesOf(project, "RAP1_MUS"));
    EXPECT_EQ(std::ranges::find(song.events, MusEventType::Strike, &MusEvent::type)->number, 72);
    importInto(project, "GUN_FX", Wav, exported(other, "GUN_FX+4", Wav));
    EXPECT_EQ(bytesOf(project, "GUN_FX+4"), bytesOf(other, "GUN_FX+4"));
}

TEST(ItemExchange, ACancelledExportWritesNothing) {
    Project project = gameWithSound();
    project.append(0, std::array{makeItem("GENMIDI_OP2", encodeInstrumentBank({}))});
    const QTemporaryDir folder;
    const auto untilHalf = [isGoing = true](double done) mutable { return isGoing = isGoing && done < 0.5; };
    EXPECT_FALSE(
        exportItem(project, resolveItem(project, "RAP1_MUS"), folder.filePath("a.wav"), {.progress = untilHalf}));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

TEST(ItemExchange, AHarmfulSongIsNeverWrittenEvenRaw) {
    Bytes endless = oneNote(64);
    endless.pop_back();
    ASSERT_TRUE(std::ranges::any_of(findMusFaults(endless), &MusFault::isHarmful));
    for (const FileFormat format : {Mus, Bin}) {
        Project project = gameWithSound();
        EXPECT_FALSE(importInto(project, "RAP1_MUS", format, toQByteArray(endless)).empty());
        EXPECT_TRUE(std::ranges::none_of(findMusFaults(bytesOf(project, "RAP1_MUS")), &MusFault::isHarmful));
    }
}

TEST(ItemExchange, TextUsesTheGamesCodePageAndLineLimit) {
    Project project = smallGame();
    project.replaceBytes({0, 0}, {'A', 0x1A});
    importInto(project, "HELLO_TXT", Txt, "é█\r\nB\r\n");
    EXPECT_EQ(bytesOf(project, "HELLO_TXT"), (Bytes{0x82, 0xDB, '\r', '\n', 'B', '\r', '\n', 0x1A}));
    EXPECT_EQ(exported(project, "HELLO_TXT", Txt).toStdString(), "é█\nB\n");
    EXPECT_TRUE(contains(refusal("HELLO_TXT", Txt, "ok\n5 €"), "line 2, column 3: the game's code page 437 has no"));
    EXPECT_TRUE(contains(refusal("HELLO_TXT", Txt, QByteArray(81, 'x')), "line 1: it has 81 characters"));
}

TEST(ItemExchange, WhatATextEditorHidesIsMendedOrReported) {
    Project project = smallGame();
    EXPECT_EQ(importInto(project, "HELLO_TXT", Txt, "TEXT_DOWN\u00A06\n"), Notes{});
    EXPECT_EQ(exported(project, "HELLO_TXT", Txt).toStdString(), "TEXT_DOWN 6\n");
    EXPECT_EQ(importInto(project, "HELLO_TXT", Txt, "In\xFFMS-DOS\x1A"), Notes{});
    EXPECT_EQ(exported(project, "HELLO_TXT", Txt).toStdString(), "In MS-DOS");
    EXPECT_EQ(importInto(project, "HELLO_TXT", Txt, "a\n\x1B[1mb\x1B[0m"),
              Notes{"line 2 has a control code, the character U+001B"});
    for (const char* empty : {"", "\xEF\xBB\xBF", "\xFF\xFE", "\x1A", "\xEF\xBB\xBF\x1A\x1A"}) {
        EXPECT_TRUE(contains(refusal("HELLO_TXT", Txt, empty), "the file is empty"));
    }

    const Bytes withOwnNoBreakSpace{'a', 0xFF, 'b'};
    project.replaceBytes({0, 0}, withOwnNoBreakSpace);
    importInto(project, "HELLO_TXT", Txt, exported(project, "HELLO_TXT", Txt));
    EXPECT_EQ(bytesOf(project, "HELLO_TXT"), withOwnNoBreakSpace);
}

} // namespace
} // namespace raptor::test
