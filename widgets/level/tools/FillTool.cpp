#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

class Flood : public CellGesture {
public:
    Flood(const MapContext& context, CellPos start) : CellGesture(context, Tool::tr("Fill")), paint_(context, start) {}

private:
    void enter(CellPos cell) override {
        context_.selection.previewLevel([&](Level& level) {
            if (!area_.contains(cell)) {
                area_ |= paint_.flood(level, cell);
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

    QString hint() const override {
        return tr("Click: fill the joined cells of one tile or material · Right-click: pick");
    }

    Overlay hover(const Pointer& pointer) const override {
        const Level& level = *context_.selection.level();
        const Paint paint(context_, pointer.cell());
        return paint.ghostOf(level, paint.flood(level, pointer.cell()));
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
