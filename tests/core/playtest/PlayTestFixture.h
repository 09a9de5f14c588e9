#pragma once

#include "core/playtest/GameRun.h"
#include "core/project/Edits.h"
#include "tests/support/StartableGame.h"
#include "tests/support/TestData.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>

namespace raptor::test {

inline QByteArray contentOf(const QString& path) {
    return toQByteArray(readFileBytes(path, 1 << 24));
}

class PlayTests : public testing::Test {
protected:
    void SetUp() override {
        for (const int number : {0, 1}) {
            put("game/" + toQString(archiveFileName(number)).toLower(),
                toQByteArray(project.archive(number)->encode()));
        }
        put("game/char0000.fil", "my pilot");
        put("game/SETUP.INI", "dos settings");
        put("user/Raptor/SETUP.INI", "port settings");
        put("user/Raptor/CHAR0000.FIL", "my port pilot");
        // No test may reach the user's own screen.
        qunsetenv("DISPLAY");
        qputenv("XDG_DATA_HOME", path("user").toLocal8Bit());
        game = openGame(path("game"));
        use(Launcher::Port);
    }

    void TearDown() override {
        qputenv("XDG_DATA_HOME", dataHome_);
        EXPECT_EQ(contentOf(path("game/char0000.fil")), "my pilot");
        EXPECT_EQ(contentOf(path("user/Raptor/CHAR0000.FIL")), "my port pilot");
        EXPECT_FALSE(hasChangedOutside(game));
    }

    QString path(const QString& relative) const { return root_.filePath("é {map} $x/" + relative); }
    /// For arguments, where a placeholder would be replaced.
    QString plainPath(const QString& relative) const { return root_.filePath(relative); }
    void put(const QString& relative, const QByteArray& data) const {
        writeFileAtomically(path(relative), viewOf(data));
    }

    void use(Launcher launcher) {
        profile = LaunchProfile::standard(launcher);
        profile.program = STAND_IN_GAME;
        profile.pilotFolder.clear();
    }

    std::unique_ptr<StagedGame> stage() const {
        return std::make_unique<StagedGame>(game, project, profile, test, STAND_IN_GAME);
    }

    GameOutcome run(bool stops = false) {
        QEventLoop loop;
        GameOutcome outcome;
        std::unique_ptr<GameRun> running;
        running = std::make_unique<GameRun>(
            stage(),
            [&](const GameOutcome& ended) {
                running.reset();
                outcome = ended;
                loop.quit();
            },
            [&](const QString& text) { instructions << text; });
        if (stops) {
            running->stop();
        }
        loop.exec();
        return outcome;
    }

    /// Runs the stand-in, and returns what it saw.
    QVariantMap record() {
        profile.arguments << "--record" << root_.filePath("seen");
        EXPECT_EQ(run().problem.toStdString(), "");
        QVariantMap seen = QJsonDocument::fromJson(contentOf(root_.filePath("seen/run.json"))).object().toVariantMap();
        seen["arguments"] = seen["arguments"].toStringList().mid(0, seen["arguments"].toList().size() - 2);
        EXPECT_FALSE(QFileInfo::exists(seen["folder"].toString()));
        return seen;
    }

    QString seenFile(const QString& name = {}) const { return root_.filePath("seen/files/" + name); }

    /// Lets the stand-in behave as the port, and returns where that led.
    QVariantMap play(const QStringList& more) {
        const QStringList arguments = profile.arguments;
        profile.arguments << "--play" << plainPath("played.json") << more;
        ending = run();
        profile.arguments = arguments;
        return QJsonDocument::fromJson(contentOf(plainPath("played.json"))).object().toVariantMap();
    }

    QStringList instructions;
    GameOutcome ending;
    Project project = startableGame();
    Game game;
    LaunchProfile profile;
    PlayTest test{{1, 2}, Difficulty::Rookie};

private:
    int argc_ = 1;
    std::string name_ = "test";
    char* argv_ = name_.data();
    QCoreApplication application_{argc_, &argv_};
    QByteArray dataHome_ = qgetenv("XDG_DATA_HOME");
    QTemporaryDir root_;
};

} // namespace raptor::test
