#pragma once

#include <QAbstractItemView>
#include <QKeySequence>
#include <QWidget>

#include <functional>

/// A user's hands. Events enter at the window, so they meet hit testing, focus and shortcuts as real ones do. What a
/// user could not do, such as press a hidden button, throws.
namespace raptor::test {

/// Runs the event loop until nothing is due.
void settle();
/// Throws if it does not come true within a minute, or five under the sanitizers.
void waitUntil(const std::function<bool()>& isTrue);

/// The open dialog, or else the main window.
QWidget& frontWindow();
/// The widget on show in the front window that has this accessible name, or the button with this text.
QWidget& findControl(const QString& name, const std::function<bool(QWidget*)>& suits);

template <typename Widget = QWidget>
Widget& control(const QString& name) {
    return static_cast<Widget&>(findControl(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget); }));
}

/// Whether a label on show in the front window holds this text.
bool showsLabel(const QString& part);

/// A point of a widget, or of a scroll area's viewport.
struct Spot {
    Spot(QWidget& target);
    Spot(QWidget& target, QPointF point);

    QWindow* window = nullptr;
    QPoint inWindow;
};

void hover(Spot spot, Qt::KeyboardModifiers modifiers = {});
void press(Spot spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void release(Spot spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void click(Spot spot, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void doubleClick(Spot spot);
/// In one jump, as the fastest stroke arrives.
void drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void wheel(Spot spot, int notches, Qt::KeyboardModifiers modifiers = {});
void dropFiles(const QStringList& paths);

/// "Ctrl+Z"
void key(const char* keys);
/// Holds a key down, or lets go of it.
void keyDown(Qt::Key code);
void keyUp(Qt::Key code);
void type(const QString& text);

void pushButton(const QString& name);
void showTab(const QString& text);
/// Types over the content of a spin box or a line of text.
void fillIn(const QString& name, const QString& text);
/// The same, and presses Enter.
void enter(const QString& name, const QString& text);
/// Picks the first entry of a combo box that holds `part`.
void choose(const QString& name, const QString& part);

Spot spotOf(QAbstractItemView& view, const QModelIndex& index);
/// The first row of a list that holds `part` in any column.
Spot rowOf(const QString& list, const QString& part);
/// Each row's columns, joined by " | ".
QStringList rowsOf(const QString& list);

} // namespace raptor::test
