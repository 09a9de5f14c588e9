#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/TileEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/edit/Usage.h"
#include "core/exchange/mods/ModSummary.h"
#include "tests/core/mod/ModGames.h"

namespace raptor::test {
namespace {

using Edit = std::function<void(Project&)>;

/// Our edits, with a mod of theirs on top.
struct Stack {
    Stack(const Edit& ourEdit, const Edit& theirEdit)
        : ours(editedCopy(base, ourEdit)), mod(modBetween(base, editedCopy(base, theirEdit))),
          result(applyMod(base, ours, mod)) {}

    Project withModWinning(int conflict) const {
        return applyMod(base, ours, mod, {result.conflicts.at(conflict).id}).project;
    }

    Project base = smallGame();
    Project ours;
    Mod mod;
    MergeResult result;
};

void setHits(Project& game, int type, int hits) {
    editType(game, {0, type}, [&](EnemyType& record) { record.hits = hits; });
}

void moveHead(Project& game, int group, CellOffset offset) {
    editLevel(game, firstMap, [&](Level& level) { moveActors(level, {level.groups[group].head().id}, offset); });
}

void place(Project& game, int type, int row) {
    editLevel(game, firstMap, [&](Level& level) { addActor(level, {.type = type, .row = row}); });
}

void removeType(Project& game, int type) {
    replaceType(game, {0, type}, {0, 0});
    deleteType(game, {0, type});
}

/// A new enemy and a new tile, all in one colour, on the row of that number.
Edit newArt(std::uint8_t colour) {
    return [colour](Project& game) {
        const Picture frame = decodePicture(solidSprite(8, 8, colour));
        place(game, newType(game, 0, addGraphic(game, 0, "WASP", std::array{frame, frame}).text()).type, colour);
        const int tile = addTiles(game, 0, std::array{decodePicture(solidTile(colour)), decodePicture(solidTile(1))});
        makeDestructible(game, Cell::of(tile, 0), tile + 1);
        paint(game, firstMap, {0, colour}, tile);
    };
}

TEST(Stacking, DifferentCellsGroupsAndFieldsMergeAndIdsStay) {
    const Edit ours = [](Project& game) {
        paint(game, firstMap, {1, 1}, 1);
        moveHead(game, 0, {1, 0});
        setHits(game, 0, 77);
    };
    const Edit theirs = [](Project& game) {
        paint(game, firstMap, {2, 1}, 2);
        moveHead(game, 2, {1, -5});
        place(game, 1, 135);
        editType(game, {0, 0}, [](EnemyType& type) { type.money = 5; });
    };
    const Stack stack(ours, theirs);
    EXPECT_TRUE(stack.result.conflicts.empty());
    EXPECT_EQ(stack.result.project, editedCopy(stack.ours, theirs));
    const Level& level = *stack.result.project.level(firstMap);
    EXPECT_EQ(level.groups[1], stack.ours.level(firstMap)->groups[0]);
    EXPECT_EQ(level.groups[2], stack.ours.level(firstMap)->groups[1]);
    EXPECT_EQ(countOf(allActors(level)), level.actorCount());
}

TEST(Stacking, EachConflictIsListedAndDecidedByItself) {
    const auto edits = [](int value) -> Edit {
        return [value](Project& game) {
            game.replaceBytes(*game.find("HELLO_TXT"), {static_cast<std::uint8_t>(value)});
            setHits(game, 1, value + 50);
            paint(game, firstMap, {3, 7}, value);
            moveHead(game, 0, {0, -40 * value});
        };
    };
    const Stack stack(edits(1), edits(2));
    EXPECT_EQ(stack.result.project, stack.ours);
    std::vector<std::string> texts;
    std::set<std::string> all;
    for (const MergeConflict& conflict : stack.result.conflicts) {
        texts.push_back(conflict.text);
        all.insert(conflict.id);
    }
    ASSERT_EQ(all.size(), 4U);
    for (const char* part : {"HELLO_TXT: changed differently", "Hit points: 51 here, 52 in the mod",
                             "(MAP1G1_MAP): row 7, column 3", "the spawn group at row 130"}) {
        EXPECT_TRUE(contains(linesOf(texts), part));
    }
    EXPECT_EQ(applyMod(stack.base, stack.ours, stack.mod, all).project, editedCopy(stack.base, edits(2)));
    EXPECT_EQ(describeDifferences(stack.ours, stack.withModWinning(1)).size(), 1U);
}

TEST(Stacking, AGroupDeletedOnOneSideAndChangedOnTheOtherConflicts) {
    const Edit erase = [](Project& game) {
        editLevel(game, firstMap, [](Level& level) { level.groups.erase(level.groups.begin()); });
    };
    const Stack stack(erase, [](Project& game) { moveHead(game, 0, {1, 0}); });
    ASSERT_EQ(stack.result.conflicts.size(), 1U);
    EXPECT_TRUE(contains(stack.result.conflicts[0].text, "deleted here, but changed in the mod"));
    EXPECT_EQ(stack.withModWinning(0).level(firstMap)->groups.size(), 3U);
    EXPECT_TRUE(Stack(erase, erase).result.conflicts.empty());
}

TEST(Stacking, NewPicturesTypesAndTilesOfBothSidesKeepTheirMeaning) {
    const Stack stack(newArt(60), newArt(70));
    EXPECT_TRUE(stack.result.conflicts.empty());
    EXPECT_EQ(stack.result.notes.size(), 3U);
    const Project& game = stack.result.project;
    const Banks banks(game);
    const Level& level = *game.level(firstMap);
    for (const int colour : {60, 70}) {
        const Actor& actor = std::ranges::find(level.groups, colour, &SpawnGroup::headRow)->head();
        const std::vector<Picture> frames = decodeFrames(game, *banks.type(typeOf(actor)));
        ASSERT_EQ(frames.size(), 2U);
        EXPECT_EQ(frames[1].pixels[0], colour);
        const Cell cell = level.at({0, colour});
        EXPECT_EQ(banks.tilePicture(cell)->bytes().back(), colour);
        EXPECT_EQ(banks.tilePicture(Cell::of(banks.tileRecord(cell)->linkflat, 0))->bytes().back(), 1);
    }
    const MergeResult again = applyMod(stack.base, game, stack.mod);
    EXPECT_EQ(again.project, game);
    EXPECT_TRUE(again.conflicts.empty());
}

TEST(Stacking, ADeletedTypeRenumbersTheOtherSidesWork) {
    const Edit erase = [](Project& game) { removeType(game, 1); };
    const Edit useLater = [](Project& game) {
        setHits(game, 2, 99);
        place(game, 2, 60);
    };
    const Project expected = editedCopy(editedCopy(smallGame(), useLater), erase);
    for (const Stack& stack : {Stack(erase, useLater), Stack(useLater, erase)}) {
        EXPECT_TRUE(stack.result.conflicts.empty());
        EXPECT_EQ(stack.result.project, expected);
    }
}

TEST(Stacking, DeletingATypeThatTheOtherSideUsesConflicts) {
    const Stack stack([](Project& game) { place(game, 1, 60); }, [](Project& game) { removeType(game, 1); });
    ASSERT_EQ(stack.result.conflicts.size(), 1U);
    EXPECT_TRUE(contains(stack.result.conflicts[0].text, "used here, but deleted in the mod"));
    EXPECT_EQ(Bank(stack.result.project, 0).typeCount(), 3);
    EXPECT_EQ(stack.withModWinning(0), editedCopy(stack.base, [](Project& game) { removeType(game, 1); }));
}

TEST(Stacking, AModsNewTypeInThePlaceOfADeletedOneIsNotAddedAgain) {
    const Stack stack([](Project& game) { removeType(game, 2); },
                      [](Project& game) { setHits(game, duplicateType(game, {0, 2}).type, 7); });
    EXPECT_EQ(Bank(stack.result.project, 0).typeCount(), 3);
    EXPECT_EQ(applyMod(stack.base, stack.result.project, stack.mod).project, stack.result.project);
}

TEST(Stacking, AModMayBuildOnAnother) {
    const Project first = editedCopy(smallGame(), [](Project& game) { paint(game, firstMap, {0, 0}, 1); });
    const Project second = editedCopy(first, [](Project& game) { paint(game, firstMap, {0, 0}, 2); });
    EXPECT_EQ(applyMod(smallGame(), first, modBetween(first, second)).project, second);
}

TEST(Choosing, ChangesNeedWhatTheyReferToAndSayWhatARapmodCannotHold) {
    const Project base = smallGame();
    const ModDraft draft(base, editedCopy(base, newArt(60)), modFileFormat);
    const auto numberOf = [&](std::string_view part) {
        const auto found =
            std::ranges::find_if(draft.changes(), [&](auto& change) { return bool(contains(change.text, part)); });
        return static_cast<int>(found - draft.changes().begin());
    };
    ASSERT_EQ(draft.changes().size(), 4U);
    EXPECT_EQ(draft.completed({numberOf("wave 1")}), draft.all());
    EXPECT_TRUE(contains(errorOf([&] { draft.make({numberOf("enemy type 3")}); }), "needs \"WASP_PIC: added"));
    EXPECT_TRUE(contains(draft.changes().at(numberOf("tile 8")).limitation, "cannot add"));
    EXPECT_EQ(draft.fittingRapmod(), draft.completed({numberOf("enemy type 3")}));
    EXPECT_FALSE(draft.make(draft.fittingRapmod()).isExtended);
    EXPECT_TRUE(draft.make(draft.all()).isExtended);
}

TEST(Choosing, LeavingOutANewTypeRenumbersTheLaterOnes) {
    const Project base = smallGame();
    const ModDraft draft(base,
                         editedCopy(base,
                                    [](Project& game) {
                                        duplicateType(game, {0, 0});
                                        place(game, duplicateType(game, {0, 2}).type, 60);
                                    }),
                         modFileFormat);
    const Project game = applyMod(base, base, draft.make(draft.completed({countOf(draft.changes()) - 1}))).project;
    EXPECT_EQ(game, editedCopy(base, [](Project& other) { place(other, duplicateType(other, {0, 2}).type, 60); }));
}

} // namespace
} // namespace raptor::test
