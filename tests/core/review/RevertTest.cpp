#include "core/check/Checker.h"
#include "core/edit/ItemEdits.h"
#include "core/edit/LevelEdits.h"
#include "core/edit/Usage.h"
#include "core/project/Labels.h"
#include "tests/core/review/ReviewedGames.h"

#include <random>

namespace raptor::test {
namespace {

using Lines = std::vector<std::string>;

Lines textsOf(const std::vector<RevertExtra>& extras) {
    Lines texts;
    std::ranges::transform(extras, std::back_inserter(texts), &RevertExtra::text);
    return texts;
}

class Revert : public testing::Test {
protected:
    RevertPlan revert(std::string_view title, std::string_view label = {}) const {
        const Review review(base, game);
        return planRevert(review, {partOf(review, title, label)});
    }

    Project base = smallGame();
    Project game = base;
};

TEST_F(Revert, OneFieldLeavesTheOthers) {
    editType(game, {0, 1}, [](EnemyType& type) { type.money = 7; });
    setTypeLabel(game, {0, 1}, {"", "slow"});
    paintCell(game, {0, 7}, 1);
    placeActor(game, 120, {0, 2});
    const Project kept = game;
    const auto expectBack = [&](std::string_view title, std::string_view label) {
        const RevertPlan plan = revert(title, label);
        EXPECT_TRUE(plan.project == kept) << label;
        EXPECT_TRUE(plan.required.empty() && plan.repairs.empty() && plan.offered.empty()) << label;
        EXPECT_EQ(allActors(requireLevel(plan.project, reviewedMap)), allActors(requireLevel(kept, reviewedMap)));
        game = kept;
    };
    editType(game, {0, 1}, [](EnemyType& type) { type.hits = 40; });
    expectBack("enemy type 1", "Hit points");
    setTypeLabel(game, {0, 1}, {"Scout", "slow"});
    expectBack("enemy type 1", "Name");
    paintCell(game, {0, 30}, 2);
    expectBack("Bravo", "Tiles on row 30");
    placeActor(game, 10, {0, 0});
    expectBack("Bravo", "Actors on row 10");
}

TEST_F(Revert, AFrameTakesTheCountOfItsTypesAlong) {
    game.insert(*game.find("TURRET_PIC"), std::array{makeItem("SHIP_PIC", solidSprite(24, 20, 42))});
    editType(game, {0, 0}, [](EnemyType& type) {
        setGraphic(type, type.iname, 3);
        type.hits = 99;
    });
    const RevertPlan plan = revert("SHIP_PIC");
    EXPECT_EQ(textsOf(plan.required),
              Lines{"enemy type 0 SHIP_PIC of bank 1: Pictures (it counts on a picture that goes)"});
    editType(base, {0, 0}, [](EnemyType& type) { type.hits = 99; });
    EXPECT_TRUE(plan.project == base);
}

TEST_F(Revert, ANewPictureTakesItsNewTypeAndThatItsActors) {
    placeActor(game, 50, newTypeFromArt(game, 0, "MOTH", spritesOf(3, 60)));
    const RevertPlan plan = revert("MOTH_PIC");
    EXPECT_EQ(textsOf(plan.required), Lines{"enemy type 3 MOTH_PIC of bank 1 (its picture goes)"});
    EXPECT_EQ(plan.repairs, Lines{"Bravo Sector, wave 1: 1 actor removed, since the type goes"});
    EXPECT_TRUE(plan.project == base);
}

TEST_F(Revert, LaterTypesCloseUpWithTheirActorsAndNames) {
    const auto addWasp = [](Project& project) {
        const TypeRef wasp = newType(project, 0, "TURRET_PIC");
        setTypeLabel(project, wasp, {"Wasp"});
        placeActor(project, 60, wasp);
    };
    const TypeRef variant = makeVariant(game, {0, 0}, reviewedMap, allActors(requireLevel(game, reviewedMap)));
    setTypeLabel(game, variant, {"Variant"});
    addWasp(game);
    const RevertPlan plan = revert("enemy type 3");
    EXPECT_EQ(plan.repairs, Lines{"Bravo Sector, wave 1: 3 actors given the earlier type again"});
    addWasp(base);
    EXPECT_TRUE(plan.project == base);
}

TEST_F(Revert, ATypeOffersThePicturesThatNoOtherShows) {
    const TypeRef moth = newTypeFromArt(game, 0, "MOTH", spritesOf(3, 60));
    const Review review(base, game);
    const RevertPlan plan = planRevert(review, {partOf(review, "enemy type 3")});
    ASSERT_EQ(textsOf(plan.offered), Lines{"MOTH_PIC (the pictures of enemy type 3 MOTH_PIC of bank 1)"});
    EXPECT_TRUE(plan.project.item("MOTH3_PIC"));
    EXPECT_TRUE(planRevert(review, {partOf(review, "enemy type 3"), plan.offered[0].part}).project == base);

    duplicateType(game, moth);
    EXPECT_EQ(textsOf(revert("enemy type 3").offered), Lines{});
}

TEST_F(Revert, ATileLeavesItsCellsAndLaterTilesCloseUp) {
    paintCell(base, {0, 7}, 3);
    game = base;
    const int rubble = addTileOf(game, 90);
    const int house = addTileOf(game, 91);
    paintCell(game, {0, 7}, rubble);
    paintCell(game, {1, 7}, house);
    makeDestructible(game, Cell::of(house, 0), rubble);
    makeDestructible(game, Cell::of(1, 0), rubble);
    makeDestructible(game, Cell::of(2, 0), house);

    const RevertPlan plan = revert("tile 8");
    EXPECT_EQ(textsOf(plan.required), (Lines{"tile 1 of bank 1: Destroyed tile (that tile goes)",
                                             "tile 1 of bank 1: Hit points (it goes with being destructible)"}));
    EXPECT_EQ(plan.repairs, (Lines{"Bravo Sector, wave 1: 1 cell repainted, since the tile goes",
                                   "tile 9 of bank 1: made indestructible, since its destroyed tile goes"}));
    paintCell(base, {1, 7}, addTileOf(base, 91));
    makeDestructible(base, Cell::of(2, 0), 8);
    EXPECT_TRUE(plan.project == base);
}

TEST_F(Revert, AMapBringsBackTheTypesAndTilesThatItHad) {
    addTileOf(base, 90);
    paintCell(base, {0, 7}, addTileOf(base, 91));
    placeActor(base, 50, newTypeFromArt(base, 0, "MOTH", spritesOf(2, 60)));
    const RevertPlan plan = revert("Bravo Sector, wave 1");
    EXPECT_EQ(textsOf(plan.required),
              (Lines{"tile 9 of bank 1 (a reverted map has it)",
                     "enemy type 3 MOTH_PIC of bank 1 (a reverted map has actors of it)",
                     "tile 8 of bank 1 (tiles are known by their number)", "MOTH_PIC (a reverted type shows it)"}));
    EXPECT_TRUE(plan.project == base);
}

TEST_F(Revert, ANewLevelIsNotLeftWithoutActors) {
    copyLevel(game, {1, 2}, {1, 3});
    setLevelLabel(game, "MAP3G1_MAP", {"Third"});
    replaceType(game, {0, 1}, duplicateType(game, {0, 1}), "MAP3G1_MAP");
    const RevertPlan plan = revert("enemy type 3");
    EXPECT_EQ(textsOf(plan.required), Lines{"Bravo Sector, wave 3 \"Third\" (the level would have no actors)"});
    EXPECT_TRUE(plan.project == base);
}

TEST_F(Revert, AFlyerIsNotLeftWithoutAPath) {
    editType(game, {0, 2}, [](EnemyType& type) {
        type.flighttype = flight::patrol;
        type.numflight = 2;
    });
    EXPECT_TRUE(revert("enemy type 2", "Waypoints").project == base);
}

TEST_F(Revert, APictureTakesTheTextThatShowsIt) {
    addGraphic(game, 0, "MOTH", spritesOf(1, 60));
    setText(game, *game.find("HELLO_TXT"), "TEXT_IMAGE MOTH_PIC\n");
    EXPECT_TRUE(revert("MOTH_PIC").project == base);
    std::swap(base, game);
    EXPECT_TRUE(revert("HELLO_TXT").project == base);
}

TEST_F(Revert, DamagedMovedAndOddItemsComeBack) {
    const auto expectAllBack = [&] {
        for (const Review& review : {Review(base, game), Review(game, base)}) {
            EXPECT_TRUE(planRevert(review, everyEntry(review)).project == review.base());
            EXPECT_TRUE(planRevert(review, {}).project == review.edited());
        }
        game = base;
    };
    for (const char* name : {"MAP1G1_MAP", "SPRITE1_ITM", "FLATSG1_ITM", "STARTG1TILES"}) {
        SCOPED_TRACE(name);
        game.replaceBytes(*game.find(name), {1, 2, 3});
        expectAllBack();

        Archive archive = *game.archive(1);
        archive.remove(*archive.find(name), 1);
        game.setArchive(1, archive);
        expectAllBack();

        archive.insert(0, std::array{base.sharedItem(*base.find(name))});
        game.setArchive(1, archive);
        expectAllBack();
    }
    for (const int records : {5, 12}) {
        editTileTable(game, 0, [&](TileTable& table) { table.tiles.resize(records); });
        expectAllBack();

        base = smallGame();
        editTileTable(base, 0, [&](TileTable& table) { table.tiles.resize(records); });
        game = base;
        addTileOf(game, 90);
        addTileOf(game, 91);
        expectAllBack();
        game = base = smallGame();
    }
    game.setArchive(4, Archive({makeItem("NEW_TXT", {'a'})}));
    expectAllBack();
}

/// Edits as a modder makes them, and the choices of what to revert.
class RandomModder {
public:
    explicit RandomModder(unsigned seed) : random_(seed) {}

