#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/exchange/ItemExchange.h"
#include "core/exchange/SpriteSheet.h"

namespace raptor::tool {

ExitCode ExportCommand::run(Console& console) const {
    const GameArgument opened(game, console, GameArgument::LoneArchive::Allowed);
    const ItemId id = opened.item(item);
    const QString path = toQString(file);
    if (!sheet) {
        exportItem(opened.project(), id, path);
        return ExitCode::Success;
    }
    if (formatOfPath(path) != FileFormat::Png || kindOf(opened.project(), id) != ItemKind::Picture) {
        throw fileError(path, "--sheet takes a picture, and writes a .png");
    }
    const Picture frames = within(item, [&] { return animationSheet(opened.project(), id); });
    writeFileAtomically(path, encodePng(toImage(frames, paletteOf(opened.project(), id))));
    return ExitCode::Success;
}

} // namespace raptor::tool
