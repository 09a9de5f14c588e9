#include "tests/window_support/WindowTest.h"
#include "widgets/shared/models/GroupTreeModel.h"

#include <QComboBox>
#include <QMimeData>
#include <QSpinBox>

namespace raptor::test {
namespace {

using enum Command;
using Places = std::vector<CellPos>;

class ActorTools : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        openBlank();
        showTab("Spawn Groups");
        watchModel("Spawn groups");
    }

    void placeAndSelect(std::initializer_list<CellPos> cells) {
        placeAt(cells);
        run(SelectActorsTool);
        run(SelectAll);
    }

    std::vector<int> links() {
        std::vector<int> values;
        std::ranges::transform(level().actors(), std::back_inserter(values), &Actor::link);
        return values;
    }
};

TEST_F(ActorTools, GroupsAreSortedAndTheSelectionFollows) {
    placeAt({{1, 134}, {2, 137}});
    EXPECT_EQ(places(), (Places{{2, 137}, {1, 134}}));
    run(SelectActorsTool);
    drag(cell(1, 134), cell(5, 138));
    EXPECT_EQ(places(), (Places{{5, 138}, {2, 137}}));
    EXPECT_EQ(selectedPlaces(), (Places{{5, 138}}));
    run(Delete);
    EXPECT_EQ(places(), (Places{{2, 137}}));
}

TEST_F(ActorTools, HeadsStayOnRowsThatSpawn) {
    placeAt({{1, 141}});
    EXPECT_EQ(places(), (Places{{1, lastHeadRow}}));
    enter("Row", "145");
    EXPECT_EQ(places(), (Places{{1, lastHeadRow}}));
    EXPECT_EQ(control<QSpinBox>("Row").value(), lastHeadRow);
}

TEST_F(ActorTools, RubberBandShiftAndAltClick) {
    placeAt({{1, 134}, {3, 134}, {7, 137}, {7, 137}});
    run(SelectActorsTool);
    drag(cell(0, 133), cell(4, 135));
    EXPECT_EQ(selectedPlaces(), (Places{{1, 134}, {3, 134}}));
    click(cell(3, 134), Qt::ShiftModifier);
    click(cell(7, 137), Qt::ShiftModifier);
    EXPECT_EQ(selectedPlaces(), (Places{{1, 134}, {7, 137}}));

    click(cell(7, 137));
    const ActorIds top = selection().actors();
    click(cell(7, 137), Qt::AltModifier);
    EXPECT_NE(selection().actors(), top);
    EXPECT_EQ(selectedPlaces(), (Places{{7, 137}}));
    click(cell(7, 137), Qt::AltModifier);
    EXPECT_EQ(selection().actors(), top);
}

TEST_F(ActorTools, ArrowsDuplicateAlignAndSpread) {
    placeAndSelect({{0, 134}, {1, 135}, {6, 137}});
    key("Right");
    key("Up");
    EXPECT_EQ(selectedPlaces(), (Places{{1, 133}, {2, 134}, {7, 136}}));
    EXPECT_EQ(steps(), 4);
    run(SpreadAcross);
    run(AlignBottom);
    EXPECT_EQ(selectedPlaces(), (Places{{1, 136}, {4, 136}, {7, 136}}));
    run(Duplicate);
    EXPECT_EQ(selectedPlaces(), (Places{{1, 135}, {4, 135}, {7, 135}}));
    EXPECT_EQ(level().actorCount(), 6);
}

TEST_F(ActorTools, TheInspectorShowsMixedValuesAndWritesOneField) {
    placeAndSelect({{1, 134}, {5, 134}});
    EXPECT_EQ(control<QSpinBox>("Column").text(), "");
    EXPECT_EQ(control<QSpinBox>("Row").text(), "134");
    choose("Gate", "Hard");
    choose("Type", "TURRET");
    enter("Row", "120");
    EXPECT_EQ(places(), (Places{{1, 120}, {5, 120}}));
    for (const Actor& actor : level().actors()) {
        EXPECT_EQ(actor.gate, gate::hard);
        EXPECT_EQ(actor.type, 2);
    }
}

