#include "tests/window_support/WindowTest.h"
#include "widgets/shared/RecordTableView.h"
#include "widgets/shared/TileGrid.h"

#include <QPainter>
#include <QSpinBox>

namespace raptor::test {
namespace {

using enum Command;

class Tiles : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        openSmall();
        run(ShowTiles);
        watchModel("Tile table");
    }

    static Spot tile(int number, const QString& grid = "Tiles of the bank") {
        auto& tiles = control<TileGrid>(grid);
        return {tiles, tiles.rectOf(Cell::of(number, 0)).center()};
    }

    const TileRecord& record(int number) { return *session().banks().tileRecord(Cell::of(number, 0)); }
};

TEST_F(Tiles, ManyBecomeDestructibleAndIndestructibleAgain) {
    drag(tile(1), tile(3));
    run(MakeDestructible);
    doubleClick(tile(7, "Tiles"));
    enter("Hit points", "33");
    for (const int number : {1, 2, 3}) {
        EXPECT_EQ(record(number).linkflat, 7);
        EXPECT_EQ(record(number).bonus, 33);
    }
    pushButton("Make Indestructible");
    choose("Which tiles to show", "Destructible");
    EXPECT_EQ(rowsOf("Tile table"), QStringList("Tile 5 | 20 | 50 | 0 | 0"));
}

TEST_F(Tiles, CsvGoesBothWays) {
    run(ExportTileTable, {path("tiles.csv")});
    click(tile(4));
    enter("Bounty", "9");
    EXPECT_EQ(record(4).bounty, 9);
    run(ImportTileTable, {path("tiles.csv")});
    pushButton("Import");
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Tiles, AsManyWrecksAsTilesPairInOrder) {
    drag(tile(0), tile(1));
    run(MakeDestructible);
    drag(tile(6, "Tiles"), tile(7, "Tiles"));
    pushButton("Choose");
    EXPECT_EQ(record(0).linkflat, 6);
    EXPECT_EQ(record(1).linkflat, 7);
}

TEST_F(Tiles, ASheetWithGapsIsAddedCorrectedGivenWrecksAndDeleted) {
    const auto writeSheet = [this](const char* name, QColor left, QColor right) {
        QImage sheet(2 * tileSize + 3, tileSize + 2, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        QPainter painter(&sheet);
        painter.fillRect(1, 1, tileSize, tileSize, left);
        painter.fillRect(2 + tileSize, 1, tileSize, tileSize, right);
        painter.end();
        EXPECT_TRUE(sheet.save(path(name)));
        return path(name);
    };
    const auto count = [this] { return session().banks().at(0)->tileCount(); };
    const auto look = [this](int number) { return session().artwork.tile(Cell::of(number, 0)); };
    dropFiles({writeSheet("wall.png", Qt::white, Qt::blue)});
    EXPECT_EQ(control<QSpinBox>("Spacing").value(), 1);
    pushButton("Import");
    ASSERT_EQ(count(), 10);

    const QImage white = look(8);
    const QImage blue = look(9);
    dropFiles({writeSheet("wall.png", Qt::blue, Qt::white)});
    pushButton("Import");
    EXPECT_EQ(count(), 10);
    EXPECT_EQ(look(8), blue);
    EXPECT_EQ(look(9), white);

    drag(tile(8), tile(9));
    run(AddWrecks, {writeSheet("ruin.png", Qt::black, Qt::darkGray)});
    pushButton("Import");
    EXPECT_EQ(record(8).linkflat, 10);
    EXPECT_EQ(record(9).linkflat, 11);

    click(tile(0));
    run(Delete);
    EXPECT_TRUE(mentions(takeErrors(), "Only added tiles"));
    run(DeleteUnusedTiles);
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Tiles, AllOfThemComeBackFromTheirSheet) {
    run(ExportTileBank, {path("tiles.png")});
    QImage sheet = QImage(path("tiles.png")).convertToFormat(QImage::Format_ARGB32);
    sheet.setPixel(3 * tileSize, 0, qRgb(255, 255, 255));
    ASSERT_TRUE(sheet.save(path("tiles.png")));
    dropFiles({path("tiles.png")});
    pushButton("Import");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("STARTG1TILES+4"));
}

} // namespace
} // namespace raptor::test
