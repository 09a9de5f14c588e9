#include "core/playtest/StagedGame.h"

#include "core/base/Limits.h"
#include "core/check/DescriptionCheck.h"
#include "core/format/Text.h"
#include "core/playtest/CopyFiles.h"
#include "core/playtest/GameOutcome.h"
#include "core/playtest/PortFolder.h"
#include "core/playtest/Programs.h"
#include "core/playtest/StartFiles.h"
#include "core/playtest/TestErrors.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/sim/Hold.h"
#include "core/store/OtherFiles.h"

#include <QDir>

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr auto settingsName = "SETUP.INI";
/// In the copy: what the port takes for the user's data folder.
constexpr auto portHome = "play-test-data";

/// The last few lines of a file that the game writes. Nothing if it is not there.
std::optional<QByteArray> endOfFile(const QString& folder, const char* name) {
    constexpr qint64 keptBytes = 4000;
    QFile file(filesNamed(folder, name).value(0).filePath());
    if (file.fileName().isEmpty() || !file.open(QFile::ReadOnly)) {
        return std::nullopt;
    }
    file.seek(std::max<qint64>(file.size() - keptBytes, 0));
    return file.readAll();
}

void requireDosFiles(const Game& game, const LaunchProfile& profile) {
    if (profile.arguments.filter("{dos_command}").empty()) {
        return;
    }
    if (filesNamed(game.folder, dosProgramName).empty()) {
        throw fileError(game.folder, "DOSBox needs the DOS game's RAP.EXE, which is not in this folder");
    }
    if (filesNamed(game.folder, settingsName).empty()) {
        throw fileError(game.folder, "the DOS game needs its SETUP.INI; run its SETUP.EXE once");
    }
    if (isRegistered(game.project) && game.project.item(descriptionItem) && !readDescriptionFile(game.folder)) {
        throw fileError(game.folder, "the registered DOS game needs its FILE_ID.DIZ, which is not in this folder");
    }
}

/// The other engines would read past their three sectors. Of a custom command, only the user knows.
void requireFourthSector(const LaunchProfile& profile, const QString& program) {
    if (profile.runsDos() || (profile.launcher == Launcher::Port && !isRaptorEnhanced(program))) {
        throw fileError(program, "only Raptor Enhanced plays Delta Sector; choose it in the launch profile, or use a "
                                 "custom command if this program starts it");
    }
}

} // namespace

StagedGame::StagedGame(const Game& game, const Project& project, LaunchProfile profile, const PlayTest& test,
                       const QString& probe)
    : folder_(QDir::temp().absoluteFilePath("raptor-test-XXXXXX")), test_(test) {
    if (const std::optional<std::string> reason = whyNotStartable(project, test)) {
        throw Error(*reason);
    }
    if (!folder_.isValid()) {
        throw fileError(QDir::tempPath(), folder_.errorString().toStdString());
    }
    requireDosFiles(game, profile);
    copyOtherFiles(game, folder_.path());
    command_ = launchCommand(profile, test, folder_.path());
    if (test.map.sector == deltaSector) {
        requireFourthSector(profile, command_.program);
    }
    errors_ = errorsInTest(project, test, profile, game.folder);

    Project staged = project;
    editLevel(staged, mapName(test.map), [this](Level& level) {
        const int row = firstRowOf(level, test_);
        test_.startRow = row < lastHeadRow ? std::optional(row) : std::nullopt;
        level = levelFromRow(levelWithGatesOf(level, test_), row);
    });
    if (profile.launcher == Launcher::Port && profile.pilotFolder.isEmpty()) {
        redirectPort(staged, folder_.filePath(portHome) + "/Raptor");
    } else if (profile.startsPortItself() && QDir(profile.pilotFolder) == QDir(portDataFolder())) {
        if (const std::optional<QString> moved = movedPortFolder(probe, folder_.filePath(portHome))) {
            redirectPort(staged, *moved);
            profile.pilotFolder.clear();
        }
    }
    if (test.isWatching) {
        writeNewFile(folder_.filePath(recordingName), watchRecording(test.map));
    } else {
        route_ = leadToPilot(staged, profile);
    }
    writeArchivesOfCopy(game, staged, profile.launcher, folder_.path());
}

void StagedGame::redirectPort(const Project& project, const QString& data) {
    portData_ = data;
    writeLonePilot(data, project, test_);
    for (const QFileInfo& file : filesNamed(portDataFolder(), settingsName)) {
        writeNewFile(data + '/' + file.fileName(), readFileBytes(file.filePath(), limits::textBytes));
    }
    moveUserData(command_.environment, folder_.filePath(portHome));
}

StagedGame::Route StagedGame::leadToPilot(Project& staged, const LaunchProfile& profile) {
    writeLonePilot(folder_.path(), staged, test_);
    bool isShownFirst = profile.takesPilotsFromCopy();
    if (!profile.pilotFolder.isEmpty() && !isShownFirst) {
        isShownFirst = borrowed_.emplace(profile.pilotFolder, staged, test_).isShownFirst() && !profile.runsDos();
    }
    if (!letEnterLeaveTheHangar(staged)) {
        return Route::Menus;
    }
    // Otherwise a press too many on the title screen would fly a pilot of the user's.
    return isShownFirst && letEnterLoadAPilot(staged) ? Route::Enter : Route::ChoosePilot;
}

QString StagedGame::warning() const {
    if (errors_.empty()) {
        return {};
    }
    return QString("The game may quit, crash or never end the level, and may not say why.\n\n") + listErrors(errors_);
}

QString StagedGame::instructions(Guidance guidance) const {
    std::string level = fmt::format("{} on {}", levelTitle(test_.map), difficultyName(test_.difficulty));
    level += test_.hasSecrets ? " with secrets" : "";
    level += test_.startRow ? fmt::format(", from row {}", *test_.startRow) : "";
    if (route_ == Route::Recording) {
        const int last = lastWatchedRow(test_.startRow.value_or(lastHeadRow));
        const std::string rest = last > 0 ? fmt::format(", to row {}. Watch from that row for more", last) : "";
        return toQString(fmt::format("{}: it plays by itself for two minutes at most{}.", level, rest));
    }
    constexpr std::array byGuidance{"tap Enter until the level starts", "the editor is pressing Enter for you",
                                    "if the level has not started, tap Enter", "the level has started"};
    std::string keys = byGuidance[static_cast<std::size_t>(guidance)];
    if (route_ == Route::ChoosePilot) {
        keys = fmt::format(
            "at the main menu press L once, then Up until the pilot is {}, and tap Enter until the level starts",
            testPilotName);
    } else if (route_ == Route::Menus) {
        keys = fmt::format("choose Load Mission and the pilot {}, then Fly Mission and Auto Pilot", testPilotName);
    }
    return toQString(fmt::format("{}: {}.", level, keys));
}

bool StagedGame::hasLoadedLevel() const {
    return !portData_.isEmpty() && endOfFile(portData_, "RAPTOR.LOG")
                                       .value_or("")
                                       .contains("RAP_LoadMap: " + QByteArray::fromStdString(mapName(test_.map)));
}

std::optional<QString> StagedGame::dosOutput() const {
    const std::optional<QByteArray> text = endOfFile(folder_.path(), dosOutputName);
    return text ? std::optional(toQString(textFromItem(viewOf(*text)))) : std::nullopt;
}

} // namespace raptor
