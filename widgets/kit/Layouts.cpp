#include "widgets/kit/Layouts.h"

#include "widgets/kit/Focus.h"
#include "widgets/kit/Icons.h"

#include <QDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

namespace raptor {
namespace {

class SearchBox : public QLineEdit {
    /// On X11 a line of text would take Ctrl+E, Ctrl+U and the like for Emacs's keys.
    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key && key->modifiers() == Qt::ControlModifier &&
            QList<int>{Qt::Key_D, Qt::Key_E, Qt::Key_U}.contains(key->key())) {
            event->ignore();
            return false;
        }
        return QLineEdit::event(event);
    }
};

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Part> parts, int margin, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    for (const Part& part : parts) {
        if (part.widget) {
            layout->addWidget(part.widget, part.stretch);
        } else if (part.layout) {
            layout->addLayout(part.layout, part.stretch);
        } else {
            layout->addStretch(part.stretch);
        }
    }
    return layout;
}

QLabel* wrappingLabel(const QString& text, QPalette::ColorRole role) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(role);
    label->setWordWrap(true);
    return label;
}

} // namespace

QBoxLayout* row(std::initializer_list<Part> parts, int margin, int spacing) {
    return box(QBoxLayout::LeftToRight, parts, margin, spacing);
}

QBoxLayout* column(std::initializer_list<Part> parts, int margin, int spacing) {
    return box(QBoxLayout::TopToBottom, parts, margin, spacing);
}

QFormLayout* form() {
    auto* layout = new QFormLayout;
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setHorizontalSpacing(2 * gap);
    layout->setVerticalSpacing(gap - 1);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

QWidget* wrap(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QLabel* noteLabel(const QString& text) {
    return wrappingLabel(text, mutedRole);
}

QLabel* warningLabel() {
    return wrappingLabel({}, warningRole);
}

QBoxLayout* panelHead(const QString& title, std::initializer_list<Part> parts) {
    QLabel* heading = headingLabel(title);
    QBoxLayout* head = row(parts);
    head->insertWidget(0, heading);
    head->addStrut(std::max(heading->fontMetrics().height(), toolIconSize.height()) + 10);
    head->setContentsMargins(gap + 2, 0, gap, 0);
    return head;
}

QLineEdit* searchBox(const QString& placeholder) {
    auto* edit = new SearchBox;
    edit->setObjectName(searchBoxName);
    edit->setAccessibleName(placeholder);
    edit->setPlaceholderText(placeholder);
    edit->setClearButtonEnabled(true);
    edit->addAction(themedIcon("search", &ThemeColours::muted), QLineEdit::LeadingPosition);
    return edit;
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = named(new QToolButton, name);
    button->setIcon(themedIcon(icon));
    button->setIconSize(toolIconSize);
    return button;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize(toolIconSize);
    button->setToolButtonStyle(style);
    return button;
}

QToolButton* menuButton(const QString& icon, const QString& name, QMenu* menu) {
    QToolButton* button = iconButton(icon, name);
    button->setText(name);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void addSpacer(QToolBar* bar) {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spacer);
}

QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& accept) {
    auto* buttons = new QDialogButtonBox(accept.isEmpty() ? QDialogButtonBox::Close
                                                          : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!accept.isEmpty()) {
        buttons->button(QDialogButtonBox::Ok)->setText(accept);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void openDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace raptor
