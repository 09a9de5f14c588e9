#include "core/modding/ExportPlan.h"
#include "tests/core/mod/Modders.h"

namespace raptor::test {
namespace {

using GameEdit = std::function<void(Project&)>;

/// The mod adds a wasp, a tile and hit points. So has the user, earlier, which gives the mod's other numbers and names.
class Installed : public testing::Test {
protected:
    static constexpr int authorsWasp = 3;
    static constexpr int wasp = 4;
    static constexpr int tile = 9;

    Installed() {
        addWasp(first, 50, 10);
        addPaintedTile(first, 60, {1, 1});
        giveHits(first, 0, 77);
        addWasp(own, 51, 40);
        addPaintedTile(own, 61, {2, 2});
        game = withoutConflict(installMod(base, own, version(first, "1")));
    }

    Mod version(const Project& edited, const std::string& number, const std::string& id = "coast") const {
        return modBetween(base, edited, {.title = "Coast", .id = id, .version = number});
    }
    MergeResult upgraded(const GameEdit& edit, const ModWins& wins = {}) const {
        return installMod(base, game, version(editedCopy(first, edit), "2"), wins);
    }
    /// The author's edit must do to the game what the user's would have done.
    void expectUpgrade(const GameEdit& authors, const GameEdit& users) const {
        const Project result = withoutConflict(upgraded(authors));
        EXPECT_EQ(differences(editedCopy(game, users), result), "");
        EXPECT_NE(differences(game, result), "");
        ASSERT_EQ(result.mods().size(), 1U);
        EXPECT_EQ(result.mods()[0].version, "2");
    }
    static void repaint(Project& edited, int type) {
        std::vector<Picture> frames = decodeFrames(edited, requireType(edited, {0, type}));
        frames[1].set(0, 0, 99);
        replaceGraphic(edited, {0, type}, frames, GraphicScope::Shared);
    }

