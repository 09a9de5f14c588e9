#include "app/editor/Options.h"
#include "app/editor/window/DialogPrompter.h"
#include "app/editor/window/MainWindow.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/playtest/PortFolder.h"
#include "core/project/ItemReference.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>

namespace raptor {
namespace {

constexpr int exitFailure = 2;

/// Without a display Qt would abort, even for --help or --screenshot.
bool fallBackToOffscreen() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::all_of(std::array{"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}, qEnvironmentVariableIsEmpty)) {
        return qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
    return false;
}

void openWhatWasAsked(MainWindow& window, const Options& options) {
    if (options.game.isEmpty() && !options.wantsDemo) {
        return;
    }
    Game game = options.wantsDemo ? window.games().demoGame() : openGame(options.game);
    const std::string map = options.map.isEmpty() ? std::string() : withinFile(game.folder, [&] {
        return resolveMap(game.project, options.map.toStdString()).name;
    });
    window.games().adopt(std::move(game));
    window.games().session()->selection.show({.workspace = options.workspace.value_or(WorkspaceId::Level), .map = map});
}

/// It starts from fresh settings and leaves none behind, so that the picture is the same for everybody.
void writeScreenshot(const Options& options) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw fileError(QDir::tempPath(), scratch.errorString().toStdString());
    }
    QSettings settings(scratch.filePath("settings.ini"), QSettings::IniFormat);
    DialogPrompter prompter(settings);
    Actions actions(settings);
    const Services services{settings, prompter, actions, scratch.path()};
    MainWindow window(services);
    // A first start on a small screen is maximised, which would override the size.
    window.setWindowState(Qt::WindowNoState);
    window.setFixedSize(1366, 768);
    openWhatWasAsked(window, options);
    window.show();
    if (Session* session = window.games().session()) {
        session->problems.checkNow();
    }
    // Panels that are slow to fill wait for a pause.
    QEventLoop pause;
    QTimer::singleShot(80, &pause, &QEventLoop::quit);
    pause.exec();
    writeFileAtomically(options.screenshot, encodePng(window.grab().toImage()));
}

/// A script gets a line. Someone who started the editor from the desktop has no console, and gets a dialog.
void reportAtStart(std::FILE* stream, const QString& text, QMessageBox::Icon icon, bool mayWait) {
    const bool isWritten = std::fputs(text.toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
    const bool hasNoConsole =
        QStringList{"windows", "cocoa"}.contains(QApplication::platformName()) ||
        qEnvironmentVariableIntValue("GIO_LAUNCHED_DESKTOP_FILE_PID") == QApplication::applicationPid();
    if (mayWait && (!isWritten || hasNoConsole)) {
        QMessageBox box(icon, QApplication::applicationDisplayName(), text.trimmed());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

int runEditor(const Options& options, bool hasDisplay) {
    if (!hasDisplay) {
        throw Error("there is no display to open the window on; raptor-tool works without one");
    }
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "raptor-editor", "raptor-editor");
    DialogPrompter prompter(settings);
    Actions actions(settings);
    const Services services{settings, prompter, actions,
                            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
    MainWindow window(services);
    openWhatWasAsked(window, options);
    window.show();
    QTimer::singleShot(0, &window, [&] { window.greet(options.mod); });
    return QApplication::exec();
}

} // namespace
} // namespace raptor

int main(int argc, char** argv) {
    using namespace raptor;
    if (answersAsProbe()) {
        return 0;
    }
    const bool hasDisplay = !fallBackToOffscreen();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("raptor-editor");
    QApplication::setApplicationDisplayName("Raptor Editor");
    QApplication::setApplicationVersion(RAPTOR_VERSION);
    QApplication::setDesktopFileName("raptor-editor");
    try {
        const Options options = parseOptions(QApplication::arguments());
        if (!options.reply.isEmpty()) {
            reportAtStart(stdout, options.reply, QMessageBox::Information,
                          hasDisplay && QApplication::platformName() == "windows");
        } else if (!options.screenshot.isEmpty()) {
            writeScreenshot(options);
        } else {
            return runEditor(options, hasDisplay);
        }
        return 0;
    } catch (const std::exception& error) {
        const bool isScripted = !QApplication::arguments().filter("--screenshot").isEmpty();
        reportAtStart(stderr, QStringLiteral("raptor-editor: %1\n").arg(QString::fromUtf8(error.what())),
                      QMessageBox::Critical, hasDisplay && !isScripted);
        return exitFailure;
    }
}
