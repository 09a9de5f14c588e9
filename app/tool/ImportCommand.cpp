#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/exchange/ItemExchange.h"

#include <fmt/format.h>

namespace raptor::tool {
namespace {

std::optional<std::uint32_t> parseColour(const std::string& text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        throw Error("--transparent", fmt::format("\"{}\" is not a colour such as FF00FF", text));
    }
    return static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
}

} // namespace

ExitCode ImportCommand::run(Console& console) const {
    const ImportOptions options{parseColour(transparent), dither, doomTempo};
    const GameArgument opened(game, console);
    const ItemId id = opened.item(item);
    const QString path = toQString(file);
    Project edited = opened.project();
    {
        const MutedStandardError muted;
        console.note(importItem(edited, id, path, options), displayPath(path));
    }
    opened.saveCarefully(edited, out);
    return ExitCode::Success;
}

} // namespace raptor::tool
