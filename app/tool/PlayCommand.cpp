#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/base/Limits.h"
#include "core/files/Files.h"
#include "core/files/TextDecoding.h"
#include "core/project/Bank.h"
#include "core/render/FlightRenderer.h"
#include "core/sim/MissingForPlay.h"
#include "core/sim/Recordings.h"
#include "core/sim/Trace.h"

#include <QDir>

namespace raptor::tool {
namespace {

struct Performance {
    Flight loaded;
    InputScript script;
    PlayTraceOptions trace;
};

Performance fromScript(const PlayCommand& command, const GameArgument& opened, Engine engine) {
    const DifficultyChoice choice = within("--difficulty", [&] { return parseDifficulty(command.difficulty); });
    const QString path = toQString(command.inputs);
    const Bytes file = readFileBytes(path, limits::textBytes);
    const std::string map = opened.mapName(command.map);
    // The game asks for a map in capitals, however the archive spells it.
    return {Flight(opened.project(), toUpperAscii(map), {choice.difficulty, choice.secrets, engine}),
            withinFile(path, [&] { return parseInputScript(decodeText(file).toStdString()); }),
            {.map = map}};
}

Performance fromRecording(const PlayCommand& command, const GameArgument& opened, Engine engine) {
    const Project& project = opened.project();
    const Item& item = *project.item(opened.item(command.recording));
    return opened.lookUp([&] {
        return within(command.recording, [&] {
            const DemoRecording recording = decodeDemoRecording(item.bytes());
            return Performance{
                flightOf(project, recording, engine),
                scriptOf(project, recording),
                {.map = mapName({recording.sector, recording.wave}), .recording = std::string(item.name())}};
        });
    });
}

} // namespace

ExitCode PlayCommand::run(Console& console) const {
    if (inputs.empty() && recording.empty()) {
        throw Error("name a MAP with --difficulty and --inputs, or a --recording; see raptor-tool play --help");
    }
    const Engine chosen = within("--engine", [&] { return parseEngine(engine); });
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    Performance played = recording.empty() ? fromScript(*this, opened, chosen) : fromRecording(*this, opened, chosen);
    played.trace.folder = displayPath(QDir(opened.game().folder).dirName());
    if (frameCrc) {
        played.trace.checksum =
            std::bind_front(&FlightRenderer::checksum, FlightRenderer(gamePalette(opened.project())));
    }
    if (const std::optional<MapSlot> slot = played.loaded.mission().slot();
        lacksBuiltInPictures(opened.project(), slot)) {
        console.note(missingForPlay(opened.project(), slot));
    }
    tracePlay(played.loaded, played.script, played.trace, console.out());
    return ExitCode::Success;
}

} // namespace raptor::tool
