#include "tests/app/sound/NullSink.h"

#include "core/files/Files.h"
#include "tests/window_support/Input.h"

#include <QFile>
#include <QFileInfo>
#include <QThread>
#include <QtEndian>

#include <csignal>
#include <stdexcept>

namespace raptor::test {

NullSink::NullSink() {
    writeFileAtomically(folder_.filePath("client.conf"), viewOf(std::string_view("autospawn = no\n")));
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"}) {
        qputenv(name, folder_.path().toUtf8());
    }
    qputenv("PULSE_SERVER", "unix:" + folder_.filePath("socket").toUtf8());
    qputenv("PULSE_CLIENTCONFIG", folder_.filePath("client.conf").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");

    start();
}

void NullSink::start() {
    server_.start("pulseaudio",
                  {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "-L",
                   "module-null-sink sink_name=test format=s16le rate=44100 channels=2 norewinds=1", "-L",
                   "module-native-protocol-unix auth-anonymous=1 socket=" + folder_.filePath("socket")});
    if (!server_.waitForStarted()) {
        throw std::runtime_error("pulseaudio does not start: " + server_.errorString().toStdString());
    }
    waitUntil([this] { return QFile::exists(folder_.filePath("socket")); });

    recorder_.setStandardOutputFile(folder_.filePath("sound.raw"));
    recorder_.start("parec",
                    {"-d", "test.monitor", "--format=s16le", "--rate=44100", "--channels=2", "--latency-msec=20"});
    waitUntil([this] { return length() > 0; });
}

NullSink::~NullSink() {
    stop();
}

void NullSink::stop() {
    // Frozen first, so that it asks for no more sound: a write in the very moment of its end hangs Qt 6.4.
    if (server_.state() == QProcess::Running) {
        ::kill(static_cast<pid_t>(server_.processId()), SIGSTOP);
        QThread::msleep(300);
    }
    for (QProcess* process : {&recorder_, &server_}) {
        process->kill();
        process->waitForFinished();
    }
    QFile::remove(folder_.filePath("socket"));
}

int NullSink::length() const {
    return static_cast<int>(QFileInfo(folder_.filePath("sound.raw")).size() / 4);
}

std::vector<std::int16_t> NullSink::recording() const {
    QFile file(folder_.filePath("sound.raw"));
    const QByteArray data = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    std::vector<std::int16_t> samples;
    for (qsizetype at = 0; at + 4 <= data.size(); at += 4) {
        samples.push_back(qFromLittleEndian<qint16>(data.constData() + at));
    }
    return samples;
}

} // namespace raptor::test
