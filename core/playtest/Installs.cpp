#include "core/playtest/Installs.h"

#include "core/base/Limits.h"
#include "core/store/BackupStore.h"

#include <QDir>
#include <QRegularExpression>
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
    try {
        const Bytes file = readFileBytes(steam + "/steamapps/libraryfolders.vdf", limits::mebibyte);
        static const QRegularExpression entry(R"re("path"\s+"([^"]+)")re");
        for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(toQByteArray(file)))) {
            libraries.append(match.captured(1).replace("\\\\", "/"));
        }
    } catch (const Error&) {
        // Without the list, Steam's own folder is the only library.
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
        places.collections << qEnvironmentVariable(variable) + "/GOG Galaxy/Games";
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
    places.collections << home + "/.wine/drive_c/GOG Games";
#endif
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
