#include "core/playtest/StartFiles.h"
#include "tests/core/playtest/PlayTestFixture.h"

#include <QScopeGuard>
#include <QStandardPaths>

namespace raptor::test {
namespace {

const QStringList onlyEnter{"--keys", "EEEEEEEEEEEE"};

class Routes : public PlayTests {
protected:
    void setActors(const std::vector<Actor>& actors) {
        editLevel(project, mapName(test.map), [&](Level& level) { level.setActors(actors); });
    }

    /// One more than the game can hold.
    static std::vector<Actor> tooMany(int gate) { return std::vector<Actor>(31, {.row = 100, .gate = gate}); }

    /// As a port that cannot be redirected, with a pilot of the user's in this slot.
    QStringList useFixedPilots(int slot) {
        profile.pilotFolder = plainPath("fixed");
        writeFileAtomically(plainPath(QString("fixed/CHAR000%1.FIL").arg(slot)), encodeSavedPilot({.name = "MINE"}));
        return {"--pilots", profile.pilotFolder};
    }
};

TEST_F(Routes, EnterAloneReachesTheLevel) {
    const QVariantMap seen = play(onlyEnter);
    EXPECT_EQ(seen["pilot"], "PLAY TEST");
    EXPECT_EQ(seen["map"], "MAP2G1_MAP");
    EXPECT_EQ(seen["difficulty"], "Rookie");
    EXPECT_EQ(instructions, QStringList{"Bravo Sector, wave 2 on Rookie: tap Enter until the level starts."});
}

TEST_F(Routes, TheEditorPressesEnterInTheGamesWindowAndInNoOther) {
#ifndef RAPTOR_HAS_X11
    GTEST_SKIP() << "needs X11";
#endif
    if (QStandardPaths::findExecutable("Xvfb").isEmpty()) {
        GTEST_SKIP() << "needs Xvfb";
    }
    QProcess server;
    QProcess other;
    const auto endBoth = qScopeGuard([&] {
        other.kill();
        other.waitForFinished();
        server.terminate();
        server.waitForFinished();
    });
    server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "320x200x24", "-nolisten", "tcp", "-noreset"});
    ASSERT_TRUE(server.waitForReadyRead());
    qputenv("DISPLAY", ':' + server.readLine().trimmed());

    // The user's own game, with the same title, is open first. Four presses would take it to its end.
    other.setWorkingDirectory(game.folder);
    other.start(STAND_IN_GAME, {"--play", path("other.json")});
    ASSERT_TRUE(other.waitForStarted());
    for (const auto window = GameWindow::of(other.processId()); !window->setEnter(false);) {
        ASSERT_FALSE(other.waitForFinished(20));
    }
    EXPECT_EQ(play({})["map"], "MAP2G1_MAP");
    EXPECT_TRUE(instructions.value(1).contains("the editor is pressing Enter"));
    EXPECT_FALSE(QFile::exists(path("other.json")));
}

TEST_F(Routes, EnterNeverFliesAPilotOfTheUsers) {
    const QStringList pilots = useFixedPilots(3);
    EXPECT_TRUE(stage()->isEnterEnough());
    EXPECT_EQ(play(pilots + onlyEnter)["pilot"], "PLAY TEST");

    useFixedPilots(0);
    EXPECT_FALSE(stage()->isEnterEnough());
    EXPECT_EQ(play(pilots + onlyEnter)["screen"], "title");
    EXPECT_TRUE(instructions.back().contains("Up until the pilot is PLAY TEST"));
    EXPECT_EQ(play(pilots + QStringList{"--keys", "EEELUEEE"})["pilot"], "PLAY TEST");
    EXPECT_EQ(QDir(profile.pilotFolder).entryList(QDir::Files), (QStringList{"CHAR0000.FIL", "CHAR0003.FIL"}));

    // Nothing says where these two look for pilots.
    use(Launcher::Custom);
    EXPECT_EQ(play(pilots + onlyEnter)["screen"], "title");
    use(Launcher::Port);
    profile.arguments.prepend("raptor.exe");
    EXPECT_EQ(play(pilots + onlyEnter)["screen"], "title");
}

TEST_F(Routes, TheUsersOwnFolderIsLeftAloneWhereTheSystemLetsItMove) {
#ifndef Q_OS_LINUX
    GTEST_SKIP() << "elsewhere this would be the real folder";
#endif
    // The profile of Windows and macOS. The user has a pilot in the first slot.
    profile.pilotFolder = path("user/Raptor");
    const auto pilotsWhileStaged = [this] {
        const auto staged = stage();
        return QDir(profile.pilotFolder).entryList({"CHAR*"});
    };
    EXPECT_TRUE(stage()->isEnterEnough());
    EXPECT_EQ(pilotsWhileStaged(), QStringList{"CHAR0000.FIL"});
    EXPECT_EQ(play(onlyEnter)["pilot"], "PLAY TEST");

    qputenv("STAND_IN_DATA_HOME", path("user").toLocal8Bit());
    const auto unset = qScopeGuard([] { qunsetenv("STAND_IN_DATA_HOME"); });
    EXPECT_FALSE(stage()->isEnterEnough());
    EXPECT_EQ(pilotsWhileStaged(), (QStringList{"CHAR0000.FIL", "CHAR0009.FIL"}));
    EXPECT_EQ(play(onlyEnter)["screen"], "title");
    EXPECT_EQ(play({"--keys", "EEELUEEE"})["pilot"], "PLAY TEST");
}

