#include "core/edit/MountEdits.h"
#include "core/edit/PathEdits.h"
#include "core/exchange/RecordCsv.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/enemies/MountView.h"
#include "widgets/enemies/PathView.h"
#include "widgets/enemies/TestFlightPanel.h"
#include "widgets/shared/RecordTableView.h"
#include "widgets/shared/models/EnemyTableModel.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

namespace raptor::test {
namespace {

using enum Command;

class Enemies : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        openSmall();
        run(ShowEnemies);
        watchModel("Enemy types");
    }

    static RecordTableView& table() { return control<RecordTableView>("Enemy types"); }
    static PathView& pathView() { return control<PathView>("Flight path"); }
    int hitsColumn() {
        const auto* model = editor->window.findChild<EnemyTableModel*>();
        int column = 0;
        while (column < model->columnCount() &&
               model->headerData(column, Qt::Horizontal, Qt::DisplayRole) != "Hit points") {
            ++column;
        }
        return column;
    }
    Spot hitsOf(int type) { return spotOf(table(), table().indexOf(type, hitsColumn())); }
    int typeCount() { return session().banks().at(0)->typeCount(); }
};

TEST_F(Enemies, TheTableSortsSearchesAndEditsManyRows) {
    click(hitsOf(0));
    click(hitsOf(1), Qt::ShiftModifier);
    type("55");
    key("Return");
    EXPECT_EQ(enemy(0).hits, 55);
    EXPECT_EQ(enemy(1).hits, 55);
    EXPECT_EQ(steps(), 1);

    QHeaderView& header = *table().horizontalHeader();
    click({header, QPoint(header.sectionViewportPosition(hitsColumn()) + 20, 8)});
    EXPECT_TRUE(rowsOf("Enemy types").front().contains("TURRET_PIC"));
    fillIn("Search enemies", "patrol");
    EXPECT_EQ(rowsOf("Enemy types").size(), 1);
}

TEST_F(Enemies, CellsGoToAndFromASpreadsheet) {
    click(hitsOf(1));
    QApplication::clipboard()->setText("7\t70\r\n8\t80\r\n");
    run(Paste);
    EXPECT_EQ(enemy(1).hits, 7);
    EXPECT_EQ(enemy(2).money, 80);
    click(hitsOf(0));
    click(hitsOf(2), Qt::ShiftModifier);
    run(Copy);
    EXPECT_EQ(QApplication::clipboard()->text().simplified(), "10 7 8");

    QApplication::clipboard()->setText("1\nmany");
    run(Paste);
    EXPECT_TRUE(mentions(takeErrors(), "Enemy type 1, Hit points"));
    EXPECT_EQ(steps(), 1);
}

TEST_F(Enemies, RelativeEditsChangeEachSelectedCellFromItsOwnValue) {
    const int first = enemy(0).hits;
    const int third = enemy(2).hits;
    ASSERT_NE(first, third);
    click(spotOf(table(), table().indexOf(0, hitsColumn())));
    click(spotOf(table(), table().indexOf(2, hitsColumn())), Qt::ControlModifier);
    for (const char* edit : {"*2", "+=5", "+100%"}) {
        type(edit);
        key("Return");
    }
    EXPECT_EQ(enemy(0).hits, (first * 2 + 5) * 2);
    EXPECT_EQ(enemy(2).hits, (third * 2 + 5) * 2);
    EXPECT_EQ(steps(), 3);

    enter("Hit points", "*2");
    EXPECT_EQ(steps(), 3) << "the form has no one value to start from";
    click(spotOf(table(), table().indexOf(0, hitsColumn())));
    enter("Hit points", "-50%");
    EXPECT_EQ(enemy(0).hits, first * 2 + 5);
}

TEST_F(Enemies, CsvComesBackEvenIfItWasSorted) {
    run(ExportEnemyTable, {path("types.csv")});
    enter("Hit points", "99");
    EXPECT_NE(project(), smallGame());
    QByteArrayList lines = toQByteArray(readFile(path("types.csv").toStdString())).trimmed().split('\n');
    std::reverse(lines.begin() + 1, lines.end());
    writeFileAtomically(path("types.csv"), viewOf(lines.join('\n')));
    run(ImportEnemyTable, {path("types.csv")});
    EXPECT_TRUE(mentions(rowsOf("Changes"), "hit points 99 to"));
    EXPECT_EQ(enemy(0).hits, 99);
    pushButton("Import");
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Enemies, AnImportThatWouldBreakLevelsAsksFirst) {
    writeFileAtomically(path("one.csv"), viewOf(writeLibraryCsv({{enemy(0)}, {}})));
    run(ImportEnemyTable, {path("one.csv")});
    editor->prompter.replies << "Cancel" << "Anyway";
    pushButton("Import");
    EXPECT_TRUE(mentions(heard(), "would break the game"));
    EXPECT_EQ(steps(), 0);
    pushButton("Import");
    EXPECT_EQ(typeCount(), 1);
}

