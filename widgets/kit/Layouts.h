#pragma once

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>

#include <optional>

/// Short ways to put the same kinds of widget together everywhere.
namespace raptor {

inline constexpr QSize toolIconSize(20, 20);
inline constexpr int gap = 6;
inline constexpr int dialogMargin = 14;

struct Stretch {};

/// A widget or a layout, with its share of spare room, or just spare room.
struct Part {
    Part(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    Part(QLayout* content, int share = 0) : layout(content), stretch(share) {}
    Part(Stretch) : stretch(1) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* row(std::initializer_list<Part> parts, int margin = 0, int spacing = gap);
QBoxLayout* column(std::initializer_list<Part> parts, int margin = 0, int spacing = gap);
QFormLayout* form();
QWidget* wrap(QLayout* layout);

/// Labels never take their text for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
/// Muted and wrapping.
QLabel* noteLabel(const QString& text = {});
QLabel* warningLabel();

/// A title and its controls, as tall as those of the panels beside it.
QBoxLayout* panelHead(const QString& title, std::initializer_list<Part> parts = {Stretch()});

/// Gives a control without a label its accessible name and tooltip.
template <typename Widget>
Widget* named(Widget* widget, const QString& name) {
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    return widget;
}

QLineEdit* searchBox(const QString& placeholder);
QToolButton* iconButton(const QString& icon, const QString& name);
QToolButton* menuButton(const QString& icon, const QString& name, QMenu* menu);

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
void addSpacer(QToolBar* bar);

/// Cancel and a button named `accept`, or just Close, wired to the dialog.
QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& accept = {});
/// Shows a dialog over its parent without blocking, and deletes it when it closes.
void openDialog(QDialog* dialog);

} // namespace raptor
