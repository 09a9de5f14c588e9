#include "core/files/Files.h"
#include "core/store/Save.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace raptor::test {
namespace {

class EditorProgram : public testing::Test {
protected:
    int run(const QStringList& arguments) {
        QProcess program;
        program.start(RAPTOR_EDITOR, arguments);
        EXPECT_TRUE(program.waitForFinished(60'000));
        EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
        errors = program.readAllStandardError().toStdString();
        return program.exitCode();
    }

    QImage screenshot(const QStringList& arguments) {
        const QString file = folder.filePath("new folder/shot.png");
        EXPECT_EQ(run(arguments + QStringList{"--screenshot", file}), 0) << errors;
        return QImage(file);
    }

    QTemporaryDir folder;
    QString game = saveGameAs({}, smallGame(), folder.filePath("my game")).folder;
    std::string errors;
};

TEST_F(EditorProgram, WritesWhatWasAskedFor) {
    const QImage level = screenshot({game + "/FILE0001.GLB"});
    EXPECT_EQ(level.size(), QSize(1366, 768));
    EXPECT_NE(screenshot({game, "--map", "map2g1"}), level);
    EXPECT_NE(screenshot({game, "--workspace", "tiles"}), level);
    EXPECT_NE(screenshot({"--demo"}), level);
}

TEST_F(EditorProgram, RefusesBadInputWithItsCause) {
    const QString shot = folder.filePath("shot.png");
    EXPECT_EQ(run({game, "--map", "map9g1", "--screenshot", shot}), 2);
    EXPECT_TRUE(contains(errors, "map9g1"));
    EXPECT_EQ(run({folder.filePath("nothing"), "--screenshot", shot}), 2);
    EXPECT_TRUE(contains(errors, "nothing"));
    EXPECT_EQ(run({game, "--workspace", "kitchen"}), 2);
    EXPECT_TRUE(contains(errors, "kitchen"));
    EXPECT_FALSE(QFile::exists(shot));
}

#ifdef Q_OS_LINUX
TEST_F(EditorProgram, WithoutAConsoleAnErrorAtTheStartWaitsInADialog) {
    QProcess program;
    program.setStandardErrorFile("/dev/full");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", folder.path());
    program.setProcessEnvironment(environment);
    program.start(RAPTOR_EDITOR, {folder.filePath("nothing")});
    // With a console, the same error ends it.
    EXPECT_EQ(run({folder.filePath("nothing")}), 2);
    EXPECT_FALSE(program.waitForFinished(1000));
    program.kill();
    program.waitForFinished();
}
#endif

} // namespace
} // namespace raptor::test
