#include "core/edit/ActorEdits.h"
#include "core/project/Edits.h"
#include "tests/support/StartableGame.h"
#include "tests/window_support/WindowTest.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QScreen>

namespace raptor::test {
namespace {

using enum Command;

class PlayTests : public WindowTest {
protected:
    /// The stand-in records what it was given.
    void setUpProfile(const QString& program, const QStringList& more) {
        run(TestSettings);
        choose("Launch profile", "Custom");
        fillIn("Program", program);
        fillIn("Arguments", "--record");
        for (const QString& argument : QStringList(path("record")) + more) {
            key("Return");
            type(argument);
        }
        pushButton("OK");
    }

    Project stagedGame() {
        waitUntil([this] { return QFile::exists(path("record/run.json")); });
        return openGame(path("record/files")).project;
    }
};

TEST_F(PlayTests, F5RunsTheUnsavedWorkInACopy) {
    open(startableGame());
    pickTile(2);
    click(cell(1, 135));
    setUpProfile(STAND_IN_GAME, {"$(two words); *", "--wait"});
    run(TestInGame);
    EXPECT_EQ(stagedGame().level("MAP1G1_MAP")->at({1, 135}).tile, 2);
    const QJsonObject record =
        QJsonDocument::fromJson(toQByteArray(readFile(path("record/run.json").toStdString()))).object();
    EXPECT_EQ(record["arguments"][2].toString(), "$(two words); *");
    EXPECT_TRUE(showsLabel("The game is running"));

    pushButton("Stop the Game");
    waitUntil([&] { return !showsLabel("The game is running") && !QFile::exists(record["folder"].toString()); });
    EXPECT_EQ(onDisk(), startableGame());
}

TEST_F(PlayTests, FromThisRowShiftsOnlyTheStagedLevel) {
    open(startableGame());
    setUpProfile(STAND_IN_GAME, {"--wait"});
    hover(cell(0, 100));
    run(TestFromRow);
    const Project staged = stagedGame();
    EXPECT_GT(staged.level("MAP1G1_MAP")->groups.front().headRow(), 130);
    EXPECT_EQ(staged.level("MAP1G1_MAP")->actorCount(), 4);
    EXPECT_EQ(project(), startableGame());
}

TEST_F(PlayTests, AMissingProgramAndAFailingGameAreExplained) {
    open(startableGame());
    setUpProfile(path("no-such-game"), {});
    run(TestInGame, {"Close"});
    EXPECT_TRUE(mentions({heard().back()}, "no-such-game"));

    setUpProfile(STAND_IN_GAME, {"--exit", "37"});
    run(WatchInGame, {"Close"});
    waitUntil([this] { return editor->prompter.replies.isEmpty(); });
    EXPECT_TRUE(mentions({heard().back()}, "37"));
}

TEST_F(PlayTests, DeltaSectorSaysWhyItCannotStart) {
    Project game = startableGame();
    game.append(1, std::array{makeItem("MAP1G4_MAP", encodeLevel(*game.level("MAP1G1_MAP")))});
    open(game);
    click(rowOf("Levels", "Delta"));
    run(TestInGame);
    EXPECT_TRUE(mentions(heard(), "all nine of its maps"));
}

TEST_F(PlayTests, TheDemoGameSaysWhyItCannotStart) {
    openDemo();
    run(TestInGame);
    EXPECT_TRUE(mentions(heard(), "demo game"));
}

TEST_F(PlayTests, ErrorsAreToldBeforeAndAfterAndTheLoadoutIsThatOfPlay) {
    Project game = startableGame();
    editLevel(game, "MAP1G1_MAP", [](Level& map) { addGroup(map, std::vector<Actor>(40, {.column = 4, .row = 120})); });
    open(game);
    setUpProfile(STAND_IN_GAME, {});
    run(Command::PlaySettings);
    pushButton("Invulnerable");
    pushButton("OK");
    run(TestInGame, {"Cancel"});
    EXPECT_FALSE(showsLabel("The game is running"));

    editor->prompter.replies << "Test Anyway" << "Close";
    key("F5");
    waitUntil([this] { return editor->prompter.replies.isEmpty(); });
    EXPECT_GE(heard().filter("30").size(), 3);
    EXPECT_TRUE(toQByteArray(readFile(path("record/run.json").toStdString())).contains("CASTLE"));
}

TEST_F(PlayTests, WatchingStartsAtTheRowUnderThePointer) {
    open(startableGame());
    setUpProfile(STAND_IN_GAME, {"--wait"});
    hover(cell(0, 100));
    run(WatchInGame);
    EXPECT_EQ(stagedGame().level("MAP1G1_MAP")->actorCount(), 4);
}

TEST_F(PlayTests, TheFirstTestOffersTheProgramThatWasFound) {
    open(startableGame());
    const QString program = gameFolder() + "/raptor" + (QFileInfo(STAND_IN_GAME).suffix().isEmpty() ? "" : ".exe");
    ASSERT_TRUE(QFile::copy(STAND_IN_GAME, program));
    run(TestInGame, {"Choose a Program"});
    EXPECT_TRUE(mentions(heard(), QDir::toNativeSeparators(program)));
    EXPECT_EQ(QFileInfo(control<QLineEdit>("Program").text()), QFileInfo(program));
    EXPECT_FALSE(showsLabel("{folder}"));
    const QRect screen = frontWindow().screen()->availableGeometry();
    frontWindow().move(screen.left(), screen.bottom() - frontWindow().frameGeometry().height());
    pushButton("Show the pilot folder and the arguments");
    EXPECT_LE(frontWindow().frameGeometry().bottom(), screen.bottom());
    EXPECT_TRUE(showsLabel("{folder}"));
    key("Esc");
}

} // namespace
} // namespace raptor::test
