#include "core/files/Files.h"
#include "core/format/Picture.h"
#include "tests/app/tool/ToolTest.h"
#include "tests/support/MenuGame.h"

#include <QImage>

namespace raptor::test {
namespace {

namespace fs = std::filesystem;

QString textOf(const fs::path& path) {
    return QString::fromStdU16String(path.u16string());
}

TEST_F(Tool, BadUsageIsOneLine) {
    expectFailure({}, "name a command");
    expectFailure({"frobnicate"}, "frobnicate");
    expectFailure({"export", game}, "raptor-tool export --help");
    expectFailure({"import", game, "map1g1", "a.json", "--out", ""}, "--out");
    expectFailure({"list", "nowhere"}, "nowhere");
    expectFailure({"export", game, "NO\nSUCH", "a.bin"}, "this game has no such item");
    expectFailure({"export", game, "map1g1", "new/a.png"}, "a.png: MAP1G1_MAP is a map, which is exported as .json");
    EXPECT_TRUE(contains(succeed({"--help"}), "opl-log"));
    EXPECT_TRUE(succeed({"--version"}).starts_with("raptor-tool "));
}

TEST_F(Tool, ListsAGameOrALoneArchive) {
    const std::string first = "archive\tindex\tname\tkind\tsize\tencrypted\trole\n0\t0\tHELLO_TXT\ttext\t5\tyes\t\n";
    const std::string all = succeed({"list", game + "/FILE0001.GLB"});
    EXPECT_TRUE(all.starts_with(first));
    EXPECT_TRUE(contains(all, "\n1\t6\t\ttile\t1044\tno\t\n"));
    fs::copy_file(path(game) / "FILE0000.GLB", path("other.dat"));
    EXPECT_EQ(succeed({"list", "other.dat"}), first);
}

TEST_F(Tool, SearchesContentsAndListsAWindowAsOther) {
    writeGame(menuGame());
    const std::string found = succeed({"list", game, "--search", "manual"});
    EXPECT_EQ(found.substr(found.find('\n') + 1), "1\t56\tHELP_SWD\tother\t" +
                                                      std::to_string(encodeMenu(smallMenu()).size()) +
                                                      "\tno\tMenu window: Help\n");
}

TEST_F(Tool, VerifyTellsADamagedItemFromADamagedArchive) {
    EXPECT_EQ(succeed({"verify", game}), "archives: 2, items: 19, maps and tables: 4, findings: 0\n");
    Project project = smallGame();
    project.replaceBytes(*project.find("MAP1G1_MAP"), {1, 2, 3});
    writeGame(project);
    const ToolResult result = run({"verify", game});
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(result.out.starts_with("FILE0001.GLB: MAP1G1_MAP: byte 3: "));

    fs::resize_file(path(game) / "FILE0001.GLB", 1000);
    expectFailure({"verify", game}, "FILE0001.GLB");
    expectFailure({"list", game}, "FILE0001.GLB");
    expectFailure({"export", game, "map2g1", "a.json"}, "FILE0001.GLB");
    succeed({"export", game, "HELLO_TXT", "a.txt"});
}

TEST_F(Tool, VerifiesTheReferenceArchives) {
    REQUIRE_REFERENCE_DATA("shareware");
    for (const char* valid :
         {"shareware", "full-size", "public/camoto-glb/default.bin", "public/camoto-glb/empty.bin"}) {
        EXPECT_TRUE(contains(succeed({"verify", reference(valid)}), "findings: 0"));
    }
    expectFailure({"verify", reference("public/camoto-glb/short.bin")}, "short.bin");
    expectFailure({"verify", reference("public/camoto-glb/wrong_sig.bin")}, "wrong_sig.bin");
}

TEST_F(Tool, ImportSavesElsewhereOrInPlaceWithABackup) {
    succeed({"export", game, "map1g1", "neu/kärte.JSON"});
    Project expected = smallGame();
    const ByteView map = expected.item("MAP1G1_MAP")->bytes();
    expected.replaceBytes(*expected.find("MAP2G1_MAP"), {map.begin(), map.end()});

    for (int repeat = 0; repeat < 2; ++repeat) {
        succeed({"import", game, "map2g1", "neu/kärte.JSON", "--out", "a/b"});
        EXPECT_TRUE(readProject(path("a/b")) == expected);
    }
    EXPECT_TRUE(readProject(path(game)) == smallGame());

    succeed({"import", game, "map2g1", "neu/kärte.JSON"});
    EXPECT_TRUE(readProject(path(game)) == expected);
    EXPECT_TRUE(readProject(path(game) / "editor-backups/original") == smallGame());
    expectFailure({"import", game, "SPRITE1_ITM", "neu/kärte.JSON"}, "kärte.JSON: this is not a sprite library");
}

TEST_F(Tool, ImportsArtWithAKeyColourAndRefusesADamagedPng) {
    QImage art(2, 1, QImage::Format_RGB32);
    art.setPixel(0, 0, qRgb(255, 0, 255));
    art.setPixel(1, 0, qRgb(0, 0, 0));
    ASSERT_TRUE(art.save(textOf(path("art.png"))));
    const ToolResult result = run({"import", game, "TURRET_PIC", "art.png", "--transparent", "#ff00ff"});
    EXPECT_TRUE(contains(result.err, "note: art.png: the picture was 16x16 and is now 2x1"));
    EXPECT_EQ(decodePicture(readProject(path(game)).item("TURRET_PIC")->bytes()).opaque, (Bytes{0, 1}));

    Bytes png = readFile(path("art.png"));
    png[png.size() - 22] ^= 0xFF;
    writeFile(path("art.png"), png);
    expectFailure({"import", game, "TURRET_PIC", "art.png"}, "art.png: the PNG is damaged");
}

TEST_F(Tool, ExportsAnAnimationAsASheet) {
    succeed({"export", game, "SHIP_PIC", "ship.png", "--sheet"});
    EXPECT_TRUE(QImage(textOf(path("ship.png"))).size() == QSize(48, 20));
}

TEST_F(Tool, ImportsASheetWithItsGaps) {
    const QString sheet = textOf(ownData("art/spaced-tiles.png"));
    expectFailure({"import", game, "STARTG1TILES+2", sheet, "--sheet"}, "it does with margin 1 and spacing 1");
    expectFailure({"import", game, "STARTG1TILES+2", sheet, "--margin", "1"}, "--sheet");
    expectFailure({"import", game, "HELLO_TXT", sheet, "--sheet"}, "--sheet takes an image for a picture");
    succeed({"import", game, "STARTG1TILES+2", sheet, "--sheet", "--margin", "1", "--spacing", "1", "--out", "new"});
    const std::string changes = run({"diff", game, "new"}).out;
    EXPECT_EQ(std::ranges::count(changes, '\n'), 6) << changes;
    EXPECT_TRUE(contains(changes, "tile 6 of bank 1: new picture"));
}

TEST_F(Tool, WritesTheIndexColumnAndShowsWhatAnImportWouldChange) {
    succeed({"export", game, "FLATSG1_ITM", "tiles.csv", "--index"});
    EXPECT_EQ(readFile(path("tiles.csv")).front(), 'i');
    expectFailure({"export", game, "FLATSG1_ITM", "tiles.json", "--index"}, "--index is for a .csv");
    writeFile(path("tiles.csv"), viewOf(std::string_view("index,Bounty\n1,75\n")));
    for (int turn = 0; turn < 2; ++turn) {
        EXPECT_EQ(succeed({"import", game, "FLATSG1_ITM", "tiles.csv", "--dry-run"}),
                  "tile 1 of bank 1: bounty 0 to 75\n");
    }
}

TEST_F(Tool, RendersMapsWithOrWithoutActors) {
    expectFailure({"render", game, "map1g1", "map7g1", "--out", "maps"}, "map7g1");
    succeed({"render", game, "--out", "maps"});
    succeed({"render", game, "map1g1", "--out", "bare", "--no-actors"});
    const QImage full(textOf(path("maps/MAP1G1_MAP.png")));
    ASSERT_TRUE(full.size() == QSize(288, 4800));
    const QPoint ship(4 * 32 + 16, 130 * 32 + 16);
    EXPECT_EQ(full.pixelIndex(ship), 40);
    EXPECT_EQ(QImage(textOf(path("bare/MAP1G1_MAP.png"))).pixelIndex(ship), 10);
    EXPECT_TRUE(fs::exists(path("maps/MAP2G1_MAP.png")));
    EXPECT_FALSE(fs::exists(path("bare/MAP2G1_MAP.png")));
}

TEST_F(Tool, RenderAndExtractWriteAllFilesOrNone) {
    fs::create_directories(path("out/MAP2G1_MAP.png"));
    fs::create_directories(path("out/MAP2G1_MAP.json"));
    writeFile(path("out/MAP1G1_MAP.png"), Bytes{1});
    expectFailure({"render", game, "--out", "out"}, "MAP2G1_MAP.png: this is a folder");
    expectFailure({"extract", game, "--out", "out"}, "MAP2G1_MAP.json: this is a folder");
}

TEST_F(Tool, ExtractsFilesThatImportTakesBack) {
    Project project = smallGame();
    project.replaceBytes(*project.find("MAP2G1_MAP"), {1, 2, 3});
    writeGame(project);
    const ToolResult result = run({"extract", game, "--out", "neu/alles"});
    EXPECT_EQ(result.code, 0);
    EXPECT_TRUE(contains(result.err, "note: MAP2G1_MAP.bin is raw data"));
    EXPECT_EQ(readFile(path("neu/alles/MAP2G1_MAP.bin")), (Bytes{1, 2, 3}));
    for (const QString name : {"HELLO_TXT.txt", "MAP1G1_MAP.json", "SHIP_PIC+1.png", "STARTG1TILES+8.png"}) {
        succeed({"import", game, name.section('.', 0, 0), "neu/alles/" + name});
    }
    EXPECT_TRUE(readProject(path(game)) == project);

    fs::resize_file(path(game) / "FILE0001.GLB", 1000);
    expectFailure({"extract", game, "--out", "more"}, "FILE0001.GLB");
}

TEST_F(Tool, ExtractsEverySharewareItemThatIsNotEmpty) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    // The 16 windows and 4 fonts are written twice.
    int items = 20;
    for (int archive = 0; archive < archiveCount; ++archive) {
        for (ItemId id{archive, 0}; const Item* item = project.item(id); ++id.index) {
            items += item->isEmpty() ? 0 : 1;
        }
    }
    const ToolResult result = run({"extract", reference("shareware"), "--out", "all"});
    EXPECT_EQ(result.out, "files: " + std::to_string(items) + '\n');
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(path("all"))), items);
}

TEST_F(Tool, WritesTheDemoButNeverOverAGame) {
    succeed({"demo", "new/demo"});
    EXPECT_TRUE(contains(succeed({"verify", "new/demo"}), "findings: 0"));
    EXPECT_TRUE(contains(succeed({"check", "new/demo"}), "errors: 0"));
    expectFailure({"demo", game}, game.toStdString());
}

} // namespace
} // namespace raptor::test
