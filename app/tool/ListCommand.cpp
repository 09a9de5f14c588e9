#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

namespace raptor::tool {

ExitCode ListCommand::run(Console& console) const {
    const GameArgument opened(game, console, GameArgument::LoneArchive::Allowed);
    console.printLine("archive\tindex\tname\tkind\tsize\tencrypted");
    for (const ItemId id : opened.project().ids()) {
        const Item& item = *opened.project().item(id);
        console.printLine(fmt::format("{}\t{}\t{}\t{}\t{}\t{}", id.archive, id.index, item.label().name.printable(),
                                      kindKeyword(kindOf(opened.project(), id)), item.bytes().size(),
                                      item.label().isEncrypted() ? "yes" : "no"));
    }
    // What could be read is listed, but a script must not take it for the whole game.
    opened.game().requireUndamaged();
    return ExitCode::Success;
}

} // namespace raptor::tool
