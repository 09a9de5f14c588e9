#include "core/format/Cipher.h"
#include "core/playtest/GameRun.h"
#include "core/project/Edits.h"
#include "tests/support/StartableGame.h"
#include "tests/support/TestData.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace raptor::test {
namespace {

QByteArray contentOf(const QString& path) {
    return toQByteArray(readFileBytes(path, 1 << 24));
}

std::vector<int> wordsOf(const QByteArray& pilot, int start, int size, int skipped = 0) {
    const Bytes plain = decipher(viewOf(pilot).subspan(start, size), "CASTLE");
    ByteReader reader(plain);
    std::vector<int> words;
    for (reader.skip(skipped); !reader.atEnd();) {
        words.push_back(reader.i32());
    }
    return words;
}

class PlayTests : public testing::Test {
protected:
    void SetUp() override {
        for (const int number : {0, 1}) {
            put("game/" + toQString(archiveFileName(number)).toLower(),
                toQByteArray(project.archive(number)->encode()));
        }
        put("game/char0000.fil", "my pilot");
        put("game/SETUP.INI", "dos settings");
        put("user/Raptor/SETUP.INI", "port settings");
        put("user/Raptor/CHAR0000.FIL", "my port pilot");
        qputenv("XDG_DATA_HOME", path("user").toLocal8Bit());
        game = openGame(path("game"));
        use(Launcher::Port);
    }

    void TearDown() override {
        qputenv("XDG_DATA_HOME", dataHome_);
        EXPECT_EQ(contentOf(path("game/char0000.fil")), "my pilot");
        EXPECT_EQ(contentOf(path("user/Raptor/CHAR0000.FIL")), "my port pilot");
        EXPECT_FALSE(hasChangedOutside(game));
    }

    QString path(const QString& relative) const { return root_.filePath("é {map} $x/" + relative); }
    void put(const QString& relative, const QByteArray& data) const {
        writeFileAtomically(path(relative), viewOf(data));
    }

    void use(Launcher launcher) {
        profile = LaunchProfile::standard(launcher);
        profile.program = STAND_IN_GAME;
        profile.pilotFolder.clear();
    }

    std::unique_ptr<StagedGame> stage() const { return std::make_unique<StagedGame>(game, project, profile, test); }

    GameOutcome run(bool stops = false) const {
        QEventLoop loop;
        GameOutcome outcome;
        std::unique_ptr<GameRun> running;
        running = std::make_unique<GameRun>(stage(), [&](const GameOutcome& ended) {
            running.reset();
            outcome = ended;
            loop.quit();
        });
        if (stops) {
            running->stop();
        }
        loop.exec();
        return outcome;
    }

    /// Runs the stand-in, and returns what it saw.
    QVariantMap record() {
        profile.arguments << "--record" << root_.filePath("seen");
        EXPECT_EQ(run().problem.toStdString(), "");
        QVariantMap seen = QJsonDocument::fromJson(contentOf(root_.filePath("seen/run.json"))).object().toVariantMap();
        seen["arguments"] = seen["arguments"].toStringList().mid(0, seen["arguments"].toList().size() - 2);
        EXPECT_FALSE(QFileInfo::exists(seen["folder"].toString()));
        return seen;
    }

    QString seenFile(const QString& name = {}) const { return root_.filePath("seen/files/" + name); }

