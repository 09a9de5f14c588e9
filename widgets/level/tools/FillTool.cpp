#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

class Flood : public CellGesture {
public:
    Flood(Session& session, CellPos start) : CellGesture(session, Tool::tr("Fill")), paint_(session.selection, start) {}

private:
    void enter(CellPos cell) override {
        session_.previewLevel([&](Level& level) {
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
        const Level& level = *session_.selection.level();
        return Paint(session_.selection, pointer.cell()).ghostOf(level, floodCells(level, pointer.cell()));
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        return std::make_unique<Flood>(session_, pointer.cell());
    }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(Session& session) {
    return std::make_unique<FillTool>(session);
}

} // namespace raptor
