#include "tests/window_support/Input.h"

#include "widgets/kit/ElidedLabel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMainWindow>
#include <QMimeData>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>
#include <QTreeView>
#include <QWheelEvent>
#include <QWindow>

#include <stdexcept>

namespace raptor::test {
namespace {

[[noreturn]] void fail(const QString& cause) {
    throw std::runtime_error(cause.toStdString());
}

/// A closed dialog hands the focus back only where there is a window manager.
QWindow* keyboardWindow() {
    QWidget& front = frontWindow();
    if (!front.isActiveWindow()) {
        front.activateWindow();
        waitUntil([&] { return front.isActiveWindow(); });
    }
    return front.windowHandle();
}

void scrollIntoView(QWidget& widget) {
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(parent)) {
            scroller->ensureWidgetVisible(&widget);
        }
    }
}

QWidget& surfaceOf(QWidget& widget) {
    auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
    return area ? *area->viewport() : widget;
}

void mouse(QTest::MouseAction action, Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mouseEvent(action, spot.window, button, modifiers, spot.inWindow);
    settle();
}

} // namespace

void settle() {
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void waitUntil(const std::function<bool()>& isTrue) {
    if (!QTest::qWaitFor(isTrue, (RAPTOR_SANITIZED ? 300'000 : 60'000))) {
        fail("waited in vain");
    }
}

QWidget& frontWindow() {
    if (QWidget* modal = QApplication::activeModalWidget()) {
        return *modal;
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && qobject_cast<QMainWindow*>(window)) {
            return *window;
        }
    }
    fail("no window is on show");
}

QWidget& findControl(const QString& name, const std::function<bool(QWidget*)>& suits) {
    for (QWidget* widget : frontWindow().findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool isNamed = widget->accessibleName() == name || (button && button->text().remove(u'&') == name);
        if (isNamed && widget->isVisible() && suits(widget)) {
            return *widget;
        }
    }
    fail("no control on show is named " + name);
}

bool showsLabel(const QString& part) {
    const auto shows = [&](const auto* label) { return label->isVisible() && label->text().contains(part); };
    return std::ranges::any_of(frontWindow().findChildren<QLabel*>(), shows) ||
           std::ranges::any_of(frontWindow().findChildren<ElidedLabel*>(), shows);
}

Spot::Spot(QWidget& target) : Spot(target, surfaceOf(target).rect().center()) {}

Spot::Spot(QWidget& target, QPointF point) : window(target.window()->windowHandle()) {
    scrollIntoView(target);
    if (!target.isVisible() || !target.isEnabled()) {
        fail(target.accessibleName() + " is hidden or disabled");
    }
    inWindow = surfaceOf(target).mapTo(target.window(), point.toPoint());
}

void hover(Spot spot, Qt::KeyboardModifiers modifiers) {
    mouse(QTest::MouseMove, spot, modifiers, Qt::NoButton);
}

void press(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hover(spot, modifiers);
    mouse(QTest::MousePress, spot, modifiers, button);
}

void release(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    mouse(QTest::MouseRelease, spot, modifiers, button);
}

void click(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(spot, modifiers, button);
    release(spot, modifiers, button);
}

void doubleClick(Spot spot) {
    hover(spot);
    mouse(QTest::MouseDClick, spot, {}, Qt::LeftButton);
}

void drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(from, modifiers, button);
    hover(to, modifiers);
    release(to, modifiers, button);
}

