#include "core/store/Recovery.h"

#include "core/project/Edits.h"
#include "core/store/RecoveryFormat.h"
#include "tests/core/store/GameFolderTest.h"

#include <csignal>

namespace raptor::test {
namespace {

/// Changes, inserts and appends items.
Project unsavedWork(Project project) {
    project = withHits(project, 40);
    project.insert(project.locate("ENDG1TILES").value(), std::vector{makeItem("", {8})});
    project.append(1, std::vector{makeItem("MOTH_PIC", {1}), makeItem("MOTH_PIC", {2}, 1)});
    return project;
}

class Recover : public GameFolderTest {
protected:
    Recovery leaveBehind(const Project& edited) const {
        RecoveryFile(directory).write(folder, smallGame(), edited);
        return listRecoveries(directory).at(0);
    }

    QString directory = root + "/data/recovery";
};

TEST_F(Recover, GivesBackTheWorkFromChangedItemsOnly) {
    const Recovery recovery = leaveBehind(unsavedWork(smallGame()));
    EXPECT_EQ(recovery.gameFolder, folder);
    EXPECT_EQ(recovery.items.size(), 4U);
    EXPECT_LT(QFileInfo(recovery.path).size(), 2500);
    const MergeResult result = loadRecovery(recovery, smallGame());
    EXPECT_TRUE(result.project == unsavedWork(smallGame()) && result.conflicts.empty());

    const MergeResult again = loadRecovery(recovery, result.project);
    EXPECT_TRUE(again.project == result.project && again.conflicts.empty());
    discardRecovery(recovery);
    EXPECT_EQ(treeOf(directory), Tree());
}

TEST_F(Recover, ARunningEditorsFileIsNotOfferedHoweverOld) {
    RecoveryFile file(directory);
    file.write(folder, smallGame(), withHits(smallGame(), 40));
    std::filesystem::last_write_time(QFileInfo(file.path() + ".lock").filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now() - std::chrono::hours(48));
    EXPECT_TRUE(listRecoveries(directory).empty());
    EXPECT_TRUE(QFile::exists(file.path()));
    file.write(folder, smallGame(), smallGame());
    EXPECT_EQ(treeOf(directory), Tree());
}

#ifndef Q_OS_WIN
TEST_F(Recover, AKilledEditorGetsItsEditsBack) {
    const auto editAndDie = [&] {
        RecoveryFile file(directory);
        file.write(folder, smallGame(), unsavedWork(smallGame()));
        raise(SIGKILL);
    };
    EXPECT_EXIT(editAndDie(), testing::KilledBySignal(SIGKILL), "");
    const Recovery recovery = listRecoveries(directory).at(0);
    EXPECT_TRUE(loadRecovery(recovery, openGame(recovery.gameFolder).project).project == unsavedWork(smallGame()));
}
#endif

TEST_F(Recover, OntoAGameThatHasChangedKeepsBothAndReportsConflicts) {
    const Recovery recovery = leaveBehind(unsavedWork(smallGame()));
    Project since = withGreeting(withHits(smallGame(), 7), 'X');
    since.append(1, std::vector{makeItem("WASP_PIC", {3})});

    const MergeResult ours = loadRecovery(recovery, since, Side::Ours);
    ASSERT_EQ(ours.conflicts.size(), 1U);
    EXPECT_EQ(ours.conflicts[0].key, (ItemKey{1, "SPRITE1_ITM"}));
    EXPECT_TRUE(ours.project == unsavedWork(since));
    EXPECT_TRUE(loadRecovery(recovery, since, Side::Theirs).project == withHits(unsavedWork(since), 7));
}

TEST_F(Recover, MergesByFieldWhenABackupHasTheGameThatTheWorkStartedFrom) {
    const Recovery recovery = leaveBehind(withHits(smallGame(), 40));
    Project since = smallGame();
    editType(since, {0, 0}, [](EnemyType& type) { type.money = 12345; });
    EXPECT_EQ(loadRecovery(recovery, since).conflicts.size(), 1U);

    std::ignore = saveGame(openGame(folder), since);
    const MergeResult result = loadRecovery(recovery, since);
    EXPECT_TRUE(result.project == withHits(since, 40) && result.conflicts.empty());
}

TEST_F(Recover, NeverRenumbersATileThatWasAddedSince) {
    const ItemId end = smallGame().locate("ENDG1TILES").value();
    Archive shorter = *smallGame().archive(1);
    shorter.remove(end.index - 2, 2);
    Project edited = smallGame();
    edited.setArchive(1, shorter);
    const Recovery recovery = leaveBehind(edited);
    EXPECT_TRUE(loadRecovery(recovery, smallGame()).project == edited);

    Project since = smallGame();
    since.insert(end, std::vector{makeItem("", {8})});
    const MergeResult result = loadRecovery(recovery, since);
    EXPECT_TRUE(result.project == since);
    EXPECT_EQ(result.conflicts.size(), 2U);
}

TEST_F(Recover, ADamagedFileIsReportedAndKept) {
    const Recovery recovery = leaveBehind(unsavedWork(smallGame()));
    Bytes data = bytesOf(recovery.path);
    for (std::size_t size = 0; size < data.size(); size += 7) {
        EXPECT_THROW(decodeUnsavedWork(ByteView(data).first(size)), Error);
    }
    data[16] = 4;
    writeFileAtomically(recovery.path, data);
    EXPECT_TRUE(contains(listRecoveries(directory).at(0).damage, "version 4, from a later release"));
    EXPECT_EQ(bytesOf(recovery.path), data);
}

class StoredFormats : public GameFolderTest {
protected:
    QString copyOf(const char* fixture) const {
        const QString copy = root + "/copy";
        std::filesystem::copy(ownData("storage") / fixture, QFileInfo(copy).filesystemFilePath(),
                              std::filesystem::copy_options::recursive);
        return copy;
    }

