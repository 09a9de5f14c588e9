#include "core/edit/ActorEdits.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/kit/Strings.h"
#include "widgets/level/canvas/MapCanvas.h"
#include "widgets/level/tools/ActorSprites.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolTip>
#include <QWheelEvent>

namespace raptor {

Pointer MapCanvas::pointerAt(QPointF point, Qt::KeyboardModifiers modifiers) const {
    // The middle of the device pixel, so that rounding never puts a tile's first pixel into the tile before.
    const double half = 0.5 / devicePixelRatioF();
    return {transform().toMap(point + QPointF(half, half)), modifiers};
}

void MapCanvas::movePointer(QPointF point, Qt::KeyboardModifiers modifiers) {
    pointer_ = point;
    modifiers_ = modifiers;
    tools_.move(pointerAt(point, modifiers));
    updateCursor();
    emit pointerMoved();
}

QPointF MapCanvas::pointOf(const QMouseEvent& event) const {
    // Qt rounds position() to whole logical pixels, which at a display scale of 1.25 can be another cell's.
    return viewport()->mapFrom(window(), event.scenePosition());
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    setFocus(Qt::MouseFocusReason);
    dropKeyCursor();
    pointer_ = pointOf(*event);
    if (!tools_.isDragging() && (event->button() == Qt::MiddleButton || isSpaceHeld_)) {
        panFrom_ = pointOf(*event).toPoint();
        updateCursor();
        return;
    }
    if (event->button() == Qt::LeftButton && !tools_.isDragging() && isOnMark(pointOf(*event))) {
        markPress_ = pointOf(*event);
        return;
    }
    tools_.press(pointerAt(pointOf(*event), event->modifiers()), event->button());
    edgeTimer_.start();
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    Selection& selection = context_.selection;
    if (selection.tool() == ToolId::SelectActors && event->button() == Qt::LeftButton && !selection.actors().empty() &&
        event->modifiers() == Qt::NoModifier && !isSpaceHeld_) {
        tools_.cancel();
        selection.setActors(wholeGroupsOf(*selection.level(), selection.actors()));
    } else if (!tools_.isDragging()) {
        mousePressEvent(event);
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    dropKeyCursor();
    if (markPress_ && !isOnMark(pointOf(*event))) {
        tools_.press(pointerAt(*std::exchange(markPress_, std::nullopt), event->modifiers()), Qt::LeftButton);
        edgeTimer_.start();
    }
    if (panFrom_) {
        const QPoint at = pointOf(*event).toPoint();
        pointer_ = at;
        scrollBy(*std::exchange(panFrom_, at) - at);
    } else {
        movePointer(pointOf(*event), event->modifiers());
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(panFrom_, std::nullopt)) {
        updateCursor();
        return;
    }
    if (const std::optional<QPointF> dot = std::exchange(markPress_, std::nullopt)) {
        const RunLayer::Mark* mark = run_.markAt(*dot);
        if (mark) {
            run_.choose(*mark);
        } else {
            seams_.mendAt(*dot);
        }
    }
    tools_.release(pointerAt(pointOf(*event), event->modifiers()), event->button());
    emit pointerMoved();
}

void MapCanvas::contextMenuEvent(QContextMenuEvent* event) {
    Selection& selection = context_.selection;
    if (selection.tool() != ToolId::SelectActors || !selection.level() || tools_.isDragging()) {
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse) {
        const Pointer pointer = pointerAt(pointer_.value_or(event->pos()), {});
        const std::vector<Actor> stack = actorsAt(context_, pointer.at);
        const auto isSelected = [&](const Actor& actor) { return selection.actors().contains(actor.id); };
        if (!stack.empty() && std::ranges::none_of(stack, isSelected)) {
            selection.setActors({stack.front().id});
        }
        // Paste and Play mean this cell, though the pointer goes to the menu.
        keyCursor_ = clampToMap(pointer.cell());
    }
    using enum Command;
    QMenu* menu = menuOf(context_.actions,
                         {Cut,          Copy,       Paste,     Duplicate, Delete,    separator, GateEasy,    GateMedium,
                          GateHard,     GradeGates, separator, Group,     Ungroup,   Mirror,    NextVariant, separator,
                          PlaceAnother, EditType,   NameType,  SaveStamp, separator, Play},
                         this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() != Qt::NoModifier || tools_.overlay().choices.empty()) {
        MapViewport::wheelEvent(event);
        return;
    }
    wheelTurn_ -= event->angleDelta().y();
    tools_.cycle(wheelTurn_ / QWheelEvent::DefaultDeltasPerStep);
    wheelTurn_ %= QWheelEvent::DefaultDeltasPerStep;
}

bool MapCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const RunLayer::Mark* mark = run_.markAt(help->pos());
        QToolTip::showText(help->globalPos(), mark ? plainToolTip(run_.describe(*mark)) : QString(), this);
        return true;
    }
    // While the pointer is here, Space and Shift count wherever the keyboard focus is.
    if (event->type() == QEvent::Enter) {
        qApp->installEventFilter(this);
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        qApp->removeEventFilter(this);
        isSpaceHeld_ = false;
        pointer_.reset();
        if (event->type() == QEvent::Hide) {
            tools_.cancel();
        }
        tools_.leave();
        emit pointerMoved();
    }
    return MapViewport::viewportEvent(event);
}

bool MapCanvas::eventFilter(QObject* watched, QEvent* event) {
    // The release of Space would go to the other window.
    if (event->type() == QEvent::WindowDeactivate && std::exchange(isSpaceHeld_, false)) {
        updateCursor();
    }
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::KeyRelease) || QApplication::activeWindow() != window()) {
        return MapViewport::eventFilter(watched, event);
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Shift && pointer_ && !keyCursor_) {
        movePointer(*pointer_, Qt::KeyboardModifiers(modifiers_).setFlag(Qt::ShiftModifier, isPress));
    }
    if (key->key() != Qt::Key_Space || qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
        return false;
    }
    if (!key->isAutoRepeat()) {
        isSpaceHeld_ = isPress;
        updateCursor();
    }
    return true;
}

void MapCanvas::scrollAtEdge() {
    if (!tools_.isDragging() || !pointer_ || keyCursor_) {
        edgeTimer_.stop();
        return;
    }
    const auto beyond = [](double at, int size) {
        return std::clamp(qRound(at < 0 ? at : std::max(0.0, at - size)), -60, 60);
    };
    scrollBy({beyond(pointer_->x(), viewport()->width()), beyond(pointer_->y(), viewport()->height())});
}

void MapCanvas::updateCursor() {
    const bool isOverMark = pointer_ && !tools_.isDragging() && isOnMark(*pointer_);
    const Qt::CursorShape idle = isSpaceHeld_ ? Qt::OpenHandCursor
                                 : isOverMark ? Qt::PointingHandCursor
                                              : tools_.overlay().cursor;
    if (const Qt::CursorShape shape = panFrom_ ? Qt::ClosedHandCursor : idle; shape != viewport()->cursor().shape()) {
        viewport()->setCursor(shape);
    }
}

} // namespace raptor
