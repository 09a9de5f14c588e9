#include "core/project/Labels.h"
#include "core/store/Recovery.h"
#include "core/store/StoredNames.h"
#include "tests/core/store/GameFolderTest.h"

namespace raptor::test {
namespace {

class Names : public GameFolderTest {
protected:
    Names() {
        setTypeLabel(named, {0, 1}, {"Patrouille 巡逻", "Two\nlines, \"quoted\" <b>\\"});
        setLevelLabel(named, "MAP1G1_MAP", {"Küste"});
    }

    /// What the next open makes of the names after another program has edited the types.
    Game afterOutsideEdit(const std::function<void(std::vector<EnemyType>&)>& edit) const {
        startAfresh();
        writeFileAtomically(file, encodeNames(named));
        Project outside = smallGame();
        editLibrary(outside, 0, [&](SpriteLibrary& library) { edit(library.types); });
        writeArchives(folder, outside);
        return openGame(folder);
    }

    Project named = smallGame();
    QString file = pathOf(namesFileName);
};

TEST_F(Names, AreSavedWithoutAnArchiveAndTheFileGoesWithTheLast) {
    const Disk disk([&](DiskStep, const QString& path) { EXPECT_FALSE(path.startsWith(pathOf("FILE"))); });
    Game game = saveGame(openGame(folder), named, disk);
    EXPECT_TRUE(openGame(folder).project == named && game.project == named && !hasChangedOutside(game));
    EXPECT_TRUE(loadBackup(listBackups(folder).at(0)) == named && loadOriginals(game) == smallGame());
    EXPECT_TRUE(saveGameAs(game, named, root + "/copy").project == named && openGame(root + "/copy").project == named);

    game = saveGame(game, smallGame());
    EXPECT_FALSE(isPresent(file));
    EXPECT_TRUE(toQByteArray(bytesOf(listBackups(folder).at(0).folder + "/manifest.json")).contains("\"version\": 1"));
    std::ignore = saveGameAs(game, smallGame(), root + "/copy", Overwrite::Yes);
    EXPECT_TRUE(openGame(root + "/copy").project == smallGame());
}

TEST_F(Names, Version1IsReadWithABomAndCrlfAndKeepsItsBytes) {
    const QByteArray sample = toQByteArray(readFile(ownData("storage") / "names-1.json"));
    EXPECT_EQ(toQByteArray(encodeNames(named)), sample);
    const QByteArray odd = "\xEF\xBB\xBF" + QByteArray(sample).replace("\n", "\r\n");
    writeFileAtomically(pathOf("EDITOR-NAMES.JSON"), viewOf(odd));
    const Game game = openGame(folder);
    EXPECT_TRUE(game.project == named && game.notes.empty());
    std::ignore = saveGame(game, withHits(named, 40));
    EXPECT_EQ(toQByteArray(bytesOf(pathOf("EDITOR-NAMES.JSON"))), odd);
}

TEST_F(Names, ThatAnotherProgramChangedAreNotWrittenOver) {
    const Game game = saveGame(openGame(folder), named);
    writeFileAtomically(file, encodeNames(withName(named, "Theirs")));
    EXPECT_TRUE(hasChangedOutside(game));
    EXPECT_THROW(std::ignore = saveGame(game, withName(named, "Ours")), ChangedOutside);
    EXPECT_TRUE(reloadGame(game).project == withName(named, "Theirs"));
    writeFileAtomically(file, Bytes{'{'});
    EXPECT_TRUE(reloadGame(game).project == named);
}

TEST_F(Names, ADamagedOrLaterFileIsReportedAndKept) {
    const std::string head = R"({"format": "raptor-editor-names", "version": )";
    for (const auto& [text, cause] :
         {std::pair(head + "1,\n]", "editor-names.json: line 2"),
          {head + "2}", "editor-names.json: it has version 2"},
          {head + R"(1, "names": [{"bank": 5, "index": 0, "name": "A"}]})", "names[0].bank: 5 is outside"}}) {
        startAfresh();
        writeFileAtomically(file, viewOf(std::string_view(text)));
        const Game game = openGame(folder);
        EXPECT_TRUE(contains(game.notes.at(0), cause));
        EXPECT_TRUE(game.damage().empty());
        EXPECT_TRUE(contains(errorOf([&] { return saveGame(game, named); }), cause));
        EXPECT_TRUE(contains(errorOf([&] { return saveGameAs({}, named, folder, Overwrite::Yes); }), cause));
        EXPECT_TRUE(saveGame(game, withHits(smallGame(), 40)).project == withHits(smallGame(), 40));
        EXPECT_EQ(toQByteArray(bytesOf(file)).toStdString(), text);
    }
}

TEST_F(Names, NeverLandOnAnotherEnemy) {
    const Label label = named.label(TypeRef{0, 1});
    Game game = afterOutsideEdit([](auto& types) { types.erase(types.begin()); });
    EXPECT_TRUE(game.project.label(TypeRef{0, 0}) == label && game.project.label(TypeRef{0, 1}).isEmpty());
    EXPECT_TRUE(contains(game.notes.at(0), "renumbered"));

    game = afterOutsideEdit([](auto& types) { types[1].hits = 99; });
    EXPECT_TRUE(game.project.label(TypeRef{0, 1}) == label);
    EXPECT_TRUE(contains(game.notes.at(0), "check that the name still fits"));

    EXPECT_EQ(afterOutsideEdit([](auto& types) { types[1] = types[2]; }).project.labels().size(), 1U);
    // A variant with the same picture takes its place.
    game = afterOutsideEdit([](auto& types) { types = {types[2], types[0]}; });
    EXPECT_EQ(game.project.labels().size(), 1U);
    EXPECT_TRUE(contains(game.notes.at(0), "not shown"));
    // The name waits in the file for its type.
    game = saveGame(game, withName(game.project, "Turret"));
    writeArchives(folder, smallGame());
    EXPECT_TRUE(openGame(folder).project == withName(named, "Turret", 2));
}

TEST_F(Names, AreRecoveredOntoTheirOwnTypes) {
    RecoveryFile(root + "/recovery").write(folder, smallGame(), named);
    const Recovery recovery = listRecoveries(root + "/recovery").at(0);
    EXPECT_EQ(recovery.items.size(), 2U);
    EXPECT_TRUE(loadRecovery(recovery, smallGame()).project == named);

    Project since = smallGame();
    editLibrary(since, 0, [](SpriteLibrary& library) { std::swap(library.types[1], library.types[2]); });
    EXPECT_TRUE(loadRecovery(recovery, since).project.label(TypeRef{0, 2}) == named.label(TypeRef{0, 1}));
    editLibrary(since, 0, [](SpriteLibrary& library) { library.types.pop_back(); });
    EXPECT_EQ(loadRecovery(recovery, since).conflicts.size(), 1U);
}

} // namespace
} // namespace raptor::test
