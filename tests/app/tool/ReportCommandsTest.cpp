#include "core/project/Edits.h"
#include "tests/app/tool/ToolTest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace raptor::test {
namespace {

QJsonArray arrayIn(const std::string& json, const char* key) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object().value(key).toArray();
}

std::string withoutHeader(const std::string& trace) {
    static const QRegularExpression header("^#.*\n", QRegularExpression::MultilineOption);
    return QString::fromStdString(trace).remove(header).toStdString();
}

TEST_F(Tool, SuggestRanksTilesWithoutLookingAtTheCell) {
    const auto linesOf = [&](const QStringList& options) {
        const std::string text = succeed(QStringList{"suggest", game, "map1g1"} + options);
        return QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    };
    const QStringList lines = linesOf({});
    ASSERT_EQ(lines.size(), 150 * 9);
    const int cell = 70 * 9 + 4;
    EXPECT_TRUE(lines[cell].startsWith("70 4 0:0 "));
    EXPECT_EQ(lines[cell].count(':'), 8);
    EXPECT_EQ(linesOf({"--top", "1"}).back().toStdString(), "149 8 0:0");

    Project project = smallGame();
    editLevel(project, "MAP1G1_MAP", [](Level& level) { level.at({4, 70}).tile = 7; });
    writeGame(project);
    EXPECT_EQ(linesOf({})[cell].toStdString(), lines[cell].toStdString());
    expectFailure({"suggest", game, "map1g1", "--top", "0"}, "--top");
    expectFailure({"suggest", game, "SHIP_PIC"}, "SHIP_PIC");
}

TEST_F(Tool, OplLogMatchesEveryRecording) {
    const auto cases = readTsv(ownData("opl/index.tsv"));
    ASSERT_EQ(cases.size(), 48U);
    for (const std::vector<std::string>& row : cases) {
        QStringList arguments{"opl-log", own("opl/" + row[1]), own("opl/bank.op2")};
        arguments << "--chip" << row[2].c_str() << "--master" << row[5].c_str() << "--ticks" << row[6].c_str();
        arguments << QStringList(row[3] == "1" ? 1 : 0, "--loop") << QStringList(row[4] == "1" ? 1 : 0, "--fade");
        EXPECT_TRUE(succeed(arguments) == readGzippedText(ownData("opl/" + row[0]))) << row[0];
    }
    expectFailure({"opl-log", own("opl/bank.op2"), own("opl/bank.op2"), "--ticks", "1"}, "bank.op2: ");
    expectFailure({"opl-log", "a", "b", "--ticks", "1", "--master", "128"}, "--master");
}

TEST_F(Tool, TraceMatchesTheRecordingsWhateverTheOutcome) {
    const std::set<std::string> chosen{"map-missing", "mines-phase0", "gates-elite-secret", "anim-loop", "no-actors"};
    int compared = 0;
    for (const auto& [index, engine] : {std::pair{"cases.tsv", "port"}, {"cases-dos.tsv", "dos"}}) {
        for (const std::vector<std::string>& row : readTsv(ownData("flights") / index)) {
            const std::string file = std::filesystem::path(row[3]).filename().string();
            if (const std::string name = file.substr(0, file.find('.')); chosen.contains(name)) {
                ++compared;
                const std::string trace =
                    succeed({"trace", own("flights/" + row[0]), row[1].c_str(), "--difficulty", row[2].c_str(),
                             "--engine", engine, "--mines", name == "mines-phase0" ? "phase0" : "hidden"});
                EXPECT_TRUE(withoutHeader(trace) == withoutHeader(readGzippedText(ownData("flights/traces") / file)))
                    << file;
            }
        }
    }
    EXPECT_EQ(compared, 6);
    expectFailure({"trace", game, "map1g1", "--difficulty", "hard"}, "--difficulty: ");
}

TEST_F(Tool, StatsHaveALineAMapAndDifficulty) {
    const std::string table = succeed({"stats", game, "map1g1"});
    EXPECT_TRUE(
        table.starts_with("map\tdifficulty\tenemies\tpeak_alive\thit_points\tbounty\nMAP1G1_MAP\ttraining\t4\t"));
    const QJsonArray stats = arrayIn(succeed({"stats", game, "--json"}), "stats");
    ASSERT_EQ(stats.size(), 8);
    EXPECT_EQ(stats[3]["difficulty"].toString().toStdString(), "elite");
    EXPECT_EQ(stats[3]["enemies"].toInt(), 5);
    EXPECT_EQ(stats[3]["hit_points"].toInt(), 70);
    EXPECT_EQ(stats[3]["bounty"].toInt(), 400);
}

TEST_F(Tool, CheckFindsAndFixesAHeadOutOfOrder) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project shareware = readProject(referenceData("shareware"));
    Project broken = shareware;
    editLevel(broken, "MAP1G1_MAP", [](Level& level) { std::swap(level.groups.front(), level.groups.back()); });
    writeGame(broken);

    const ToolResult found = run({"check", game, "map1g1", "--json"});
    EXPECT_EQ(found.code, 1);
    const QJsonObject problem = arrayIn(found.out, "problems").at(0).toObject();
    EXPECT_EQ(problem["severity"].toString().toStdString(), "error");
    EXPECT_EQ(problem["item"].toString().toStdString(), "MAP1G1_MAP");
    EXPECT_TRUE(problem["difficulties"].toArray().contains("elite"));
    EXPECT_TRUE(contains(run({"check", game, "map1g1"}).out, "MAP1G1_MAP: error: "));
    succeed({"check", game, "map2g1"});

    EXPECT_FALSE(arrayIn(succeed({"check", game, "map1g1", "--fix", "--json", "--out", "mended"}), "fixed").isEmpty());
    EXPECT_TRUE(readProject(path(game)) == broken);
    succeed({"check", "mended", "map1g1"});
    expectFailure({"check", game, "--out", "mended"}, "--fix");
}

} // namespace
} // namespace raptor::test
