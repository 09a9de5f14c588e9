#include "core/merge/ChangeNotes.h"

#include "core/merge/Restore.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

using Lines = std::vector<std::string>;

Lines changesIn(const Project& edited) {
    Lines lines;
    for (const ChangeNote& note : describeChanges(smallGame(), edited)) {
        lines.push_back(note.text);
    }
    return lines;
}

Project editedGame() {
    Project project = smallGame();
    editType(project, {0, 0}, [](EnemyType& type) { type.hits = 40; });
    editType(project, {0, 1}, [](EnemyType& type) { type.flightx[0] = 1; });
    editLibrary(project, 0, [](SpriteLibrary& library) { library.types.push_back(library.types[2]); });
    project.replaceBytes({1, 3}, solidSprite(8, 8, 1));
    project.insert(project.locate("ENDG1TILES").value(), std::vector{makeItem("", solidTile(1))});
    editTileTable(project, 0, [](TileTable& table) {
        table.tiles[4].bounty = 60;
        table.tiles[6].linkflat = 7;
    });
    editLevel(project, "MAP1G1_MAP", [](Level& level) {
        level.cells[0].tile = level.cells[9].tile = 1;
        level.groups[0].actors[0].column = 0;
        level.groups.pop_back();
    });
    project.append(0, std::vector{makeItem("RAP1_MUS", {1})});
    return project;
}

TEST(ChangeNotes, AreInAModdersWords) {
    EXPECT_EQ(changesIn(editedGame()), (Lines{
                                           "song RAP1_MUS: added",
                                           "enemy type 0 SHIP_PIC: hit points 10 to 40",
                                           "enemy type 1 SHIP_PIC: flight path",
                                           "enemy type 3 TURRET_PIC: added",
                                           "SHIP_PIC, frame 2: new picture, 24x20 to 8x8",
                                           "tile 8 of bank 1: added",
                                           "tile 4 of bank 1: bounty 50 to 60",
                                           "tile 6 of bank 1: made destructible, destroyed tile 6 to 7",
                                           "Bravo Sector, wave 1: 2 cells, 2 actors changed",
                                       }));
}

TEST(ChangeNotes, MissNoChangeThatTheGameIgnores) {
    Project project = smallGame();
    project.replace({0, 0}, makeItem("HELLO_TXT", {'H', 'i', '\r', '\n', 0x1A}, 0));
    editLibrary(project, 0, [](SpriteLibrary& library) { library.spare = {1}; });
    editLevel(project, "MAP1G1_MAP", [](Level& level) { level.groups[0].actors[0].link = 0; });
    editLevel(project, "MAP2G1_MAP", [](Level& level) { level.spare = {1}; });
    EXPECT_EQ(changesIn(project),
              (Lines{"HELLO_TXT: flags 1 to 0", "enemy types of bank 1: replaced, 1584 to 1585 bytes",
                     "Bravo Sector, wave 1: spawn groups changed", "Bravo Sector, wave 2: unused bytes"}));
}

TEST(Restore, BringsBackALevelOrASongByName) {
    Project project = smallGame();
    restoreItem(project, editedGame(), "map1g1_map");
    restoreItem(project, editedGame(), "RAP1_MUS");
    EXPECT_EQ(changesIn(project), (Lines{"song RAP1_MUS: added", "Bravo Sector, wave 1: 2 cells, 2 actors changed"}));
    EXPECT_TRUE(contains(errorOf([&] { restoreItem(project, smallGame(), "RAP1_MUS"); }), "has no such item"));
}

TEST(Restore, RefusesToRenumberTiles) {
    Project project = editedGame();
    project.insert(project.locate("ENDG1TILES").value(), std::vector{makeItem("", solidTile(2))});
    const ItemKey ninthTile{1, "STARTG1TILES", 0, 9};
    EXPECT_TRUE(contains(errorOf([&] { restoreItem(project, smallGame(), ninthTile); }), "renumber"));
}

} // namespace
} // namespace raptor::test