    const Project base = smallGame();
    Project first = base;
    Project own = base;
    Project game;
};

TEST_F(Installed, ANewVersionMovesTheBoss) {
    expectUpgrade([](Project& it) { moveActorsOf(it, authorsWasp, 45); },
                  [](Project& it) { moveActorsOf(it, wasp, 45); });
}

TEST_F(Installed, ANewVersionChangesTheNewEnemyOrOnePixelOfIt) {
    expectUpgrade([](Project& it) { giveHits(it, authorsWasp, 500); }, [](Project& it) { giveHits(it, wasp, 500); });
    expectUpgrade([](Project& it) { repaint(it, authorsWasp); }, [](Project& it) { repaint(it, wasp); });
    expectUpgrade([](Project& it) { it.replaceBytes(*Bank(it, 0).tileId(8), solidTile(70)); },
                  [](Project& it) { it.replaceBytes(*Bank(it, 0).tileId(tile), solidTile(70)); });
}

TEST_F(Installed, ANewVersionDeletesAnActorAndSetsAStatBack) {
    const auto edit = [&](int type) {
        return [this, type](Project& it) {
            deleteActorsOf(it, type);
            giveHits(it, 0, requireType(base, {0, 0}).hits);
        };
    };
    expectUpgrade(edit(authorsWasp), edit(wasp));
}

TEST_F(Installed, TheUsersEditsOfTheModsEnemyStay) {
    editType(game, {0, wasp}, [](EnemyType& type) { type.money = 1234; });
    repaint(game, wasp);
    duplicateType(game, {0, wasp});
    expectUpgrade([](Project& it) { giveHits(it, authorsWasp, 500); }, [](Project& it) { giveHits(it, wasp, 500); });

    giveHits(game, wasp, 20);
    const GameEdit edit = [](Project& it) { giveHits(it, authorsWasp, 500); };
    const MergeResult result = upgraded(edit);
    ASSERT_EQ(result.conflicts.size(), 1U);
    EXPECT_TRUE(contains(result.conflicts[0].text, "20 here, 500 in the mod"));
    EXPECT_EQ(requireType(upgraded(edit, {{result.conflicts[0].id}}).project, {0, wasp}).hits, 500);
    EXPECT_EQ(withoutConflict(installMod(base, game, version(first, "1"))), game);
}

TEST_F(Installed, AnExportIsWhatTheNextImportIsMergedAgainst) {
    Project authors = first;
    recordMod(authors, base, base, version(first, "1"));
    paint(authors, firstMap, {5, 5}, 2);
    const Project next = editedCopy(first, [](Project& it) { moveActorsOf(it, authorsWasp, 45); });
    const Project result = withoutConflict(installMod(base, authors, version(next, "2")));
    EXPECT_EQ(rowsOfType(result, authorsWasp), std::vector{55});
    EXPECT_EQ(result.level(firstMap)->at({5, 5}).tile, 2);
}

TEST_F(Installed, AModMadeAgainstTheFirstVersionFitsAnEditedGame) {
    const Project next = editedCopy(first, [](Project& it) { moveActorsOf(it, authorsWasp, 45); });
    for (const std::string id : {"", "add-on", "coast"}) {
        const Project result = withoutConflict(installMod(base, game, modBetween(first, next, {.id = id})));
        EXPECT_EQ(differences(editedCopy(game, [](Project& it) { moveActorsOf(it, wasp, 45); }), result), "") << id;
        if (!id.empty()) {
            EXPECT_EQ(differences(id == "coast" ? own : game, withoutConflict(removeMod(base, result, id))), "") << id;
        }
    }
}

TEST_F(Installed, RemovalKeepsTheUsersWorkAndOtherMods) {
    EXPECT_EQ(withoutConflict(removeMod(base, game, "coast")), own);

    const Mod other = version(editedCopy(base,
                                         [](Project& it) {
                                             giveHits(it, 0, 77);
                                             addWasp(it, 52, 70);
                                             addPaintedTile(it, 62, {3, 3});
                                         }),
                              "1", "other");
    const Project without = withoutConflict(removeMod(base, withoutConflict(installMod(base, game, other)), "coast"));
    EXPECT_EQ(requireType(without, {0, 0}).hits, 77);
    EXPECT_EQ(Bank(without, 0).typeCount(), 5);
    EXPECT_EQ(rowsOfType(without, 4), std::vector{70});
    EXPECT_EQ(Banks(without).tilePicture(without.level(firstMap)->at({3, 3}))->bytes().back(), 62);
    EXPECT_EQ(withoutConflict(removeMod(base, without, "other")), own);
}

TEST_F(Installed, WhatLeansOnARemovedModIsAConflict) {
    addActorOf(game, {0, wasp}, 80);
    paint(game, firstMap, {7, 7}, tile);
    const MergeResult kept = removeMod(base, game, "coast");
    ASSERT_EQ(kept.conflicts.size(), 2U);
    EXPECT_TRUE(contains(kept.conflicts[0].text, "enemy type 4"));
    EXPECT_TRUE(contains(kept.conflicts[1].text, "1 tile of bank 1, from number 9: used here, but deleted"));
    EXPECT_EQ(rowsOfType(kept.project, wasp), std::vector{80});
    EXPECT_EQ(decodeFrames(kept.project, requireType(kept.project, {0, wasp})).at(1).pixels[0], 50);
    EXPECT_EQ(Bank(kept.project, 0).tileCount(), tile + 1);
    EXPECT_EQ(removeMod(base, game, "coast", {.all = true}).project, own);
}

TEST_F(Installed, AnExportLeavesOtherModsOutOrNamesThem) {
    const ExportPlan apart = planExport(base, base, game, "mine");
    EXPECT_EQ(differences(own, apart.edited), "");
    EXPECT_TRUE(apart.needs.empty() && apart.others.at(0).role == OtherMod::Role::LeftOut);
    EXPECT_TRUE(contains(linesOf(apart.others[0].changes), "hit points"));
    EXPECT_EQ(planExport(base, base, game, "mine", {"coast"}).edited, game);

    addActorOf(game, {0, wasp}, 80);
    const ExportPlan leaning = planExport(base, base, game, "mine");
    ASSERT_EQ(leaning.needs, (std::vector<ModNeed>{{"coast", "1", "Coast"}}));
    const Mod mod = modBetween(leaning.base, leaning.edited, {.id = "mine", .needs = leaning.needs});
    EXPECT_TRUE(
        contains(errorOf([&] { installMod(base, own, mod); }), "needs \"Coast\" (coast), version 1, which is not"));
    Project players = installMod(base, base, version(first, "1")).project;
    paint(players, firstMap, {8, 8}, 1);
    players = withoutConflict(installMod(base, players, mod));
    EXPECT_EQ(rowsOfType(players, authorsWasp), (std::vector{80, 10}));
    EXPECT_EQ(rowsOfType(players, authorsWasp + 1), std::vector{40});
    const Project next = editedCopy(first, [](Project& it) { giveHits(it, authorsWasp, 500); });
    players = withoutConflict(installMod(base, players, version(next, "2")));
    const Project without = withoutConflict(removeMod(base, players, "mine"));
    EXPECT_EQ(differences(editedCopy(next, [](Project& it) { paint(it, firstMap, {8, 8}, 1); }), without), "");
    EXPECT_TRUE(contains(linesOf(removeMod(base, players, "coast").notes), "\"mine\" builds on this one"));
}

TEST_F(Installed, AModWithoutAnIdIsKnownOnlyByItsTitle) {
    EXPECT_EQ(findNamesake(game, {" coast "}), game.mod("coast"));
    EXPECT_EQ(findNamesake(game, {.title = "Coast", .id = "other"}), nullptr);
    EXPECT_TRUE(installMod(base, base, version(first, "1", "")).project.mods().empty());
}

} // namespace
} // namespace raptor::test
