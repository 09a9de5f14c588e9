#pragma once

#include "widgets/level/tools/MapContext.h"

#include <QCoreApplication>
#include <QPolygonF>
#include <QRectF>

#include <cmath>
#include <memory>

namespace raptor {

/// The pointer, in the map's pixels. It may be off the map.
struct Pointer {
    QPointF at;
    Qt::KeyboardModifiers modifiers;

    CellPos cell() const {
        return {static_cast<int>(std::floor(at.x() / tileSize)), static_cast<int>(std::floor(at.y() / tileSize))};
    }
    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// What a tool draws over the map.
struct Overlay {
    /// Drawn faintly, with its origin at `ghostOrigin`.
    Clip ghost;
    CellPos ghostOrigin;
    /// Where the ghost's actors will go, in map pixels.
    std::vector<QPolygonF> paths;
    CellSet outline;
    std::optional<QRectF> band;
    /// Shown in a strip beside the ghost, which is one of them.
    std::vector<Cell> choices;
    Qt::CursorShape cursor = Qt::ArrowCursor;

    bool operator==(const Overlay&) const = default;
};

/// One drag, from press to release. It is one undo step, or none if it is cancelled.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Also called once for the press.
    virtual void update(const Pointer& pointer) = 0;
    virtual void commit() = 0;
    /// The document's preview has been dropped already; this is for whatever else the gesture changed.
    virtual void cancel() {}
    virtual Overlay overlay() const { return {}; }
};

class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(const MapContext& context) : context_(context) {}
    virtual ~Tool() = default;

    virtual QString hint() const = 0;
    /// These two are called only while there is a level. Null means that the press does nothing.
    virtual Overlay hover(const Pointer& pointer) const = 0;
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;
    /// Goes on to another of the tool's choices. False if it has none.
    virtual bool cycle(int) { return false; }

protected:
    const MapContext& context_;
};

std::unique_ptr<Tool> makeBrushTool(const MapContext& context);
std::unique_ptr<Tool> makeFillTool(const MapContext& context);
std::unique_ptr<Tool> makeShapeTool(const MapContext& context);
/// For ToolId::SelectTiles, Wand and SameTile.
std::unique_ptr<Tool> makeTileSelectTool(const MapContext& context, ToolId kind);
std::unique_ptr<Tool> makeActorSelectTool(const MapContext& context);
std::unique_ptr<Tool> makePlaceActorTool(const MapContext& context);
std::unique_ptr<Tool> makeSuggestTool(const MapContext& context);
std::unique_ptr<Tool> makeSmartBrushTool(const MapContext& context);
/// What the right button does with any tool but Select Actors, which has a menu.
std::unique_ptr<Gesture> startPick(const MapContext& context, const Pointer& pointer);

} // namespace raptor
