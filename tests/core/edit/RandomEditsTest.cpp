#include "core/edit/ActorEdits.h"
#include "core/edit/Arrange.h"
#include "core/edit/ClipCodec.h"
#include "core/edit/Formations.h"
#include "core/edit/GroupEdits.h"
#include "core/edit/RowEdits.h"
#include "core/edit/Shapes.h"
#include "tests/core/edit/LevelText.h"
#include "tests/support/TestData.h"

#include <climits>
#include <random>
#include <utility>

namespace raptor::test {
namespace {

class RandomEditor {
public:
    RandomEditor(Level& level, std::uint32_t seed) : level_(level), random_(seed) {}

    /// Makes one edit, and returns by how many it should have changed the number of actors.
    int edit() {
        const ActorIds ids = selection();
        const CellOffset offset{between(-10, 10), between(-60, 60)};
        const CellSet area = ellipseCells(place(), place());
        switch (between(0, 17)) {
        case 0: addActor(level_, actor()); return 1;
        case 1:
            return countOf(addGroup(
                level_, formationGroup(actor(), {pick<FormationShape>(5), between(0, 12), between(0, 5)}).actors));
        case 2: duplicateActors(level_, ids, offset); return countOf(ids);
        case 3: pasteClip(level_, decodeClip(encodeClip(copyClip(level_, area, ids))), place()); return countOf(ids);
        case 4: deleteActors(level_, ids); return -countOf(ids);
        case 5: eraseArea(level_, area, ids, grass); return -countOf(ids);
        case 6: return -insertRows(level_, place().row, between(-1, 6), water);
        case 7: return -deleteRows(level_, place().row, between(-1, 6), water);
        case 8: shiftRows(level_, offset.rows); break;
        case 9: moveActors(level_, ids, offset); break;
        case 10: moveArea(level_, area, ids, offset, grass); break;
        case 11: setActorProperty(level_, ids, pick<ActorProperty>(5), place().row); break;
        case 12: alignActors(level_, ids, pick<ActorAlignment>(6)); break;
        case 13: spreadActors(level_, ids, pick<MapAxis>(2)); break;
        case 14: mirrorActors(level_, ids, pick<MirrorAbout>(2)); break;
        default: regroup(ids); break;
        }
        return 0;
    }

private:
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
    template <typename Enum>
    Enum pick(int count) {
        return static_cast<Enum>(between(0, count - 1));
    }
    CellPos place() { return {between(-2, 10), between(-5, 155)}; }
    Actor actor() { return {.link = between(-2, 2), .column = place().column, .row = place().row}; }

    ActorIds selection() {
        const std::vector<Actor> actors = level_.actors();
        ActorIds ids;
        for (int left = actors.empty() ? 0 : between(0, 6); left > 0; --left) {
            ids.insert(actors[between(0, countOf(actors) - 1)].id);
        }
        return ids;
    }

    void regroup(const ActorIds& ids) {
        if (ids.empty()) {
            return;
        }
        const GroupId group = level_.groups[between(0, countOf(level_.groups) - 1)].id;
        switch (between(0, 3)) {
        case 0: groupActors(level_, ids); break;
        case 1: ungroupActors(level_, ids); break;
        case 2: makeHead(level_, *ids.begin()); break;
        default: moveIntoGroup(level_, ids, group, between(-1, 4)); break;
        }
    }

    Level& level_;
    std::mt19937 random_;
};

/// The first thing wrong with a level that had no odd values, or nothing.
std::string faultOf(const Level& level) {
    std::set<std::uint32_t> ids;
    int previousRow = lastHeadRow;
    for (const SpawnGroup& group : level.groups) {
        if (group.actors.empty() || group.headRow() > std::exchange(previousRow, group.headRow())) {
            return "a group is empty or out of order";
        }
        ids.insert(static_cast<std::uint32_t>(group.id));
        for (const Actor& actor : group.actors) {
            ids.insert(static_cast<std::uint32_t>(actor.id));
            const int closingLink = group.actors.size() == 1 ? -1 : 1;
            if (actor.link != (&actor == &group.actors.back() ? closingLink : 0) || !placeOf(actor).isOnMap()) {
                return "an actor has a wrong link or is off the map";
            }
        }
    }
    return ids.size() == level.groups.size() + level.actorCount() ? "" : "an id is used twice";
}

TEST(RandomEdits, KeepTheSpawnOrderAndLinksValid) {
    for (std::uint32_t seed = 1; seed <= 5; ++seed) {
        Level level = threeGroups();
        RandomEditor editor(level, seed);
        for (int step = 0; step < 1000; ++step) {
            const int before = level.actorCount();
            const int change = editor.edit();
            ASSERT_EQ(level.actorCount(), before + change) << "seed " << seed << ", step " << step;
            ASSERT_EQ(faultOf(level), "") << "seed " << seed << ", step " << step;
        }
        EXPECT_EQ(decodeLevel(encodeLevel(level)).groups.size(), level.groups.size());
    }
}

TEST(RandomEdits, KeepTheGroupsOfAnOddLevelApart) {
    for (std::uint32_t seed = 1; seed <= 100; ++seed) {
        Level level = levelOf({{.link = 9, .column = INT_MAX, .row = INT_MIN},
                               {.link = -1, .column = INT_MIN, .row = INT_MAX},
                               {.link = 1, .row = INT_MAX},
                               {.column = -3, .row = 145},
                               {.link = 0, .row = -2},
                               {.link = 4, .column = 30, .row = 60}});
        RandomEditor editor(level, seed);
        for (int step = 0; step < 10; ++step) {
            editor.edit();
            ASSERT_EQ(decodeLevel(encodeLevel(level)).groups.size(), level.groups.size()) << "seed " << seed;
        }
    }
}

} // namespace
} // namespace raptor::test
