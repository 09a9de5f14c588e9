// Stands in for the game in play tests. It takes any arguments, and acts on these:
//   --record DIR   writes DIR/run.json (arguments, environment, folder) and copies its working folder to DIR/files
//   --play FILE    behaves as the port, and writes to FILE where that led. Like the port, it ends with code 0 and
//                  without a word when it gives up. It takes its keys in an X11 window.
//   --keys KEYS    takes these in place of a window's: E for Enter, U for Up, and L
//   --pilots DIR   looks there for pilots, as a port in a Flatpak or under Wine does
//   --enhanced     has a fourth sector, keeps a log and says why it gives up, as Raptor Enhanced does
//   --say TEXT     prints TEXT; into OUT.TXT if a DOS command asks for that
//   --wait         waits a minute, to be stopped
//   --exit CODE    ends with CODE
// STAND_IN_DATA_HOME makes it a system whose data folder cannot be moved.

#include "core/files/Files.h"
#include "core/playtest/PortFolder.h"
#include "tests/stand_in_game/Port.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcessEnvironment>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

#include <csignal>

namespace {

bool record(const QDir& target, const QStringList& arguments) {
    for (QDirIterator files(".", QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = target.filePath("files/" + files.next());
        if (!QDir().mkpath(QFileInfo(copy).path()) || !QFile::copy(files.filePath(), copy)) {
            return false;
        }
    }
    const QProcessEnvironment system = QProcessEnvironment::systemEnvironment();
    QJsonObject environment;
    for (const char* name : {"S_HOST", "XDG_DATA_HOME", "PATH"}) {
        if (system.contains(name)) {
            environment[name] = system.value(name);
        }
    }
    const QJsonObject run{{"arguments", QJsonArray::fromStringList(arguments)},
                          {"environment", environment},
                          {"folder", QDir::currentPath()}};
    QSaveFile file(target.filePath("run.json"));
    return file.open(QFile::WriteOnly) && file.write(QJsonDocument(run).toJson()) > 0 && file.commit();
}

} // namespace

int main(int argc, char** argv) try {
    using namespace raptor;
    if (qEnvironmentVariableIsSet("STAND_IN_DATA_HOME")) {
        qputenv("XDG_DATA_HOME", qgetenv("STAND_IN_DATA_HOME"));
    }
    if (answersAsProbe()) {
        return 0;
    }
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto valueOf = [&](const QString& option) {
        return arguments.contains(option) ? arguments.value(arguments.indexOf(option) + 1) : QString();
    };
    if (arguments.contains("--record") && !record(QDir(valueOf("--record")), arguments)) {
        return 99;
    }
    // A frozen port ignores it too.
    std::signal(SIGTERM, SIG_IGN);
    if (arguments.contains("--play")) {
        const QString pilots = arguments.contains("--pilots") ? valueOf("--pilots") : portDataFolder();
        const test::PortOptions options{pilots, valueOf("PLAY"), arguments.contains("--enhanced")};
        const test::Keyboard typed = [keys = valueOf("--keys").toStdString(), next = std::size_t{0}]() mutable {
            return next < keys.size() ? keys[next++] : '\0';
        };
        const QJsonObject seen =
            playAsPort(options, arguments.contains("--keys") ? typed : test::windowKeyboard("Raptor"));
        writeFileAtomically(valueOf("--play"), viewOf(QJsonDocument(seen).toJson()));
        if (seen.contains("fault")) {
            QTextStream(stdout) << (options.isEnhanced ? "FATAL: " + seen["fault"].toString() + '\n' : "");
            return options.isEnhanced ? 1 : 0;
        }
    }
    if (arguments.filter("> OUT.TXT").empty()) {
        QTextStream(stdout) << valueOf("--say");
    } else {
        writeFileAtomically("OUT.TXT", viewOf(valueOf("--say").toLatin1()));
    }
    if (arguments.contains("--wait")) {
        QThread::sleep(60);
    }
    return valueOf("--exit").toInt();
} catch (const std::exception& error) {
    QTextStream(stdout) << error.what();
    return 98;
}
