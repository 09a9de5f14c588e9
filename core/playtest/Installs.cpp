#include "core/playtest/Installs.h"

#include "core/base/Limits.h"
#include "core/playtest/Programs.h"
#include "core/store/BackupStore.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace raptor {
namespace {

/// A macOS bundle keeps the game at Contents/Resources/game/RAPTOR, or so.
constexpr int searchDepth = 4;
constexpr int mostFolders = 200;

QFileInfoList subfoldersOf(const QString& folder, const QStringList& patterns = {"*"}) {
    return QDir(folder).entryInfoList(patterns, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

void search(const QString& root, QStringList& found) {
    std::vector<std::pair<QString, int>> queue{{QFileInfo(root).canonicalFilePath(), 0}};
    for (int next = 0; next < std::min(countOf(queue), mostFolders); ++next) {
        const auto [folder, depth] = queue[next];
        if (isGameFolder(folder)) {
            found.append(folder);
        } else if (!folder.isEmpty() && depth < searchDepth) {
            for (const QFileInfo& subfolder : subfoldersOf(folder)) {
                if (subfolder.fileName() != backupsName) {
                    queue.emplace_back(subfolder.canonicalFilePath(), depth + 1);
                }
            }
        }
    }
}

QStringList steamLibraries(const QString& steam) {
    QStringList libraries{steam};
    for (const char* list : {"/steamapps/libraryfolders.vdf", "/config/libraryfolders.vdf"}) {
        try {
            const QString text = QString::fromUtf8(toQByteArray(readFileBytes(steam + list, limits::mebibyte)));
            // Before 2021 a library's key was its number. Now numbers are the keys of games, with sizes as values.
            static const QRegularExpression entry(R"re("(?:path|\d+)"[ \t]+"([^"]*[/\\][^"]*)")re");
            for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
                libraries.append(match.captured(1).replace("\\\\", "/"));
            }
        } catch (const Error&) {
            // Steam keeps the list in either place, or has only its own folder.
        }
    }
    return libraries;
}

} // namespace

InstallPlaces usualInstallPlaces() {
    const QString home = QDir::homePath();
    InstallPlaces places;
    places.gameFolders << QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Raptor";
    places.collections << home;
    for (const char* name : {"GOG Games", "Games", "games", "Games/Heroic", "DOS", "dos", "DOSBox", "dosbox",
                             "DOSGAMES", "dosgames", "DOS Games", "dos/games", "dosbox/games", ".dosbox"}) {
        places.collections << home + '/' + name;
    }
#if defined(Q_OS_WIN)
    places.gameFolders << qEnvironmentVariable("APPDATA") + "/Raptor";
    const QString drive = QDir::rootPath();
    places.collections << drive << drive + "GOG Games" << drive + "Games" << drive + "DOS" << drive + "DOSGAMES";
    for (const char* variable : {"ProgramFiles(x86)", "ProgramFiles"}) {
        places.steamFolders << qEnvironmentVariable(variable) + "/Steam";
        places.collections << qEnvironmentVariable(variable) << qEnvironmentVariable(variable) + "/GOG Galaxy/Games";
    }
    const QSettings registry(R"(HKEY_CURRENT_USER\Software\Valve\Steam)", QSettings::NativeFormat);
    if (const QString steam = registry.value("SteamPath").toString(); !steam.isEmpty()) {
        places.steamFolders << steam;
    }
#elif defined(Q_OS_MACOS)
    places.steamFolders << home + "/Library/Application Support/Steam";
    places.collections << "/Applications" << home + "/Applications";
#else
    places.gameFolders << home + "/.local/share/Raptor";
    for (const char* name : {".steam/steam", ".local/share/Steam", "snap/steam/common/.local/share/Steam",
                             ".var/app/com.valvesoftware.Steam/.local/share/Steam"}) {
        places.steamFolders << home + '/' + name;
    }
    places.collections << home + "/.wine/drive_c/GOG Games" << "/opt";
#endif
    // The port also reads archives that lie beside it.
    const QString port = QFileInfo(guessProgram(Launcher::Port, {})).canonicalPath();
    if (QDir::isAbsolutePath(port) && isGameFolder(port)) {
        places.gameFolders << port;
    }
    return places;
}

QStringList findInstalls(const InstallPlaces& places) {
    QStringList collections = places.collections;
    for (const QString& steam : places.steamFolders) {
        for (const QString& library : steamLibraries(steam)) {
            collections.append(library + "/steamapps/common");
        }
    }
    QStringList found;
    for (const QString& folder : places.gameFolders) {
        search(folder, found);
    }
    for (const QString& collection : collections) {
        for (const QFileInfo& folder : subfoldersOf(collection, {"rap*", "*raptor*"})) {
            search(folder.filePath(), found);
        }
    }
    found.removeDuplicates();
    return found;
}

} // namespace raptor
