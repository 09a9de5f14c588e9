#include "core/files/Files.h"
#include "tests/app/tool/ToolTest.h"
#include "tests/support/TestData.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raptor::test {
namespace {

class CheckTool : public Tool {
protected:
    static QString folderOf(const std::filesystem::path& data) { return QString::fromStdU16String(data.u16string()); }

    /// Empty if the map has no problem with that code.
    QJsonObject problemOf(const QString& folder, const QString& map, const QString& code) const {
        const QByteArray json = QByteArray::fromStdString(run({"check", folder, map, "--json"}).out);
        const QJsonArray problems = QJsonDocument::fromJson(json).object().value("problems").toArray();
        for (const auto& problem : problems) {
            if (problem.toObject().value("code") == code) {
                return problem.toObject();
            }
        }
        return {};
    }

    void expectReplay(const QString& folder, const QString& map, const QString& code) const {
        const QJsonObject problem = problemOf(folder, map, code);
        ASSERT_EQ(problem["severity"].toString().toStdString(), "error");
        writeFile(path("flight.txt"), viewOf(problem["inputs"].toString().toStdString()));
        const QString difficulty = problem["difficulties"].toArray().last().toString();
        const std::string trace = succeed({"play", folder, map, "--difficulty", difficulty, "--inputs", "flight.txt"});
        EXPECT_TRUE(trace.ends_with(QString("\nend %1 %2\n").arg(problem["frame"].toInt()).arg(code).toStdString()));
    }
};

TEST_F(CheckTool, PlayReplaysTheInputsOfAProblem) {
    expectReplay(folderOf(ownData("play/game")), "map7g2", "empty-item");
}

TEST_F(CheckTool, AgreesWithLevelsThatWereFlownInThePort) {
    REQUIRE_REFERENCE_DATA("levels");
    for (const QString mod : {"divers", "low-turret", "low-patrol", "slow-backwards"}) {
        const QString file = folderOf(referenceData("levels")) + "/" + mod + ".rapmod";
        succeed({"mod", "apply", folderOf(referenceData("shareware")), file, "--out", mod});
    }
    expectReplay("divers", "map1g1", "enemy-overflow");
    EXPECT_FALSE(problemOf("low-turret", "map1g1", "enemy-out-of-reach").isEmpty());
    EXPECT_FALSE(problemOf("low-patrol", "map1g1", "enemy-out-of-reach").isEmpty());
    succeed({"check", "slow-backwards", "map1g1"});
}

} // namespace
} // namespace raptor::test
