#include "tests/window_support/WindowTest.h"
#include "widgets/level/preview/LevelFlight.h"
#include "widgets/shared/playback/FlightView.h"

#include <QTableWidget>

namespace raptor::test {
namespace {

using enum Command;

class Preview : public WindowTest {
protected:
    LevelFlight& flight() {
        auto* player = editor->window.findChild<LevelFlight*>();
        waitUntil([player] { return player->isCurrent(); });
        return *player;
    }

    Spot onScreen(Pixel point) {
        auto& view = control<FlightView>("Preview");
        return {view, view.widgetPoint(point)};
    }

    /// The moment after row 130's lone ship has flown into sight.
    void showFirstShip() {
        hover(cell(4, 130));
        run(PlayFromRow);
        run(PlayPreview);
        flight().seek(frameOfTriggerRow(130) + 50);
    }

    const Enemy& firstShip() { return *flight().flight()->enemyOf(0); }
};

TEST_F(Preview, PlaysStepsScrubsAndLoops) {
    openSmall();
    run(StepForward);
    run(StepForward);
    run(StepBack);
    EXPECT_EQ(flight().frame(), 2);

    click(control("Moment in the level"));
    const int middle = flight().frame();
    EXPECT_NEAR(middle, flight().lastFrame() / 2.0, 40);
    run(LoopStart);
    for (int step = 0; step < 9; ++step) {
        run(StepForward);
    }
    run(LoopEnd);
    choose("Speed", "8×");
    std::vector<int> frames;
    QObject watcher;
    QObject::connect(&flight(), &FlightPlayer::frameChanged, &watcher, [&] { frames.push_back(flight().frame()); });
    run(PlayPreview);
    waitUntil([&] { return frames.size() > 40; });
    run(PlayPreview);
    EXPECT_EQ(std::ranges::min(frames), middle);
    EXPECT_LE(std::ranges::max(frames), middle + 9);
    EXPECT_FALSE(flight().isPlaying());
}

TEST_F(Preview, AClickSelectsTheActorAndAnEditRedrawsTheSameMoment) {
    openSmall();
    showFirstShip();
    const int frame = flight().frame();
    const Pixel before = firstShip().position();
    const QImage picture = control<FlightView>("Preview").screenImage();
    click(onScreen(firstShip().box().centre()));
    EXPECT_EQ(selectedPlaces(), (std::vector<CellPos>{{4, 130}}));

    enter("Column", "6");
    EXPECT_EQ(flight().frame(), frame);
    EXPECT_EQ(firstShip().position(), (before + Pixel{2 * tileSize, 0}));
    EXPECT_NE(control<FlightView>("Preview").screenImage(), picture);
}

TEST_F(Preview, WhatIfsChangeTheFlightButNotTheLevel) {
    Project game = smallGame();
    editLevel(game, "MAP1G1_MAP", [](Level& level) { level.at({0, 135}) = Cell::of(4, 0); });
    open(game);
    showFirstShip();
    run(WhatIf);
    drag(onScreen(flight().flight()->player()), onScreen({280, 150}));
    EXPECT_NEAR(flight().flight()->player().x, 280, 2);
    click(onScreen(firstShip().box().centre()));
    click(onScreen(mapToScreen({16, 135 * tileSize + 16}, flight().frame())));
    flight().seek(flight().frame() + 20);
    EXPECT_EQ(flight().flight()->enemyOf(0), nullptr);
    EXPECT_FALSE(flight().flight()->ground().isIntact({0, 135}));

    run(ResetWhatIf);
    EXPECT_NE(flight().flight()->enemyOf(0), nullptr);
    EXPECT_EQ(project(), game);
}

TEST_F(Preview, AnOverflowIsFoundMarkedAndShown) {
    openDemo();
    EXPECT_EQ(problems(), QStringList());
    showTab("Enemies");
    run(GateEasy);
    choose("Formation", "Line");
    enter("Enemies in the formation", "9");
    placeAt({{4, 60}, {4, 60}, {4, 60}, {4, 60}});
    ASSERT_TRUE(mentions(problems(), "enemy-overflow"));
    const QAbstractItemModel& levels = *control<QAbstractItemView>("Levels").model();
    EXPECT_TRUE(levels.index(0, 0).data(Qt::DecorationRole).isValid());
    EXPECT_FALSE(levels.index(1, 0).data(Qt::DecorationRole).isValid());

    run(NextLevel);
    click(rowOf("Problems", "enemy-overflow"));
    EXPECT_EQ(selection().map(), "MAP1G1_MAP");
    EXPECT_EQ(flight().frame(), frameOfTriggerRow(60));
    EXPECT_FALSE(selection().actors().empty());

    flight().seek(1);
    click({control("Load graph"), QPoint(20, 5)});
    EXPECT_GT(countOf(flight().flight()->enemies()), 30);

    run(Save);
    EXPECT_FALSE(session().document.isModified());
    EXPECT_TRUE(mentions(heard(), "Saved, but the game now has errors"));
}

TEST_F(Preview, AFixIsOneUndoableStep) {
    openDemo();
    session().selection.editLevel("Break", [](Level& level) { std::swap(level.groups[0], level.groups[9]); });
    const Project broken = project();
    ASSERT_TRUE(mentions(problems(), "spawn-stall"));
    click(rowOf("Problems", "spawn-stall"));
    pushButton("Apply the fix");
    EXPECT_EQ(problems(), QStringList());
    run(Undo);
    EXPECT_EQ(project(), broken);
}

TEST_F(Preview, TheTargetIsKeptForEachGame) {
    openSmall();
    choose("The engines that this game must run on", "For the port");
    openDemo();
    EXPECT_EQ(session().problems.target(), Target::Both);
    run(OpenFolder, {gameFolder()});
    EXPECT_EQ(session().problems.target(), Target::Port);
}

TEST_F(Preview, TheSharewareIsQuietAndItsStatisticsShowWave8) {
    REQUIRE_REFERENCE_DATA("shareware");
    openCopyOf(reference("shareware"));
    EXPECT_EQ(problems(), QStringList());
    run(Statistics);
    constexpr int elitePeak = 7;
    EXPECT_EQ(control<QTableWidget>("Statistics").item(7, elitePeak)->text(), "29");
}

} // namespace
} // namespace raptor::test
