#include "app/editor/Options.h"

#include "app/editor/window/ModCommands.h"

#include <QCommandLineParser>

namespace raptor {
namespace {

/// In the order of WorkspaceId.
const QStringList workspaceWords{"level", "enemies", "tiles", "music", "archive"};

[[noreturn]] void refuse(const QString& cause) {
    throw Error(QObject::tr("%1 (see --help)").arg(cause).toStdString());
}

} // namespace

Options parseOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("A level editor for Raptor: Call of the Shadows."));
    parser.addPositionalArgument(
        "GAME", QObject::tr("A game folder, the one above it, or an archive or program in it."), "[GAME]");
    parser.addPositionalArgument("MOD", QObject::tr("A mod to import into the game."), "[MOD.rapmod]");
    parser.addOptions({
        {"map", QObject::tr("Shows this level, such as map3g1."), "ITEM"},
        {"demo", QObject::tr("Opens the demo game.")},
        {"workspace", QObject::tr("Shows one of: %1.").arg(workspaceWords.join(", ")), "NAME"},
        {"screenshot", QObject::tr("Writes the window at 1366x768 and quits."), "FILE.png"},
        {{"h", "help"}, QObject::tr("Prints this text.")},
        {"version", QObject::tr("Prints the version.")},
    });
    if (!parser.parse(arguments)) {
        refuse(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return {.reply = parser.isSet("help") ? parser.helpText() : QString("raptor-editor " RAPTOR_VERSION "\n")};
    }

    Options options{
        .map = parser.value("map"), .screenshot = parser.value("screenshot"), .wantsDemo = parser.isSet("demo")};
    for (const QString& path : parser.positionalArguments()) {
        QString& slot = isModFile(path) ? options.mod : options.game;
        if (!slot.isEmpty()) {
            refuse(QObject::tr("%1: give only one game and one mod").arg(path));
        }
        slot = path;
    }
    if (parser.isSet("workspace")) {
        const qsizetype index = workspaceWords.indexOf(parser.value("workspace").toLower());
        if (index < 0) {
            refuse(QObject::tr("--workspace %1: it must be one of %2")
                       .arg(parser.value("workspace"), workspaceWords.join(", ")));
        }
        options.workspace = static_cast<WorkspaceId>(index);
    }
    if (options.wantsDemo && !options.game.isEmpty()) {
        refuse(QObject::tr("give either a game or --demo"));
    }
    if (!options.wantsDemo && options.game.isEmpty() && (options.workspace || !options.map.isEmpty())) {
        refuse(QObject::tr("--map and --workspace need a game or --demo"));
    }
    if (parser.isSet("screenshot") && (options.screenshot.isEmpty() || !options.mod.isEmpty())) {
        refuse(QObject::tr("--screenshot needs a file name, and takes no mod"));
    }
    return options;
}

} // namespace raptor
