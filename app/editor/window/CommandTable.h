#pragma once

#include "widgets/commands/Actions.h"

#include <QTreeWidget>

class QLineEdit;

namespace raptor {

/// Commands with their menus and keys, narrowed by the words in a search box, whose arrow keys move through it.
class CommandTable : public QTreeWidget {
    Q_OBJECT

public:
    CommandTable(const Actions& actions, QLineEdit* search, const std::function<bool(Command)>& isListed);

    std::optional<Command> currentCommand() const;
    void showKeys();
    /// Commands that cannot run now go to the end, in grey, so that a search still shows that they exist.
    void setAsideDisabled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow(const QString& words);

    const Actions& actions_;
    QWidget* noMatch_;
};

} // namespace raptor
