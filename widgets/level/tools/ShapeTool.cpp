#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

class ShapeDrag : public CellGesture {
public:
    ShapeDrag(Session& session, CellPos start)
        : CellGesture(session, Tool::tr("Draw Shape")), start_(clampToMap(start)), paint_(session.selection, start_) {}

    Overlay overlay() const override { return {.outline = area_}; }

private:
    void enter(CellPos cell) override {
        const Actions& actions = session_.services.actions;
        const ShapeFill fill = actions.isOn(Command::HollowShapes) ? ShapeFill::Outline : ShapeFill::Filled;
        area_ = (actions.isOn(Command::RoundShapes) ? ellipseCells : rectangleCells)(start_, clampToMap(cell), fill);
        session_.previewLevel([this](Level& level) { paint_.apply(level, area_); });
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
        return Paint(session_.selection, cell).ghostOf(*session_.selection.level(), rectangleCells(cell, cell));
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        return std::make_unique<ShapeDrag>(session_, pointer.cell());
    }
};

} // namespace

std::unique_ptr<Tool> makeShapeTool(Session& session) {
    return std::make_unique<ShapeTool>(session);
}

} // namespace raptor
