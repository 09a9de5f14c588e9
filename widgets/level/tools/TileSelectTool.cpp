#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

CellSet regionOf(ToolId kind, const Level& level, CellPos start, CellPos cell) {
    if (kind == ToolId::SelectTiles) {
        return rectangleCells(start, cell);
    }
    if (!cell.isOnMap()) {
        return {};
    }
    return kind == ToolId::Wand ? floodCells(level, cell) : cellsWithTile(level, level.at(cell));
}

class Selecting : public CellGesture {
public:
    Selecting(const MapContext& context, ToolId kind, const Pointer& pointer)
        : CellGesture(context, {}), kind_(kind), press_(pointer), before_(context.selection.cells()) {
        context.selection.setActors({});
    }

    void commit() override {}
    void cancel() override { context_.selection.setCells(before_); }

private:
    void enter(CellPos cell) override {
        const CellSet region = regionOf(kind_, *context_.selection.level(), press_.cell(), cell);
        swept_ = kind_ == ToolId::SelectTiles ? region : swept_ | region;
        if (press_.holds(Qt::ControlModifier)) {
            context_.selection.setCells(before_ - swept_);
        } else {
            context_.selection.setCells(press_.holds(Qt::ShiftModifier) ? before_ | swept_ : swept_);
        }
    }

    ToolId kind_;
    Pointer press_;
    CellSet before_;
    CellSet swept_;
};

class Moving : public CellGesture {
public:
    Moving(const MapContext& context, CellPos start)
        : CellGesture(context, Tool::tr("Move Tiles")), start_(start), area_(context.selection.cells()),
          actors_(passengersOf(context.selection, context.actions, area_)),
          background_(backgroundAround(context.terrain, *context.selection.level(), area_)) {}

    void cancel() override { context_.selection.setCells(area_); }
    Overlay overlay() const override { return {.cursor = Qt::SizeAllCursor}; }

private:
    void enter(CellPos cell) override {
        CellOffset moved;
        if (context_.selection.previewLevel(
                [&](Level& level) { moved = moveArea(level, area_, actors_, cell - start_, background_); })) {
            context_.selection.setCells(area_.translated(moved));
        }
    }

    CellPos start_;
    CellSet area_;
    ActorIds actors_;
    Cell background_;
};

class TileSelectTool : public Tool {
public:
    TileSelectTool(const MapContext& context, ToolId kind) : Tool(context), kind_(kind) {}

    QString hint() const override {
        return tr("Shift: add · Ctrl: subtract · Drag the selection: move · Esc: select none");
    }

    Overlay hover(const Pointer& pointer) const override {
        if (grabs(pointer)) {
            return {.cursor = Qt::SizeAllCursor};
        }
        return {.outline = regionOf(kind_, *context_.selection.level(), pointer.cell(), pointer.cell())};
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        if (grabs(pointer)) {
            return std::make_unique<Moving>(context_, pointer.cell());
        }
        return std::make_unique<Selecting>(context_, kind_, pointer);
    }

private:
    bool grabs(const Pointer& pointer) const {
        return !pointer.holds(Qt::ShiftModifier) && !pointer.holds(Qt::ControlModifier) &&
               context_.selection.cells().contains(pointer.cell());
    }

    ToolId kind_;
};

} // namespace

std::unique_ptr<Tool> makeTileSelectTool(const MapContext& context, ToolId kind) {
    return std::make_unique<TileSelectTool>(context, kind);
}

} // namespace raptor
