#include "core/base/Limits.h"
#include "core/sim/Recordings.h"
#include "tests/app/editor/PlayingTest.h"
#include "widgets/kit/SeekBar.h"
#include "widgets/shared/playback/FlightView.h"

namespace raptor::test {
namespace {

using enum Command;

class LastRun : public PlayingTest {
protected:
    /// The first ship flies down column 4, and at the player. A second drops a shield far from the ship.
    void openGauntlet() {
        Project game = smallGame();
        editType(game, {0, 0}, [](EnemyType& type) { type.flightx = {}; });
        editType(game, {0, 2}, [](EnemyType& type) {
            type.hits = 0;
            type.bonus = numberOf(Gear::PhaseShield);
        });
        editLevel(game, "MAP1G1_MAP", [](Level& level) {
            level.setActors(std::array{Actor{.column = 4, .row = 138}, Actor{.column = 0, .row = 137},
                                       Actor{.type = 2, .column = 8, .row = 136},
                                       Actor{.type = 1, .column = 4, .row = 20}});
        });
        open(game);
    }

    std::vector<RunLayer::Mark> marks(RunLayer::Kind kind) {
        preview();
        std::vector<RunLayer::Mark> found = editor->canvas().run().marks();
        std::erase_if(found, [kind](const RunLayer::Mark& mark) { return mark.kind != kind; });
        return found;
    }

    QString totals() {
        preview();
        return control("Last run").findChild<ElidedLabel*>()->text();
    }
};

TEST_F(LastRun, TheMapShowsHitsEscapesAndMissedPickupsAndAClickSelectsTheActor) {
    openGauntlet();
    openScript("600 -\n");
    EXPECT_TRUE(mentions({totals()}, "2 of 3 destroyed · 1 escaped · 6 damage in 1 hit · pickups: 0 of 1"));
    ASSERT_EQ(marks(RunLayer::Kind::Escape).size(), 1);
    EXPECT_EQ(marks(RunLayer::Kind::Escape)[0].actor.row, 137);
    ASSERT_EQ(marks(RunLayer::Kind::MissedPickup).size(), 1);
    EXPECT_EQ(marks(RunLayer::Kind::MissedPickup)[0].gear, Gear::PhaseShield);
    ASSERT_EQ(marks(RunLayer::Kind::Hit).size(), 1);

    const RunLayer::Mark hit = marks(RunLayer::Kind::Hit)[0];
    MapCanvas& canvas = editor->canvas();
    canvas.centreOn(hit.place.y());
    click({canvas, canvas.transform().toCanvas(hit.place)});
    EXPECT_EQ(selectedPlaces(), (std::vector<CellPos>{{4, 138}}));
    EXPECT_EQ(steps(), 0) << "the brush must not have painted";
    EXPECT_EQ(preview().frame(), hit.frame);
    EXPECT_EQ(preview().flight()->log().hits.size(), 1);

    // The same keys, on the level without that ship.
    run(Delete);
    EXPECT_TRUE(mentions({totals()}, "never hit"));
    EXPECT_TRUE(marks(RunLayer::Kind::Hit).empty());

    run(ForgetRun);
    EXPECT_EQ(preview().run(), nullptr);
    EXPECT_TRUE(canvas.run().marks().empty());
}

TEST_F(LastRun, IsScrubbedInThePreviewWhileTheLoadGraphKeepsTheWholeLevel) {
    openSmall();
    openScript("200 L\n");
    EXPECT_EQ(preview().lastFrame(), 200);
    EXPECT_EQ(preview().reference()->lastFrame(), lastFlightFrame);
    click(control("Moment in the level"));
    EXPECT_NEAR(preview().frame(), 100, 3);
    EXPECT_LT(preview().flight()->player().x, 30);

    hover(cell(4, 100));
    run(PlayFromRow);
    EXPECT_FALSE(preview().isReplaying());
    EXPECT_GE(preview().frame(), frameOfTriggerRow(100));
    run(NextLevel);
    EXPECT_EQ(preview().run(), nullptr);
    run(PreviousLevel);
    EXPECT_NE(preview().run(), nullptr);
}

TEST_F(LastRun, SavesAsAScriptThatOpensAgain) {
    openSmall();
    hover(cell(4, 100));
    run(Play);
    keyDown(Qt::Key_Up);
    flyFrames(3);
    key("P");
    const InputScript played = live().run().script();
    key("Esc");
    run(SaveRun, {path("mine.elite.txt")});
    run(ForgetRun);
    choose("Difficulty", "Rookie");
    run(OpenRun, {path("mine.elite.txt")});
    EXPECT_EQ(session().runs.of(selection().map())->script, played);
    EXPECT_EQ(selection().difficulty(), Difficulty::Elite);

    openScript("10 L\r\nfly away\r\n", "bad.txt");
    EXPECT_TRUE(mentions(takeErrors(), "bad.txt: line 2"));
    EXPECT_EQ(session().runs.of(selection().map())->script, played);
}

TEST_F(LastRun, ReplacesARecordingThatTheArchiveThenPlays) {
    openDemo();
    const Project before = project();
    openScript("40 LF\n40 UF\n");
    run(SaveRecording, {"DEMO2G1_REC", "Replace DEMO2G1_REC"});
    EXPECT_EQ(differences(before, project()), QStringList{"DEMO2G1_REC"});

    selection().show({.workspace = WorkspaceId::Archive, .item = project().locate("DEMO2G1_REC")});
    settle();
    EXPECT_TRUE(showsLabel("Bravo Sector, wave 1, on Elite"));
    auto& moment = control<SeekBar>("Moment in the recording");
    EXPECT_EQ(moment.maximum(), 80);
    const QImage first = control<FlightView>("Recording").screenImage();
    pushButton("Play the recording");
    waitUntil([&] { return moment.value() > 5; });
    EXPECT_NE(control<FlightView>("Recording").screenImage(), first);

    run(Undo);
    EXPECT_EQ(differences(before, project()), QStringList());
}

TEST_F(LastRun, OneFromMidLevelCannotBeARecording) {
    openDemo();
    openScript("# raptor-inputs 2\nstart 900\n40 F\n");
    run(SaveRecording);
    EXPECT_TRUE(mentions(takeErrors(), "start"));
    EXPECT_EQ(steps(), 0);
}

} // namespace
} // namespace raptor::test
