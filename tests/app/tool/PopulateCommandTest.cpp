#include "core/project/Edits.h"
#include "tests/app/tool/ToolTest.h"

namespace raptor::test {
namespace {

TEST_F(Tool, PopulateAddsToTheRowsAndSaves) {
    // Both levels end early, so that their flights are short.
    Project project = smallGame();
    editLevel(project, "MAP1G1_MAP", [](Level& level) {
        level.setActors(std::vector<Actor>{{.link = 0, .column = 2, .row = 135},
                                           {.link = 1, .column = 6, .row = 135},
                                           {.type = 2, .column = 4, .row = 130}});
    });
    editLevel(project, "MAP2G1_MAP", [](Level& level) { level.groups.clear(); });
    writeGame(project);
    const std::string out = succeed({"populate", game, "map2g1", "--like", "map1g1", "--rows", "139-120", "--seed", "3",
                                     "--harder", "--out", "new"});
    EXPECT_TRUE(out.starts_with("difficulty\tdanger\taim\tmodel\nrookie\t")) << out;
    EXPECT_EQ(readProject(path(game)).level("MAP2G1_MAP")->actorCount(), 0);

    const std::vector<Actor> actors = readProject(path("new")).level("MAP2G1_MAP")->actors();
    ASSERT_FALSE(actors.empty());
    EXPECT_GE(std::ranges::min(actors, {}, &Actor::row).row, 120);
    EXPECT_TRUE(contains(succeed({"check", "new", "map2g1"}), "errors: 0"));
}

TEST_F(Tool, PopulateRefusesBadUsage) {
    const QStringList start{"populate", game, "map2g1"};
    expectFailure(start, "--like");
    expectFailure(start + QStringList{"--like", "map9g1"}, "MAP9G1_MAP");
    expectFailure(start + QStringList{"--like", "map1g1", "--easier", "--harder"}, "--easier");
    for (const QString rows : {"40", "10-150", "a-b", "1-2-3"}) {
        expectFailure(start + QStringList{"--like", "map1g1", "--rows", rows}, "--rows");
    }
}

} // namespace
} // namespace raptor::test