TEST_F(Enemies, ASearchNeverLeavesAHiddenTypeOpenToEdits) {
    fillIn("Search enemies", "turret");
    EXPECT_EQ(selection().type().type, 2);
    type("x");
    EXPECT_FALSE(pathView().isEnabled());
}

TEST_F(Enemies, MoreWaypointsContinueThePath) {
    enter("Waypoints", "4");
    EXPECT_EQ(waypointsOf(enemy(0)).back(), (PathPoint{-40, 172}));
}

TEST_F(Enemies, ATypedValueCountsWhenSaving) {
    fillIn("Hit points", "42");
    run(Save);
    EXPECT_EQ(Bank(onDisk(), 0).type(0)->hits, 42);
}

TEST_F(Enemies, DuplicatingSelectsAllTheCopies) {
    const int before = typeCount();
    run(SelectAll);
    run(Duplicate);
    EXPECT_EQ(typeCount(), 2 * before);
    run(Delete);
    EXPECT_EQ(typeCount(), before);
}

TEST_F(Enemies, DeletingKeepsTheMapsReferences) {
    run(Duplicate);
    run(NewEnemy);
    EXPECT_EQ(typeCount(), 5);
    run(PlaceEnemy);
    click(cell(0, 138));
    run(ShowEnemies);
    click(hitsOf(3));
    run(Delete);
    EXPECT_EQ(typeCount(), 4);
    EXPECT_EQ(level().actors().front().type, 3);

    click(hitsOf(0));
    run(Delete);
    EXPECT_EQ(takeErrors().size(), 1);
    EXPECT_EQ(typeCount(), 4);
}

TEST_F(Enemies, AVariantIsForTheSelectedActorsOnly) {
    run(ShowLevel);
    run(SelectActorsTool);
    click(cell(4, 130));
    run(EditType);
    EXPECT_TRUE(showsLabel("An edit affects 3 actors in 1 level"));
    pushButton("Make a Variant for the 1 Selected Actor");
    enter("Hit points", "500");
    EXPECT_EQ(enemy(level().actors()[0].type).hits, 500);
    EXPECT_EQ(enemy(level().actors()[1].type).hits, 10);
}

TEST_F(Enemies, CopiesToAnotherBank) {
    copyGame(own("rapmod/base"), path("full"));
    run(OpenFolder, {path("full")});
    run(ShowEnemies);
    run(CopyToBank, {"Bank 3"});
    EXPECT_EQ(selection().type(), (TypeRef{2, 8}));
    EXPECT_EQ(session().banks().type({2, 8})->hits, enemy(0).hits);
}

TEST_F(Enemies, WaypointsAreAddedMovedReorderedAndRemoved) {
    using Points = std::vector<PathPoint>;
    PathView& view = pathView();
    pushButton("Snap to 8 pixels");
    doubleClick({view, view.toWidget().map(QPointF(97, 41))});
    EXPECT_EQ(waypointsOf(enemy(0)), (Points{{20, -30}, {-40, 140}, {96, 40}}));
    enter("Waypoint x, from the spawn column", "70");
    pushButton("Fly to it earlier");
    EXPECT_EQ(waypointsOf(enemy(0)), (Points{{20, -30}, {70, 40}, {-40, 140}}));
    pushButton("Mirror the path");
    pushButton("Reverse the path");
    click({view, view.widgetPoint(2)}, {}, Qt::RightButton);
    EXPECT_EQ(waypointsOf(enemy(0)), (Points{{40, 140}, {-70, 40}}));

    const Project before = project();
    press({view, view.widgetPoint(1)});
    hover(view);
    EXPECT_NE(project(), before);
    key("Esc");
    release(view);
    EXPECT_EQ(project(), before);
}

TEST_F(Enemies, APathHasPresetsATurningPointAndALimit) {
    click(hitsOf(1));
    control<QToolButton>("Presets").menu()->actions().back()->trigger();
    EXPECT_GT(enemy(1).numflight, 6);
    click({pathView(), pathView().widgetPoint(3)});
    pushButton("Make it the patrol's turning point");
    EXPECT_EQ(enemy(1).repos, 3);
    for (int count = enemy(1).numflight; count <= maxWaypoints; ++count) {
        pushButton("Insert a waypoint");
    }
    EXPECT_EQ(enemy(1).numflight, maxWaypoints);
    EXPECT_TRUE(mentions(takeErrors(), "30"));
}

TEST_F(Enemies, GunsComeInPairsAndTheTestFlightFiresThem) {
    waitUntil([] { return showsLabel("It has no guns."); });
    showTab("Guns and Flames");
    auto& view = control<MountView>("Guns and flames");
    doubleClick({view, view.toWidget().map(QPointF(4, 15))});
    drag({view, view.widgetPoint(0)}, {view, view.toWidget().map(QPointF(2, 10))});
    pushButton("Add an engine flame");
    const GunMount left{2, 10};
    EXPECT_EQ(gunsOf(enemy(0)), (std::vector{left, mirroredMount(left, 24)}));
    EXPECT_EQ(enemy(0).numengs, 2);
    waitUntil([] { return showsLabel("First shot after"); });
}

} // namespace
} // namespace raptor::test
