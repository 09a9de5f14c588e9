#include "core/store/StoredMods.h"

#include "core/merge/Restore.h"
#include "core/store/Backups.h"
#include "core/store/Recovery.h"
#include "core/store/Save.h"
#include "tests/core/mod/Modders.h"
#include "tests/core/store/GameFolderTest.h"

namespace raptor::test {
namespace {

class ListOfMods : public GameFolderTest {
protected:
    const Project base = smallGame();
    const Project modded =
        installMod(base, base, wholeMod(base, withHits(base, 77), {.title = "Küste", .id = "coast"})).project;
    const QString file = pathOf(modsFileName);
};

TEST_F(ListOfMods, IsSavedCopiedBackedUpAndRestored) {
    const Game game = saveGame(openGame(folder), modded);
    EXPECT_TRUE(game.project == modded && openGame(folder).project == modded && !hasChangedOutside(game));
    const Game copy = openGame(saveGameAs(game, modded, root + "/copy").folder);
    EXPECT_EQ(removeMod(loadOriginals(copy), copy.project, "coast").project, base);

    Project project = saveGame(game, base).project;
    EXPECT_FALSE(QFileInfo::exists(file));
    restoreGame(project, loadBackup(listBackups(folder).at(1)));
    EXPECT_EQ(project, modded);
}

TEST_F(ListOfMods, IsSavedWithTheArchivesOrNotAtAll) {
    const Tree before = treeOf(folder);
    const Disk failing([&](DiskStep step, const QString& path) {
        if (step == DiskStep::Rename && path.contains(modsFileName)) {
            throw Error("the disk is full");
        }
    });
    EXPECT_TRUE(
        contains(errorOf([&] { std::ignore = saveGame(openGame(folder), modded, failing); }), "the disk is full"));
    EXPECT_EQ(treeOf(folder), before);
}

TEST_F(ListOfMods, IsRecoveredAndMergedWithOutsideChanges) {
    const Game game = openGame(folder);
    RecoveryFile(root + "/recovery").write(folder, base, modded);
    Project outside = base;
    outside.setMod({"other"});
    std::ignore = saveGame(game, outside);
    EXPECT_TRUE(hasChangedOutside(game));
    EXPECT_THROW(std::ignore = saveGame(game, modded), ChangedOutside);
    const Project merged = withoutConflict(loadRecovery(listRecoveries(root + "/recovery").at(0), outside));
    EXPECT_EQ(merged.mods(), (InstalledMods{outside.mods()[0], modded.mods()[0]}));
}

TEST_F(ListOfMods, ADamagedOneIsReportedAndNeverWrittenOver) {
    writeFileAtomically(file, viewOf(std::string_view("{")));
    const Game game = saveGame(openGame(folder), withHits(base, 5));
    EXPECT_TRUE(contains(game.notes.at(0), "editor-mods.json"));
    EXPECT_TRUE(contains(errorOf([&] { std::ignore = saveGame(game, modded); }), "never written over"));
    EXPECT_EQ(bytesOf(file), Bytes{'{'});
}

TEST_F(ListOfMods, TheSamplesOfItsFormatsLoad) {
    Project project = withHits(base, 77);
    project.setMods(decodeMods(readFile(ownData("storage/mods-1.json"))));
    EXPECT_EQ(project.mods().at(0).title, "Küste");
    EXPECT_EQ(removeMod(base, project, "coast").project, base);
    writeFileAtomically(root + "/recovery/a.recovery", readFile(ownData("storage/mods-3.recovery")));
    EXPECT_EQ(loadRecovery(listRecoveries(root + "/recovery").at(0), base).project, project);
}

} // namespace
} // namespace raptor::test
