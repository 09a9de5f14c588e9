#include "app/editor/window/CommandTable.h"

#include "widgets/kit/EmptyState.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>

namespace raptor {
namespace {

enum Column : std::uint8_t { TitleColumn, MenuColumn, KeysColumn };

Command commandOf(const QTreeWidgetItem& item) {
    return item.data(TitleColumn, Qt::UserRole).value<Command>();
}

} // namespace

CommandTable::CommandTable(const Actions& actions, QLineEdit* search, const std::function<bool(Command)>& isListed)
    : actions_(actions), noMatch_(addEmptyState(this, tr("No command has these words."))) {
    setAccessibleName(tr("Commands"));
    setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    for (const commands::Section& section : commands::sections()) {
        for (const commands::Spec& spec : section.specs) {
            if (isListed(spec.command)) {
                auto* item = new QTreeWidgetItem(
                    this, {actions.title(spec.command), Actions::translated(section.menu).remove(u'&')});
                item->setData(TitleColumn, Qt::UserRole, QVariant::fromValue(spec.command));
            }
        }
    }
    showKeys();
    narrow({});
    search->installEventFilter(this);
    connect(search, &QLineEdit::textChanged, this, &CommandTable::narrow);
}

std::optional<Command> CommandTable::currentCommand() const {
    return currentItem() && !currentItem()->isHidden() ? std::optional(commandOf(*currentItem())) : std::nullopt;
}

void CommandTable::showKeys() {
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = topLevelItem(index);
        item->setText(KeysColumn,
                      QKeySequence::listToString(actions_[commandOf(*item)]->shortcuts(), QKeySequence::NativeText));
    }
}

void CommandTable::setAsideDisabled() {
    QList<QTreeWidgetItem*> items = invisibleRootItem()->takeChildren();
    const auto disabled = std::ranges::stable_partition(
        items, [this](const QTreeWidgetItem* item) { return actions_[commandOf(*item)]->isEnabled(); });
    for (QTreeWidgetItem* item : disabled) {
        item->setDisabled(true);
        item->setToolTip(TitleColumn, tr("Not available in this workspace, or with this selection"));
    }
    addTopLevelItems(items);
    narrow({});
}

bool CommandTable::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && qobject_cast<QLineEdit*>(watched)) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            QApplication::sendEvent(this, event);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

void CommandTable::narrow(const QString& words) {
    QTreeWidgetItem* best = nullptr;
    int bestRank = -1;
    bool showsAny = false;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = topLevelItem(index);
        const QString title = item->text(TitleColumn);
        const QString all = QStringList{title, item->text(MenuColumn), item->text(KeysColumn)}.join(u' ');
        item->setHidden(!std::ranges::all_of(words.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
            return all.contains(word, Qt::CaseInsensitive);
        }));
        showsAny = showsAny || !item->isHidden();
        const int rank = (title.startsWith(words.trimmed(), Qt::CaseInsensitive) ? 1 : 0) +
                         (title.compare(words.trimmed(), Qt::CaseInsensitive) == 0 ? 1 : 0);
        if (!item->isHidden() && !item->isDisabled() && rank > bestRank) {
            best = item;
            bestRank = rank;
        }
    }
    setCurrentItem(best);
    noMatch_->setVisible(!showsAny);
}

} // namespace raptor
