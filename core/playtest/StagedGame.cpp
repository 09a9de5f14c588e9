#include "core/playtest/StagedGame.h"

#include "core/base/Limits.h"
#include "core/playtest/StartFiles.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/store/OtherFiles.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr int pilotSlots = 10;
constexpr auto recordingName = "WATCH.REC";
constexpr auto dosProgram = "RAP.EXE";
constexpr auto settingsName = "SETUP.INI";
constexpr auto cheatVariable = "S_HOST";

QString pilotName(int slot) {
    return QString("CHAR000%1.FIL").arg(slot);
}

/// In any letter case.
QFileInfoList filesNamed(const QString& folder, const QString& pattern) {
    return QDir(folder).entryInfoList({pattern}, QDir::Files | QDir::Hidden | QDir::System);
}

void writeNew(const QString& path, ByteView data) {
    QFile file(path);
    if (!file.open(QFile::WriteOnly | QFile::NewOnly)) {
        throw fileError(path, file.errorString().toStdString());
    }
    if (file.write(toQByteArray(data)) != std::ssize(data) || !file.flush()) {
        const std::string cause = file.errorString().toStdString();
        file.remove();
        throw fileError(path, cause);
    }
}

void copyGame(const Game& game, const Project& project, Launcher launcher, const QString& folder) {
    const Disk disk;
    OtherFiles others(disk);
    others.copy(game.folder, folder);
    others.keep();
    for (const QFileInfo& file : filesNamed(folder, "CHAR????.FIL") + filesNamed(folder, recordingName)) {
        disk.remove(file.filePath());
    }
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = project.archive(number)) {
            // An unknown program gets the spelling that it is used to.
            const bool keepsName = launcher == Launcher::Custom && !game.files[number].name.isEmpty();
            const QString name = keepsName ? game.files[number].name : toQString(archiveFileName(number));
            writeNew(folder + '/' + name, archive->encode());
        }
    }
}

/// Gives the port a data folder inside the copy, with the user's settings and no pilot but ours.
void redirectPort(const QString& folder, ByteView pilot, QProcessEnvironment& environment) {
    const QString home = folder + "/play-test-data";
    const QString data = home + "/Raptor";
    createFolder(data);
    writeNew(data + '/' + pilotName(0), pilot);
    for (const QFileInfo& file : filesNamed(portDataFolder(), settingsName)) {
        writeNew(data + '/' + file.fileName(), readFileBytes(file.filePath(), limits::textBytes));
    }
    environment.insert("XDG_DATA_HOME", home);
}

QString borrowSlot(const QString& folder, ByteView pilot) {
    createFolder(folder);
    for (int slot = 0; slot < pilotSlots; ++slot) {
        if (filesNamed(folder, pilotName(slot)).empty()) {
            QString path = folder + '/' + pilotName(slot);
            writeNew(path, pilot);
            return path;
        }
    }
    throw fileError(folder,
                    "all ten pilot slots are taken; delete a pilot in the game to make room for the test pilot");
}

class Placeholders {
public:
    Placeholders(const QString& folder, const PlayTest& test, const QString& cheat)
        : gameArguments_(test.isWatching ? QStringList{"PLAY", recordingName} : QStringList()) {
        const Difficulty difficulty = test.isWatching ? Difficulty::Elite : test.difficulty;
        values_ = {{"{folder}", QDir::toNativeSeparators(folder)},
                   {"{game_args}", gameArguments_.join(' ')},
                   {"{dos_command}", (QStringList{dosProgram} + gameArguments_).join(' ')},
                   {"{s_host}", cheat},
                   {"{map}", toQString(mapName(test.map))},
                   {"{sector}", QString::number(test.map.sector)},
                   {"{wave}", QString::number(test.map.wave)},
                   {"{difficulty}", toQString(difficultyName(difficulty)).toLower()}};
    }

    /// One pass, so that braces in a value stay as they are. So do those that are no placeholder.
    QString expand(const QString& text) const {
        static const QRegularExpression pattern(R"(\{\w+\})");
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            result += text.mid(done, match.capturedStart() - done) + values_.value(match.captured(), match.captured());
            done = match.capturedEnd();
        }
        return result + text.mid(done);
    }

    QStringList expand(const QStringList& arguments) const {
        QStringList result;
        for (const QString& argument : arguments) {
            result += argument == "{game_args}" ? gameArguments_ : QStringList{expand(argument)};
        }
        return result;
    }

