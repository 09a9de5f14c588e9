#include "core/edit/TypeEdits.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/MirroredType.h"
#include "core/edit/MountEdits.h"
#include "core/edit/PathEdits.h"
#include "core/edit/Usage.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <algorithm>

namespace raptor::test {
namespace {

TEST(TypeEdits, ManyAreCopiedAndDeletedAtOnceWithTheirNames) {
    Project game = smallGame();
    game.setLabel(TypeRef{0, 2}, {"Turret"});
    const Project before = game;
    EXPECT_TRUE(contains(errorOf([&] { copyTypes(game, 0, std::array{2, 3}, 0); }), "3"));
    EXPECT_TRUE(game == before);

    EXPECT_TRUE(copyTypes(game, 0, std::array{0, 1, 2, 1}, 0) ==
                (std::vector<TypeRef>{{0, 3}, {0, 4}, {0, 5}, {0, 6}}));
    EXPECT_TRUE(requireType(game, {0, 6}) == requireType(before, {0, 1}));
    EXPECT_EQ(game.labels().size(), 2U);
    editLevel(game, "MAP2G1_MAP", [](Level& level) { level.groups[0].actors[0].type = 5; });
    EXPECT_TRUE(contains(errorOf([&] { deleteTypes(game, 0, {3, 5}); }), "type 5 is still used by 1 actor"));

    deleteTypes(game, 0, {6, 3, 4});
    EXPECT_EQ(requireLibrary(game, 0).types.size(), 4U);
    EXPECT_TRUE(requireType(game, {0, 3}) == requireType(before, {0, 2}));
    EXPECT_EQ(game.label(TypeRef{0, 3}).name, "Turret (copy)");
    EXPECT_EQ(requireLevel(game, "MAP2G1_MAP").groups[0].actors[0].type, 3);
}

TEST(TypeEdits, ANewTypeHasAPictureAndLeavesTheScreen) {
    Project game = smallGame();
    const EnemyType type = requireType(game, newType(game, 0));
    EXPECT_EQ(type.iname.text(), "SHIP_PIC");
    EXPECT_EQ(std::pair(type.num_frames, type.rewind), std::pair(2, 2));
    EXPECT_GT(waypointsOf(type).back().y, 110);
    EXPECT_TRUE(contains(errorOf([&] { newType(game, 0, "PALETTE_DAT"); }), "no sprite"));
    EXPECT_THROW(copyTypeToBank(game, {0, 0}, 1), Error);
}

TEST(TypeEdits, DeletingRenumbersEveryMap) {
    Project game = smallGame();
    EXPECT_EQ(errorOf([&] { deleteType(game, {0, 0}); }), "MAP1G1_MAP: enemy type 0 is still used by 3 actors");
    replaceType(game, {0, 0}, {0, 2});
    const Project before = game;
    deleteType(game, {0, 0});
    for (const char* map : {"MAP1G1_MAP", "MAP2G1_MAP"}) {
        for (const Actor& actor : game.level(map)->actors()) {
            EXPECT_EQ(requireType(game, {0, actor.type}),
                      requireType(before, {0, before.level(map)->findActor(actor.id)->type}));
        }
    }
    EXPECT_EQ(requireLibrary(game, 0).types.size(), 2U);
}

TEST(TypeEdits, ADamagedMapStopsADeletionWhole) {
    Project game = smallGame();
    replaceType(game, {0, 0}, {0, 2});
    game.replaceBytes(*game.find("MAP2G1_MAP"), {1, 2, 3});
    const Project before = game;
    EXPECT_TRUE(contains(errorOf([&] { deleteType(game, {0, 0}); }), "MAP2G1_MAP: no enemy type can be deleted"));
    EXPECT_EQ(game, before);
}

TEST(TypeEdits, AVariantGoesOnlyToSelectedActorsOfTheType) {
    Project game = smallGame();
    const std::vector<Actor> actors = game.level("MAP1G1_MAP")->actors();
    const TypeRef variant = makeVariant(game, {0, 0}, "MAP1G1_MAP", {actors[1].id, actors[3].id});
    EXPECT_EQ(actorsOfType(*game.level("MAP1G1_MAP"), variant), ActorIds{actors[1].id});
    EXPECT_EQ(requireType(game, variant), requireType(game, {0, 0}));
    EXPECT_THROW(makeVariant(game, {0, 0}, "MAP1G1_MAP", {actors[3].id}), Error);
}

TEST(MirroredType, ExchangesLeftAndRight) {
    EnemyType type{.flighttype = flight::drivesLeft};
    addGun(type, {3, 9, 2});
    addFlame(type, {2, 5, 6});
    type.shootx[1] = 77;
    const EnemyType mirror = mirroredType(type, 32);
    EXPECT_EQ(gunsOf(mirror), (std::vector<GunMount>{{28, 9, 3}}));
    EXPECT_EQ(flamesOf(mirror), (std::vector<FlameMount>{{24, 5, 6}}));
    EXPECT_EQ(mirror.flighttype, flight::drivesRight);
    EXPECT_EQ(mirror.shootx[1], 77);
    EXPECT_EQ(mirroredType(mirror, 32), type);
}

TEST(MirroredType, IsCreatedOnceAndThenFound) {
    Project game = smallGame();
    editType(game, {0, 2}, [](EnemyType& turret) { setGun(turret, 0, {8, 8}); });
    EXPECT_EQ(findMirroredType(game, {0, 2}), (TypeRef{0, 2}));
    const Level before = *game.level("MAP1G1_MAP");
    const ActorIds all = allActors(before);
    EXPECT_EQ(planMirroredTypes(game, "MAP1G1_MAP", all).newTypes, 2);
    useMirroredTypes(game, "MAP1G1_MAP", all);
    EXPECT_EQ(waypointsOf(requireType(game, {0, 3})), (std::vector<PathPoint>{{-20, -30}, {40, 140}}));
    editType(game, {0, 3}, [](EnemyType& type) { type.item = type.flightx[9] = 5; });
    EXPECT_EQ(planMirroredTypes(game, "MAP1G1_MAP", all).existingTypes, 2);
    useMirroredTypes(game, "MAP1G1_MAP", all);
    EXPECT_EQ(*game.level("MAP1G1_MAP"), before);
}

EnemyType patrolTurningAt(int turn) {
    EnemyType type{.flighttype = flight::patrol};
    for (int point = 0; point < 4; ++point) {
        insertWaypoint(type, point, {point, 0});
    }
    type.repos = turn;
    return type;
}

TEST(PathEdits, TheTurningPointStaysOnItsWaypoint) {
    for (int from = 0; from < 4; ++from) {
        for (int to = 0; to < 4; ++to) {
            EnemyType type = patrolTurningAt(2);
            reorderWaypoint(type, from, to);
            EXPECT_EQ(type.flightx[to], from);
            insertWaypoint(type, from, {9, 9});
            EXPECT_EQ(type.flightx[type.repos], 2);
            removeWaypoint(type, from);
            EXPECT_EQ(type.flightx[type.repos], 2);
        }
    }
    EnemyType type = patrolTurningAt(2);
    reversePath(type);
    EXPECT_EQ(type.repos, 1);
    type = patrolTurningAt(3);
    removeWaypoint(type, 3);
    EXPECT_EQ(type.repos, 2);
}

TEST(PathEdits, LimitsAreErrorsAndLeftoversStay) {
    EnemyType type = patrolTurningAt(0);
    type.flightx[4] = 99;
    removeWaypoint(type, 0);
    removeWaypoint(type, 0);
    mirrorPath(type);
    EXPECT_EQ(type.flightx[4], 99);
    EXPECT_EQ(errorOf([&] { removeWaypoint(type, 0); }), "this movement needs at least two waypoints");
    EXPECT_THROW(setWaypoint(type, 2, {}), Error);
    setWaypoint(type, 1, {100000, -100000});
    EXPECT_EQ(waypointsOf(type)[1], (PathPoint{32767, -32768}));
    type.numflight = maxWaypoints;
    EXPECT_TRUE(contains(errorOf([&] { insertWaypoint(type, 0, {}); }), "more than 30 waypoints"));
}

TEST(PathEdits, PresetsSuitTheMovement) {
    for (const PathPreset preset : {PathPreset::Straight, PathPreset::Swoop, PathPreset::Zigzag, PathPreset::Circle}) {
        EnemyType type{.flighttype = flight::fixed};
        applyPathPreset(type, preset, 80);
        EXPECT_EQ(type.flighttype, flight::oneWay);
        EXPECT_GE(100 - 80 / 2 + waypointsOf(type).back().y, 200);
        type.flighttype = flight::patrol;
        applyPathPreset(type, preset, 80);
        EXPECT_TRUE(std::ranges::all_of(waypointsOf(type), [](PathPoint point) { return std::abs(point.y) < 80; }));
    }
}

TEST(MountEdits, PartnersAreFoundBeforeTheyAreAdded) {
    EnemyType type;
    const int wing = addGun(type, {4, 10, 2}, 32);
    const int nose = addGun(type, {16, 20}, 32);
    EXPECT_EQ(gunsOf(type), (std::vector<GunMount>{{4, 10, 2}, {27, 10, 3}, {16, 20}}));
    removeGun(type, nose, 32);
    setGun(type, 1, {28, 11, 3});
    setGun(type, wing, {1, 2, 2}, 32);
    EXPECT_EQ(gunsOf(type), (std::vector<GunMount>{{1, 2, 2}, {30, 2, 3}}));
    removeGun(type, wing, 32);
    EXPECT_TRUE(gunsOf(type).empty());

    addFlame(type, {2, 3, 5}, 32);
    EXPECT_EQ(flamesOf(type)[1], (FlameMount{25, 3, 5}));
    type.numengs = 1000;
    EXPECT_TRUE(contains(errorOf([&] { addFlame(type, {}); }), "more than 24 flames"));
}

} // namespace
} // namespace raptor::test
