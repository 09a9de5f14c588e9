#include "core/edit/ItemEdits.h"
#include "core/merge/Restore.h"
#include "core/merge/UnsavedMerge.h"
#include "tests/core/store/GameFolderTest.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace raptor::test {
namespace {

using Save = GameFolderTest;
using SaveAs = GameFolderTest;
using Backups = GameFolderTest;

TEST_F(Save, WritesOnlyChangedArchivesUnderTheirNames) {
    QFile::rename(pathOf("FILE0001.GLB"), pathOf("file0001.glb"));
    const Game game = openGame(folder);
    const Tree before = treeOf(folder);
    std::ignore = saveGame(game, smallGame());
    EXPECT_EQ(treeOf(folder), before);

    const Game saved = saveGame(game, withHits(game.project, 40));
    EXPECT_EQ(FileStamp::of(pathOf("FILE0000.GLB")), game.files[0].stamp);
    EXPECT_EQ(QDir(folder).entryList(QDir::Files | QDir::Hidden), QStringList({"FILE0000.GLB", "file0001.glb"}));
    EXPECT_TRUE(openGame(folder).project == withHits(smallGame(), 40));
    EXPECT_FALSE(hasChangedOutside(saved));
    EXPECT_EQ(temporaryFilesIn(folder), "");
}

TEST_F(Save, EditSaveUndoSaveGivesTheSharewaresOwnFile) {
    REQUIRE_REFERENCE_DATA("shareware");
    writeArchives(folder, readProject(referenceData("shareware")));
    const Game game = openGame(folder);
    std::ignore = saveGame(saveGame(game, withHits(game.project, 4000)), game.project);
    EXPECT_TRUE(bytesOf(pathOf("FILE0001.GLB")) == readFile(referenceData("shareware/FILE0001.GLB")));
}

#ifndef Q_OS_WIN
TEST_F(Save, KeepsPermissionsAndSymbolicLinks) {
    const QString real = root + "/elsewhere.glb";
    QFile::rename(pathOf("FILE0001.GLB"), real);
    QFile::link(real, pathOf("FILE0001.GLB"));
    QFile::setPermissions(real, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup);
    const QFile::Permissions permissions = QFile::permissions(real);

    const Game game = openGame(pathOf("FILE0001.GLB"));
    const Game saved = saveGame(game, withHits(game.project, 40));
    EXPECT_TRUE(QFileInfo(pathOf("FILE0001.GLB")).isSymbolicLink());
    EXPECT_EQ(bytesOf(real), saved.project.archive(1)->encode());
    EXPECT_EQ(QFile::permissions(real), permissions);
    EXPECT_EQ(temporaryFilesIn(root), "");
}
#endif

TEST_F(Save, NeverOverwritesAnotherEditorAndMergesWithIt) {
    const Game mine = openGame(folder);
    const Game theirs = openGame(folder);
    std::ignore = saveGame(theirs, withGreeting(theirs.project, 'X'));
    const Tree before = treeOf(folder);
    const Project edited = withHits(mine.project, 40);
    EXPECT_TRUE(hasChangedOutside(mine));
    EXPECT_THROW(std::ignore = saveGame(mine, edited), ChangedOutside);
    EXPECT_EQ(treeOf(folder), before);

    const Game fresh = reloadGame(mine);
    EXPECT_EQ(fresh.project.archive(1), mine.project.archive(1));
    std::ignore = saveGame(fresh, mergeProjects(mine.project, edited, fresh.project, Side::Ours).project);
    EXPECT_TRUE(openGame(folder).project == withGreeting(edited, 'X'));
}

TEST_F(Save, NoticesAWriteThatComesWhileItIsSaving) {
    const Game game = openGame(folder);
    const Disk disk([&](DiskStep, const QString& path) {
        if (path == partialPath(pathOf("FILE0001.GLB"))) {
            writeArchives(folder, withHits(smallGame(), 7));
        }
    });
    EXPECT_THROW(std::ignore = saveGame(game, withHits(game.project, 40), disk), ChangedOutside);
    EXPECT_TRUE(openGame(folder).project == withHits(smallGame(), 7));
    EXPECT_EQ(treeOf(folder).size(), 2U);
}

TEST_F(Save, OfSeveralAtOnceExactlyOneSucceeds) {
    const Game game = openGame(folder);
    std::atomic<int> refused = 0;
    std::atomic<int> winner = 0;
    std::vector<std::thread> threads;
    for (int hits = 20; hits < 23; ++hits) {
        threads.emplace_back([&, hits] {
            try {
                winner = saveGame(game, withHits(game.project, hits)).project == game.project ? 0 : hits;
            } catch (const ChangedOutside&) {
                ++refused;
            }
        });
    }
    std::ranges::for_each(threads, &std::thread::join);
    EXPECT_EQ(refused, 2);
    EXPECT_TRUE(openGame(folder).project == withHits(smallGame(), winner));
}

TEST_F(Save, TouchingAFileIsNoChangeButAddingOrRemovingOneIs) {
    const Game game = openGame(folder);
    writeArchives(folder, smallGame());
    EXPECT_FALSE(hasChangedOutside(game));
    QFile::copy(pathOf("FILE0000.GLB"), pathOf("FILE0002.GLB"));
    EXPECT_TRUE(hasChangedOutside(game));
    QDir(folder).removeRecursively();
    EXPECT_TRUE(hasChangedOutside(game));
    EXPECT_TRUE(contains(errorOf([&] { return saveGame(game, withHits(game.project, 1)); }), "gone"));
}

TEST_F(Save, NoticesOneByteAtTheEndOfALargeArchiveAndTheReturnOfAnOldOne) {
    const auto endingIn = [](std::uint8_t last) {
        Bytes data(300'000, 7);
        data.back() = last;
        Project project = smallGame();
        appendItem(project, 1, "LARGE_DAT", data, false);
        return project;
    };
    writeArchives(folder, endingIn(1));
    const Game opened = openGame(folder);
    EXPECT_FALSE(hasChangedOutside(opened));
    writeArchives(folder, endingIn(2));
    EXPECT_TRUE(hasChangedOutside(opened));

    writeArchives(folder, opened.project);
    const Game saved = saveGame(opened, withHits(opened.project, 40));
    writeArchives(folder, opened.project);
    EXPECT_TRUE(hasChangedOutside(saved));
}

TEST_F(Backups, KeepTheOriginalsAndTheLastTenSaves) {
    Game game = openGame(folder);
    for (int hits = 101; hits <= 112; ++hits) {
        game = saveGame(game, withHits(game.project, hits));
    }
    const std::vector<Backup> backups = listBackups(folder);
    ASSERT_EQ(backups.size(), 11U);
    for (int age = 0; age < 10; ++age) {
        EXPECT_EQ(backups[age].kind, BackupKind::Save);
        EXPECT_TRUE(loadBackup(backups[age]) == withHits(smallGame(), 112 - age));
    }
    EXPECT_EQ(backups.back().kind, BackupKind::Original);
    EXPECT_TRUE(backups.back().time.isValid());
    EXPECT_TRUE(loadOriginals(game) == smallGame());

    Project restored = game.project;
    restoreGame(restored, loadBackup(backups.back()));
    game = saveGame(game, restored);
    EXPECT_EQ(bytesOf(pathOf("FILE0001.GLB")), smallGame().archive(1)->encode());
}

TEST_F(Backups, KeepWhatAnotherProgramWroteAndArchivesInstalledLater) {
    Game game = openGame(folder);
    game = saveGame(game, withHits(game.project, 40));
    Project outside = withHits(game.project, 50);
    outside.setArchive(2, Archive({makeItem("NEW", {1})}));
    writeArchives(folder, outside);
    game = reloadGame(game);
    Project edited = withHits(game.project, 60);
    edited.replaceBytes({2, 0}, {2});
    game = saveGame(game, edited);

    const std::vector<Backup> backups = listBackups(folder);
    ASSERT_EQ(backups.size(), 4U);
    EXPECT_EQ(backups[1].kind, BackupKind::Outside);
    EXPECT_TRUE(loadBackup(backups[1]) == outside);
    EXPECT_TRUE(loadOriginals(game) == withHits(outside, 10));
}

TEST_F(Backups, ADamagedOneIsRefusedAndNotPassedOn) {
    Game game = openGame(folder);
    game = saveGame(game, withHits(game.project, 40));
    const Backup first = listBackups(folder).front();
    const Game inside = openGame(first.folder);
    EXPECT_TRUE(contains(errorOf([&] { return saveGame(inside, smallGame()); }), "this is a backup"));

    writeFileAtomically(first.folder + "/FILE0000.GLB", Archive().encode());
    EXPECT_TRUE(contains(errorOf([&] { loadBackup(first); }), "FILE0000.GLB: the backup has been changed"));
    game = saveGame(game, withHits(game.project, 50));
    EXPECT_TRUE(loadBackup(listBackups(folder).front()) == game.project);
}

TEST_F(SaveAs, WritesACompleteGameEvenInsideTheSource) {
    writeFileAtomically(pathOf("RAP.EXE"), Bytes{1});
    writeFileAtomically(pathOf("file0005.glb"), Bytes{2});
    writeFileAtomically(pathOf("docs/ORDER.TXT"), Bytes{3});
    QFile::setPermissions(pathOf("RAP.EXE"), QFile::ReadOwner | QFile::ExeOwner);
    Game game = openGame(folder);
    game = saveGame(game, withHits(game.project, 40));
    std::ignore = saveGameAs(game, game.project, pathOf("mods/first"));

    const Game copy = saveGameAs(game, withHits(game.project, 50), pathOf("mods/second"));
    Tree tree = treeOf(copy.folder);
    EXPECT_EQ(tree["RAP.EXE"], Bytes{1});
    EXPECT_EQ(tree["file0005.glb"], Bytes{2});
    EXPECT_EQ(tree["docs/ORDER.TXT"], Bytes{3});
    EXPECT_FALSE(tree.contains("mods"));
    EXPECT_TRUE(QFile::permissions(copy.folder + "/RAP.EXE").testFlags(QFile::WriteOwner | QFile::ExeOwner));
    EXPECT_TRUE(openGame(copy.folder).project == withHits(smallGame(), 50));
    EXPECT_TRUE(loadOriginals(copy) == smallGame());
    EXPECT_FALSE(hasChangedOutside(copy) || hasChangedOutside(game));
}

TEST_F(SaveAs, WritesNothingToTheSourceAndCopesWithoutIt) {
    const Game game = openGame(folder);
    const Tree before = treeOf(folder);
    std::ignore = saveGameAs(game, withHits(game.project, 40), root + "/copy");
    EXPECT_EQ(treeOf(folder), before);

    QDir(folder).removeRecursively();
    for (const QString& target : {root + "/rescued", folder}) {
        const Game saved = saveGameAs(game, withHits(game.project, 40), target);
        EXPECT_TRUE(openGame(target).project == withHits(smallGame(), 40));
        EXPECT_TRUE(loadOriginals(saved) == smallGame());
    }
    EXPECT_TRUE(loadOriginals(saveGameAs({}, smallGame(), root + "/new")) == smallGame());
}

TEST_F(SaveAs, ReplacesAnotherGameOnlyWhenToldAndKeepsIt) {
    const QString target = root + "/other";
    Project other = withHits(smallGame(), 7);
    other.setArchive(2, Archive({makeItem("MORE", {1})}));
    std::ignore = saveGameAs({}, other, target);
    const Tree before = treeOf(target);
    const Game game = openGame(folder);
    const Project edited = withHits(game.project, 40);
    EXPECT_THROW(std::ignore = saveGameAs(game, edited, target), FolderHoldsGame);
    EXPECT_EQ(treeOf(target), before);

    const Game saved = saveGameAs(game, edited, target, Overwrite::Yes);
    EXPECT_TRUE(openGame(target).project == edited);
    EXPECT_TRUE(loadOriginals(saved) == smallGame());
    EXPECT_TRUE(loadBackup(listBackups(target)[1]) == other);
    EXPECT_TRUE(openGame(target + "/editor-backups/original-replaced-1").project == other);
}

TEST_F(SaveAs, ToTheGamesOwnFolderIsASave) {
    const Game game = openGame(folder);
    std::ignore = saveGameAs(game, withHits(game.project, 40), folder + "/.");
    EXPECT_TRUE(openGame(folder).project == withHits(smallGame(), 40));
    EXPECT_THROW(std::ignore = saveGameAs(game, withHits(game.project, 50), folder, Overwrite::Yes), ChangedOutside);
}

} // namespace
} // namespace raptor::test
