// Stands in for the game in play tests. It takes any arguments, and acts on these:
//   --record DIR   writes DIR/run.json (arguments, environment, folder) and copies its working folder to DIR/files
//   --say TEXT     prints TEXT
//   --wait         waits a minute, to be stopped
//   --exit CODE    ends with CODE

#include <QCoreApplication>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcessEnvironment>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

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

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto valueOf = [&](const QString& option) {
        return arguments.contains(option) ? arguments.value(arguments.indexOf(option) + 1) : QString();
    };
    if (arguments.contains("--record") && !record(QDir(valueOf("--record")), arguments)) {
        return 99;
    }
    QTextStream(stdout) << valueOf("--say");
    if (arguments.contains("--wait")) {
        QThread::sleep(60);
    }
    return valueOf("--exit").toInt();
}
