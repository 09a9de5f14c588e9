#include "app/editor/window/GameView.h"
#include "core/pilot/WaveLoadout.h"
#include "core/sim/Recordings.h"
#include "tests/app/editor/PlayingTest.h"
#include "widgets/shared/playback/FlightView.h"

#include <QDialog>

namespace raptor::test {
namespace {

using enum Command;
using Playing = PlayingTest;

TEST_F(Playing, OneKeyFliesUnsavedWorkFromThePointersRowAndEscReturnsThere) {
    openSmall();
    placeAt({{1, 60}});
    const Project edited = project();
    hover(cell(4, 60));
    run(Play);
    EXPECT_EQ(flown().startFrame(), startFrameForRow(60));
    flyFrames(2);
    // The turret of row 100 has long scrolled away; the new ship is there.
    ASSERT_EQ(flown().enemies().size(), 1);
    EXPECT_EQ(flown().mission().actors()[flown().enemies()[0].actor()].actor.column, 1);
    EXPECT_EQ(control("Play view").geometry(), editor->window.rect());

    editor->canvas().centreOn(0);
    key("P");
    const int row = rowReached(flown());
    key("Esc");
    EXPECT_FALSE(isPlaying());
    EXPECT_TRUE(editor->canvas().visibleArea().contains(MapTransform().rectOf(CellPos{4, row}).center()));
    EXPECT_TRUE(editor->canvas().hasFocus());
    EXPECT_EQ(differences(edited, project()), QStringList());

    run(PlayAgain);
    EXPECT_EQ(flown().startFrame(), startFrameForRow(60));
    key("Esc");
    run(PlayFromStart);
    EXPECT_EQ(flown().startFrame(), 0);
}

TEST_F(Playing, EnemiesThatWouldStillBeAliveAreThere) {
    openSmall();
    hover(cell(3, 5));
    run(Play);
    EXPECT_NE(flown().enemyOf(4), nullptr) << "the patrol of row 20";
}

TEST_F(Playing, HeldAndTappedKeysReachTheShipAndNotTheEditor) {
    openSmall();
    run(PlayFromStart);
    keyDown(Qt::Key_Left);
    keyDown(Qt::Key_Z);
    const Input held = flyFrames(3);
    EXPECT_TRUE(held.left && held.fire);
    EXPECT_LT(flown().player().x, playerStart.x);
    EXPECT_FALSE(flown().state().shots.empty());
    keyUp(Qt::Key_Left);
    keyUp(Qt::Key_Z);
    EXPECT_EQ(flyFrames(2), Input());

    key("P");
    const int next = live().run().script().frames.size();
    key("Space");
    flyFrames(2);
    EXPECT_TRUE(live().run().script().frames.at(next).megabomb);
    EXPECT_FALSE(live().run().script().frames.at(next + 1).megabomb);

    for (const char* keys : {"F", "A", "Ctrl+W", "Ctrl+N", "Alt+2", "Tab", "5"}) {
        key(keys);
    }
    flyFrames(2);
    EXPECT_TRUE(std::ranges::any_of(live().run().script().frames.stretches(),
                                    [](const auto& stretch) { return stretch.input.select == Gear::AirMissiles; }));
    EXPECT_TRUE(live().isFlying());
    key("Esc");
    EXPECT_EQ(selection().tool(), ToolId::Brush);
    EXPECT_EQ(editor->window.view()->currentId(), WorkspaceId::Level);
}

TEST_F(Playing, AClickSteersWithTheMouseUntilASteeringKey) {
    openSmall();
    run(PlayFromStart);
    const QRectF picture = screen().pictureRect();
    const Spot corner(screen(), picture.topLeft() + QPointF(picture.width() / 4 + 1, picture.height() / 2 + 1));
    hover(corner);
    EXPECT_EQ(flyFrames(2).pointer, std::nullopt);
    press(corner);
    EXPECT_EQ(flyFrames(2), (Input{.fire = true, .pointer = Pixel{80, 100}}));
    release(corner);
    key("Right");
    EXPECT_EQ(flyFrames(2), Input());
}

TEST_F(Playing, LosingTheFocusPausesAndLetsGoOfTheKeys) {
    openSmall();
    run(PlayFromStart);
    keyDown(Qt::Key_Left);
    flyFrames(1);
    LiveRun& flying = live();
    {
        QDialog other;
        other.show();
        other.activateWindow();
        waitUntil([&] { return !flying.isFlying(); });
    }
    editor->window.activateWindow();
    waitUntil([] { return control("Play view").hasFocus(); });
    EXPECT_EQ(screen().message().title, "Paused");
    key("P");
    EXPECT_EQ(flyFrames(1), Input());
}

TEST_F(Playing, RewindsAndRetries) {
    openSmall();
    openScript("100 L\n100 R\n");
    preview();
    run(TakeOver);
    key("P");
    const int frame = flown().frame();
    ASSERT_GE(frame, 200);
    key("Backspace");
    EXPECT_EQ(flown().frame(), frame - 70);
    EXPECT_FALSE(live().isFlying());
    keyDown(Qt::Key_Up);
    EXPECT_TRUE(flyFrames(1).up);
    EXPECT_TRUE(live().run().script().frames.at(99).left);
    key("R");
    flyFrames(1);
    EXPECT_TRUE(live().run().script().frames.at(199).right);
}

TEST_F(Playing, TheLoadoutTheKeysAndThePictureAreChosenAndRemembered) {
    openDemo();
    run(NextLevel);
    run(PlayFromStart);
    EXPECT_EQ(live().run().script().loadout, waveLoadout(project(), "MAP2G1_MAP", Difficulty::Elite));
    EXPECT_FALSE(showsLabel("lacks"));
    EXPECT_NEAR(screen().pictureRect().width() / screen().pictureRect().height(), 1.6, 0.01);
    EXPECT_EQ(screen().pictureRect().height(), screen().height());

    pushButton("Loadout and Keys…");
    choose("Loadout", "new pilot");
    pushButton("Pulse cannon");
    fillIn("Phase shield", "2");
    pushButton("Invulnerable");
    choose("Difficulty", "Rookie");
    showTab("Keys");
    pushButton("Key for Fire");
    key("J");
    showTab("Picture");
    pushButton("4:3, as a monitor of 1994 showed it");
    pushButton("OK");
    const auto expectChoices = [this] {
        const Hold& hold = flown().state().hold;
        EXPECT_EQ(hold.selected(), Gear::PulseCannon);
        EXPECT_EQ(hold.count(Gear::PhaseShield), 2);
        EXPECT_TRUE(flown().state().invulnerable);
        EXPECT_EQ(flown().mission().options().difficulty, Difficulty::Rookie);
        EXPECT_NEAR(screen().pictureRect().width() / screen().pictureRect().height(), 4.0 / 3, 0.01);
        keyDown(Qt::Key_J);
        EXPECT_TRUE(flyFrames(2).fire);
    };
    expectChoices();
    restart();
    openDemo();
    run(PlayFromStart);
    expectChoices();
}

TEST_F(Playing, FullScreenEndsWithThePlay) {
    openSmall();
    run(PlayFromStart);
    key("F11");
    EXPECT_TRUE(editor->window.isFullScreen());
    key("Esc");
    EXPECT_FALSE(editor->window.isFullScreen());
}

TEST_F(Playing, AGameWithoutTheBuiltInPicturesSaysWhatItLacks) {
    openSmall();
    run(PlayFromStart);
    flyFrames(2);
    EXPECT_TRUE(showsLabel("Digits"));
}

TEST_F(Playing, ALevelThatWouldStopTheGameSaysSo) {
    openBlank();
    run(PlayFromStart);
    waitUntil([this] { return flown().isOver(); });
    EXPECT_TRUE(mentions({screen().message().title}, "no-actors"));
}

TEST_F(Playing, AnEnemyIsFoughtFromItsWorkshop) {
    openSmall();
    run(ShowEnemies);
    const QSize small = control("Test flight").size();
    run(LargeTestFlight);
    EXPECT_GT(control("Test flight").height(), 2 * small.height());
    EXPECT_GT(control("Test flight").width(), 2 * screenWidth);
    selection().setType({0, 2});
    pushButton("Fight It");
    flyFrames(2);
    ASSERT_EQ(flown().enemies().size(), 1);
    EXPECT_EQ(flown().mission().actors()[0].actor.type, 2);
    key("Esc");
    EXPECT_EQ(editor->window.view()->currentId(), WorkspaceId::Enemies);
    EXPECT_TRUE(showsLabel("Your fight: Flown for"));
    EXPECT_EQ(session().runs.of(selection().map()), nullptr);
}

TEST_F(Playing, AKeyThatTheUserGaveToAnotherCommandStaysWithIt) {
    editor->actions.setKeys(FillTool, {QKeySequence("F6")});
    restart();
    openSmall();
    key("F6");
    EXPECT_EQ(selection().tool(), ToolId::Fill);
    EXPECT_FALSE(isPlaying());
}

} // namespace
} // namespace raptor::test
