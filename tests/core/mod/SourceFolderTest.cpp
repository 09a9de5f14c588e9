#include "core/modding/sources/SourceFolder.h"

#include "core/files/Images.h"
#include "core/format/Text.h"
#include "core/mod/DeltaSector.h"
#include "core/modding/sources/SourceLink.h"
#include "core/project/Labels.h"
#include "core/store/Save.h"
#include "tests/core/mod/Modders.h"
#include "tests/core/store/GameFolderTest.h"

#include <QProcess>
#include <QStandardPaths>

namespace raptor::test {
namespace {

class SourceFolder : public GameFolderTest {
protected:
    SourceFolder() {
        setTypeLabel(edited, addWasp(edited, 50, 10), {"Wespe \"#1\"", "Two\nlines"});
        addPaintedTile(edited, 60, {1, 1});
        giveHits(edited, 0, 77);
        edited.replaceBytes({0, 0}, textToItem("Hi\nthere", base.item(ItemId{0, 0})->bytes()));
    }

    void write(const Project& game) const { writeSourceFolder(sources, base, wholeMod(base, game, {.id = "coast"})); }
    Project read(const QString& path) const {
        Project game = withoutConflict(installMod(base, base, loadModFor(path, base, base)));
        game.setMods({});
        return game;
    }
    void put(const QString& name, std::string_view text) const {
        writeFileAtomically(sources + '/' + name, viewOf(text));
    }
    QString fileLike(const QString& start, const QString& end) const {
        for (const auto& [name, data] : treeOf(sources)) {
            if (toQString(name).startsWith(start) && toQString(name).endsWith(end)) {
                return toQString(name);
            }
        }
        ADD_FAILURE() << "no file like " << start.toStdString();
        return {};
    }
    void git(const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(sources);
        QProcessEnvironment environment;
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        process.setProcessEnvironment(environment);
        process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid"} + arguments);
        ASSERT_TRUE(process.waitForFinished());
        EXPECT_EQ(process.exitCode(), 0) << (process.readAllStandardOutput() + process.readAllStandardError()).data();
    }
    void commit(const Project& game) const {
        write(game);
        git({"add", "-A"});
        git({"commit", "-qm", "Work"});
    }
    /// Leaves the folder with both, merged by git.
    void mergeInGit(const Project& start, const Project& ours, const Project& theirs) const {
        createFolder(sources);
        git({"init", "-q"});
        commit(start);
        git({"checkout", "-qb", "theirs"});
        commit(theirs);
        git({"checkout", "-qb", "ours", "HEAD~"});
        commit(ours);
        git({"merge", "-q", "--no-edit", "theirs"});
    }

