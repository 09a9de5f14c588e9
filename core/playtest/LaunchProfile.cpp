#include "core/playtest/LaunchProfile.h"

#include "core/files/StoredJson.h"

#include <QDir>
#include <QStandardPaths>

#include <array>

namespace raptor {
namespace {

constexpr int profileVersion = 1;

/// By Launcher.
QStringList launcherKeys() {
    return {"port", "dosbox", "custom"};
}

/// Installers put the program in a folder of its own, whose name often holds a version.
QStringList installFolders(const QString& pattern) {
    QStringList folders;
    for (const QString& parent : {qEnvironmentVariable("ProgramFiles"), qEnvironmentVariable("ProgramFiles(x86)"),
                                  QString("/Applications"), QDir::homePath() + "/Applications"}) {
        if (!parent.isEmpty()) {
            for (const QFileInfo& folder : QDir(parent).entryInfoList({pattern}, QDir::Dirs)) {
                folders << folder.filePath() << folder.filePath() + "/Contents/MacOS";
            }
        }
    }
    return folders;
}

} // namespace

LaunchProfile LaunchProfile::standard(Launcher launcher) {
    if (launcher == Launcher::DosBox) {
        // DOSBox starts in the copy, so "." spares its command line a path with spaces or accents.
        return {.name = "DOSBox",
                .launcher = launcher,
                .arguments = {"-c", "mount c .", "-c", "c:", "-c", "set S_HOST={s_host}", "-c", "{dos_command}", "-c",
                              "exit"}};
    }
    LaunchProfile profile{launcher == Launcher::Port ? "Source port" : "Custom command", launcher, {}, {"{game_args}"}};
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    profile.pilotFolder = launcher == Launcher::Port ? portDataFolder() : QString();
#endif
    return profile;
}

QVariantMap LaunchProfile::toVariant() const {
    return {
        {"version", profileVersion}, {"name", name},           {"launcher", launcherKeys()[static_cast<int>(launcher)]},
        {"program", program},        {"arguments", arguments}, {"pilotFolder", pilotFolder}};
}

LaunchProfile LaunchProfile::fromVariant(const QVariantMap& stored) {
    const int version = stored["version"].toInt();
    if (version > profileVersion) {
        throw Error("launch profile", laterVersion(version, profileVersion).what());
    }
    const qsizetype launcher = launcherKeys().indexOf(stored["launcher"].toString());
    if (version < 1 || launcher < 0) {
        throw Error("the stored launch profile is damaged");
    }
    return {stored["name"].toString(), static_cast<Launcher>(launcher), stored["program"].toString(),
            stored["arguments"].toStringList(), stored["pilotFolder"].toString()};
}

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

QString guessProgram(Launcher launcher, const QString& gameFolder) {
    if (launcher == Launcher::Custom) {
        return {};
    }
    const bool isPort = launcher == Launcher::Port;
    const QStringList names =
        isPort ? QStringList{"raptor", "Raptor"} : QStringList{"dosbox", "DOSBox", "dosbox-staging", "dosbox-x"};
    QStringList nearby;
    if (!gameFolder.isEmpty()) {
        // The shops' editions bring their own DOSBox.
        nearby = {gameFolder, gameFolder + "/DOSBOX", gameFolder + "/../DOSBOX", gameFolder + "/../Dosbox"};
    }
    const QStringList inPath = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QStringList& folders : {nearby, inPath, installFolders(isPort ? "raptor*" : "dosbox*")}) {
        for (const QString& name : names) {
            if (QString found = folders.empty() ? "" : QStandardPaths::findExecutable(name, folders);
                !found.isEmpty()) {
                return found;
            }
        }
    }
    return {};
}

QString portDataFolder() {
#ifdef Q_OS_WIN
    return QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA")) + "/Raptor";
#else
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Raptor";
#endif
}

} // namespace raptor
