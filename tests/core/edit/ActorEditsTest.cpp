#include "core/edit/ActorEdits.h"

#include "core/base/Limits.h"
#include "core/edit/Arrange.h"
#include "core/edit/GroupEdits.h"
#include "tests/core/edit/LevelText.h"
#include "tests/support/TestData.h"

#include <algorithm>
#include <climits>

namespace raptor::test {
namespace {

TEST(ActorEdits, ANewActorIsClampedAndSortedAfterItsEquals) {
    Level level = threeGroups();
    const ActorId id = addActor(level, {.link = 0, .type = 5, .column = 12, .row = 149});
    addActor(level, {.type = 6, .column = -1, .row = 130});
    EXPECT_EQ(textOf(level), "5@8,139.0@4,130.6@0,130.1@2,100 2@4,99 3@6,98;4@1,20.");
    EXPECT_EQ(level.findActor(id)->type, 5);
}

TEST(ActorEdits, AMovedSelectionKeepsItsShapeAndIds) {
    Level level = threeGroups();
    const ActorIds ids = idsOf(level, {1, 2, 3});
    EXPECT_EQ(moveActors(level, ids, {7, 100}), (CellOffset{2, 39}));
    EXPECT_EQ(textOf(level), "1@4,139 2@6,138 3@8,137;0@4,130.4@1,20.");
    EXPECT_EQ(idsOf(level, {1, 2, 3}), ids);
    EXPECT_EQ(moveActors(level, ids, {INT_MIN, INT_MIN}), (CellOffset{-4, -137}));
}

TEST(ActorEdits, OddValuesStayUnlessTheyAreTouched) {
    Level level = levelOf({{.link = 7, .column = -5, .row = 90, .gate = 6},
                           {.link = -1, .column = 40, .row = 200},
                           {.link = 1, .row = 50}});
    moveActors(level, idsOf(level, {0}), {0, -1});
    setActorProperty(level, idsOf(level, {1, 2}), ActorProperty::Gate, gate::hard);
    EXPECT_EQ(textOf(level), "0@-5,89(7)1@40,200.2@0,50;");
    EXPECT_EQ(level.groups[0].head().gate, 6);
    EXPECT_EQ(commonValue(level, idsOf(level, {1, 2}), ActorProperty::Gate), gate::hard);
    EXPECT_EQ(commonValue(level, allActors(level), ActorProperty::Gate), std::nullopt);
}

TEST(ActorEdits, AnOpenLastGroupIsClosedOnlyWhenAnotherFollowsIt) {
    Level level = levelOf({{.link = 5, .row = 50}, {.link = 0, .row = 49}});
    addActor(level, {.type = 2, .row = 60});
    EXPECT_EQ(textOf(level), "2@0,60.0@0,50(5)1@0,49 ");
    addActor(level, {.type = 3, .row = 10});
    EXPECT_EQ(textOf(level), "2@0,60.0@0,50(5)1@0,49;3@0,10.");
}

TEST(ActorEdits, AnEditThatTouchesNothingDoesNotSort) {
    const Level unsorted = levelOf({{.row = 10}, {.row = 50}});
    Level level = unsorted;
    moveActors(level, allActors(level), {-1, 0});
    deleteActors(level, {ActorId{999}});
    ungroupActors(level, allActors(level));
    makeHead(level, level.groups[0].head().id);
    EXPECT_EQ(level, unsorted);
}

TEST(ActorEdits, TheNextMemberTakesOverFromADeletedHead) {
    Level level = levelOf({{.row = 138}, {.link = 0, .row = 130}, {.link = 1, .row = 145}});
    deleteActors(level, idsOf(level, {1}));
    EXPECT_EQ(textOf(level), "2@0,139.0@0,138.");
}

TEST(ActorEdits, DuplicatesKeepTheirGroups) {
    Level level = threeGroups();
    const ActorIds copies = duplicateActors(level, idsOf(level, {0, 1, 2}), {1, -5});
    EXPECT_EQ(textOf(level), "0@4,130.0@5,125.1@2,100 2@4,99 3@6,98;1@3,95 2@5,94;4@1,20.");
    EXPECT_EQ(actorBounds(level, copies), (CellRect{3, 94, 3, 32}));
}

TEST(ActorEdits, AFullMapRefusesMore) {
    Level level = levelOf(std::vector<Actor>(limits::actors));
    EXPECT_TRUE(contains(errorOf([&] { addActor(level, {}); }), "more than 20000 actors"));
    EXPECT_EQ(level.actorCount(), limits::actors);
}

TEST(GroupEdits, GroupingAndUngroupingRelinkWhatIsLeft) {
    Level level = threeGroups();
    const GroupId group = groupActors(level, idsOf(level, {3, 4}));
    EXPECT_EQ(textOf(level), "0@4,130.1@2,100 2@4,99;3@6,98 4@1,20;");
    EXPECT_EQ(groupActors(level, wholeGroupsOf(level, idsOf(level, {4}))), group);
    ungroupActors(level, idsOf(level, {1, 3, 4}));
    EXPECT_EQ(textOf(level), "0@4,130.1@2,100.2@4,99.3@6,98.4@1,20.");
    EXPECT_EQ(errorOf([&] { groupActors(level, {}); }), "there are no actors to group");
}

TEST(GroupEdits, MembersAreReorderedAndMovedBetweenGroups) {
    Level level = threeGroups();
    const GroupId group = level.groups[1].id;
    makeHead(level, *idsOf(level, {3}).begin());
    EXPECT_EQ(textOf(level), "0@4,130.3@6,98 1@2,100 2@4,99;4@1,20.");
    moveIntoGroup(level, idsOf(level, {3, 4}), group, 2);
    EXPECT_EQ(textOf(level), "0@4,130.1@2,100 3@6,98 4@1,20 2@4,99;");
    moveIntoGroup(level, idsOf(level, {0}), group, -1);
    EXPECT_EQ(textOf(level), "1@2,100 3@6,98 4@1,20 2@4,99 0@4,130;");
    EXPECT_THROW(moveIntoGroup(level, {}, GroupId{999}, 0), Error);
}

TEST(Arrange, AlignsSpreadsAndMirrors) {
    Level level = threeGroups();
    spreadActors(level, idsOf(level, {0, 3, 4}), MapAxis::Along);
    EXPECT_EQ(textOf(level), "0@4,130.1@2,100 2@4,99 3@6,75;4@1,20.");
    alignActors(level, idsOf(level, {1, 2, 3}), ActorAlignment::Bottom);
    alignActors(level, idsOf(level, {0, 4}), ActorAlignment::Left);
    EXPECT_EQ(textOf(level), "0@1,130.1@2,100 2@4,100 3@6,100;4@1,20.");
    mirrorActors(level, idsOf(level, {0}));
    mirrorActors(level, idsOf(level, {1, 2}), MirrorAbout::Selection);
    EXPECT_EQ(textOf(level), "0@7,130.1@4,100 2@2,100 3@6,100;4@1,20.");
}

} // namespace
} // namespace raptor::test
