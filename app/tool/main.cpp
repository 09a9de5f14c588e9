#include "app/tool/CommandLine.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace raptor::tool;

    // Standard error is for the tool's own lines, not for Qt's remarks on locales or colour profiles.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    // On Windows, only Qt's copy of the arguments has all of Unicode.
    const QCoreApplication application(argc, argv);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        arguments.push_back(argument.toStdString());
    }

    Console console;
    try {
        const ExitCode code = runCommandLine(std::move(arguments), console);
        console.finish();
        return static_cast<int>(code);
    } catch (const std::bad_alloc&) {
        console.fail("there is not enough memory");
    } catch (const std::exception& error) {
        console.fail(error.what());
    }
    return static_cast<int>(ExitCode::Failure);
}
