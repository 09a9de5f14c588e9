#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

CellSet sweep(const Paint& paint, CellPos from, CellPos to) {
    CellSet area;
    for (const CellPos cell : lineCells(from, to)) {
        area |= paint.footprint(cell);
    }
    return area;
}

/// Where the last stroke ended, which is where Shift+click draws a line from.
using StrokeEnd = std::shared_ptr<std::optional<CellPos>>;

class Stroke : public CellGesture {
public:
    Stroke(const MapContext& context, const Pointer& pointer, StrokeEnd end)
        : CellGesture(context, Tool::tr("Paint")), isLine_(pointer.holds(Qt::ShiftModifier)), start_(pointer.cell()),
          last_(start_), end_(std::move(end)), paint_(context.selection, start_) {}

    void commit() override {
        *end_ = last_;
        CellGesture::commit();
    }

    Overlay overlay() const override { return {.outline = paint_.footprint(last_)}; }

private:
    void enter(CellPos cell) override {
        hasMoved_ = hasMoved_ || cell != start_;
        if (isLine_) {
            area_ = sweep(paint_, hasMoved_ ? start_ : end_->value_or(start_), cell);
        } else {
            area_ |= sweep(paint_, last_, cell);
        }
        last_ = cell;
        context_.selection.previewLevel([this](Level& level) { paint_.apply(level, area_); });
    }

    bool isLine_;
    bool hasMoved_ = false;
    CellPos start_;
    CellPos last_;
    StrokeEnd end_;
    Paint paint_;
    CellSet area_;
};

/// A brush with actors is put down once, where the drag ends: a smear of enemies helps nobody.
class Stamping : public CellGesture {
public:
    explicit Stamping(const MapContext& context)
        : CellGesture(context, Tool::tr("Stamp")), clip_(context.selection.brush()) {}

    void commit() override {
        CellGesture::commit();
        context_.selection.setActors(placed_);
    }

private:
    void enter(CellPos cell) override {
        context_.selection.previewLevel(
            [&](Level& level) { placed_ = pasteClip(level, clip_, centredOrigin(clip_, cell)); });
    }

    Clip clip_;
    ActorIds placed_;
};

class BrushTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        if (!context_.selection.cells().isEmpty()) {
            return tr("Paints inside the selection only · Esc: select none · Shift+F: fill it");
        }
        return tr("Drag: paint · Shift: line · Right-click or right-drag: pick");
    }

    Overlay hover(const Pointer& pointer) const override {
        const Clip& brush = context_.selection.brush();
        if (!brush.groups.empty()) {
            const CellPos origin = centredOrigin(brush, pointer.cell());
            return {.ghost = brush, .ghostOrigin = origin, .outline = brush.pattern.footprint(origin)};
        }
        const Paint paint(context_.selection, pointer.cell());
        const CellPos from = pointer.holds(Qt::ShiftModifier) ? end_->value_or(pointer.cell()) : pointer.cell();
        return paint.ghostOf(*context_.selection.level(), sweep(paint, from, pointer.cell()));
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        if (!context_.selection.brush().groups.empty()) {
            return std::make_unique<Stamping>(context_);
        }
        return std::make_unique<Stroke>(context_, pointer, end_);
    }

private:
    StrokeEnd end_ = std::make_shared<std::optional<CellPos>>();
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(const MapContext& context) {
    return std::make_unique<BrushTool>(context);
}

} // namespace raptor
