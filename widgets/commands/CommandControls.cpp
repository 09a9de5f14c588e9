#include "widgets/commands/CommandControls.h"

#include <QMenu>

namespace raptor {

namespace {

template <typename Holder>
Holder* withCommands(Holder* holder, const Actions& actions, CommandList commands) {
    for (const std::optional<Command>& command : commands) {
        if (command) {
            holder->addAction(actions[*command]);
        } else {
            holder->addSeparator();
        }
    }
    return holder;
}

} // namespace

QToolBar* toolBar(const Actions& actions, CommandList commands, Qt::ToolButtonStyle style) {
    auto* bar = new QToolBar;
    bar->setIconSize(toolIconSize);
    bar->setToolButtonStyle(style);
    return withCommands(bar, actions, commands);
}

QMenu* menuOf(const Actions& actions, CommandList commands, QWidget* parent) {
    return withCommands(new QMenu(parent), actions, commands);
}

void setContextMenu(QWidget* widget, const Actions& actions, CommandList commands) {
    QMenu* menu = menuOf(actions, commands, widget);
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, menu,
                     [widget, menu](QPoint at) { menu->popup(widget->mapToGlobal(at)); });
}

} // namespace raptor
