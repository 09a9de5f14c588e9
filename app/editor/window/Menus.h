#pragma once

class QMainWindow;
class QMenu;

namespace raptor {

class Actions;

/// Builds the menu bar from the registry. A menu is there only while something on show handles one of its commands.
void addMenus(QMainWindow& window, const Actions& actions, QMenu* recentGames);

} // namespace raptor
