#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/io/exchange/Images.h"
#include "core/project/Bank.h"
#include "core/render/MapPicture.h"

#include <QDir>

namespace raptor::tool {

ExitCode RenderCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    // Without one of its archives, a map would silently lack tiles.
    opened.game().requireUndamaged();
    const Project& project = opened.project();
    const Palette palette = gamePalette(project);
    const QDir folder(toQString(out));

    // Every picture is made before the first is written, so that bad input changes nothing.
    std::vector<std::pair<QString, Bytes>> files;
    for (const MapEntry& map : opened.readableMaps(maps)) {
        const Picture picture =
            renderMap(project, *project.item(map.id)->level(), noActors ? MapActors::Hidden : MapActors::Shown);
        files.emplace_back(folder.filePath(toQString(map.name + ".png")), encodePng(toImage(picture, palette)));
    }
    if (files.empty()) {
        throw fileError(toQString(game), "this game has no maps that can be read");
    }
    for (const auto& [path, png] : files) {
        writeFileAtomically(path, png);
    }
    return ExitCode::Success;
}

} // namespace raptor::tool
