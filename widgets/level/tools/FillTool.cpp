#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

class Flood : public CellGesture {
public:
    Flood(const MapContext& context, CellPos start)
        : CellGesture(context, Tool::tr("Fill")), paint_(context.selection, start) {}

private:
    void enter(CellPos cell) override {
        context_.selection.previewLevel([&](Level& level) {
            if (!area_.contains(cell)) {
                area_ |= floodCells(level, cell);
            }
            paint_.apply(level, area_);
        });
    }

    Paint paint_;
    CellSet area_;
};

class FillTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override { return tr("Click: fill the joined cells of one tile · Right-click: pick"); }

    Overlay hover(const Pointer& pointer) const override {
        const Level& level = *context_.selection.level();
        return Paint(context_.selection, pointer.cell()).ghostOf(level, floodCells(level, pointer.cell()));
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        return std::make_unique<Flood>(context_, pointer.cell());
    }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(const MapContext& context) {
    return std::make_unique<FillTool>(context);
}

} // namespace raptor