TEST_F(ActorTools, NewActorsTakeTheLastGateAndTheViewFilters) {
    placeAt({{1, 135}});
    EXPECT_EQ(level().actors()[0].gate, gate::easy);
    choose("Gate", "Hard");
    click(cell(2, 134));
    EXPECT_EQ(level().actors()[1].gate, gate::hard);
    choose("Gate of new actors", "Easy");
    click(cell(3, 133));

    choose("Difficulty", "Rookie");
    run(FilterActors);
    run(SelectActorsTool);
    drag(cell(0, 137), cell(5, 133));
    EXPECT_EQ(selectedPlaces(), (Places{{3, 133}}));
}

TEST_F(ActorTools, GroupHeadAndUngroup) {
    placeAndSelect({{1, 134}, {3, 136}, {5, 135}});
    run(Group);
    EXPECT_EQ(links(), (std::vector{0, 0, 1}));
    EXPECT_EQ(places().front(), (CellPos{3, 136}));
    click(cell(1, 134));
    run(MakeHead);
    EXPECT_EQ(places().front(), (CellPos{1, 134}));
    run(Delete);
    EXPECT_EQ(links(), (std::vector{0, 1}));

    click(rowOf("Spawn groups", "2 × SHIP"));
    EXPECT_EQ(selection().actors().size(), 2);
    run(Ungroup);
    EXPECT_EQ(links(), (std::vector{-1, -1}));
}

TEST_F(ActorTools, ADropInTheTreeMovesActorsBetweenGroups) {
    placeAt({{1, 134}, {3, 136}, {5, 135}});
    // The offscreen platform has no drag loop, so this starts at the drop.
    QAbstractItemModel& tree = *control<QAbstractItemView>("Spawn groups").model();
    const auto dropOn = [&](const QModelIndex& dragged, const QModelIndex& target) {
        const std::unique_ptr<QMimeData> data(tree.mimeData({dragged}));
        EXPECT_TRUE(tree.dropMimeData(data.get(), Qt::MoveAction, -1, 0, target));
        settle();
    };
    dropOn(tree.index(2, 0), tree.index(0, 0));
    EXPECT_EQ(places(), (Places{{3, 136}, {1, 134}, {5, 135}}));
    EXPECT_EQ(links(), (std::vector{0, 1, -1}));
    dropOn(tree.index(0, 0, tree.index(0, 0)), {});
    EXPECT_EQ(links(), (std::vector{-1, -1, -1}));
}

TEST_F(ActorTools, MirrorMakesTheMirroredTypeOnce) {
    placeAt({{1, 134}});
    run(Mirror, {"Mirror Paths Too"});
    EXPECT_EQ(places(), (Places{{7, 134}}));
    EXPECT_EQ(level().actors()[0].type, 3);
    EXPECT_EQ(enemy(3).flightx[1], -enemy(0).flightx[1]);
    run(Mirror, {"Mirror Paths Too"});
    EXPECT_EQ(level().actors()[0].type, 0);
    EXPECT_EQ(session().banks().at(0)->typeCount(), 4);
}

TEST_F(ActorTools, APasteOffersToLeaveOutTypesThatAreGone) {
    placeAt({{1, 134}});
    run(Mirror, {"Mirror Paths Too"});
    placeAndSelect({{2, 135}});
    run(Copy);
    session().document.history().setIndex(0);
    run(Paste, {"Paste the Rest"});
    ASSERT_EQ(level().actorCount(), 1);
    EXPECT_EQ(level().actors()[0].type, 0);
}

TEST_F(ActorTools, ThePaletteFoldsVariantsAndSearches) {
    showTab("Enemies");
    EXPECT_EQ(rowsOf("Enemy palette"), QStringList({"SHIP_PIC", "TURRET_PIC"}));
    click(rowOf("Enemy types", "1 SHIP"));
    EXPECT_EQ(selection().type().type, 1);
    choose("Which enemies to show", "Ground");
    EXPECT_EQ(rowsOf("Enemy palette"), QStringList("TURRET_PIC"));
    choose("Which enemies to show", "All");
    fillIn("Search enemies", "ship");
    EXPECT_EQ(rowsOf("Enemy palette"), QStringList("SHIP_PIC"));
}

} // namespace
} // namespace raptor::test