    int below(int count) { return static_cast<int>(random_() % count); }

    Project edit(Project game) {
        for (int step = 0; step < 14; ++step) {
            editOnce(game);
        }
        return game;
    }

    std::set<ReviewPart> choose(const Review& review) {
        std::set<ReviewPart> parts;
        for (int count = 0; count < 2; ++count) {
            const int entry = below(countOf(review.entries()));
            parts.insert({entry, below(countOf(review.entries()[entry].fields) + 1) - 1});
        }
        return parts;
    }

private:
    void editOnce(Project& game) {
        const int types = Bank(game, 0).typeCount();
        const int tiles = Bank(game, 0).tileCount();
        const TypeRef type{0, types - 1 - below(std::min(types, 4))};
        const int tile = tiles - 1 - below(4);
        const int row = 6 + below(120);
        const int colour = below(200);
        const std::vector<Picture> frames = spritesOf(1 + below(3), colour);
        const std::vector<std::function<void()>> edits{
            [&] { placeActor(game, row, newTypeFromArt(game, 0, "MOTH", frames)); },
            [&] { duplicateType(game, type); },
            [&] { placeActor(game, row, type); },
            [&] { replaceGraphic(game, type, frames, GraphicScope::Shared); },
            [&] { editType(game, type, [&](EnemyType& edited) { edited.hits = 1 + colour; }); },
            [&] { setTypeLabel(game, type, {std::to_string(colour)}); },
            [&] { paintCell(game, {1, row}, addTileOf(game, colour)); },
            [&] { paintCell(game, {2, row}, tile); },
            [&] { makeDestructible(game, Cell::of(tile, 0), tile - 1); },
            [&] {
                if (types > 2 && type.type > 0) {
                    replaceType(game, type, {0, 0});
                    deleteType(game, type);
                }
            },
        };
        edits[below(countOf(edits))]();
    }

