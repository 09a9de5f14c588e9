#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/kit/Prompter.h"

namespace raptor {

/// What outlives any one open game.
struct Services {
    QSettings& settings;
    Prompter& prompter;
    Actions& actions;
    /// Holds recovery files, stamps, files for the paint program and the demo game.
    QString dataFolder;

    QString recoveryFolder() const { return dataFolder + QStringLiteral("/recovery"); }
    QString demoFolder() const { return dataFolder + QStringLiteral("/Demo Game"); }
    QString paintFolder() const { return dataFolder + QStringLiteral("/paint"); }
    QString stampFolder() const { return dataFolder + QStringLiteral("/stamps"); }
};

} // namespace raptor
