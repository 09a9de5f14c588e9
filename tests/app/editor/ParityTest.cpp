#include "core/exchange/ItemExchange.h"
#include "core/format/Cutscene.h"
#include "core/format/SoundEffect.h"
#include "core/project/ItemReference.h"
#include "core/store/Save.h"
#include "tests/support/MenuGame.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/document/Wording.h"

#include <QAbstractButton>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

namespace raptor::test {
namespace {

/// Has an item of every kind. The second edition differs in the first item of each, some in ways that bring notes.
Project gameOfAllKinds(std::uint8_t edition) {
    Project game = smallGame();
    Bytes instruments = encodeInstrumentBank({});
    instruments[instruments.size() - 32] = 'A' + edition;
    Picture screen = Picture::blank(PictureKind::Block, cutsceneWidth, cutsceneHeight);
    screen.set(5, 5, 20 + edition);
    Font font = tinyFont();
    font.glyphs['A']->shades[0] += edition;
    Menu window = smallMenu();
    window.x += edition;
    const Song song{
        {MusEvent::program(0, 0, 0), MusEvent::strike(0, 0, 60 + edition, 100), MusEvent::release(7, 0, 60 + edition)},
        14};
    game.append(0, std::vector{makeItem("GENMIDI_OP2", instruments), makeItem("RAP1_MUS", encodeMus(song)),
                               makeItem("GUN_FX"), makeItem("", {0, edition}), makeItem("", {1, edition}),
                               makeItem("", {2, edition}),
                               makeItem("", encodeSoundEffect({effectRate, Bytes(100, edition)})),
                               makeItem("LASTSCR1_TXT", Bytes(textScreenBytes, edition)),
                               makeItem("FONT2_FNT", encodeFont(font)), makeItem("HELP_SWD", encodeMenu(window)),
                               makeItem("INTRO_AGX", encodeCutscene(std::array{screen}, {}).front()),
                               makeItem("DEMO1_REC", {4, edition}), makeItem("UNKNOWN", {5, edition})});
    if (edition > 0) {
        editLevel(game, "MAP1G1_MAP", [](Level& level) {
            std::swap(level.groups[0], level.groups[2]);
            level.cells[0] = Cell::of(1, 0);
        });
        editLibrary(game, 0, [](SpriteLibrary& library) { library.types.resize(1); });
        editTileTable(game, 0, [](TileTable& table) { table.tiles[4].bonus += 1; });
        game.replaceBytes(resolveItem(game, "STARTG1TILES+1"), solidTile(99));
        game.replaceBytes(resolveItem(game, "SHIP_PIC"), solidSprite(10, 12, 50));
        game.replaceBytes(resolveItem(game, "HELLO_TXT"), {'B', 0x1B, '\r', '\n', 0x1A});
        Palette palette = gamePalette(game);
        palette[255].red ^= 1;
        game.replaceBytes(resolveItem(game, "PALETTE_DAT"), encodePalette(palette));
    }
    return game;
}

ItemId firstOfKind(const Project& game, ItemKind kind) {
    for (const ItemId id : game.ids()) {
        if (kindOf(game, id) == kind) {
            return id;
        }
    }
    throw Error("gameOfAllKinds() lacks " + kindWithArticle(kind));
}

/// The window and raptor-tool must give the same answers.
class Parity : public WindowTest {
protected:
    struct ToolRun {
        int code = 0;
        QByteArray out;
        QStringList err;
    };