    /// Each fixture is about a game of these two archives.
    static Project tinyGame(std::uint8_t first, std::uint8_t second) {
        Project project;
        project.setArchive(0, Archive({makeItem("FIRST", {first})}));
        project.setArchive(1, Archive({makeItem("SECOND", {second}, 1)}));
        return project;
    }
};

TEST_F(StoredFormats, JournalAndBackupsOfVersion1) {
    const Game game = openGame(copyOf("interrupted-save-v1"));
    EXPECT_EQ(game.notes, std::vector<std::string>{"The last save was interrupted, and has now been finished."});
    EXPECT_TRUE(game.project == tinyGame(3, 4));
    EXPECT_TRUE(loadOriginals(game) == tinyGame(1, 2));
    const Backup save = listBackups(game.folder).at(0);
    EXPECT_TRUE(save.kind == BackupKind::Save && save.time.isValid() && loadBackup(save) == tinyGame(3, 4));
}

TEST_F(StoredFormats, JournalBackupsAndRecoveryOfVersion2) {
    const Game game = openGame(copyOf("interrupted-save-v2"));
    EXPECT_EQ(game.notes, std::vector<std::string>{"The last save was interrupted, and has now been finished."});
    const Labels labels{{MapSlot{1, 1}, {"Küste"}}};
    EXPECT_TRUE(game.project.labels() == labels && loadBackup(listBackups(game.folder).at(0)) == game.project);
    EXPECT_TRUE(loadOriginals(game).labels().empty());

    const Recovery recovery = listRecoveries(game.folder + "/recovery").at(0);
    EXPECT_EQ(loadRecovery(recovery, game.project).project.label(MapSlot{1, 1}).name, "Coast");
}

TEST_F(StoredFormats, RecoveryOfVersion1) {
    const Recovery recovery = listRecoveries(copyOf("recovery-v1")).at(0);
    EXPECT_EQ(recovery.gameFolder, "/games/raptor");
    Project expected = tinyGame(3, 2);
    expected.append(1, std::vector{makeItem("", {5}), makeItem("THIRD", {6})});
    const MergeResult result = loadRecovery(recovery, tinyGame(1, 2));
    EXPECT_TRUE(result.project == expected && result.conflicts.empty());
}

} // namespace
} // namespace raptor::test
