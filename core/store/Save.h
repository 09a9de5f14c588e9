#pragma once

#include "core/files/Disk.h"
#include "core/store/Game.h"

namespace raptor {

/// The folder no longer holds what was read or last saved. Nothing was written: reloadGame(), merge, and save again.
/// Catch it outside any within(), which turns it into a plain Error.
class ChangedOutside : public Error {
public:
    using Error::Error;
};

/// The target of saveGameAs() holds another game. Nothing was written: ask, and try again with Overwrite::Yes.
class FolderHoldsGame : public Error {
public:
    using Error::Error;
};

enum class Overwrite : std::uint8_t { No, Yes };

/// Writes the archives, names and list of mods of `edited` that differ from `game.project`, all or none, with backups,
/// and returns the game as it now is. Safe on any thread. If it throws, `game` still stands.
[[nodiscard]] Game saveGame(const Game& game, const Project& edited, const Disk& disk = {});

/// Writes a complete game folder: `edited`, the other files of `game.folder` and its originals. The source may be
/// read-only or gone, and `Game{}` stands for none. The archives of an overwritten game are kept as a backup. With
/// the game's own folder as the target, this is saveGame(), unless hasLostArchives(): then it puts the game back, and
/// needs Overwrite::Yes only if what is left there has changed too.
[[nodiscard]] Game saveGameAs(const Game& game, const Project& edited, const QString& target,
                              Overwrite overwrite = Overwrite::No, const Disk& disk = {});

} // namespace raptor
