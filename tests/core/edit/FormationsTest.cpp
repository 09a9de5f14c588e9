#include "core/edit/Formations.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/MirroredType.h"
#include "core/edit/Shapes.h"
#include "core/edit/TypeEdits.h"
#include "core/project/Bank.h"
#include "core/project/Difficulty.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"

#include <gtest/gtest.h>

namespace raptor::test {
namespace {

/// "4,50E 5,49M;": each member's column, row and gate.
std::string gatedText(std::span<const SpawnGroup> groups) {
    std::string text;
    for (const SpawnGroup& group : groups) {
        for (const Actor& actor : group.actors) {
            text +=
                fmt::format("{},{}{} ", actor.column, actor.row, std::string_view("EMH").at(actor.gate - gate::easy));
        }
        text.back() = ';';
    }
    return text;
}

std::string gradedFormation(FormationShape shape, int count, int spacing = 1, CellPos at = {4, 50}) {
    const Actor head{.column = at.column, .row = at.row, .gate = gradedGates};
    return gatedText(std::array{formationGroup(head, {shape, count, spacing})});
}

TEST(Formations, TheCoreIsEasyTheWingsMediumAndTheTailHard) {
    EXPECT_EQ(gradedFormation(FormationShape::Vee, 5), "4,50E 5,49M 3,49M 6,48H 2,48H;");
    EXPECT_EQ(gradedFormation(FormationShape::Vee, 7), "4,50E 5,49E 3,49E 6,48M 2,48M 7,47H 1,47H;");
    EXPECT_EQ(gradedFormation(FormationShape::Column, 4), "4,50E 4,49E 4,48M 4,47H;");
    EXPECT_EQ(gradedFormation(FormationShape::Line, 1), "4,50E;");
}

TEST(Formations, AnEvenCountIsCentred) {
    EXPECT_EQ(gradedFormation(FormationShape::Line, 4), "5,50E 3,50E 6,50M 2,50M;");
    EXPECT_EQ(gradedFormation(FormationShape::Line, 4, 2), "5,50E 3,50E 7,50M 1,50M;");
    EXPECT_EQ(gradedFormation(FormationShape::Vee, 4), "5,50E 3,50E 6,49M 2,49M;");
}

TEST(Formations, EachFitsOnTheMapWithoutOverlap) {
    EXPECT_EQ(gradedFormation(FormationShape::Vee, 3, 1, {0, 0}), "1,1E 2,0M 0,0M;");
    using enum FormationShape;
    for (const FormationShape shape : {Line, Column, Vee, DiagonalLeft, DiagonalRight}) {
        for (int count = 1; count <= 32; ++count) {
            for (int spacing = 1; spacing < mapColumns; ++spacing) {
                const Actor head{.column = count % mapColumns, .row = count % 2 * 149};
                const SpawnGroup group = formationGroup(head, {shape, count, spacing});
                std::vector<CellPos> places;
                std::ranges::transform(group.actors, std::back_inserter(places), placeOf);
                EXPECT_EQ(CellSet::of(places).count(), std::min(count, shape == Column ? 30 : mapColumns));
                EXPECT_LE(group.headRow(), lastHeadRow);
            }
        }
    }
}

TEST(Formations, AStreamFollowsTheStrokeWhicheverWayItWasDrawn) {
    const Actor model{.gate = gradedGates};
    const std::string straight = "2,55E 2,54M 2,53E 2,52H;2,51E 2,50M;";
    EXPECT_EQ(gatedText(streamGroups(model, lineCells({2, 55}, {2, 50}), 1, false)), straight);
    EXPECT_EQ(gatedText(streamGroups(model, lineCells({2, 50}, {2, 55}), 1, false)), straight);
    EXPECT_EQ(gatedText(streamGroups(model, lineCells({8, 56}, {8, 50}), 2, true)), "8,56E 7,54M 8,52E 7,50H;");
    EXPECT_EQ(gatedText(streamGroups({.gate = gate::hard}, lineCells({0, 9}, {2, 9}), 1, true)), "0,9H 2,9H 1,8H;");
    EXPECT_EQ(gatedText(streamGroups(model, lineCells({0, 145}, {0, 138}), 1, false)), "0,139E 0,138M;");
}

TEST(Formations, TwinsFlyTheOtherWayAndLeaveTakenCellsAlone) {
    Project project = smallGame();
    const TypeRef swooper = newType(project, 0);
    editLibrary(project, 0, [&](SpriteLibrary& library) { library.types[swooper.type].flightx[0] = 90; });
    const std::vector groups =
        streamGroups({.type = swooper.type, .gate = gate::easy}, lineCells({2, 52}, {4, 50}), 1, false);

    const std::vector<SpawnGroup> twins = mirroredTwins(project, groups);
    EXPECT_EQ(gatedText(twins), "6,52E 5,51E;");
    EXPECT_EQ(Banks(project).type(typeOf(twins[0].head()))->flightx[0], -90);
    const Project once = project;
    EXPECT_EQ(mirroredTwins(project, groups), twins);
    EXPECT_EQ(project, once);
    EXPECT_EQ(stepVariant(project, swooper, 1), typeOf(twins[0].head()));
    EXPECT_EQ(stepVariant(project, typeOf(twins[0].head()), -1), swooper);
}

TEST(Formations, GradingGoesGroupByGroupAndTakesLoneActorsTogether) {
    Level level;
    addGroup(level, formationGroup({.column = 4, .row = 90, .gate = gate::hard}, {FormationShape::Line, 5}).actors);
    for (const int row : {50, 40, 30}) {
        addActor(level, {.row = row, .gate = gate::hard});
    }
    setGates(level, allActors(level), gradedGates);
    EXPECT_EQ(gatedText(level.groups), "4,90E 5,90M 3,90M 6,90H 2,90H;0,50E;0,40M;0,30H;");
}

} // namespace
} // namespace raptor::test
