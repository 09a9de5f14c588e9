#include "core/playtest/GameRun.h"

#include <QFileInfo>
#include <QTimer>

#include <utility>

namespace raptor {
namespace {

constexpr int keptOutput = 4000;
constexpr auto advice = "Look at the level's problems, and check that the game starts by itself.";

} // namespace

GameRun::GameRun(std::unique_ptr<StagedGame> staged, std::function<void(const GameOutcome&)> onEnd)
    : staged_(std::move(staged)), onEnd_(std::move(onEnd)) {
    const LaunchCommand& command = staged_->command();
    const QString name = QFileInfo(command.program).fileName();
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    process_.setProcessEnvironment(command.environment);
    process_.setWorkingDirectory(command.workingFolder);

    QObject::connect(&process_, &QProcess::readyRead, &process_, [this] { readOutput(); });
    QObject::connect(&process_, &QProcess::errorOccurred, &process_, [this, name](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish(QString("%1 could not be started (%2). Check the program in the launch profile.")
                       .arg(name, process_.errorString()));
        }
    });
    QObject::connect(&process_, &QProcess::finished, &process_, [this, name](int code, QProcess::ExitStatus status) {
        readOutput();
        if (wasStopped_ || (status == QProcess::NormalExit && code == 0)) {
            finish({});
        } else if (status == QProcess::CrashExit) {
            finish(QString("%1 crashed. %2").arg(name, advice));
        } else {
            finish(QString("%1 ended with error code %2. %3").arg(name, QString::number(code), advice));
        }
    });
    process_.start(command.program, command.arguments);
}

GameRun::~GameRun() {
    process_.disconnect();
    // The game has to be gone before its files are removed.
    process_.kill();
    process_.waitForFinished();
}

void GameRun::stop() {
    wasStopped_ = true;
    process_.kill();
}

void GameRun::readOutput() {
    output_ = (output_ + process_.readAll()).right(keptOutput);
}

void GameRun::finish(const QString& problem) {
    // Not inside a signal of the process, nor inside the constructor: the callback may destroy this object.
    QTimer::singleShot(0, &process_, [this, problem] {
        staged_.reset();
        if (const auto onEnd = std::exchange(onEnd_, nullptr)) {
            onEnd({problem, QString::fromLocal8Bit(output_).trimmed()});
        }
    });
}

} // namespace raptor
