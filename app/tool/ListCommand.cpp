#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

namespace raptor::tool {

ExitCode ListCommand::run(Console& console) const {
    const GameArgument opened(game, console, GameArgument::LoneArchive::Allowed);
    console.printLine("archive\tindex\tname\tkind\tsize\tencrypted");
    for (int number = 0; number < archiveCount; ++number) {
        const Archive* archive = opened.project().archive(number);
        for (int index = 0; archive && index < archive->size(); ++index) {
            const Item& item = *archive->item(index);
            console.printLine(fmt::format("{}\t{}\t{}\t{}\t{}\t{}", number, index, item.label().name.printable(),
                                          kindKeyword(kindOf(*archive, index)), item.bytes().size(),
                                          item.label().isEncrypted() ? "yes" : "no"));
        }
    }
    // What could be read is listed, but a script must not take it for the whole game.
    opened.game().requireUndamaged();
    return ExitCode::Success;
}

} // namespace raptor::tool
