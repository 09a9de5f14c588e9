#pragma once

#include <QStringList>

namespace raptor {

/// Where to look for the game.
struct InstallPlaces {
    /// Folders that belong to the game. They are searched a few levels deep.
    QStringList gameFolders;
    /// Folders of many games, such as GOG's or a DOSBox drive. Those named like the game are searched.
    QStringList collections;
    /// Steam's own folders, which also list its other libraries.
    QStringList steamFolders;
};

/// The source port's own and data folders, Steam, GOG and DOSBox, for this system and user.
InstallPlaces usualInstallPlaces();

/// The game folders found there, each once.
QStringList findInstalls(const InstallPlaces& places = usualInstallPlaces());

} // namespace raptor