    static ToolRun tool(const QStringList& arguments) {
        QProcess process;
        process.start(RAPTOR_TOOL, arguments);
        EXPECT_TRUE(process.waitForFinished(120'000));
        return {process.exitCode(), process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError()).split(u'\n', Qt::SkipEmptyParts)};
    }

    static Bytes contentOf(const QString& file) { return readFileBytes(file, sizeLimitOf(FileFormat::Bin)); }

    /// With the item selected in the Archive.
    void forEachFormat(std::vector<FileFormat> (*formatsOf)(ItemKind),
                       const std::function<void(ItemId, FileFormat, const QString& file)>& test) {
        open(gameOfAllKinds(0));
        for (int number = 0; number < itemKindCount; ++number) {
            const auto kind = static_cast<ItemKind>(number);
            const ItemId id = firstOfKind(project(), kind);
            for (const FileFormat format : formatsOf(kind)) {
                const std::string name = kindKeyword(kind) + '.' + std::string(extensionOf(format));
                SCOPED_TRACE(name);
                selection().show({.workspace = WorkspaceId::Archive, .item = id});
                test(id, format, path(toQString(name)));
            }
        }
    }

    QString nameOf(ItemId id) { return toQString(referenceTo(project(), id)); }

    void expectSameProblems(int exitCode) {
        const ToolRun checked = tool({"check", gameFolder(), "--json"});
        EXPECT_EQ(checked.code, exitCode);
        QStringList reported;
        for (const QJsonValueConstRef entry : QJsonDocument::fromJson(checked.out)["problems"].toArray()) {
            const QJsonObject problem = entry.toObject();
            reported << QStringList{mapTitle(project(), problem["item"].toString().toStdString()) + ": ",
                                    problem["message"].toString(), problem.contains("fix") ? "Fix" : "",
                                    problem["code"].toString()}
                            .join(" | ");
        }
        session().problems.checkNow();
        for (QAbstractButton* box : editor->window.findChildren<QAbstractButton*>()) {
            if (box->text().startsWith("Notes")) {
                box->setChecked(true);
            }
        }
        QStringList shown = problems();
        shown.sort();
        reported.sort();
        EXPECT_EQ(shown, reported);
    }
};

TEST_F(Parity, EveryExportGivesTheSameFile) {
    forEachFormat(exportFormats, [this](ItemId id, FileFormat format, const QString& file) {
        ASSERT_EQ(tool({"export", gameFolder(), nameOf(id), file}).code, 0);
        const Bytes byTool = contentOf(file);
        ASSERT_TRUE(QFile::remove(file));
        run(Command::ExportItem, {file});
        if (format == FileFormat::Csv) {
            // Only the window numbers the rows.
            const QRegularExpression number(R"(^(index|\d+),)", QRegularExpression::MultilineOption);
            EXPECT_EQ(QString::fromUtf8(toQByteArray(contentOf(file))).remove(number),
                      QString::fromUtf8(toQByteArray(byTool)));
        } else {
            EXPECT_EQ(contentOf(file), byTool);
        }
    });
}

TEST_F(Parity, EveryImportGivesTheSameGameNotesAndWarning) {
    const Project other = gameOfAllKinds(1);
    int withNotes = 0;
    int withErrors = 0;
    forEachFormat(importFormats, [&](ItemId id, FileFormat format, const QString& file) {
        const Project before = project();
        Project source = other;
        if (format == FileFormat::Png && before.item(id)->library()) {
            // A sheet of enemies is laid out by the library.
            source.replaceBytes(id, exportItemData(before, id, FileFormat::Bin));
        }
        writeFileAtomically(file, exportItemData(source, id, format));
        const ToolRun imported = tool({"import", gameFolder(), nameOf(id), file, "--out", file + ".game"});
        ASSERT_EQ(imported.code, 0) << imported.err.join(u'\n').toStdString();
        const QString place = toQString(displayPath(file)) + ": ";
        Notes notes;
        for (const QString& line : imported.err.filter(place)) {
            notes.push_back(line.section(place, 1).toStdString());
        }
        // A question without a reply fails the test, and so does a reply that is left over.
        const bool breaksGame = !imported.err.filter("now has an error").isEmpty();
        editor->prompter.heard.clear();
        run(Command::ImportItem, breaksGame ? QStringList{file, "Anyway"} : QStringList{file});
        if (&frontWindow() != &editor->window) {
            EXPECT_TRUE(showsLabel(notesText(notes)));
            pushButton("Import");
        } else {
            EXPECT_EQ(heard().value(breaksGame ? 2 : 1).section(": ", 1), notesText(notes));
        }
        EXPECT_EQ(editor->prompter.replies, QStringList());
        EXPECT_EQ(differences(openGame(file + ".game").project, project()), QStringList());
        if (kindOf(before, id) != ItemKind::Marker) {
            ASSERT_EQ(steps(), 1) << "gameOfAllKinds(1) must differ in this item";
            run(Command::Undo);
        }
        withNotes += notes.empty() ? 0 : 1;
        withErrors += breaksGame ? 1 : 0;
    });
    EXPECT_GE(withNotes, 5);
    EXPECT_GE(withErrors, 3);
}

TEST_F(Parity, AModThatBreaksTheGameIsAskedAboutOrNoted) {
    openSmall();
    Project broken = smallGame();
    editLevel(broken, "MAP2G1_MAP", [](Level& level) {
        for (int count = 0; count < 40; ++count) {
            addActor(level, {.column = count % mapColumns, .row = 60, .gate = gate::easy});
        }
    });
    const QString mod = path("broken.rapmodx");
    ASSERT_EQ(tool({"mod", "make", gameFolder(), saveGameAs({}, broken, path("broken")).folder, mod}).code, 0);
    const ToolRun applied = tool({"mod", "apply", gameFolder(), mod, "--out", path("modded")});
    EXPECT_EQ(applied.code, 0);
    EXPECT_TRUE(mentions(applied.err, "now has an error"));

    run(Command::ImportMod, {mod});
    editor->prompter.replies << "Cancel" << "Anyway";
    pushButton("Import");
    EXPECT_TRUE(mentions(heard(), "would break the game"));
    EXPECT_EQ(steps(), 0);
    pushButton("Import");
    EXPECT_EQ(differences(openGame(path("modded")).project, project()), QStringList());
}

TEST_F(Parity, ABrokenGameHasTheSameProblems) {
    open(gameOfAllKinds(1));
    expectSameProblems(1);
    EXPECT_TRUE(mentions(problems(), "spawn-"));
}

TEST_F(Parity, AMissingArchiveIsAnErrorInBoth) {
    ASSERT_EQ(tool({"demo", gameFolder()}).code, 0);
    run(Command::OpenFolder, {gameFolder()});
    expectSameProblems(0);
    restart();
    ASSERT_TRUE(QFile::remove(gameFolder() + "/FILE0000.GLB"));
    run(Command::OpenFolder, {gameFolder()});
    expectSameProblems(1);
    EXPECT_TRUE(mentions(problems(), "archive-unusable"));
}

} // namespace
} // namespace raptor::test
