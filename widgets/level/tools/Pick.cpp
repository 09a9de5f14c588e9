#include "core/edit/Shapes.h"
#include "widgets/level/tools/ActorSprites.h"
#include "widgets/level/tools/Tool.h"

namespace raptor {
namespace {

class Pick : public Gesture {
public:
    Pick(const MapContext& context, const Pointer& pointer) : context_(context), press_(pointer) {}

    void update(const Pointer& pointer) override { area_ = rectangleCells(press_.cell(), pointer.cell()); }
    Overlay overlay() const override { return {.outline = area_, .cursor = Qt::CrossCursor}; }

    void commit() override {
        Selection& selection = context_.selection;
        const ToolId tool = selection.tool();
        if (area_.count() <= 1 && tool == ToolId::PlaceActor && pickActor()) {
            return;
        }
        if (!area_.isEmpty()) {
            selection.setBrush({copyPattern(*selection.level(), area_), {}});
            selection.setTool(paintsTiles(tool) ? tool : ToolId::Brush);
        }
    }

private:
    bool pickActor() {
        const std::vector<Actor> stack = actorsAt(context_, press_.at);
        return !stack.empty() && takeUpActor(context_.document, context_.selection, stack.front());
    }

    const MapContext& context_;
    Pointer press_;
    CellSet area_;
};

} // namespace

std::unique_ptr<Gesture> startPick(const MapContext& context, const Pointer& pointer) {
    return std::make_unique<Pick>(context, pointer);
}

} // namespace raptor
