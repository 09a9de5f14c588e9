#include "core/project/Labels.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/LevelEdits.h"
#include "core/edit/MirroredType.h"
#include "core/edit/TypeEdits.h"
#include "core/edit/Usage.h"
#include "core/exchange/ItemExchange.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/merge/Restore.h"
#include "core/merge/UnsavedMerge.h"
#include "tests/core/mod/ModGames.h"

namespace raptor::test {
namespace {

/// The names of a bank's types, each with a comma after it.
std::string typeNames(const Project& game, int bank = 0) {
    const Banks banks(game);
    std::string names;
    for (int type = 0; type < banks.at(bank)->typeCount(); ++type) {
        names += banks.label({bank, type}).name + ',';
    }
    return names;
}

void addNamedType(Project& game, const std::string& name, int hits) {
    const TypeRef added = duplicateType(game, {0, 2});
    editType(game, added, [&](EnemyType& type) { type.hits = hits; });
    setTypeLabel(game, added, {name});
}

/// Types 3 and 4 are named, and no actor has them.
Project namedGame() {
    Project game = smallGame();
    addNamedType(game, "Three", 3);
    addNamedType(game, "Four", 4);
    setLevelLabel(game, firstMap, {"Coast", "Calm"});
    return game;
}

TEST(UserNames, ArePartOfTheValue) {
    Project game = smallGame();
    setLevelLabel(game, "map1g1_map", {"Coast"});
    EXPECT_TRUE(game != smallGame() && diffProjects(smallGame(), game).empty());
    EXPECT_EQ(diffLabels(smallGame(), game).size(), 1U);
    setLevelLabel(game, firstMap, {});
    EXPECT_TRUE(game == smallGame());
    EXPECT_THROW(setTypeLabel(game, {0, 3}, {"None"}), Error);
    EXPECT_THROW(setLevelLabel(game, "MAP3G1_MAP", {"None"}), Error);
}

TEST(UserNames, FollowTypes) {
    Project game = namedGame();
    deleteType(game, {0, 3});
    setTypeLabel(game, {0, 0}, {"Scout"});
    duplicateType(game, {0, 3});
    findOrAddMirroredType(game, {0, 0});
    makeVariant(game, {0, 0}, firstMap, actorsOfType(*game.level(firstMap), {0, 0}));
    EXPECT_EQ(typeNames(game), "Scout,,,Four,Four (copy),Scout (mirrored),Scout (variant),");
    game.append(1, std::vector{Item::from({ItemName("SPRITE2_ITM")}, SpriteLibrary())});
    copyTypeToBank(game, {0, 3}, 1);
    EXPECT_EQ(typeNames(game, 1), "Four,");
}

TEST(UserNames, FollowTheRecordsOfAnImportedBank) {
    Project game = namedGame();
    SpriteLibrary library = requireLibrary(game, 0);
    library.types.erase(library.types.begin() + 1);
    library.types[2].money = 7;
    importItemData(game, *game.locate("SPRITE1_ITM"), FileFormat::Bin, encodeSpriteLibrary(library));
    EXPECT_EQ(typeNames(game), ",,Three,Four,");
}

TEST(UserNames, FollowLevels) {
    Project game = namedGame();
    swapLevels(game, {1, 1}, {1, 2});
    copyLevel(game, {1, 2}, {1, 3});
    EXPECT_TRUE(levelLabel(game, firstMap).isEmpty() && levelLabel(game, secondMap).name == "Coast");
    EXPECT_TRUE((levelLabel(game, "MAP3G1_MAP") == Label{"Coast (copy)", "Calm"}));
    newLevel(game, {1, 2}, {});
    EXPECT_TRUE(levelLabel(game, secondMap).isEmpty());
}

TEST(UserNames, FollowAMergeThatRenumbers) {
    Project ours = namedGame();
    Project theirs = namedGame();
    setTypeLabel(ours, {0, 4}, {"Vier"});
    addNamedType(ours, "Ours", 5);
    setLevelLabel(ours, firstMap, {"Shore", "Calm"});
    deleteType(theirs, {0, 3});
    duplicateType(theirs, {0, 1});
    setTypeLabel(theirs, {0, 4}, {"Theirs"});
    editType(theirs, {0, 4}, [](EnemyType& type) { type.money = 1; });
    setLevelLabel(theirs, firstMap, {"Coast", "Wild"});
    const MergeResult result = mergeProjects(namedGame(), ours, theirs, Side::Ours);
    EXPECT_TRUE(result.conflicts.empty());
    EXPECT_EQ(typeNames(result.project), ",,,Vier,Theirs,Ours,");
    EXPECT_TRUE((levelLabel(result.project, firstMap) == Label{"Shore", "Wild"}));
}

TEST(UserNames, ConflictAndWordConflicts) {
    const auto edited = [](const std::string& name, int value) {
        Project game = namedGame();
        setTypeLabel(game, {0, 3}, {name});
        editType(game, {0, 4}, [&](EnemyType& type) { type.money = value; });
        paint(game, firstMap, {1, 1}, value);
        return game;
    };
    for (const Side winner : {Side::Ours, Side::Theirs}) {
        const MergeResult result = mergeProjects(namedGame(), edited("A", 1), edited("B", 2), winner);
        EXPECT_TRUE(result.project == (winner == Side::Ours ? edited("A", 1) : edited("B", 2)));
        ASSERT_EQ(result.conflicts.size(), 3U);
        EXPECT_TRUE(contains(result.conflicts[0].text, "enemy type 4 \"Four\""));
        EXPECT_TRUE(contains(result.conflicts[1].text, "wave 1 \"Coast\""));
        EXPECT_TRUE(contains(result.conflicts[2].text, "name: \"B\" on the disk, \"A\" in your work"));
    }
}

TEST(UserNames, AreListedAndRevertedOneByOne) {
    Project game = namedGame();
    deleteType(game, {0, 4});
    paint(game, firstMap, {1, 1}, 2);
    setLevelLabel(game, firstMap, {"Two\nlines\x1B"});
    EXPECT_EQ(linesOf(describeDifferences(namedGame(), game)),
              "enemy type 4 \"Four\" of bank 1: deleted\n"
              "Bravo Sector, wave 1 \"Two lines \": 1 cell changed\n"
              "Bravo Sector, wave 1 \"Coast\": renamed \"Two lines \", note removed\n");
    EXPECT_TRUE(editedCopy(game, [](Project& copy) { restoreGame(copy, namedGame()); }) == namedGame());
}

TEST(UserNames, TravelInExtendedMods) {
    Project edited = namedGame();
    deleteType(edited, {0, 3});
    setLevelLabel(edited, firstMap, {});
    setTypeLabel(edited, {0, 3}, {"Vier", "Notiz"});
    EXPECT_TRUE(applyMod(namedGame(), namedGame(), modBetween(namedGame(), edited)).project == edited);

    const Project host = editedCopy(smallGame(), [](Project& game) { addNamedType(game, "Host", 9); });
    const Mod mod = modBetween(smallGame(), namedGame());
    EXPECT_TRUE(contains(writeMod(mod), "\"version\": 2"));
    EXPECT_EQ(typeNames(applyMod(smallGame(), host, mod).project), ",,,Host,Three,Four,");

    // The name of type 4 brings its type, which is renumbered.
    const ModDraft draft(smallGame(), namedGame(), modFileFormat);
    EXPECT_EQ(typeNames(applyMod(smallGame(), smallGame(), draft.make(draft.completed({3}))).project), ",,,Four,");
    EXPECT_FALSE(draft.make(draft.fittingRapmod()).isExtended);
}

TEST(UserNames, TheSecondVersionOfTheExtendedFormStaysReadable) {
    const Mod mod = readMod(readFile(ownData("extended-2.rapmodx")));
    const Project game = applyMod(smallGame(), smallGame(), mod).project;
    EXPECT_EQ(typeNames(game), ",Patrol,,");
    EXPECT_TRUE((levelLabel(game, firstMap) == Label{"Küste", "Calm at first"}));
    EXPECT_THROW(applyMod(namedGame(), namedGame(), mod), Error);
}

} // namespace
} // namespace raptor::test
