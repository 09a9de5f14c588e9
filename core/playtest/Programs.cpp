#include "core/playtest/Programs.h"

#include "core/base/Limits.h"
#include "core/playtest/CopyFiles.h"
#include "core/playtest/LaunchCommand.h"
#include "core/project/Campaign.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace raptor {
namespace {

/// Installers put the program in a folder of its own, whose name often holds a version.
QStringList installFolders(const QString& pattern) {
    QStringList folders;
    for (const QString& parent : {qEnvironmentVariable("ProgramFiles"), qEnvironmentVariable("ProgramFiles(x86)"),
                                  QString("/Applications"), QDir::homePath() + "/Applications", QString("/opt")}) {
        if (!parent.isEmpty()) {
            for (const QFileInfo& folder : QDir(parent).entryInfoList({pattern}, QDir::Dirs)) {
                folders << folder.filePath() << folder.filePath() + "/Contents/MacOS";
            }
        }
    }
    return folders;
}

/// The likeliest first.
QStringList findPrograms(Launcher launcher, const QString& gameFolder) {
    if (launcher == Launcher::Custom) {
        return {};
    }
    const bool isPort = launcher == Launcher::Port;
    const QStringList names =
        isPort ? QStringList{"raptor", "Raptor"} : QStringList{"dosbox", "DOSBox", "dosbox-staging", "dosbox-x"};
    QStringList folders;
    if (!gameFolder.isEmpty()) {
        // The shops' editions bring their own DOSBox.
        folders << gameFolder;
        for (const QString& parent : {gameFolder, QDir::cleanPath(gameFolder + "/..")}) {
            for (const QFileInfo& folder : QDir(parent).entryInfoList({"dosbox*"}, QDir::Dirs)) {
                folders << folder.filePath();
            }
        }
    }
    folders += qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders += installFolders(isPort ? "raptor*" : "dosbox*");
    QStringList programs;
    for (const QString& folder : std::as_const(folders)) {
        for (const QString& name : names) {
            programs << QStandardPaths::findExecutable(name, {folder});
        }
    }
    programs.removeAll(QString());
    return programs;
}

ProgramOffer offerOf(Launcher launcher, const QString& program, const QString& kind) {
    LaunchProfile profile = LaunchProfile::standard(launcher);
    profile.program = program;
    return {profile, QString("%1 was found at %2.").arg(kind, QDir::toNativeSeparators(program))};
}

} // namespace

ProgramOffer offerProgram(const QString& gameFolder, MapSlot map) {
    const bool isDelta = map.sector == deltaSector;
    for (const QString& program : findPrograms(Launcher::Port, gameFolder)) {
        if (const bool isEnhanced = isRaptorEnhanced(program); isEnhanced || !isDelta) {
            return offerOf(Launcher::Port, program, isEnhanced ? "Raptor Enhanced" : "The source port");
        }
    }
    const ProgramSource enhanced{"Raptor Enhanced", QUrl("https://github.com/Alexbeav/raptor-enhanced/releases")};
    if (isDelta) {
        return {.text = "Only Raptor Enhanced plays Delta Sector, and it was not found. It is free: unpack it into the "
                        "game's folder, or choose its program.",
                .sources = {enhanced}};
    }
    ProgramOffer offer{.text = "No program that runs the game was found. The source ports are free: unpack one into "
                               "the game's folder, or choose its program.",
                       .sources = {enhanced, {"the Source Port", QUrl("https://github.com/skynettx/raptor/releases")}}};
    if (!filesNamed(gameFolder, dosProgramName).empty()) {
        if (const QString dosBox = guessProgram(Launcher::DosBox, gameFolder); !dosBox.isEmpty()) {
            return offerOf(Launcher::DosBox, dosBox, "DOSBox");
        }
        offer.text += " DOSBox would run the RAP.EXE that this game has.";
        offer.sources.push_back({"DOSBox Staging", QUrl("https://www.dosbox-staging.org")});
    }
    return offer;
}

QString guessProgram(Launcher launcher, const QString& gameFolder) {
    return findPrograms(launcher, gameFolder).value(0);
}

bool isRaptorEnhanced(const QString& program) {
    // The ending of its files for the fourth sector. Both ports have the same name, and neither tells its version.
    constexpr auto mark = ".SG4";
    QFile file(program);
    return file.open(QFile::ReadOnly) && file.read(64 * limits::mebibyte).contains(mark);
}

} // namespace raptor