void wheel(Spot spot, int notches, Qt::KeyboardModifiers modifiers) {
    hover(spot);
    QWheelEvent event(spot.inWindow, spot.window->mapToGlobal(spot.inWindow), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, modifiers, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(spot.window, &event);
    settle();
}

void dropFiles(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls.append(QUrl::fromLocalFile(path));
    }
    QMimeData files;
    files.setUrls(urls);
    const Spot middle(frontWindow());
    QDragEnterEvent entering(middle.inWindow, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(middle.window, &entering);
    QDropEvent dropping(middle.inWindow, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(middle.window, &dropping);
    settle();
}

void key(const char* keys) {
    const QKeyCombination first = QKeySequence(keys)[0];
    QTest::keyClick(keyboardWindow(), first.key(), first.keyboardModifiers());
    settle();
}

void keyDown(Qt::Key code) {
    QTest::keyPress(keyboardWindow(), code);
    settle();
}

void keyUp(Qt::Key code) {
    QTest::keyRelease(keyboardWindow(), code);
    settle();
}

void type(const QString& text) {
    for (const QChar character : text) {
        const auto code = static_cast<Qt::Key>(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, keyboardWindow(), code, QString(character), Qt::NoModifier);
    }
    settle();
}

void pushButton(const QString& name) {
    auto& button = control<QAbstractButton>(name);
    // A tick box takes clicks only on its box and text.
    click({button, QPoint(8, button.height() / 2)});
}

void showTab(const QString& text) {
    for (QTabBar* bar : frontWindow().findChildren<QTabBar*>()) {
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->isVisible() && bar->tabText(index) == text && bar->accessibleName() != "Workspaces") {
                click({*bar, bar->tabRect(index).center()});
                return;
            }
        }
    }
    fail("no tab on show is named " + text);
}

void fillIn(const QString& name, const QString& text) {
    keyboardWindow();
    click(control(name));
    key("Ctrl+A");
    key("Del");
    type(text);
}

void enter(const QString& name, const QString& text) {
    fillIn(name, text);
    key("Return");
}

void choose(const QString& name, const QString& part) {
    auto& box = control<QComboBox>(name);
    const int wanted = box.findText(part, Qt::MatchContains | Qt::MatchCaseSensitive);
    if (wanted < 0) {
        fail(name + " does not offer " + part);
    }
    keyboardWindow();
    click(box);
    QWindow* list = box.view()->window()->windowHandle();
    QTest::keyClick(list, Qt::Key_Home);
    for (int row = 0; row < wanted; ++row) {
        QTest::keyClick(list, Qt::Key_Down);
    }
    QTest::keyClick(list, Qt::Key_Return);
    settle();
}

Spot spotOf(QAbstractItemView& view, const QModelIndex& index) {
    view.scrollTo(index);
    settle();
    return {view, (view.visualRect(index) & view.viewport()->rect()).center()};
}

namespace {

/// With the rows of a tree that are unfolded.
QModelIndexList shownRows(const QAbstractItemView& view, const QModelIndex& parent = {}) {
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    QModelIndexList rows;
    for (int row = 0; row < view.model()->rowCount(parent); ++row) {
        if (!tree || !tree->isRowHidden(row, parent)) {
            rows << view.model()->index(row, 0, parent);
            rows << (tree && tree->isExpanded(rows.last()) ? shownRows(view, rows.last()) : QModelIndexList());
        }
    }
    return rows;
}

} // namespace

Spot rowOf(const QString& list, const QString& part) {
    const QStringList rows = rowsOf(list);
    const auto found = std::ranges::find_if(rows, [&](const QString& row) { return row.contains(part); });
    if (found == rows.end()) {
        fail(list + " has no row with " + part + ", only:\n" + rows.mid(0, 20).join(u'\n'));
    }
    auto& view = control<QAbstractItemView>(list);
    return spotOf(view, shownRows(view).at(found - rows.begin()));
}

QStringList rowsOf(const QString& list) {
    QStringList rows;
    for (const QModelIndex& row : shownRows(control<QAbstractItemView>(list))) {
        QStringList cells;
        for (int column = 0; column < row.model()->columnCount(row.parent()); ++column) {
            cells.append(row.siblingAtColumn(column).data().toString());
        }
        rows.append(cells.join(" | "));
    }
    return rows;
}

} // namespace raptor::test
