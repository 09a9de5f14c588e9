#include "app/mapa/area/AreaFiles.h"
#include "app/mapa/area/AreaViews.h"
#include "core/base/Utf8Console.h"
#include "core/files/Files.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <iostream>

namespace raptor::mapa {
namespace {

constexpr int failure = 2;

void run(const QStringList& given) {
    CLI::App app("Reads and converts the minimap areas (MAPA) of the Metroid Prime series.", "mapa-tool");
    app.set_version_flag("--version", "mapa-tool " RAPTOR_VERSION);
    app.require_subcommand(0, 1);
    std::string in;
    std::string out;
    bool json = false;
    CLI::App* info = app.add_subcommand("info", "Show the header, the counts and the objects");
    info->add_option("FILE", in, "A .mapa or .json file")->required();
    info->add_flag("--json", json, "Print JSON");
    CLI::App* convert = app.add_subcommand("convert", "Write an area in the format of OUT's extension");
    convert->add_option("IN", in, "A .mapa or .json file")->required();
    convert->add_option("OUT", out, "A .mapa, .json, .obj or .svg file")->required();

    // CLI11 takes the arguments last first.
    std::vector<std::string> arguments;
    std::transform(given.rbegin(), given.rend(), std::back_inserter(arguments), std::mem_fn(&QString::toStdString));
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return;
    } catch (const CLI::ParseError& error) {
        throw Error(std::string(error.what()) + "; see mapa-tool --help");
    }

    if (info->parsed()) {
        const Area area = loadArea(toQString(in));
        std::cout << (json ? infoJson(area) : infoText(area));
    } else if (convert->parsed()) {
        convertArea(toQString(in), toQString(out));
    } else {
        throw Error("name a command, info or convert; see mapa-tool --help");
    }
    if (!std::cout.flush()) {
        throw Error("standard output", "it cannot be written");
    }
}

int fail(std::string message) {
    std::ranges::replace_if(message, [](unsigned char character) { return character < ' '; }, ' ');
    std::cerr << "mapa-tool: " << message << '\n';
    return failure;
}

} // namespace
} // namespace raptor::mapa

int main(int argc, char** argv) {
    // Keeps Qt's remarks on the locale off standard error.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    // Only Qt's copy of the arguments has all of Unicode on Windows.
    const QCoreApplication application(argc, argv);
    const raptor::Utf8Console console;
    try {
        raptor::mapa::run(QCoreApplication::arguments().mid(1));
        return 0;
    } catch (const std::bad_alloc&) {
        return raptor::mapa::fail("there is not enough memory");
    } catch (const std::exception& error) {
        return raptor::mapa::fail(error.what());
    }
}
