#include "core/playtest/LaunchCommand.h"

#include "core/files/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fmt/format.h>

#include <array>

namespace raptor {
namespace {

constexpr auto cheatVariable = "S_HOST";

class Placeholders {
public:
    Placeholders(const QString& folder, const PlayTest& test, const QString& cheat)
        : gameArguments_(test.isWatching ? QStringList{"PLAY", recordingName} : QStringList()) {
        values_ = {{"{folder}", QDir::toNativeSeparators(folder)},
                   {"{game_args}", gameArguments_.join(' ')},
                   {"{dos_command}", (QStringList{dosProgramName} + gameArguments_).join(' ')},
                   {"{s_host}", cheat},
                   {"{map}", toQString(mapName(test.map))},
                   {"{sector}", QString::number(test.map.sector)},
                   {"{wave}", QString::number(test.map.wave)},
                   {"{difficulty}", toQString(difficultyName(test.difficulty)).toLower()}};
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

} // namespace

std::span<const LaunchPlaceholder> launchPlaceholders() {
    static constexpr auto all = std::to_array<LaunchPlaceholder>({
        {"{folder}", "The temporary copy of the game, which is also the working folder"},
        {"{game_args}", "The game's own arguments: none, or PLAY and a recording when watching"},
        {"{dos_command}", "RAP.EXE and those arguments, as one line"},
        {"{s_host}", "The value of the S_HOST variable: CASTLE if invulnerable, else empty"},
        {"{map}", "The map's name, such as MAP2G1_MAP"},
        {"{sector}", "The sector, from 1"},
        {"{wave}", "The wave, from 1"},
        {"{difficulty}", "training, rookie, veteran or elite"},
    });
    return all;
}

LaunchCommand launchCommand(const LaunchProfile& profile, const PlayTest& test, const QString& folder) {
    const QString cheat = test.loadout.invulnerable || test.isWatching ? "CASTLE" : "";
    const Placeholders placeholders(folder, test, cheat);
    const QString program = QFileInfo::exists(profile.program) ? profile.program : placeholders.expand(profile.program);
    LaunchCommand command{findProgram(program, profile, folder), placeholders.expand(profile.arguments),
                          QProcessEnvironment::systemEnvironment(), folder};
    command.environment.remove(cheatVariable);
    if (!cheat.isEmpty()) {
        command.environment.insert(cheatVariable, cheat);
    }
    return command;
}

} // namespace raptor
