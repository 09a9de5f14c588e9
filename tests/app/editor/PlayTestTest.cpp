#include "tests/support/StartableGame.h"
#include "tests/window_support/WindowTest.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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
    setUpProfile(STAND_IN_GAME, {});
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

} // namespace
} // namespace raptor::test
