#include "app/tool/GameArgument.h"

#include "core/check/Checker.h"
#include "core/project/ItemReference.h"
#include "core/store/Save.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::tool {

GameArgument::GameArgument(const std::string& path, Console& console, LoneArchive lone)
    : path_(toQString(path)), console_(console),
      game_(lone == LoneArchive::Allowed ? openGameOrArchive(path_) : openGame(path_)) {
    console.note(game_.notes);
    console.note(game_.damage());
}

ItemId GameArgument::item(const std::string& reference) const {
    return lookUp([&] { return resolveItem(project(), reference); });
}

std::vector<MapEntry> GameArgument::readableMaps(std::span<const std::string> references) const {
    std::vector<MapEntry> named;
    if (references.empty()) {
        game_.requireUndamaged();
        named = listMaps(project());
    }
    for (const std::string& reference : references) {
        MapEntry map = lookUp([&] { return resolveMap(project(), reference); });
        if (std::ranges::find(named, map.id, &MapEntry::id) == named.end()) {
            named.push_back(std::move(map));
        }
    }
    std::vector<MapEntry> readable;
    for (const MapEntry& map : named) {
        const Item& found = *project().item(map.id);
        if (found.level()) {
            readable.push_back(map);
            continue;
        }
        const Error damage = fileError(game_.pathOf(map.id.archive), Error(map.name, found.decodeError()).what());
        if (!references.empty()) {
            throw Error(damage);
        }
        console_.note(fmt::format("{}; the map was left out", damage.what()));
    }
    return readable;
}

std::string GameArgument::mapName(const std::string& reference) const {
    for (const std::string& name : {reference, reference + "_MAP"}) {
        if (parseMapName(name) && !project().locate(name)) {
            return toUpperAscii(name);
        }
    }
    return lookUp([&] { return resolveMap(project(), reference).name; });
}

void GameArgument::save(const Project& edited, const std::string& out) const {
    if (out.empty()) {
        std::ignore = saveGame(game_, edited);
    } else {
        try {
            console_.note(saveGameAs(game_, edited, toQString(out)).notes);
        } catch (const FolderHoldsGame&) {
            // A script may well write to the same folder each time it runs.
            console_.note(saveGameAs(game_, edited, toQString(out), Overwrite::Yes).notes);
            console_.note(
                fmt::format("{}: the game that was there is now in its editor-backups", displayPath(toQString(out))));
        }
    }
    console_.markDone();
}

void GameArgument::saveCarefully(const Project& edited, const std::string& out) const {
    save(edited, out);
    for (const Problem& error : errorsBrought(project(), edited)) {
        console_.note(fmt::format("{} now has an error: {} [{}]", error.item, error.message, error.code));
    }
}

Project wholeGame(const std::string& path, Console& console) {
    const GameArgument opened(path, console);
    opened.game().requireUndamaged();
    return opened.project();
}

} // namespace raptor::tool
