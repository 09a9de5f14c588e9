#include "core/store/Backups.h"
#include "core/store/Recovery.h"
#include "core/store/Save.h"
#include "tests/core/store/GameFolderTest.h"

#include <system_error>

namespace raptor::test {
namespace {

using WayToGame = GameFolderTest;
using PuttingBack = GameFolderTest;
using FullDisk = GameFolderTest;
using StubbornFile = GameFolderTest;

void writeText(const QString& path, std::string_view text) {
    writeFileAtomically(path, viewOf(text));
}

TEST_F(WayToGame, IsItsProgramOrTheFolderAbove) {
    writeText(pathOf("RAP.EXE"), "anything");
    writeText(pathOf("raptor"), "\177ELF");
    writeText(root + "/Launcher.exe", "MZ");
    writeText(root + "/Documentation/manual.txt", "");
    for (const QString& path : {root, root + '/', pathOf("RAP.EXE"), pathOf("raptor"), root + "/Launcher.exe"}) {
        SCOPED_TRACE(path.toStdString());
        EXPECT_EQ(findGameFolder(path), folder);
        EXPECT_EQ(openGame(path).folder, folder);
        EXPECT_TRUE(openGameOrArchive(path).project == smallGame());
    }
    for (const QString& path :
         {root + "/Documentation", root + "/Documentation/manual.txt", pathOf("NONE.EXE"), QString()}) {
        EXPECT_TRUE(findGameFolder(path).isEmpty()) << path.toStdString();
    }
}

TEST_F(WayToGame, IsNeverGuessed) {
    writeArchives(root + "/second", smallGame());
    EXPECT_TRUE(findGameFolder(root).isEmpty());
    EXPECT_TRUE(contains(errorOf([&] { openGame(root); }), "holds 2 games; choose one"));

    const Game game = openGame(folder);
    writeArchives(pathOf("copy"), withHits(smallGame(), 7));
    EXPECT_EQ(findGameFolder(folder), folder);
    QFile::remove(pathOf("FILE0000.GLB"));
    QFile::remove(pathOf("FILE0001.GLB"));
    EXPECT_TRUE(contains(errorOf([&] { reloadGame(game); }), "not a game folder"));
}

TEST_F(PuttingBack, RestoresWhateverWasDeleted) {
    const std::vector<QStringList> losses{{"FILE0000.GLB"},
                                          {"FILE0001.GLB"},
                                          {"FILE0000.GLB", "FILE0001.GLB"},
                                          {"FILE0001.GLB", "editor-names.json"},
                                          {"FILE0000.GLB", "editor-backups"},
                                          {""}};
    for (const QStringList& lost : losses) {
        for (const bool wasSaved : {false, true}) {
            SCOPED_TRACE(lost.join(u' ').toStdString() + (wasSaved ? " after a save" : ""));
            startAfresh();
            Game game = openGame(folder);
            game = wasSaved ? saveGame(game, withName(withHits(game.project, 30), "Gunship")) : game;
            EXPECT_FALSE(hasLostArchives(game));
            std::ranges::for_each(lost, [&](const QString& name) { Disk().remove(pathOf(name)); });
            EXPECT_TRUE(hasLostArchives(game));
            EXPECT_THROW(std::ignore = saveGame(game, game.project), Error);
            const bool keepsOriginals = QFileInfo::exists(pathOf("editor-backups"));

            const Project edited = withHits(game.project, 40);
            const Game saved = saveGameAs(game, edited, folder);
            EXPECT_TRUE(openGame(folder).project == edited);
            EXPECT_TRUE(loadOriginals(saved) == (keepsOriginals ? smallGame() : game.project));
            EXPECT_EQ(saved.notes.size(), lost.front().isEmpty() ? 1U : 0U);
            EXPECT_FALSE(hasChangedOutside(saved));
            EXPECT_NO_THROW(std::ignore = saveGame(saved, withHits(edited, 41)));
        }
    }
}

TEST_F(PuttingBack, AsksIfWhatIsLeftHasChangedToo) {
    const Game game = openGame(folder);
    const Project theirs = withHits(smallGame(), 7);
    writeArchives(folder, theirs);
    QFile::remove(pathOf("FILE0000.GLB"));
    EXPECT_THROW(std::ignore = saveGameAs(game, game.project, folder), FolderHoldsGame);
    std::ignore = saveGameAs(game, game.project, folder, Overwrite::Yes);
    EXPECT_TRUE(openGame(folder).project == smallGame());
    EXPECT_TRUE(*loadBackup(listBackups(folder).at(1)).archive(1) == *theirs.archive(1));
}

TEST_F(PuttingBack, LeavesADamagedArchiveAlone) {
    writeText(pathOf("FILE0002.GLB"), "damaged");
    const Game game = openGame(folder);
    QFile::remove(pathOf("FILE0000.GLB"));
    const Game saved = saveGameAs(game, game.project, folder);
    EXPECT_TRUE(openGame(folder).project == smallGame());
    EXPECT_EQ(bytesOf(pathOf("FILE0002.GLB")).size(), 7U);
    EXPECT_FALSE(hasChangedOutside(saved));
}

TEST_F(StubbornFile, InUseIsWaitedForAndThenBlamedOnTheGame) {
    int refusals = 0;
    const Disk disk([&](DiskStep step, const QString& path) {
        if (step == DiskStep::Rename && path == pathOf("FILE0001.GLB") && refusals-- > 0) {
            throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
        }
    });
    const Game game = openGame(folder);
    const Project edited = withGreeting(withHits(game.project, 40), 'X');
    const Tree before = treeOf(folder);
    refusals = 100;
    EXPECT_TRUE(contains(errorOf([&] { return saveGame(game, edited, disk); }),
                         "FILE0001.GLB: cannot put the file in place: it is in use; close the game"));
    EXPECT_EQ(treeOf(folder), before);
    refusals = 2;
    std::ignore = saveGame(game, edited, disk);
    EXPECT_TRUE(openGame(folder).project == edited);
}

TEST_F(StubbornFile, OfRecoveryFailsNothingAndGoesLater) {
    bool isStuck = true;
    RecoveryFile file(root + "/recovery", Disk([&](DiskStep step, const QString&) {
                          if (step == DiskStep::Remove && isStuck) {
                              throw std::system_error(std::make_error_code(std::errc::read_only_file_system));
                          }
                      }));
    const Project saved = smallGame();
    file.write(folder, saved, withHits(saved, 40));
    EXPECT_NO_THROW(file.clear());
    EXPECT_NO_THROW(file.write(folder, saved, saved));
    EXPECT_TRUE(isPresent(file.path()));
    EXPECT_TRUE(listRecoveries(root + "/recovery").empty());
    isStuck = false;
    file.clear();
    EXPECT_TRUE(treeOf(root + "/recovery").empty());
}

TEST_F(FullDisk, NamesNoTemporaryFileAtAnyStep) {
    const Game game = openGame(folder);
    const Project edited = withName(withGreeting(withHits(game.project, 40), 'X'), "Gunship");
    writeText(pathOf("docs/ORDER.TXT"), "order");
    for (const QString& target : {root + "/new", folder}) {
        int step = 0;
        for (std::string error; error != "no error";) {
            const Disk disk([left = ++step](DiskStep kind, const QString& path) mutable {
                const bool takesSpace =
                    kind == DiskStep::MakeFolder || kind == DiskStep::Create || kind == DiskStep::Write;
                if (takesSpace && --left == 0) {
                    throw DiskError(path, cannotWriteFile, "no space");
                }
            });
            error = errorOf([&] { return saveGameAs(game, edited, target, Overwrite::No, disk); });
            ASSERT_TRUE(error == "no error" ||
                        (error.starts_with(displayPath(target)) && error.ends_with(": no space")))
                << error;
            ASSERT_FALSE(contains(error, ".raptor-") || contains(error, "editor-backups")) << error;
        }
        EXPECT_GT(step, 10);
    }
}

} // namespace
} // namespace raptor::test
