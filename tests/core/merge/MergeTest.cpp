#include "core/merge/Patch.h"
#include "core/merge/UnsavedMerge.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <random>
#include <sstream>

namespace raptor::test {
namespace {

/// "A1 _2" is an item named A that holds '1', then an unnamed one that holds '2'.
Project game(const std::string& text) {
    std::vector<ItemPtr> items;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        items.push_back(makeItem(word[0] == '_' ? "" : word.substr(0, 1), Bytes(word.begin() + 1, word.end())));
    }
    Project project;
    project.setArchive(0, Archive(items));
    return project;
}

std::string textOf(const Project& project) {
    std::string text;
    for (const ItemPtr& item : project.archive(0)->items()) {
        text += text.empty() ? "" : " ";
        text += item->name().empty() ? "_" : item->name();
        text.append(item->bytes().begin(), item->bytes().end());
    }
    return text;
}

/// The result, with a '!' for each conflict.
std::string merged(const char* base, const char* ours, const char* theirs, Side winner = Side::Ours) {
    const MergeResult result = mergeProjects(game(base), game(ours), game(theirs), winner);
    return textOf(result.project) + std::string(result.conflicts.size(), '!');
}

TEST(ItemKey, CountsFromTheNearestName) {
    const Project project = game("_ _ A A _ _ B");
    EXPECT_EQ(keyOf(project, {0, 1}), (ItemKey{0, "", 0, 1}));
    EXPECT_EQ(keyOf(project, {0, 5}), (ItemKey{0, "A", 1, 2}));
    for (int index = 0; index < 7; ++index) {
        EXPECT_EQ(findItem(project, keyOf(project, {0, index})), (ItemId{0, index}));
    }
    EXPECT_EQ(findItem(project, {0, "A", 0, 1}), std::nullopt);
    EXPECT_EQ(findItem(project, {3, "A"}), std::nullopt);
}

TEST(Diff, AnInsertedTileLeavesTheItemsAfterItUnchanged) {
    const std::vector<ItemChange> changes = diffProjects(game("S _1 E M1 X"), game("S _1 _2 E M2"));
    ASSERT_EQ(changes.size(), 3U);
    EXPECT_TRUE(changes[0].key == (ItemKey{0, "S", 0, 2}) && !changes[0].before);
    EXPECT_TRUE(changes[1].beforeId == (ItemId{0, 3}) && changes[1].afterId == (ItemId{0, 4}) && !changes[1].isMoved);
    EXPECT_TRUE(changes[2].key.anchor == "X" && !changes[2].after);
    EXPECT_TRUE(diffProjects(smallGame(), smallGame()).empty());
}

TEST(Diff, FindsRunsThatCameGrewOrWentAmongRepeatedNames) {
    std::vector<ItemKey> keys;
    for (const ItemChange& change : diffProjects(game("A1 B1 _1 A1 _1 _2 C1"), game("A1 A1 _1 _3 _2 N1 C1"))) {
        keys.push_back(change.key);
    }
    const std::vector<ItemKey> expected{{0, "A", 1, 2}, {0, "A", 1, 3}, {0, "N"}, {0, "B"}, {0, "B", 0, 1}};
    EXPECT_EQ(keys, expected);
}

TEST(Diff, EqualItemsCanBeShared) {
    const Project other = game("A1 B1");
    Project project = game("C1 A1 B2");
    shareEqualItems(project, other);
    EXPECT_EQ(project.item("A"), other.item("A"));
    EXPECT_EQ(textOf(project), "C1 A1 B2");
}

TEST(Diff, PatchesRebuildAnyArchiveFromAnyOther) {
    std::mt19937 random(1);
    const auto randomGame = [&] {
        std::string text;
        for (auto count = random() % 9; count > 0; --count) {
            text += {"ABCD__"[random() % 6], "12"[random() % 2], ' '};
        }
        return game(text);
    };
    for (int round = 0; round < 1000; ++round) {
        const Project before = randomGame();
        const Project after = randomGame();
        Project patched = before;
        applyPatches(patched, makePatches(diffProjects(before, after), after));
        ASSERT_EQ(textOf(patched), textOf(after)) << "from " << textOf(before);
    }
}

TEST(Merge, KeepsBothSidesChangesToDifferentItems) {
    EXPECT_EQ(merged("A1 B1 C1", "A2 B1 C2", "A1 B2 C2"), "A2 B2 C2");
    EXPECT_EQ(merged("S _1 E M1", "S _1 _2 E M1", "S _3 E M2"), "S _3 _2 E M2");
    EXPECT_EQ(merged("A B C", "A C", "A B C2"), "A C2");
    EXPECT_EQ(merged("A B C", "A1 B C", "C A B"), "C A1 B");
}

TEST(Merge, TheWinnerGetsTheConflicts) {
    EXPECT_EQ(merged("A1 B1", "A2 B2", "A3 B1", Side::Ours), "A2 B2!");
    EXPECT_EQ(merged("A1 B1", "A2 B2", "A3 B1", Side::Theirs), "A3 B2!");
    EXPECT_EQ(merged("A B1 C", "A B2 C", "A C", Side::Ours), "A B2 C!");
    EXPECT_EQ(merged("A B1 C", "A B2 C", "A C", Side::Theirs), "A C!");
}

TEST(Merge, NeverSplitsFramesOrRenumbersTiles) {
    EXPECT_EQ(merged("A", "A M1 N2", "A W1 W2"), "A W1 W2 M1 N2");
    EXPECT_EQ(merged("A1", "A1 A2 M", "A1 W"), "A1 A2 W M");
    EXPECT_EQ(merged("S _1 E", "S _1 _2 E", "S _1 _3 _4 E"), "S _1 _2 E!");
    EXPECT_EQ(merged("S _1 _2 E", "S _1 E", "S _1 _2 _3 E", Side::Theirs), "S _1 _2 _3 E!");
    EXPECT_EQ(merged("S _1 _2 E", "S _1 _2 _3 E", "S _1 E"), "S _1 _2 _3 E!");
}

TEST(Merge, AnArchiveLostOutsideIsKeptWholeOrNotAtAll) {
    const MergeResult ours = mergeProjects(game("A1 B1"), game("A2 B1"), Project(), Side::Ours);
    EXPECT_EQ(textOf(ours.project), "A2 B1");
    EXPECT_EQ(ours.conflicts.size(), 1U);
    EXPECT_EQ(mergeProjects(game("A1 B1"), game("A2 B1"), Project(), Side::Theirs).project.archive(0), nullptr);
}

TEST(Merge, UndoNeverTakesBackTheirChanges) {
    // B was edited before the last save, and A after it.
    std::vector history{game("A1 B0 C1"), game("A1 B1 C1"), game("A2 B1 C1")};
    history.push_back(history.back());
    const auto rebased = rebaseHistory(history, history[1], history[2], game("A3 B3 C3"), Side::Ours);
    EXPECT_EQ(textOf(rebased[0]), "A3 B3 C3");
    EXPECT_EQ(textOf(rebased[1]), "A3 B3 C3");
    EXPECT_EQ(textOf(rebased[2]), "A2 B3 C3");
    EXPECT_EQ(rebased[3].archive(0), rebased[2].archive(0));
}

} // namespace
} // namespace raptor::test
