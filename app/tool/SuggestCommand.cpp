#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/terrain/Suggestions.h"

#include <ostream>

namespace raptor::tool {

ExitCode SuggestCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    const Project& project = opened.project();
    const MapEntry entry = opened.readableMaps({&map, 1}).front();
    const CurrentLevel current{entry.name, *project.item(entry.id)->level()};
    console.out() << suggestionsText(TerrainModel::learn(project), current, top.value_or(defaultSuggestionCount));
    return ExitCode::Success;
}

} // namespace raptor::tool
