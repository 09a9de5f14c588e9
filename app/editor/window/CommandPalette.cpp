#include "app/editor/window/CommandPalette.h"

#include "app/editor/window/CommandTable.h"
#include "widgets/kit/Layouts.h"

#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

namespace raptor {

void showCommandPalette(Actions& actions, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(actions.title(Command::CommandPalette));
    QLineEdit* search = searchBox(CommandTable::tr("Type a command"));
    auto* table = new CommandTable(actions, search, [](Command command) { return command != Command::CommandPalette; });
    table->setAsideDisabled();
    table->setHeaderHidden(true);
    dialog->setLayout(column({search, table}, gap));
    dialog->resize(560, 380);

    const auto run = [dialog, table, &actions] {
        if (const std::optional<Command> command = table->currentCommand(); command && dialog->isVisible()) {
            dialog->accept();
            // Once the focus is back in the window, since some commands act on the widget that has it.
            QMetaObject::invokeMethod(actions[*command], &QAction::trigger, Qt::QueuedConnection);
        }
    };
    QObject::connect(search, &QLineEdit::returnPressed, dialog, run);
    // Qt reports a click on a grey row too, while another row stays current.
    const auto runRow = [run](const QTreeWidgetItem* row) {
        if (!row->isDisabled()) {
            run();
        }
    };
    QObject::connect(table, &QTreeWidget::itemClicked, dialog, runRow);
    QObject::connect(table, &QTreeWidget::itemActivated, dialog, runRow);
    openDialog(dialog);
}

} // namespace raptor
