#pragma once

#include "app/tool/Console.h"
#include "core/project/Campaign.h"
#include "core/store/Game.h"

namespace raptor::tool {

/// The game that a command line names. Errors about its items name its folder.
class GameArgument {
public:
    enum class LoneArchive : std::uint8_t { Refused, Allowed };

    /// What opening has to tell, a damaged archive included, goes to the console as notes.
    GameArgument(const std::string& path, Console& console, LoneArchive lone = LoneArchive::Refused);

    const Game& game() const { return game_; }
    const Project& project() const { return game_.project; }

    ItemId item(const std::string& reference) const;
    /// The maps named, each once, which must decode; or all that decode, with a note for each other.
    std::vector<MapEntry> readableMaps(std::span<const std::string> references) const;
    /// A map's full name. The game need not have the map, for that is a fault which a flight reports.
    std::string mapName(const std::string& reference) const;

    /// Saves in place, or as a complete game in `out` if that is not empty.
    void save(const Project& edited, const std::string& out) const;
    /// The same, with a note for each error that the edit brings, where the window would ask.
    void saveCarefully(const Project& edited, const std::string& out) const;

    /// Runs a look-up. If it fails in a game with a damaged archive, the damage is the likelier cause.
    template <typename Work>
    decltype(auto) lookUp(Work&& work) const {
        try {
            return withinFile(path_, std::forward<Work>(work));
        } catch (const Error&) {
            game_.requireUndamaged();
            throw;
        }
    }

private:
    QString path_;
    Console& console_;
    Game game_;
};

/// The items of a game that is only compared with another. Throws if an archive is damaged.
Project wholeGame(const std::string& path, Console& console);

} // namespace raptor::tool
