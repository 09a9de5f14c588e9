#include "tests/window_support/Editor.h"

#include "core/base/Limits.h"
#include "core/files/Files.h"

#include <QDir>
#include <QMenu>
#include <QMenuBar>

#include <stdexcept>

namespace raptor::test {

Editor::Editor(const QString& home, const QString& game)
    : settings(home + "/settings.ini", QSettings::IniFormat), actions(settings),
      services{settings, prompter, actions, home}, window(services) {
    if (!game.isEmpty()) {
        window.games().adopt(openGame(game));
    }
    window.setWindowState(Qt::WindowNoState);
    window.setGeometry(0, 0, 1366, 768);
    window.show();
    window.activateWindow();
    settle();
}

void Editor::run(Command command, const QStringList& replies) {
    QAction* action = actions[command];
    if (!action->isEnabled()) {
        throw std::runtime_error(actions.title(command).toStdString() + " is disabled");
    }
    prompter.replies += replies;
    if (!action->shortcut().isEmpty()) {
        key(qPrintable(action->shortcut().toString()));
        return;
    }
    for (QAction* title : window.menuBar()->actions()) {
        if (QMenu* menu = title->menu(); menu->actions().contains(action)) {
            click({*window.menuBar(), window.menuBar()->actionGeometry(title).center()});
            click({*menu, menu->actionGeometry(action).center()});
        }
    }
}

Session& Editor::session() {
    if (!window.games().session()) {
        throw std::runtime_error("no game is open: " + prompter.errors.join(u'\n').toStdString());
    }
    return *window.games().session();
}

MapCanvas& Editor::canvas() {
    return *window.findChild<MapCanvas*>();
}

Spot Editor::cell(CellPos pos) {
    canvas().bringIntoView(MapTransform().rectOf(pos));
    return {canvas(), canvas().transform().rectOf(pos).center()};
}

void copyGame(const QString& from, const QString& to) {
    for (const QFileInfo& file : QDir(from).entryInfoList({"*.GLB"}, QDir::Files)) {
        writeFileAtomically(to + u'/' + file.fileName(), readFileBytes(file.filePath(), limits::archiveBytes));
    }
}

} // namespace raptor::test
