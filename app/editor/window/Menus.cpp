#include "app/editor/window/Menus.h"

#include "widgets/commands/Actions.h"

#include <QAction>
#include <QMainWindow>
#include <QMenuBar>

namespace raptor {

void addMenus(QMainWindow& window, const Actions& actions, QMenu* recentGames) {
    std::vector<std::pair<QMenu*, std::vector<Command>>> menus;
    for (const commands::Section& section : commands::sections()) {
        const QString title = Actions::translated(section.menu);
        if (menus.empty() || menus.back().first->title() != title) {
            menus.push_back({window.menuBar()->addMenu(title), {}});
        }
        auto& [menu, members] = menus.back();
        menu->addSeparator();
        for (const commands::Spec& spec : section.specs) {
            if (spec.command == Command::OpenDemo) {
                menu->addMenu(recentGames);
            }
            // macOS would move whatever sounds like "Settings" into the application's menu.
            actions[spec.command]->setMenuRole(spec.command == Command::Quit    ? QAction::QuitRole
                                               : spec.command == Command::About ? QAction::AboutRole
                                                                                : QAction::NoRole);
            menu->addAction(actions[spec.command]);
            window.addAction(actions[spec.command]);
            members.push_back(spec.command);
        }
    }
    QObject::connect(&actions, &Actions::refreshed, &window, [menus, &actions] {
        for (const auto& [menu, members] : menus) {
            menu->menuAction()->setVisible(
                std::ranges::any_of(members, [&](Command command) { return actions.isHandled(command); }));
        }
    });
}

} // namespace raptor
