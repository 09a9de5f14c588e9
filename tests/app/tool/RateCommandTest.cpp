#include "core/project/Edits.h"
#include "tests/app/tool/ToolTest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raptor::test {
namespace {

QJsonArray ratingsIn(const std::string& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json))["ratings"].toArray();
}

/// The game made for play, with only the first two groups on its first map.
Project shortWave() {
    Project project = readProject(ownData("play/game"));
    editLevel(project, "MAP1G1_MAP", [](Level& level) { level.groups.resize(2); });
    return project;
}

TEST_F(Tool, RateGivesFiguresAndAProofThatPlays) {
    writeGame(shortWave(), "short");
    const QJsonArray ratings = ratingsIn(succeed({"rate", "short", "--difficulty", "Elite", "map1g1", "--difficulty",
                                                  "rookie", "--seeds", "2", "--json", "--save-wins", "wïns/new"}));
    ASSERT_EQ(ratings.size(), 2 * 3);
    const QJsonObject first = ratings[0].toObject();
    EXPECT_EQ(first["map"], "MAP1G1_MAP");
    EXPECT_EQ(first["difficulty"], "elite");
    EXPECT_EQ(first["skill"], "novice");
    EXPECT_EQ(first["unfinished"], 0);
    EXPECT_EQ(first["won"], true);
    EXPECT_GT(first["kills"].toDouble(), 0);
    EXPECT_EQ(first["curve"].toArray().size(), 15);
    for (const QString difficulty : {"elite", "rookie"}) {
        EXPECT_TRUE(succeed({"play", "short", "map1g1", "--difficulty", difficulty, "--inputs",
                             "wïns/new/MAP1G1_MAP." + difficulty + ".txt"})
                        .ends_with(" complete\n"));
    }
}

TEST_F(Tool, RateSaysWhyNoPilotWon) {
    Project project = shortWave();
    editLevel(project, "MAP1G1_MAP", [](Level& level) { level.groups[0].actors[0].type = 999; });
    writeGame(project, "broken");
    const QStringList arguments{"rate", "broken", "map1g1", "--difficulty", "elite", "--skill", "ACE"};
    EXPECT_TRUE(contains(succeed(arguments), "\tno pilot won: the level does not load (bad-actor-type)\t"));
    const QJsonObject rating =
        ratingsIn(succeed(arguments + QStringList{"--json", "--save-wins", "wins"}))[0].toObject();
    EXPECT_EQ(rating["unfinished"], 16);
    EXPECT_EQ(rating["problem"]["code"], "bad-actor-type");
    EXPECT_EQ(rating["won"], false);
    EXPECT_FALSE(std::filesystem::exists(path("wins/MAP1G1_MAP.elite.txt")));

    const std::string table = succeed({"rate", game, "--seeds", "1", "--skill", "novice", "--skill", "novice"});
    EXPECT_EQ(std::ranges::count(table, '\n'), 1 + 2 * 4);
    EXPECT_TRUE(contains(table, "no pilot won: the game lacks built-in pictures"));
}

TEST_F(Tool, RateRefusesBadUsage) {
    expectFailure({"rate", game, "--skill", "expert"}, "--skill: \"expert\" is not novice, regular or ace");
    expectFailure({"rate", game, "--difficulty", "easy"}, "--difficulty: ");
    expectFailure({"rate", game, "--seeds", "0"}, "--seeds");
    expectFailure({"rate", game, "SHIP_PIC"}, "SHIP_PIC");
}

} // namespace
} // namespace raptor::test