    const Project base = smallGame();
    Project edited = base;
    const QString sources = root + QString::fromUtf8("/Küste [src]");
};

#define REQUIRE_GIT()                                                                                                  \
    if (QStandardPaths::findExecutable("git").isEmpty())                                                               \
    GTEST_SKIP() << "needs git"

TEST_F(SourceFolder, GivesBackTheGameAndTheSameBytesAndLeavesForeignFilesAlone) {
    for (const char* name :
         {".git/HEAD", "README.md", "pictures/sketch.png", "maps/MAP1G1_MAP/ideas.txt", "old/a.rap"}) {
        put(name, "<<<<<<< foreign");
    }
    const Tree foreign = treeOf(sources);
    write(edited);
    const Tree once = treeOf(sources);
    EXPECT_EQ(read(sources), edited);
    write(edited);
    EXPECT_EQ(treeOf(sources), once);
    write(base);
    Tree left = treeOf(sources);
    left.erase("mod.rap");
    EXPECT_EQ(left, foreign);
    write(edited);
    EXPECT_EQ(treeOf(sources), once);
}

TEST_F(SourceFolder, TheSampleOfVersion1Builds) {
    EXPECT_EQ(read(QString::fromStdU16String(ownData("sources-1/mod.rap").u16string())), edited);
}

TEST_F(SourceFolder, HoldsNothingOfDeltaSectorOrOfACopiedLevelOrSong) {
    const Project full = readProject(ownData("rapmod/base"));
    Project game = full;
    addDeltaSector(game, full);
    const Project campaign = game;
    game.append(1, std::array{Item::from({ItemName("MAP12G1_MAP")}, *full.level(firstMap))});
    paint(game, "MAP12G1_MAP", {1, 1}, 1);
    paint(game, "MAP2G4_MAP", {1, 1}, 1);
    const ByteView song = full.item("RAP2_MUS")->bytes();
    game.replaceBytes(*game.locate("RAP1_MUS"), {song.begin(), song.end()});
    writeSourceFolder(sources, full, wholeMod(full, game, {.id = "delta"}));
    std::size_t size = 0;
    for (const auto& [name, data] : treeOf(sources)) {
        EXPECT_TRUE(data.empty() || name.ends_with(".rap")) << name;
        size += data.size();
    }
    EXPECT_LT(size, 1000U);

    Project installed = withoutConflict(installMod(full, full, loadModFor(sources, full, full)));
    EXPECT_EQ(differences(game, installed), "");
    paint(installed, "MAP2G4_MAP", {2, 2}, 1);
    const Project removed = withoutConflict(removeMod(full, installed, "delta"));
    EXPECT_EQ(differences(editedCopy(campaign, [](Project& it) { paint(it, "MAP2G4_MAP", {2, 2}, 1); }), removed), "");
}

TEST_F(SourceFolder, TwoPeopleMergeInGitWithoutAConflict) {
    REQUIRE_GIT();
    // Neighbouring rows of an untouched level, equal types, pictures of one name, and groups that start on one row.
    const auto work = [&](int person) {
        Project game = withHits(base, 77);
        paint(game, firstMap, {1, 20 + person}, 1 + person);
        addPaintedTile(game, static_cast<std::uint8_t>(60 + person), {2, 20 + person});
        const TypeRef type = newType(game, 0);
        editLevel(game, firstMap,
                  [&](Level& level) { addActor(level, {.type = type.type, .column = person, .row = 60}); });
        addWasp(game, static_cast<std::uint8_t>(50 + person), 70 + person);
        editType(game, {0, 1}, [&](EnemyType& record) { (person == 0 ? record.hits : record.money) = 99; });
        return game;
    };
    mergeInGit(withHits(base, 77), work(0), work(1));
    const Project both = read(sources);
    const Level& level = *both.level(firstMap);
    EXPECT_EQ(Bank(both, 0).typeCount(), 7);
    EXPECT_EQ(level.actorCount(), base.level(firstMap)->actorCount() + 4);
    EXPECT_TRUE(requireType(both, {0, 1}).hits == 99 && requireType(both, {0, 1}).money == 99);
    for (const int person : {0, 1}) {
        EXPECT_EQ(level.at({1, 20 + person}).tile, 1 + person);
        EXPECT_EQ(Banks(both).tilePicture(level.at({2, 20 + person}))->bytes().back(), 60 + person);
        const std::vector<Actor> actors = level.actors();
        const Actor& wasp = *std::ranges::find(actors, 70 + person, &Actor::row);
        EXPECT_EQ(decodeFrames(both, requireType(both, typeOf(wasp))).at(1).pixels[0], 50 + person);
    }
    for (int type = 3; type < 7; ++type) {
        EXPECT_EQ(rowsOfType(both, type).size(), 1U);
    }

    // Each takes the merge into a game with other numbers, and then writes the same folder.
    std::vector<Tree> trees;
    for (const int person : {0, 1}) {
        Project game = work(person);
        recordMod(game, base, base, wholeMod(base, game, {.id = "coast"}));
        paint(game, secondMap, {0, 0}, 1);
        game = withoutConflict(installMod(base, game, loadModFor(sources, base, game)));
        EXPECT_EQ(Bank(game, 0).typeCount(), 7);
        EXPECT_EQ(game.level(firstMap)->actorCount(), level.actorCount());
        write(game);
        trees.push_back(treeOf(sources + "/enemies"));
        trees.push_back(treeOf(sources + "/tiles"));
    }
    EXPECT_TRUE(trees[0] == trees[2] && trees[1] == trees[3]);
}

TEST_F(SourceFolder, NeighbouringFieldsOfAnAddedTypeMergeInGit) {
    REQUIRE_GIT();
    const auto ours = [](Project& game) {
        giveHits(game, 3, 500);
        moveActorsOf(game, 3, 5);
    };
    const auto theirs = [](Project& game) {
        editType(game, {0, 3}, [](EnemyType& type) { type.money = 9; });
        setTypeLabel(game, {0, 3}, {"Hornet"});
    };
    mergeInGit(edited, editedCopy(edited, ours), editedCopy(edited, theirs));
    EXPECT_EQ(read(sources), editedCopy(editedCopy(edited, ours), theirs));
}

TEST_F(SourceFolder, CrlfAndHandEditsAreReadAndKept) {
    write(edited);
    for (const auto& [name, data] : treeOf(sources)) {
        if (name.ends_with(".rap") || name.ends_with(".txt")) {
            put(toQString(name), "\xEF\xBB\xBF" + toQByteArray(data).replace("\n", "\r\n").toStdString());
        }
    }
    EXPECT_EQ(read(sources), edited);
    const QString picture = sources + '/' + fileLike("tiles/", ".png");
    const Picture tile = decodePicture(solidTile(100));
    writeFileAtomically(picture, encodePng(toImage(tile, gamePalette(base)).convertToFormat(QImage::Format_RGB32)));
    put("enemies/1-000-hits.rap", "  [ enemy 1:0 ]  # tougher\n\n\thits   80");
    put("maps/more.rap",
        "[map map1g1_map]\nrow 9 . 3 . . . . . . .\n[group MAP1G1_MAP ace]\nactor 2 row 9 column 1 hard");
    const Project game = read(sources);
    EXPECT_EQ(requireType(game, {0, 0}).hits, 80);
    EXPECT_EQ(game.level(firstMap)->at({1, 9}).tile, 3);
    EXPECT_EQ(game.level(firstMap)->groups.back().head().gate, gate::hard);
    EXPECT_EQ(gamePalette(base)[Bank(game, 0).tilePicture(8)->bytes().back()].argb(), gamePalette(base)[100].argb());

    const Bytes painted = bytesOf(picture);
    const Bytes main = bytesOf(sources + "/mod.rap");
    write(game);
    EXPECT_TRUE(bytesOf(picture) == painted && bytesOf(sources + "/mod.rap") == main);
    EXPECT_TRUE(QFileInfo::exists(sources + "/maps/MAP1G1_MAP/ace.rap"));
    EXPECT_EQ(read(sources), game);
}

TEST_F(SourceFolder, FaultsGetFileAndLineAndAreNeverWrittenOver) {
    write(edited);
    for (const auto& [text, error] : std::to_array<std::pair<const char*, const char*>>({
             {"[enemy 1]\r\n<<<<<<< HEAD\r\nhits 1\r\n=======\r\nhits 2\r\n>>>>>>> b",
              "line 2: this is a conflict marker"},
             {"[group MAP1G1_MAP a]\n\nactor moth row 1 column 1 easy",
              "line 3: the mod has no enemy type named \"moth\""},
             {"[group MAP1G1_MAP a]\nactor 3 row 1 column 1 easy", "line 2: the game has no enemy type 3 in bank 1"},
             {"[group MAP1G1_MAP a]\nactor 1 row 150 column 1 easy",
              "line 2: \"150\" is not a whole number from 0 to 149"},
             {"[group MAP1G1_MAP 3]", "line 1: \"3\" is not a whole number from 0 to 2"},
             {"[map MAP1G1_MAP]\nrow 5 8 . . . . . . . .", "line 2: the game has no tile 8 in bank 1"},
             {"[map MAP1G1_MAP]\nrow 1 . 2 . . . . . . .", "line 2: this is given already, in "},
             {"[map MAP9G1_MAP]", "line 1: the game has no level"},
             {"[enemy 1]\niname MOTH_PIC", "line 2: neither the game nor the mod has a picture"},
             {"[enemy 1]\nhitz 1", "line 2: a [enemy] section has no \"hitz\""},
             {"[enemy 1]\nname \"open", "line 2: the text has no closing quote"},
             {"[enemy 2]\ndeleted", "line 2: MAP"},
             {"[new-tile 1 a]\nblock \"\" tiles/none.png", "line 2: "},
             {"[new-tile 1 a]\nraw \"\" ../outside.bin", "line 2: \"../outside.bin\" is not a path inside"},
             {"[mod 2]", "line 1: "},
         })) {
        put("maps/z.rap", text);
        const Tree before = treeOf(sources);
        EXPECT_TRUE(contains(errorOf([&] { read(sources); }), std::string("z.rap: ") + error));
        EXPECT_TRUE(contains(errorOf([&] { write(edited); }), std::string("z.rap: ") + error));
        EXPECT_EQ(treeOf(sources), before);
    }
    QFile::remove(sources + "/maps/z.rap");
    const Project other = withHits(base, 5);
    EXPECT_TRUE(
        contains(errorOf([&] { loadModFor(sources, other, other); }), "line 2: \"SPRITE1_ITM\": the mod was made for"));
    EXPECT_TRUE(contains(errorOf([&] { writeSourceFolder(sources, base, wholeMod(base, other, {.id = "b"})); }),
                         "another mod"));
}

TEST_F(SourceFolder, ALinkedGameWritesItAndMergesWhatChangesOutside) {
    Project game = writeLinkedFolder(base, linkToFolder(base, edited, sources, {"Coast"}).project);
    EXPECT_EQ(read(sources), edited);
    EXPECT_EQ(writeLinkedFolder(base, game), game);
    std::ignore = saveGame(openGame(folder), game);
    game = openGame(folder).project;
    EXPECT_FALSE(hasLinkedFolderChanged(game));
    EXPECT_TRUE(linkedPathsToWatch(game).contains(sources + '/' + fileLike("pictures/", ".png")));

    moveActorsOf(game, 3, 5);
    put("enemies/1-000-hits.rap", "<<<<<<< HEAD\n");
    EXPECT_TRUE(hasLinkedFolderChanged(game));
    EXPECT_TRUE(contains(errorOf([&] { writeLinkedFolder(base, game); }), "conflict marker"));
    put("enemies/1-000-hits.rap", "[enemy 0]\nhits 80\n");
    EXPECT_THROW(writeLinkedFolder(base, game), ChangedOutside);
    Project older = game;
    game = writeLinkedFolder(base, withoutConflict(mergeLinkedFolder(base, game)));
    EXPECT_EQ(requireType(read(sources), {0, 0}).hits, 80);
    EXPECT_EQ(rowsOfType(read(sources), 3), std::vector{15});
    adoptLink(older, game);
    EXPECT_FALSE(hasLinkedFolderChanged(older));

    EXPECT_EQ(differences(withoutConflict(linkToFolder(base, base, sources, {})), game), "");
    unlinkFolder(game);
    EXPECT_TRUE(!linkedMod(game) && game.mods().size() == 1);
}

} // namespace
} // namespace raptor::test
