#include "core/exchange/Extract.h"

#include "core/exchange/CutsceneFiles.h"
#include "core/exchange/ItemExchange.h"
#include "core/exchange/ItemFileNames.h"
#include "core/exchange/TextFiles.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/format/Cutscene.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemReference.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <QDir>
#include <QTemporaryDir>

namespace raptor::test {
namespace {

using namespace std::string_view_literals;

Bytes bytesIn(const QString& path) {
    return readFile(QFileInfo(path).filesystemFilePath());
}

/// Adds FILM_AGX, in whose frame n the first n pixels are lit.
ItemId addFilm(Project& project, int frames) {
    std::vector screens(frames, Picture::blank(PictureKind::Block, 320, 200));
    for (int frame = 0; frame < frames; ++frame) {
        std::fill_n(screens[frame].pixels.begin(), frame, 250);
    }
    std::vector<ItemPtr> items;
    for (Bytes& frame : encodeCutscene(screens)) {
        items.push_back(makeItem("FILM_AGX", std::move(frame)));
    }
    return project.append(1, items);
}

TEST(ItemFileNames, AreSafeAndUnique) {
    const std::vector<std::pair<const char*, std::string>> cases{
        {"", "unnamed"},        {"A_PIC//", "A_PIC__"}, {"A_PIC:*", "A_PIC__~0-2"}, {"a_pic??", "a_pic__~0-3"},
        {"../..", "_____"},     {"con", "con_"},        {"COM1", "COM1_"},          {"CON_", "CON_~0-7"},
        {"NUL.TXT", "NUL_TXT"}, {"COW", "COW+0"},       {"COW", "COW+1"},           {"", "COW+2"},
        {"COW+1", "COW_1"},     {"COW", "COW~0-13"},    {"", "COW~0-13+1"}};
    std::vector<ItemPtr> items;
    for (const auto& [name, file] : cases) {
        items.push_back(makeItem(name));
    }
    Project project;
    project.setArchive(0, Archive(items));
    project.setArchive(2, Archive({makeItem("")}));
    const std::map<ItemId, std::string> names = itemFileNames(project);
    for (int index = 0; index < countOf(cases); ++index) {
        EXPECT_EQ(names.at({0, index}), cases[index].second);
    }
    EXPECT_EQ(names.at({2, 0}), "unnamed~2-0");
}

TEST(Extract, WritesNaturalFormatsAndDamagedItemsRaw) {
    Project project = smallGame();
    const ItemId film = addFilm(project, 4);
    project.replaceBytes(film + 2, {1, 2, 3});
    const QTemporaryDir temporary;
    const QDir folder(temporary.filePath("new/földer"));
    const Extraction result = extractAll(project, folder.path());
    for (const char* name : {"HELLO_TXT.txt", "PALETTE_DAT.pal", "MAP1G1_MAP.json", "SHIP_PIC+1.png",
                             "STARTG1TILES+8.png", "FILM_AGX+1.png", "FILM_AGX+3.bin"}) {
        EXPECT_TRUE(folder.exists(name)) << name;
    }
    EXPECT_EQ(bytesIn(folder.filePath("FILM_AGX+2.bin")), (Bytes{1, 2, 3}));
    EXPECT_EQ(bytesIn(folder.filePath("FILM_AGX+1.png")), exportItemData(project, film + 1, FileFormat::Png));
    EXPECT_EQ(result.notes.size(), 2U);
    EXPECT_EQ(result.files.size(), folder.entryList(QDir::Files).size());
}

TEST(Extract, StopsWhenCancelledAndNamesAFailedWrite) {
    const QTemporaryDir folder;
    const Extraction result = extractAll(smallGame(), folder.path(), [](int done, int) { return done < 2; });
    EXPECT_TRUE(result.wasCancelled);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 2);
    EXPECT_TRUE(contains(errorOf([&] { extractAll(smallGame(), result.files[0]); }), "HELLO_TXT.txt: cannot create"));
}

TEST(CutsceneFiles, FramesAreTakenInNumericOrderAndTrueColourChangesNothing) {
    Project project = smallGame();
    const ItemId film = addFilm(project, 11);
    const Project before = project;
    const QTemporaryDir folder;
    QStringList paths;
    for (int frame = 0; frame < 11; ++frame) {
        paths.prepend(folder.filePath(QString("shot %1.png").arg(frame)));
        const QImage image = cutsceneImage(project, film + frame);
        ASSERT_TRUE(image.convertToFormat(QImage::Format_RGB32).save(paths.front()));
    }
    importCutscene(project, film + 3, paths);
    EXPECT_EQ(project, before);
    EXPECT_TRUE(contains(errorOf([&] { importCutscene(project, film, paths.mid(1)); }), "11 frames, but got 10"));
    ASSERT_TRUE(QImage(paths[0]).copy(0, 0, 320, 100).save(paths[0]));
    EXPECT_TRUE(contains(errorOf([&] { importCutscene(project, film, paths); }), "shot 10.png: a cutscene frame is"));
}

TEST(CutsceneFiles, OneFrameChangesAlone) {
    Project project = smallGame();
    const FrameRun run{addFilm(project, 3), 3};
    std::vector<Picture> screens = decodeCutscene(framesOf(project, run));
    screens[1].set(100, 100, 17);
    importItemData(project, run.first + 1, FileFormat::Png, encodePng(toImage(screens[1], gamePalette(project))));
    EXPECT_EQ(decodeCutscene(framesOf(project, run)), screens);
}

TEST(TextFiles, EveryEncodingGivesTheSameItem) {
    for (const std::string_view file : {"né\n"sv, "\uFEFFné\r\n"sv, "ne\u0301\n"sv, "n\xE9\n"sv, "n\x82\r\n\x1A"sv,
                                        "\xFF\xFEn\0\xE9\0\r\0\n\0"sv, "\xFE\xFF\0n\0\xE9\0\n"sv}) {
        EXPECT_EQ(importText(viewOf(file), {}), (Bytes{'n', 0x82, '\r', '\n', 0x1A})) << file;
    }
}

TEST(TextFiles, RefusesWhatTheGameCannotHold) {
    const std::string longLine = std::string(81, 'x') + '\n';
    EXPECT_TRUE(contains(errorOf([] { importText(viewOf("a\nb→"sv), {}); }), "line 2, column 2"));
    EXPECT_TRUE(contains(errorOf([&] { importText(viewOf("\n" + longLine), {}); }), "line 2: it has 81 characters"));
    EXPECT_EQ(importText(viewOf("\n" + longLine), viewOf(longLine)).size(), 85U);
}

TEST(Extract, EveryTextAndCutsceneOfTheSharewareSurvivesExportAndImport) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project original = readProject(referenceData("shareware"));
    Project project = original;
    const QTemporaryDir folder;
    int texts = 0;
    int cutscenes = 0;
    for (const auto& [id, name] : itemFileNames(original)) {
        const ByteView data = original.item(id)->bytes();
        if (kindOf(original, id) == ItemKind::Text) {
            ++texts;
            EXPECT_TRUE(std::ranges::equal(importText(exportText(data), data), data)) << name;
            // With one more line, the text really is encoded.
            Bytes edited = exportText(data);
            edited.insert(edited.begin(), '\n');
            EXPECT_TRUE(std::ranges::equal(ByteView(importText(edited, data)).subspan(2), data)) << name;
        } else if (kindOf(original, id) == ItemKind::CutsceneFrame && !continuesRun(original, id)) {
            ++cutscenes;
            EXPECT_EQ(resolveItem(original, name), id);
            importCutscene(project, id, exportCutscene(original, id, folder.path()));
        }
    }
    EXPECT_EQ(project, original);
    EXPECT_EQ(std::pair(texts, cutscenes), std::pair(76, 9));
}

} // namespace
} // namespace raptor::test
