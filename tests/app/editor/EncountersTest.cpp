#include "core/sim/Gear.h"
#include "tests/window_support/WindowTest.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>

namespace raptor::test {
namespace {

using enum Command;

class Encounters : public WindowTest {
protected:
    void startBlank() {
        openBlank();
        run(PlaceActorTool);
    }

    void startInDemo() {
        openDemo();
        run(NewLevel);
        pushButton("Create");
        run(PlaceActorTool);
    }

    /// In spawn order, a letter each.
    std::string gates() {
        std::string letters;
        for (const Actor& actor : level().actors()) {
            letters += std::string_view("EMH").at(actor.gate - gate::easy);
        }
        return letters;
    }

    const Overlay& ghost() { return editor->canvas().tools().overlay(); }

    void showLibrary() {
        pushButton("Encounters");
        waitUntil([] { return rowsOf("Encounter library").join(u' ').contains("Danger"); });
    }
};

TEST_F(Encounters, AGradedVTakesAChoiceAndAClick) {
    startBlank();
    choose("Formation", "V");
    click(cell(4, 137));
    EXPECT_EQ(selectedPlaces(), (std::vector<CellPos>{{2, 135}, {3, 136}, {4, 137}, {5, 136}, {6, 135}}));
    EXPECT_EQ(gates(), "EMMHH");
    EXPECT_EQ(steps(), 1);
    showTab("Spawn Groups");
    EXPECT_EQ(rowsOf("Spawn groups").value(0), "5 × SHIP | 137 | 0:04 | 1E 2M 2H");
}

TEST_F(Encounters, GateKeysSetWhatIsPlacedNextOrWhatIsSelected) {
    startBlank();
    click(cell(1, 137));
    run(GateHard);
    click(cell(2, 136));
    run(GateMedium);
    click(cell(3, 135));
    EXPECT_EQ(gates(), "EHM");
    run(SelectActorsTool);
    run(SelectAll);
    run(GateEasy);
    EXPECT_EQ(gates(), "EEE");
    run(GradeGates);
    EXPECT_EQ(gates(), "EMH");
}

TEST_F(Encounters, ADragLaysAStreamOnOneSideOrBoth) {
    startBlank();
    drag(cell(1, 138), cell(1, 133));
    EXPECT_EQ(gates(), "EMEHEM");
    EXPECT_EQ(actorBounds(level(), selection().actors()), (CellRect{1, 133, 1, 6}));
    run(Undo);

    run(StaggeredStreams);
    run(MirroredTwins);
    drag(cell(1, 138), cell(1, 136));
    EXPECT_EQ(selectedPlaces(), (std::vector<CellPos>{{1, 136}, {1, 138}, {2, 137}, {6, 137}, {7, 136}, {7, 138}}));
    EXPECT_EQ(enemy(level().actors().back().type).flightx[1], -enemy(0).flightx[1]);
    run(Undo);
    EXPECT_EQ(project(), session().document.saved());
}

TEST_F(Encounters, TheGhostShowsThePathAndAKeyStepsThroughVariants) {
    startBlank();
    hover(cell(4, 135));
    const std::vector<QPolygonF> first = ghost().paths;
    ASSERT_EQ(first.size(), 1);
    EXPECT_GT(first[0].size(), 5);
    run(NextVariant);
    EXPECT_EQ(selection().type().type, 1);
    EXPECT_NE(ghost().paths, first);
    click(cell(4, 135));
    run(SelectActorsTool);
    run(PreviousVariant);
    EXPECT_EQ(level().actors().at(0).type, 0);
}

TEST_F(Encounters, SearchAndFiltersKnowWhatAnEnemyDoes) {
    startBlank();
    click(cell(4, 135));
    const QImage before = editor->canvas().grab().toImage();
    session().document.apply("Drop", [](Project& game) {
        editLibrary(game, 0, [](SpriteLibrary& library) { library.types[0].bonus = numberOf(Gear::PhaseShield); });
    });
    settle();
    EXPECT_NE(editor->canvas().grab().toImage(), before);
    fillIn("Search enemies", "shield");
    ASSERT_EQ(rowsOf("Enemy types").size(), 1);
    EXPECT_TRUE(mentions(rowsOf("Enemy types"), "drops a phase shield"));
    choose("Which enemies to show", "Pickups");
    EXPECT_EQ(rowsOf("Enemy types").size(), 1);
    choose("Which enemies to show", "Water");
    EXPECT_EQ(rowsOf("Enemy types").size(), 0);
}

TEST_F(Encounters, TheLibraryPlacesWithAClickAndMirrorsWithAKey) {
    startInDemo();
    showLibrary();
    click(rowOf("Encounter library", "Medium"));
    const Clip taken = selection().encounter();
    click(cell(4, 135));
    EXPECT_EQ(countOf(selection().actors()), taken.actorCount());
    EXPECT_EQ(session().document.history().undoText(), "Place Encounter");

    const Project placed = project();
    run(Mirror);
    EXPECT_NE(selection().encounter(), taken);
    EXPECT_EQ(project(), placed);

    run(SaveStamp, {"My <b>wing"});
    EXPECT_TRUE(rowsOf("Encounter library").front().startsWith("My <b>wing"));
}

TEST_F(Encounters, PopulateKeepsWhatIsThereAndIsOneStep) {
    startInDemo();
    click(cell(0, 139));
    const ActorIds mine = allActors(level());
    const Project before = project();
    selection().setCells(CellSet::of(CellRect{0, 115, mapColumns, 25}));
    const auto proposal = [this] {
        waitUntil([] { return control<QAbstractButton>("Keep").isEnabled(); });
        return project();
    };
    run(Populate);
    const Project first = proposal();
    EXPECT_TRUE(showsLabel("Veteran: danger"));
    key("Esc");
    EXPECT_EQ(project(), before);

    run(Populate);
    pushButton("Try Another");
    EXPECT_NE(proposal(), first);
    pushButton("Keep");
    EXPECT_GT(level().actorCount(), 5);
    EXPECT_EQ(existingActors(level(), mine), mine);
    run(Undo);
    EXPECT_EQ(project(), before);
}

TEST_F(Encounters, DesignNotesShowWithoutBeingAskedFor) {
    startInDemo();
    placeAt({{4, 135}, {4, 135}});
    EXPECT_TRUE(mentions(problems(), "duplicate-actor"));
    EXPECT_FALSE(showsLabel("No problems"));
}

TEST_F(Encounters, ARightClickWithSelectActorsOpensAMenuForTheActor) {
    startBlank();
    placeAt({{1, 135}, {5, 135}});
    run(SelectActorsTool);
    press(cell(1, 135), {}, Qt::RightButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    EXPECT_EQ(selectedPlaces(), (std::vector<CellPos>{{1, 135}}));
    release({*menu, QPointF(-20, -20)}, {}, Qt::RightButton);
    click({*menu, menu->actionGeometry(editor->actions[GateHard]).center()});
    EXPECT_EQ(gates(), "HE");
    EXPECT_EQ(selection().tool(), ToolId::SelectActors);
}

} // namespace
} // namespace raptor::test