    Project project = startableGame();
    Game game;
    LaunchProfile profile;
    PlayTest test{{1, 2}, Difficulty::Rookie};

private:
    int argc_ = 1;
    std::string name_ = "test";
    char* argv_ = name_.data();
    QCoreApplication application_{argc_, &argv_};
    QByteArray dataHome_ = qgetenv("XDG_DATA_HOME");
    QTemporaryDir root_;
};

TEST_F(PlayTests, ThePortGetsTheUnsavedWorkAndAPilotForTheWave) {
    editLevel(project, "MAP2G1_MAP", [](Level& level) { level.at({1, 1}).tile = 3; });
    const QVariantMap seen = record();
    EXPECT_EQ(seen["arguments"].toStringList(), QStringList());
    EXPECT_FALSE(seen["environment"].toMap().contains("S_HOST"));
    EXPECT_EQ(openGame(seenFile()).project, project);
    EXPECT_EQ(QDir(seenFile()).entryList({"*.FIL"}), QStringList{"CHAR0000.FIL"});

    const QByteArray pilot = contentOf(seenFile("CHAR0000.FIL"));
    ASSERT_EQ(pilot.size(), 88 + 2 * 24);
    EXPECT_EQ(wordsOf(pilot, 0, 88, 40), (std::vector{-1, 0, 1, 0, 0, 2, 1, 1, 1, 1, 0, 1}));
    EXPECT_EQ(wordsOf(pilot, 88, 24), (std::vector{0, 0, 1, 0, 0, 1}));
    EXPECT_EQ(wordsOf(pilot, 112, 24), (std::vector{0, 0, 100, 16, 0, 1}));

    const QString data = QFileInfo(seen["environment"].toMap()["XDG_DATA_HOME"].toString()).fileName() + "/Raptor/";
    EXPECT_EQ(contentOf(seenFile(data + "CHAR0000.FIL")), pilot);
#ifdef Q_OS_LINUX
    EXPECT_EQ(contentOf(seenFile(data + "SETUP.INI")), "port settings");
#endif
}

TEST_F(PlayTests, WatchingFromARowReplaysARecordingOfTheShiftedLevel) {
    test = {.map = {1, 1}, .startRow = 100, .isWatching = true};
    editLevel(project, "MAP1G1_MAP", [](Level& level) { level.at({2, 100}).tile = 3; });
    const QVariantMap seen = record();
    EXPECT_EQ(seen["arguments"].toStringList(), (QStringList{"PLAY", "WATCH.REC"}));
    EXPECT_EQ(seen["environment"].toMap()["S_HOST"], "CASTLE");
    const QByteArray recording = contentOf(seenFile("WATCH.REC"));
    EXPECT_EQ(recording.size(), 2800 * 12);
    EXPECT_EQ(recording.left(24).toHex(), "0000000000000000f00a0000000000009000a00003000000");

    const Project staged = openGame(seenFile()).project;
    const Level& level = *staged.level("MAP1G1_MAP");
    EXPECT_EQ(level.at({2, 139}).tile, 3);
    ASSERT_EQ(level.groups.size(), 2U);
    EXPECT_EQ(level.groups[0].headRow(), 139);
    EXPECT_EQ(level.groups[1].headRow(), 59);
}

TEST_F(PlayTests, DosBoxNeedsTheDosGameAndSetsTheVariableInside) {
    use(Launcher::DosBox);
    test.isInvulnerable = true;
    EXPECT_TRUE(contains(errorOf([&] { stage(); }), "needs the DOS game's RAP.EXE"));
    put("game/rap.exe", "MZ");
    EXPECT_EQ(record()["arguments"].toStringList().join('|'),
              "-c|mount c .|-c|c:|-c|set S_HOST=CASTLE|-c|RAP.EXE|-c|exit");
    EXPECT_EQ(contentOf(seenFile("SETUP.INI")), "dos settings");
}

TEST_F(PlayTests, ArgumentsReachACustomCommandAsTheyAre) {
    use(Launcher::Custom);
    profile.arguments = {"two words; $HOME \"é\" *", "{map}:{sector}:{wave}:{difficulty}:{other}", ""};
    EXPECT_EQ(record()["arguments"].toStringList(),
              (QStringList{profile.arguments[0], "MAP2G1_MAP:1:2:rookie:{other}", ""}));
    put("game/RAP.EXE", "MZ");
    for (const LaunchPlaceholder& placeholder : launchPlaceholders()) {
        profile.arguments = {"=" + toQString(placeholder.name)};
        EXPECT_NE(stage()->command().arguments, profile.arguments);
    }
}

TEST_F(PlayTests, AFixedPilotFolderLendsAFreeSlot) {
    profile.pilotFolder = path("user/Raptor");
    put("user/Raptor/char0001.fil", "another");
    auto staged = stage();
    EXPECT_EQ(contentOf(path("user/Raptor/CHAR0002.FIL")).size(), 136);
    staged.reset();
    EXPECT_EQ(QDir(profile.pilotFolder).entryList({"*.FIL"}).size(), 2);
    for (int slot = 2; slot < 10; ++slot) {
        put(QString("user/Raptor/CHAR000%1.FIL").arg(slot), "another");
    }
    EXPECT_TRUE(contains(errorOf([&] { stage(); }), "all ten pilot slots are taken"));
}

TEST_F(PlayTests, FailuresAreExplained) {
    profile.arguments = {"--say", "no sound card", "--exit", "3"};
    const GameOutcome outcome = run();
    EXPECT_TRUE(contains(outcome.problem.toStdString(), "ended with error code 3"));
    EXPECT_EQ(outcome.output, "no sound card");

    profile.arguments = {"--wait"};
    EXPECT_EQ(run(true).problem, "");

    profile.program = path("broken.exe");
    EXPECT_TRUE(contains(errorOf([&] { stage(); }), "broken.exe: there is no such program"));
    put("broken.exe", "not a program");
    QFile::setPermissions(profile.program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    EXPECT_TRUE(contains(run().problem.toStdString(), "could not be started"));
}

TEST_F(PlayTests, ProfilesSurviveTheSettingsFile) {
    profile.arguments << "a, b" << "";
    profile.pilotFolder = path("user");
    QSettings(path("settings.ini"), QSettings::IniFormat).setValue("profile", profile.toVariant());
    QVariantMap stored = QSettings(path("settings.ini"), QSettings::IniFormat).value("profile").toMap();
    EXPECT_EQ(LaunchProfile::fromVariant(stored), profile);
    stored["version"] = 2;
    EXPECT_TRUE(contains(errorOf([&] { LaunchProfile::fromVariant(stored); }), "version 2"));
    EXPECT_TRUE(contains(errorOf([] { LaunchProfile::fromVariant({}); }), "damaged"));
}

TEST_F(PlayTests, ThePortIsFoundBesideTheGame) {
    const QString program = path("game/" + QFileInfo(STAND_IN_GAME).fileName().replace("stand_in_game", "raptor"));
    ASSERT_TRUE(QFile::copy(STAND_IN_GAME, program));
    EXPECT_EQ(guessProgram(Launcher::Port, path("game")), program);
}

TEST(Startable, SaysWhyNot) {
    Project game = startableGame();
    game.append(1, std::array{Item::from({ItemName("MAP5G1_MAP")}, *game.level("MAP1G1_MAP"))});
    const auto reason = [&](const PlayTest& test) { return whyNotStartable(game, test).value_or("none"); };
    EXPECT_EQ(reason({{1, 5}}), "none");
    EXPECT_TRUE(contains(reason({{1, 5}, Difficulty::Training}), "Training ends after wave 4"));
    EXPECT_TRUE(contains(reason({{4, 1}}), "Delta Sector"));
    EXPECT_TRUE(contains(reason({{1, 10}}), "never plays"));
    EXPECT_TRUE(contains(reason({{2, 1}}), "not in this game"));
    EXPECT_TRUE(contains(reason({.map = {1, 1}, .startRow = 19}), "No actors are left"));
    EXPECT_TRUE(contains(whyNotStartable(smallGame(), {}).value_or(""), "like the demo game"));
}

TEST(Startable, TheSharewareIs) {
    REQUIRE_REFERENCE_DATA("shareware");
    EXPECT_EQ(whyNotStartable(readProject(referenceData("shareware")), {{1, 9}}), std::nullopt);
}

} // namespace
} // namespace raptor::test