    std::mt19937 random_;
};

void expectNoLooseReference(const Project& game) {
    const Bank bank(game, 0);
    ASSERT_EQ(bank.tileCount(), countOf(bank.tileTable()->tiles));
    ASSERT_EQ(bank.tilePicture(bank.tileCount())->name(), "ENDG1TILES");
    for (const TileRecord& tile : bank.tileTable()->tiles) {
        EXPECT_LT(tile.linkflat, bank.tileCount());
    }
    for (const EnemyType& type : bank.library()->types) {
        EXPECT_GE(graphicLength(game, type.iname.text()), type.num_frames);
        EXPECT_LE(type.rewind, type.num_frames);
    }
    const Level& level = requireLevel(game, reviewedMap);
    EXPECT_LT(std::ranges::max(level.cells).tile, bank.tileCount());
    EXPECT_LT(std::ranges::max(level.actors(), {}, &Actor::type).type, bank.typeCount());
    EXPECT_TRUE(std::ranges::is_sorted(level.groups, std::greater(), &SpawnGroup::headRow));
    EXPECT_EQ(countOf(allActors(level)), level.actorCount());
}

TEST(RandomRevert, NoStepBreaksAReferenceAndTheLastGivesTheBase) {
    for (unsigned seed = 0; seed < (isSanitized ? 3U : 16U); ++seed) {
        SCOPED_TRACE(seed);
        RandomModder modder(seed);
        Project base = modder.edit(smallGame());
        Project game = modder.edit(base);
        if (seed % 2 == 1) {
            std::swap(base, game);
        }
        for (int step = 0; step < 8 && game != base; ++step) {
            const Review review(base, game);
            ASSERT_TRUE(planRevert(review, {}).project == game);
            ASSERT_TRUE(planRevert(review, everyEntry(review)).project == base);
            game = planRevert(review, modder.choose(review)).project;
            ASSERT_TRUE(game != review.edited());
            expectNoLooseReference(game);
        }
    }
}

TEST(RandomRevert, AddsNoProblemToTheSharewareAndGivesItsBytesBack) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project base = readProject(referenceData("shareware"));
    RandomModder modder(1);
    const Review review(base, modder.edit(base));
    const Project reverted = planRevert(review, modder.choose(review)).project;
    EXPECT_TRUE(reverted != review.edited());
    EXPECT_TRUE(checkLevel(reverted, reviewedMap).size() <= checkLevel(review.edited(), reviewedMap).size());
    EXPECT_TRUE(planRevert(review, everyEntry(review)).project.archive(1)->encode() == base.archive(1)->encode());
}

} // namespace
} // namespace raptor::test
