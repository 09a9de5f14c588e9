#include "widgets/level/tools/ToolDriver.h"

#include <QAction>

namespace raptor {
namespace {

std::unique_ptr<Tool> makeTool(const MapContext& context, ToolId id) {
    switch (id) {
    case ToolId::Brush: return makeBrushTool(context);
    case ToolId::Fill: return makeFillTool(context);
    case ToolId::Shape: return makeShapeTool(context);
    case ToolId::SelectTiles:
    case ToolId::Wand:
    case ToolId::SameTile: return makeTileSelectTool(context, id);
    case ToolId::SelectActors: return makeActorSelectTool(context);
    case ToolId::Suggest: return makeSuggestTool(context);
    case ToolId::SmartBrush: return makeSmartBrushTool(context);
    case ToolId::PlaceActor: return makePlaceActorTool(context);
    }
    return makeBrushTool(context);
}

} // namespace

ToolDriver::ToolDriver(const MapContext& context, QObject* parent) : QObject(parent), context_(context) {
    takeTool();
    connect(&context.selection, &Selection::toolChanged, this, &ToolDriver::takeTool);
    connect(&context.selection, &Selection::mapChanged, this, &ToolDriver::takeTool);
    connect(&context.selection, &Selection::anythingChanged, this, &ToolDriver::updateOverlay);
    connect(&context.document, &Document::settled, this, &ToolDriver::updateOverlay);
    connect(&context.terrain, &TerrainLearner::learned, this, &ToolDriver::updateOverlay);
    connect(context.actions[Command::MirroredTwins], &QAction::toggled, this, &ToolDriver::updateOverlay);
    connect(&context.document, &Document::interrupted, this, &ToolDriver::cancel);
}

void ToolDriver::press(const Pointer& pointer, Qt::MouseButton button) {
    // A second button calls the drag off.
    if (cancel() || !context_.selection.level()) {
        return;
    }
    button_ = button;
    if (button == Qt::LeftButton) {
        gesture_ = std::shared_ptr(tool_)->press(pointer);
    } else if (button == Qt::RightButton && context_.selection.tool() != ToolId::SelectActors) {
        gesture_ = startPick(context_, pointer);
    }
    move(pointer);
}

void ToolDriver::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (const std::shared_ptr gesture = gesture_) {
        gesture->update(pointer);
    }
    updateOverlay();
}

void ToolDriver::release(const Pointer& pointer, Qt::MouseButton button) {
    if (button != button_) {
        return;
    }
    move(pointer);
    if (const std::shared_ptr gesture = std::exchange(gesture_, nullptr)) {
        gesture->commit();
    }
    updateOverlay();
}

void ToolDriver::leave() {
    if (!gesture_) {
        pointer_.reset();
        updateOverlay();
    }
}

bool ToolDriver::cycle(int steps) {
    const bool hasChoices = !gesture_ && !overlay_.choices.empty() && tool_->cycle(steps);
    updateOverlay();
    return hasChoices;
}

bool ToolDriver::cancel() {
    const std::shared_ptr gesture = std::exchange(gesture_, nullptr);
    if (!gesture) {
        return false;
    }
    context_.document.cancel();
    gesture->cancel();
    updateOverlay();
    return true;
}

void ToolDriver::takeTool() {
    cancel();
    tool_ = makeTool(context_, context_.selection.tool());
}

void ToolDriver::updateOverlay() {
    Overlay next;
    if (gesture_) {
        next = gesture_->overlay();
    } else if (pointer_ && context_.selection.level()) {
        next = tool_->hover(*pointer_);
    }
    if (next != overlay_) {
        emit overlayChanged(std::exchange(overlay_, std::move(next)));
    }
}

} // namespace raptor
