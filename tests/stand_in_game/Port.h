#pragma once

#include "tests/stand_in_game/Keyboard.h"

#include <QJsonObject>

namespace raptor::test {

struct PortOptions {
    QString pilotFolder;
    /// Played in place of the menus.
    QString recording;
    bool isEnhanced = false;
};

/// Goes through the menus of the game in the working folder as the port does, and flies the level that they lead to.
/// Returns the "screen" that the keys led to, the "pilot", "map", "difficulty" and "enemies", and any fatal "fault".
QJsonObject playAsPort(const PortOptions& options, const Keyboard& keyboard);

} // namespace raptor::test
