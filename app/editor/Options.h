#pragma once

#include "widgets/document/Place.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace raptor {

/// What the command line asks for.
struct Options {
    QString game;
    QString mod;
    QString map;
    QString screenshot;
    std::optional<WorkspaceId> workspace;
    bool wantsDemo = false;
    /// The text of --help or --version. With one, the editor prints it and quits.
    QString reply;
};

/// Throws for bad usage.
Options parseOptions(const QStringList& arguments);

} // namespace raptor
