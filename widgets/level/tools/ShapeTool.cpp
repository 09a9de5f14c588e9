#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

class ShapeDrag : public CellGesture {
public:
    ShapeDrag(const MapContext& context, CellPos start)
        : CellGesture(context, Tool::tr("Draw Shape")), start_(clampToMap(start)), paint_(context, start_) {}

    Overlay overlay() const override { return {.outline = area_}; }

private:
    void enter(CellPos cell) override {
        const Actions& actions = context_.actions;
        const ShapeFill fill = actions.isOn(Command::HollowShapes) ? ShapeFill::Outline : ShapeFill::Filled;
        area_ = (actions.isOn(Command::RoundShapes) ? ellipseCells : rectangleCells)(start_, clampToMap(cell), fill);
        context_.selection.previewLevel([this](Level& level) { paint_.apply(level, area_); });
    }

    CellPos start_;
    Paint paint_;
    CellSet area_;
};

class ShapeTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override { return tr("Drag: draw a rectangle or an ellipse · Right-click: pick"); }

    Overlay hover(const Pointer& pointer) const override {
        const CellPos cell = pointer.cell();
        return Paint(context_, cell).ghostOf(*context_.selection.level(), rectangleCells(cell, cell));
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        return std::make_unique<ShapeDrag>(context_, pointer.cell());
    }
};

} // namespace

std::unique_ptr<Tool> makeShapeTool(const MapContext& context) {
    return std::make_unique<ShapeTool>(context);
}

} // namespace raptor