TEST_F(Routes, OnlyTestPilotsAreClearedAway) {
    useFixedPilots(1);
    writeFileAtomically(plainPath("fixed/CHAR0005.FIL"), encodeSavedPilot(testPilot(project, test)));
    auto staged = stage();
    useFixedPilots(0);
    staged.reset();
    EXPECT_EQ(QDir(profile.pilotFolder).entryList(QDir::Files), (QStringList{"CHAR0000.FIL", "CHAR0001.FIL"}));
}

TEST_F(Routes, ADamagedMenuLeavesTheLongWay) {
    project.replaceBytes(project.find("HANGAR_SWD").value(), {0});
    EXPECT_FALSE(stage()->isEnterEnough());
    EXPECT_TRUE(stage()->instructions().contains("choose Load Mission"));
}

TEST_F(Routes, GatesAreThoseOfTheTestEvenWhenWatching) {
    setActors({{.row = 130}, {.row = 120, .gate = gate::hard}, {.row = 110, .gate = gate::secret2}, {.row = 20}});
    for (const bool isWatching : {false, true}) {
        test = {.map = test.map, .difficulty = Difficulty::Rookie, .isWatching = isWatching};
        EXPECT_EQ(play(onlyEnter)["enemies"], 2);
        test.hasSecrets = true;
        EXPECT_EQ(play(onlyEnter)["enemies"], 3);
    }
}

TEST_F(Routes, WatchingStartsAtAnyRow) {
    test = {.map = {1, 1}, .isWatching = true};
    EXPECT_TRUE(stage()->instructions().contains("to row 53."));
    test.startRow = 3;
    EXPECT_EQ(play(onlyEnter)["enemies"], 1);
    EXPECT_TRUE(instructions.back().endsWith("from row 20: it plays by itself for two minutes at most."));
}

TEST_F(Routes, DeltaSectorStartsInRaptorEnhancedAlone) {
    const Level level = *project.level("MAP1G1_MAP");
    for (int wave = 1; wave <= 9; ++wave) {
        project.append(1, std::array{Item::from({ItemName(mapName({4, wave}))}, level)});
    }
    test.map = {4, 7};
    EXPECT_EQ(play(onlyEnter + QStringList{"--enhanced"})["map"], "MAP7G4_MAP");
    const QStringList pilots = useFixedPilots(1);
    EXPECT_EQ(play(pilots + onlyEnter + QStringList{"--enhanced"})["map"], "MAP7G4_MAP");
    EXPECT_EQ(QDir(profile.pilotFolder).entryList({"CHAR*"}), QStringList{"CHAR0001.FIL"});

    profile.program = path("port.exe");
    put("port.exe", "the other port");
    QFile::setPermissions(profile.program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    EXPECT_TRUE(contains(errorOf([&] { stage(); }), "only Raptor Enhanced plays Delta Sector"));
}

TEST_F(Routes, ASilentEndIsExplainedByTheLevelsErrors) {
    EXPECT_EQ(stage()->warning(), "");
    setActors(tooMany(gate::easy));
    const QString cause = toQString(stage()->errors().at(0).message);
    EXPECT_TRUE(stage()->warning().contains(cause));
    EXPECT_EQ(play(onlyEnter)["fault"], "enemy-overflow");
    EXPECT_EQ(ending.output, "");
    EXPECT_TRUE(ending.problem.contains(cause));
    play(onlyEnter + QStringList{"--enhanced"});
    EXPECT_TRUE(ending.problem.startsWith("The game gave up and said: enemy-overflow"));
}

TEST_F(Routes, OnlyErrorsThatTheTestMeetsCount) {
    for (const int gate : {gate::hard, gate::secret1}) {
        std::vector<Actor> actors = tooMany(gate);
        actors.push_back({.row = 20});
        setActors(actors);
        test = {.map = test.map, .difficulty = Difficulty::Rookie};
        EXPECT_EQ(stage()->warning(), "");
        test = {.map = test.map, .difficulty = Difficulty::Elite, .hasSecrets = true};
        EXPECT_NE(stage()->warning(), "");
        test.startRow = 99;
        EXPECT_EQ(stage()->warning(), "");
    }
}

TEST_F(Routes, DosSaysWhyInItsLastLine) {
    use(Launcher::DosBox);
    put("game/RAP.EXE", "MZ");
    put("game/out.txt", "from another day");
    profile.arguments << "--say" << "Loading\r\nENEMY_Get() - Max Sprites\r\n\r\n";
    EXPECT_TRUE(run().problem.startsWith("The game gave up and said: ENEMY_Get() - Max Sprites\n"));

    const GameOutcome closed = explainEnding({.dosOutput = "Starting\nLoading\n"}, {});
    EXPECT_EQ(closed.problem, "");
    EXPECT_EQ(closed.summary, "The test is over. The game's last line was: Loading");
}

TEST_F(Routes, AnEditedDescriptionIsAnErrorForTheRegisteredDosGame) {
    project.setArchive(2, *project.archive(0));
    project.append(0, std::array{makeItem("FILE_ID_DIZ", {'n', 'e', 'w'})});
    put("game/RAP.EXE", "MZ");
    put("game/file_id.diz", "old");
    EXPECT_EQ(stage()->warning(), "");
    use(Launcher::DosBox);
    EXPECT_TRUE(stage()->warning().contains("FILE_ID.DIZ"));
}

} // namespace
} // namespace raptor::test
