#include "core/edit/GraphicEdits.h"
#include "core/edit/PictureEdits.h"
#include "core/exchange/SpriteSheet.h"
#include "core/files/Images.h"
#include "core/render/PaletteCycle.h"
#include "core/sim/BuiltInPictures.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/level/preview/LevelFlight.h"
#include "widgets/shared/playback/FlightView.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QPainter>

namespace raptor::test {
namespace {

using enum Command;

class Art : public WindowTest {
protected:
    /// Squares in a row, each in its own colour.
    QString writeSheet(const QString& name, int side, int margin, const QList<QColor>& colours) {
        QImage sheet(side * countOf(colours), side, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (int frame = 0; frame < colours.size(); ++frame) {
            painter.fillRect(QRect(frame * side, 0, side, side).adjusted(margin, margin, -margin, -margin),
                             colours[frame]);
        }
        painter.end();
        EXPECT_TRUE(sheet.save(path(name)));
        return path(name);
    }
};

TEST_F(Art, FromASheetToAnEnemyThatFliesAndFiresInThePreview) {
    openDemo();
    const Project original = project();
    editor->prompter.replies << "A New Enemy";
    dropFiles({writeSheet("wasp.png", 24, 3, {Qt::red, Qt::yellow, Qt::black})});
    EXPECT_TRUE(showsLabel("3 frames of 24×24 pixels"));
    pushButton("Import");
    const int type = selection().type().type;
    EXPECT_EQ(enemy(type).num_frames, 3);
    EXPECT_EQ(qAlpha(session().artwork.enemy({0, type}, 2).pixel(12, 12)), 255);
    EXPECT_EQ(qAlpha(session().artwork.enemy({0, type}, 2).pixel(0, 0)), 0);

    pushButton("Place in Level");
    click(cell(4, lastHeadRow));
    const std::vector<Actor> actors = level().actors();
    const auto number = static_cast<int>(std::ranges::find(actors, type, &Actor::type) - actors.begin());
    auto& preview = *editor->window.findChild<LevelFlight*>();
    waitUntil([&] { return preview.isCurrent(); });
    std::set<int> cels;
    std::set<int> heights;
    bool hasFired = false;
    bool wasSeen = false;
    for (int frame = 0; frame < 90; ++frame) {
        run(StepForward);
        const Enemy* wasp = preview.flight()->enemyOf(number);
        if (wasp && wasp->box().centre().isOnScreen()) {
            const Pixel centre = wasp->box().centre();
            cels.insert(wasp->cel());
            heights.insert(centre.y);
            wasSeen = wasSeen || control<FlightView>("Preview").screenImage().pixel(centre.x, centre.y) ==
                                     session().artwork.enemy({0, type}).pixel(12, 12);
            hasFired = hasFired || std::ranges::count(preview.flight()->shots(), number, &Shot::owner) > 0;
        }
    }
    EXPECT_EQ(cels.size(), 3);
    EXPECT_GT(heights.size(), 10);
    EXPECT_TRUE(wasSeen);
    EXPECT_TRUE(hasFired);
    session().problems.checkNow();
    EXPECT_EQ(session().problems.count(Severity::Error), 0);

    run(Undo);
    run(Undo);
    EXPECT_EQ(project(), original);
}

TEST_F(Art, ASharedGraphicIsReplacedAsACopy) {
    openSmall();
    run(ShowEnemies);
    const QStringList frames{writeSheet("f10.png", 20, 2, {Qt::white}), writeSheet("f2.png", 20, 2, {Qt::black}),
                             writeSheet("f1.png", 20, 2, {Qt::black})};
    run(ReplaceEnemyArt, {frames.join(u'\n')});
    EXPECT_TRUE(control<QAbstractButton>("New art for #0 SHIP_PIC only, as a copy").isChecked());
    pushButton("Import");
    EXPECT_EQ(enemy(0).num_frames, 3);
    EXPECT_EQ(enemy(0).rewind, 3);
    EXPECT_GT(qGray(session().artwork.enemy({0, 0}, 2).pixel(10, 10)), 128);
    EXPECT_EQ(enemy(1), *Bank(smallGame(), 0).type(1));
}

TEST_F(Art, AnExportedAnimationComesBackUnchanged) {
    openDemo();
    run(ShowEnemies);
    const Project original = project();
    run(ExportEnemyAnimation, {path("sheet.png")});
    run(ReplaceEnemyArt, {path("sheet.png")});
    EXPECT_TRUE(showsLabel("every colour is kept"));
    pushButton("Import");
    for (int frame = 0; frame < enemy(0).num_frames; ++frame) {
        const ItemId before = *original.find(Bank(original, 0).type(0)->iname.text()) + frame;
        EXPECT_EQ(session().artwork.enemy({0, 0}, frame),
                  imageOf(decodePicture(original.item(before)->bytes()), gamePalette(original)));
    }
}

TEST_F(Art, APastedImageIsSlicedIntoTilesAndAStamp) {
    openSmall();
    run(ShowTiles);
    QApplication::clipboard()->setImage(QImage(writeSheet("wall.png", tileSize, 0, {Qt::white, Qt::blue, Qt::white})));
    run(Paste);
    pushButton("Import");
    EXPECT_EQ(session().banks().at(0)->tileCount(), 10);
    run(ShowLevel);
    click(cell(4, 135));
    EXPECT_EQ(cellsOf(8).cells(), (std::vector<CellPos>{{3, 135}, {5, 135}}));
    showTab("Stamps");
    EXPECT_TRUE(mentions(rowsOf("Stamps"), "3 tiles"));
    run(Undo);
    run(Undo);
    EXPECT_EQ(project(), smallGame());
    EXPECT_EQ(selection().brush().pattern.tiles(), std::vector{Cell()});
}

TEST_F(Art, AWrongSizeOrADamagedFileIsRefused) {
    openSmall();
    run(ShowTiles);
    run(ReplaceTileArt, {writeSheet("small.png", 20, 0, {Qt::red})});
    EXPECT_TRUE(showsLabel("32x32 pixels, but this image is 20x20"));
    EXPECT_FALSE(control<QAbstractButton>("Import").isEnabled());
    key("Esc");
    writeFileAtomically(path("junk.png"), Bytes(50, 'x'));
    run(AddTiles, {path("junk.png")});
    EXPECT_TRUE(mentions(takeErrors(), "junk.png"));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Art, ExportsBanksAndThePalette) {
    openSmall();
    run(ShowTiles);
    run(ExportTilePicture, {path("tile.png")});
    run(ExportTileBank, {path("tiles.png")});
    run(ExportPalette, {path("game.gpl")});
    run(ShowEnemies);
    run(ExportEnemyBank, {path("enemies.png")});
    EXPECT_EQ(QImage(path("tile.png")).pixelIndex(0, 0), 10);
    EXPECT_EQ(QImage(path("tiles.png")).pixelIndex(7 * tileSize, 0), 17);
    EXPECT_GE(QImage(path("enemies.png")).width(), 48);
    EXPECT_TRUE(toQByteArray(readFile(path("game.gpl").toStdString())).startsWith("GIMP Palette"));
}

TEST_F(Art, EveryAnimationOfTheSharewareComesBackFromItsSheet) {
    REQUIRE_REFERENCE_DATA("shareware");
    openCopyOf(reference("shareware"));
    run(ShowEnemies);
    std::set<std::string> seen;
    for (int type = 0; type < session().banks().at(0)->typeCount(); ++type) {
        if (enemy(type).num_frames > 1 && seen.emplace(enemy(type).iname.text()).second) {
            const std::vector<Picture> before = decodeFrames(project(), enemy(type));
            selection().setType({0, type});
            run(ExportEnemyAnimation, {path("sheet.png")});
            run(ReplaceEnemyArt, {path("sheet.png")});
            pushButton("Import");
            EXPECT_TRUE(std::ranges::equal(decodeFrames(project(), enemy(type)), before, hasSamePixels)) << type;
        }
    }
    EXPECT_GE(seen.size(), 20);
}

TEST_F(Art, ASheetForThePlayersShipGoesIntoAllItsFrames) {
    openDemo();
    const Project original = project();
    const ItemId ship = builtin::ship.first;
    selection().show({.workspace = WorkspaceId::Archive, .item = ship + 2});
    run(ExportFrames, {path("ship.png")});
    ASSERT_TRUE(QImage(path("ship.png")).mirrored(false, true).save(path("ship.png")));
    dropFiles({path("ship.png")});
    pushButton("Import");
    EXPECT_EQ(differences(original, project()).size(), sheetItems(original, ship).size());
    EXPECT_EQ(session().artwork.picture(ship).width(), decodePicture(original.item(ship)->bytes()).width);
}

TEST_F(Art, ANewEnemyCanStartOnTheGroundOrAsABoss) {
    openSmall();
    run(ShowEnemies);
    for (const char* role : {"A new ground unit that aims at the player", "A new boss that patrols"}) {
        run(NewEnemyFromArt, {writeSheet("new.png", 24, 3, {Qt::red})});
        pushButton(role);
        pushButton("Import");
    }
    EXPECT_NE(enemy(3).flighttype, enemy(4).flighttype);
    EXPECT_EQ(enemy(3).bossflag, 0);
    EXPECT_NE(enemy(4).bossflag, 0);
}

TEST_F(Art, WaterThatWouldStopIsCountedAndCanMove) {
    openDemo();
    run(ShowTiles);
    const QRgb water = gamePalette(project())[242].argb();
    run(AddTiles, {writeSheet("sea.png", tileSize, 0, {QColor(water)})});
    EXPECT_TRUE(showsLabel("1024"));
    pushButton("Use the animated colours");
    pushButton("Import");
    const Item* tile = session().banks().tilePicture(selection().brush().pattern.tiles().at(0));
    EXPECT_TRUE(isAnimatedColour(decodePicture(tile->bytes()).pixels[0]));
}

TEST_F(Art, EachSaveInThePaintProgramIsOneStepAndChangesOnlyThatPieceOfTheMap) {
    openSmall();
    const Cell ground = level().at({1, 135});
    const QImage before = session().artwork.tile(ground);
    selection().setCells(CellSet::of(CellRect{1, 135, 2, 1}));
    run(PaintOutside, {"Choose a Program", STAND_IN_GAME});
    const QString file = QDir(editor->services.paintFolder()).entryInfoList(QDir::Files).at(0).filePath();
    QImage piece(file);
    ASSERT_EQ(piece.size(), QSize(2 * tileSize, tileSize));
    for (const int save : {1, 2}) {
        piece.setPixel(save, 0, 77);
        writeFileAtomically(file, encodePng(piece));
        waitUntil([&] { return steps() == save; });
        EXPECT_EQ(session().artwork.tile(level().at({1, 135})).pixel(save, 0), piece.pixel(save, 0));
    }
    EXPECT_EQ(level().at({2, 135}), ground);
    EXPECT_EQ(session().artwork.tile(ground), before);

    writeFileAtomically(file, encodePng(piece.copy(0, 0, 5, 5)));
    waitUntil([&] { return !editor->prompter.errors.isEmpty(); });
    EXPECT_TRUE(mentions(takeErrors(), "must be 64x32"));
    run(Undo);
    run(Undo);
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Art, APictureIsCopiedAndPastedAsTheClipboardsImage) {
    openSmall();
    run(ShowEnemies);
    run(CopyPicture);
    const QImage ship = session().artwork.enemy({0, 0});
    EXPECT_EQ(QApplication::clipboard()->image().height(), ship.height());
    QApplication::clipboard()->setImage(QImage(writeSheet("white.png", tileSize, 0, {Qt::white})));
    run(ShowTiles);
    run(PastePicture);
    pushButton("Import");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("STARTG1TILES+1"));
}

} // namespace
} // namespace raptor::test
