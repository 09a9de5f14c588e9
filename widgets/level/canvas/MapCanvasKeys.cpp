#include "widgets/level/canvas/MapCanvas.h"

#include <QKeyEvent>

#include <map>

namespace raptor {

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    Selection& selection = context_.selection;
    const std::map<int, CellOffset> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const Qt::KeyboardModifiers held = event->modifiers() & ~Qt::KeypadModifier;
    if (event->key() == Qt::Key_Escape) {
        if (!tools_.cancel()) {
            selection.setActors({});
            selection.setCells({});
        }
    } else if (const auto arrow = arrows.find(event->key()); arrow != arrows.end()) {
        const bool hasSelection = !selection.actors().empty() || !selection.cells().isEmpty();
        if (hasSelection && !held && !tools_.isDragging()) {
            emit nudged(arrow->second);
        } else {
            moveKeyCursor(arrow->second, held.testFlag(Qt::ShiftModifier));
        }
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        clickAtKeyCursor(held);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        centreOn(event->key() == Qt::Key_Home ? 0 : mapPixelHeight);
    } else {
        MapViewport::keyPressEvent(event);
    }
}

void MapCanvas::focusOutEvent(QFocusEvent* event) {
    // A menu's command may be meant for the cursor's row.
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::MenuBarFocusReason) {
        dropKeyCursor();
    }
    MapViewport::focusOutEvent(event);
}

Pointer MapCanvas::keyPointer(Qt::KeyboardModifiers modifiers) const {
    return {MapTransform().rectOf(*keyCursor_).center(), modifiers};
}

void MapCanvas::moveKeyCursor(CellOffset offset, bool drags) {
    if (!keyCursor_ && tools_.isDragging()) {
        return;
    }
    if (keyCursor_ && !tools_.isDragging() && !visibleArea().contains(keyPointer().at)) {
        keyCursor_.reset();
    }
    keyCursor_ = focusCell();
    if (drags && !tools_.isDragging()) {
        tools_.press(keyPointer(), Qt::LeftButton);
    }
    keyCursor_ = clampToMap(*keyCursor_ + offset);
    tools_.move(keyPointer());
    bringIntoView(MapTransform().rectOf(*keyCursor_));
    viewport()->update();
    emit pointerMoved();
}

void MapCanvas::clickAtKeyCursor(Qt::KeyboardModifiers modifiers) {
    moveKeyCursor({}, false);
    if (!keyCursor_) {
        return;
    }
    const Pointer pointer = keyPointer(modifiers);
    if (!tools_.isDragging()) {
        tools_.press(pointer, Qt::LeftButton);
    }
    tools_.release(pointer, Qt::LeftButton);
}

void MapCanvas::dropKeyCursor() {
    if (std::exchange(keyCursor_, std::nullopt)) {
        tools_.cancel();
        tools_.leave();
        viewport()->update();
    }
}

} // namespace raptor
