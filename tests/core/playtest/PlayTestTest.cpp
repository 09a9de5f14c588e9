#include "core/format/Cipher.h"
#include "core/playtest/Programs.h"
#include "core/playtest/StartFiles.h"
#include "tests/core/playtest/PlayTestFixture.h"

#include <QSettings>

namespace raptor::test {
namespace {

std::vector<int> wordsOf(const QByteArray& pilot, int start, int size, int skipped = 0) {
    const Bytes plain = decipher(viewOf(pilot).subspan(start, size), "CASTLE");
    ByteReader reader(plain);
    std::vector<int> words;
    for (reader.skip(skipped); !reader.atEnd();) {
        words.push_back(reader.i32());
    }
    return words;
}

TEST_F(PlayTests, ThePortGetsTheUnsavedWorkAndAPilotForTheWave) {
    editLevel(project, "MAP2G1_MAP", [](Level& level) { level.at({1, 1}).tile = 3; });
    const QVariantMap seen = record();
    EXPECT_EQ(seen["arguments"].toStringList(), QStringList());
    EXPECT_FALSE(seen["environment"].toMap().contains("S_HOST"));
    EXPECT_EQ(openGame(seenFile()).project.level("MAP2G1_MAP")->at({1, 1}).tile, 3);
    EXPECT_EQ(QDir(seenFile()).entryList({"*.FIL"}), QStringList{"CHAR0000.FIL"});

    const QByteArray pilot = contentOf(seenFile("CHAR0000.FIL"));
    ASSERT_EQ(pilot.size(), 88 + 2 * 24);
    EXPECT_EQ(wordsOf(pilot, 0, 88, 40), (std::vector{-1, 0, 1, 0, 0, 2, 1, 1, 1, 1, 0, 1}));
    EXPECT_EQ(wordsOf(pilot, 88, 24), (std::vector{0, 0, 1, 0, 0, 1}));
    EXPECT_EQ(wordsOf(pilot, 112, 24), (std::vector{0, 0, 75, 16, 0, 1}));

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
    test.loadout.invulnerable = true;
    EXPECT_TRUE(contains(errorOf([&] { stage(); }), "needs the DOS game's RAP.EXE"));
    put("game/rap.exe", "MZ");
    const QVariantMap seen = record();
    const QString folder = QFileInfo(seen["folder"].toString()).fileName();
    EXPECT_EQ(seen["arguments"].toStringList().join('|'),
              QString("-noautoexec|-c|mount c \"%1\"|-c|c:|-c|set S_HOST=CASTLE|-c|RAP.EXE > OUT.TXT|-c|exit")
                  .arg(QDir::toNativeSeparators(QDir::temp().absoluteFilePath(folder))));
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
    profile.arguments.prepend("raptor.exe");
    put("user/Raptor/char0001.fil", "another");
    auto staged = stage();
    EXPECT_EQ(contentOf(path("user/Raptor/CHAR0009.FIL")).size(), 136);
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
    stored["version"] = 3;
    EXPECT_TRUE(contains(errorOf([&] { LaunchProfile::fromVariant(stored); }), "version 3"));
    EXPECT_TRUE(contains(errorOf([] { LaunchProfile::fromVariant({}); }), "damaged"));
}

TEST_F(PlayTests, ProfilesOfVersion1OpenAndTheirDosBoxIsMended) {
    put("old.ini", toQByteArray(readFile(ownData("settings-1.ini"))));
    const QVariantList stored = QSettings(path("old.ini"), QSettings::IniFormat).value("playTest/profiles").toList();
    ASSERT_EQ(stored.size(), 3);
    EXPECT_EQ(LaunchProfile::fromVariant(stored[0].toMap()).program, "/opt/raptor/raptor");
    EXPECT_EQ(LaunchProfile::fromVariant(stored[1].toMap()), LaunchProfile::standard(Launcher::DosBox));
    EXPECT_EQ(LaunchProfile::fromVariant(stored[2].toMap()), LaunchProfile::standard(Launcher::Custom));

    QVariantMap own = stored[1].toMap();
    own["arguments"] = QString("run|an.App|-fullscreen|-c|MOUNT C .|-c|c:|-c|{dos_command}").split('|');
    EXPECT_EQ(LaunchProfile::fromVariant(own).arguments.join('|'),
              "run|an.App|-fullscreen|-noautoexec|-c|mount c \"{folder}\"|-c|c:|-c|{dos_command} > OUT.TXT");
    own["version"] = 2;
    EXPECT_EQ(LaunchProfile::fromVariant(own).arguments, own["arguments"].toStringList());
    EXPECT_FALSE(LaunchProfile::fromVariant(own).takesPilotsFromCopy());
}

TEST_F(PlayTests, ThePortBesideTheGameIsOffered) {
    const QString program = path("game/" + QFileInfo(STAND_IN_GAME).fileName().replace("stand_in_game", "raptor"));
    put(program.mid(path("").size()), "a program that writes %s.SG4");
    QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const ProgramOffer offer = offerProgram(path("game"), {4, 1});
    EXPECT_EQ(offer.profile.value_or(profile).program, program);
    EXPECT_TRUE(offer.profile.value_or(profile).isStandard());
    EXPECT_TRUE(offer.text.startsWith("Raptor Enhanced was found"));

    put(program.mid(path("").size()), "another program");
    EXPECT_EQ(offerProgram(path("game"), {1, 1}).profile.value_or(profile).program, program);
    // Unless this machine has Raptor Enhanced, it says where to get it.
    const ProgramOffer forDelta = offerProgram(path("game"), {4, 1});
    EXPECT_NE(forDelta.profile.value_or(profile).program, program);
    EXPECT_EQ(forDelta.sources.size(), forDelta.profile ? 0U : 1U);
}

TEST_F(PlayTests, ThePilotHoldsWhatPlayingInTheEditorGives) {
    using enum Gear;
    test.loadout = {
        .items = {MachineGuns, Megabomb, PhaseShield, Minigun, Megabomb, PhaseShield, AirMissiles, DeathRay},
        .energy = 40,
        .shield = 30,
        .special = AirMissiles,
        .credits = 123};
    const SavedPilot pilot = testPilot(project, test);
    EXPECT_EQ(pilot.possessions,
              (std::vector<Possession>{{0, 1}, {4, 1}, {7, 1}, {11, 2}, {15, 30}, {15, 100, false}, {16, 40}}));
    EXPECT_EQ(pilot.special, 7);
    EXPECT_EQ(pilot.credits, 123U);
    test.loadout.items.assign(30, Minigun);
    EXPECT_EQ(testPilot(project, test).possessions.size(), 20U);
}

TEST(Startable, SaysWhyNot) {
    Project game = startableGame();
    game.append(1, std::array{Item::from({ItemName("MAP5G1_MAP")}, *game.level("MAP1G1_MAP"))});
    const auto reason = [&](const PlayTest& test) { return whyNotStartable(game, test).value_or("none"); };
    EXPECT_EQ(reason({{1, 5}}), "none");
    EXPECT_TRUE(contains(reason({{1, 5}, Difficulty::Training}), "Training ends after wave 4"));
    game.append(1, std::array{Item::from({ItemName("MAP1G4_MAP")}, *game.level("MAP1G1_MAP"))});
    EXPECT_TRUE(contains(reason({{4, 1}}), "wave 2 is missing"));
    EXPECT_TRUE(contains(reason({{1, 10}}), "never plays"));
    EXPECT_TRUE(contains(reason({{2, 1}}), "not in this game"));
    EXPECT_TRUE(contains(whyNotStartable(smallGame(), {}).value_or(""), "like the demo game"));
}

TEST(Startable, TheSharewareIs) {
    REQUIRE_REFERENCE_DATA("shareware");
    EXPECT_EQ(whyNotStartable(readProject(referenceData("shareware")), {{1, 9}}), std::nullopt);
}

} // namespace
} // namespace raptor::test
