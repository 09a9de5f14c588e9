#include "core/playtest/PortFolder.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <cstdio>

namespace raptor {
namespace {

constexpr auto probeVariable = "RAPTOR_PRINT_PORT_FOLDER";
constexpr int probePatienceMs = 5000;

} // namespace

QString portDataFolder() {
    // Beside our own, which on Windows is in the roaming profile too.
    return QFileInfo(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).path() + "/Raptor";
}

void moveUserData(QProcessEnvironment& environment, const QString& home) {
    for (const char* name : {"XDG_DATA_HOME", "USERPROFILE", "CFFIXED_USER_HOME"}) {
        environment.insert(name, QDir::toNativeSeparators(home));
    }
}

std::optional<QString> movedPortFolder(const QString& probe, const QString& home) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    moveUserData(environment, home);
    environment.insert(probeVariable, "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(probe);
    if (!process.waitForFinished(probePatienceMs)) {
        return std::nullopt;
    }
    const QString folder = QString::fromUtf8(process.readAllStandardOutput());
    return folder.startsWith(QDir::cleanPath(home) + '/') ? std::optional(folder) : std::nullopt;
}

bool answersAsProbe() {
    if (!qEnvironmentVariableIsSet(probeVariable)) {
        return false;
    }
    QCoreApplication::setApplicationName("probe");
    std::fputs(portDataFolder().toUtf8().constData(), stdout);
    return true;
}

} // namespace raptor
