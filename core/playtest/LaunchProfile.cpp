#include "core/playtest/LaunchProfile.h"

#include "core/files/StoredJson.h"
#include "core/playtest/PortFolder.h"

#include <QRegularExpression>

namespace raptor {
namespace {

constexpr int profileVersion = 2;
constexpr auto skipAutoexec = "-noautoexec";
/// By its full path, since DOSBox-X may change its working folder.
constexpr auto mountCommand = R"(mount c "{folder}")";

QString dosCommand() {
    return QString("{dos_command} > ") + dosOutputName;
}

/// By Launcher.
QStringList launcherKeys() {
    return {"port", "dosbox", "custom"};
}

/// Version 1 let the user's [autoexec] run first. If that mounts C, our mount fails and their own game starts.
void mendDosBoxArguments(QStringList& arguments) {
    const qsizetype firstCommand = arguments.indexOf("-c");
    static const QRegularExpression mount(R"re(^mount\s+c:?\s+"?(\.|\{folder\})"?$)re",
                                          QRegularExpression::CaseInsensitiveOption);
    const qsizetype mounting = arguments.indexOf(mount);
    if (firstCommand < 0 || mounting < 0) {
        return;
    }
    arguments[mounting] = mountCommand;
    if (const qsizetype game = arguments.indexOf("{dos_command}"); game > 0 && arguments[game - 1] == "-c") {
        arguments[game] = dosCommand();
    }
    if (!arguments.contains(skipAutoexec)) {
        arguments.insert(firstCommand, skipAutoexec);
    }
}

} // namespace

LaunchProfile LaunchProfile::standard(Launcher launcher) {
    if (launcher == Launcher::DosBox) {
        return {.name = "DOSBox",
                .launcher = launcher,
                .arguments = {skipAutoexec, "-c", mountCommand, "-c", "c:", "-c", "set S_HOST={s_host}", "-c",
                              dosCommand(), "-c", "exit"}};
    }
    LaunchProfile profile{launcher == Launcher::Port ? "Source port" : "Custom command", launcher, {}, {"{game_args}"}};
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    profile.pilotFolder = launcher == Launcher::Port ? portDataFolder() : QString();
#endif
    return profile;
}

bool LaunchProfile::isStandard() const {
    const LaunchProfile usual = standard(launcher);
    return launcher != Launcher::Custom && arguments == usual.arguments && pilotFolder == usual.pilotFolder;
}

bool LaunchProfile::runsDos() const {
    return launcher == Launcher::DosBox || !arguments.filter("{dos_command}").empty();
}

bool LaunchProfile::startsPortItself() const {
    return launcher == Launcher::Port && !runsDos() && arguments.value(0, "{game_args}") == "{game_args}";
}

bool LaunchProfile::takesPilotsFromCopy() const {
    if (runsDos()) {
        return arguments.contains(skipAutoexec) && arguments.contains(mountCommand);
    }
    return startsPortItself() && pilotFolder.isEmpty();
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
    LaunchProfile profile{stored["name"].toString(), static_cast<Launcher>(launcher), stored["program"].toString(),
                          stored["arguments"].toStringList(), stored["pilotFolder"].toString()};
    if (version == 1) {
        mendDosBoxArguments(profile.arguments);
    }
    return profile;
}

} // namespace raptor
