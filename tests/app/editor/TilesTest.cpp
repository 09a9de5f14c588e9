#include "tests/window_support/WindowTest.h"
#include "widgets/shared/RecordTableView.h"
#include "widgets/shared/TileGrid.h"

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
    EXPECT_EQ(project(), smallGame());
}

} // namespace
} // namespace raptor::test