private:
    QStringList gameArguments_;
    QMap<QString, QString> values_;
};

QString findProgram(const QString& program, const LaunchProfile& profile, const QString& folder) {
    if (program.isEmpty()) {
        throw Error(fmt::format("the launch profile \"{}\" has no program; choose one", profile.name.toStdString()));
    }
    QFileInfo file(QDir(folder), program);
    if (file.isBundle()) {
        const QFileInfoList programs =
            QDir(file.filePath() + "/Contents/MacOS").entryInfoList(QDir::Files | QDir::Executable);
        file = programs.value(0, file);
    }
    if (file.isFile() && file.isExecutable()) {
        return file.absoluteFilePath();
    }
    if (QString found = QStandardPaths::findExecutable(program); !found.isEmpty()) {
        return found;
    }
    throw fileError(program, file.exists()
                                 ? "this is not a program that can be run; choose another in the launch profile"
                                 : "there is no such program; install it, or correct the launch profile");
}

void requireDosFiles(const Game& game, const LaunchProfile& profile, const QString& folder) {
    if (profile.arguments.filter("{dos_command}").empty()) {
        return;
    }
    if (filesNamed(folder, dosProgram).empty()) {
        throw fileError(game.folder, "DOSBox needs the DOS game's RAP.EXE, which is not in this folder");
    }
    if (filesNamed(folder, settingsName).empty()) {
        throw fileError(game.folder, "the DOS game needs its SETUP.INI; run its SETUP.EXE once");
    }
}

std::string instructionsFor(const PlayTest& test) {
    if (test.isWatching) {
        return fmt::format("{} plays by itself, on Elite, for two minutes at most.", levelTitle(test.map));
    }
    return fmt::format("In the game choose Load Mission and the pilot {}, then Fly Mission and Auto Pilot: that starts "
                       "{} on {}.",
                       testPilotName, levelTitle(test.map), difficultyName(test.difficulty));
}

} // namespace

StagedGame::StagedGame(const Game& game, const Project& project, const LaunchProfile& profile, const PlayTest& test)
    : folder_(QDir::temp().absoluteFilePath("raptor-test-XXXXXX")), instructions_(toQString(instructionsFor(test))) {
    if (const std::optional<std::string> reason = whyNotStartable(project, test)) {
        throw Error(*reason);
    }
    if (!folder_.isValid()) {
        throw fileError(QDir::tempPath(), folder_.errorString().toStdString());
    }
    const QString folder = folder_.path();
    Project staged = project;
    if (test.startRow) {
        editLevel(staged, mapName(test.map), [&](Level& level) { level = levelFromRow(level, *test.startRow); });
    }
    copyGame(game, staged, profile.launcher, folder);
    requireDosFiles(game, profile, folder);

    const QString cheat = test.isInvulnerable || test.isWatching ? "CASTLE" : "";
    const Placeholders placeholders(folder, test, cheat);
    const QString program = QFileInfo::exists(profile.program) ? profile.program : placeholders.expand(profile.program);
    command_ = {findProgram(program, profile, folder), placeholders.expand(profile.arguments),
                QProcessEnvironment::systemEnvironment(), folder};
    command_.environment.remove(cheatVariable);
    if (!cheat.isEmpty()) {
        command_.environment.insert(cheatVariable, cheat);
    }

    const Bytes pilot = testPilotFile(test);
    writeNew(folder + '/' + pilotName(0), pilot);
    if (profile.launcher == Launcher::Port && profile.pilotFolder.isEmpty()) {
        redirectPort(folder, pilot, command_.environment);
    }
    // Last, because only a finished object gives a borrowed slot back.
    if (test.isWatching) {
        writeNew(folder + '/' + recordingName, watchRecording(test.map));
    } else if (!profile.pilotFolder.isEmpty()) {
        borrowedSlot_ = borrowSlot(profile.pilotFolder, pilot);
    }
}

StagedGame::~StagedGame() {
    if (!borrowedSlot_.isEmpty()) {
        QFile::remove(borrowedSlot_);
    }
}

} // namespace raptor
