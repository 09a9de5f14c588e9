#pragma once

#include "app/editor/window/MainWindow.h"
#include "tests/window_support/Input.h"
#include "tests/window_support/ScriptedPrompter.h"
#include "widgets/document/Session.h"
#include "widgets/level/canvas/MapCanvas.h"

#include <QSettings>

namespace raptor::test {

/// The real window at 1366×768, with its settings and data in `home`.
class Editor {
public:
    /// `game` is opened as one on the command line is.
    explicit Editor(const QString& home, const QString& game = {});

    /// Through its key, or through its menu if it has none. `replies` answer what it asks.
    void run(Command command, const QStringList& replies = {});
    Session& session();
    MapCanvas& canvas();
    /// The middle of a cell, which is scrolled into view if need be.
    Spot cell(CellPos pos);

    QSettings settings;
    ScriptedPrompter prompter;
    Actions actions;
    Services services;
    MainWindow window;
};

/// A writable copy of a game's archives.
void copyGame(const QString& from, const QString& to);

} // namespace raptor::test
