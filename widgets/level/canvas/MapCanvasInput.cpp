#include "core/edit/ActorEdits.h"
#include "widgets/level/canvas/MapCanvas.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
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

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    dropKeyCursor();
    pointer_ = event->position();
    if (!tools_.isDragging() && (event->button() == Qt::MiddleButton || isSpaceHeld_)) {
        panFrom_ = event->position().toPoint();
        updateCursor();
        return;
    }
    if (event->button() == Qt::LeftButton && !tools_.isDragging() && seams_.seamAt(event->position())) {
        seamPress_ = event->position();
        return;
    }
    tools_.press(pointerAt(event->position(), event->modifiers()), event->button());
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
    if (seamPress_ && !seams_.seamAt(event->position())) {
        tools_.press(pointerAt(*std::exchange(seamPress_, std::nullopt), event->modifiers()), Qt::LeftButton);
        edgeTimer_.start();
    }
    if (panFrom_) {
        const QPoint at = event->position().toPoint();
        pointer_ = at;
        scrollBy(*std::exchange(panFrom_, at) - at);
    } else {
        movePointer(event->position(), event->modifiers());
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(panFrom_, std::nullopt)) {
        updateCursor();
        return;
    }
    if (const std::optional<QPointF> dot = std::exchange(seamPress_, std::nullopt)) {
        seams_.mendAt(*dot);
    }
    tools_.release(pointerAt(event->position(), event->modifiers()), event->button());
    emit pointerMoved();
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
    const bool isOnSeam = pointer_ && !tools_.isDragging() && seams_.seamAt(*pointer_);
    const Qt::CursorShape idle = isSpaceHeld_ ? Qt::OpenHandCursor
                                 : isOnSeam   ? Qt::PointingHandCursor
                                              : tools_.overlay().cursor;
    if (const Qt::CursorShape shape = panFrom_ ? Qt::ClosedHandCursor : idle; shape != viewport()->cursor().shape()) {
        viewport()->setCursor(shape);
    }
}

} // namespace raptor
